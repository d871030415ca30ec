import { primary, refers, type Columns, type Schema } from './schema';

const OF_A_USER: Columns = { userId: ['integer', refers('users')] };

export async function createSignIns(schema: Schema): Promise<void> {
  await schema.table('signIns', {
    id: ['text', primary],
    ...OF_A_USER,
    tokenVersion: 'integer',
    device: 'text?',
    address: 'text?',
    startedAt: 'text',
    expiresAt: 'text',
    endedAt: 'text?',
  });
  await schema.index('signIns', ['userId', 'startedAt']);

  await schema.table('secondFactors', {
    userId: ['integer', (column) => primary(refers('users')(column))],
    secret: 'text',
    recoveryHashes: 'text',
  });
  await schema.table('usedCodes', { codeHash: ['text', primary], ...OF_A_USER, expiresAt: 'text?' });
  await schema.index('usedCodes', ['userId']);

  await schema.table('emailChanges', {
    codeHash: ['text', primary],
    ...OF_A_USER,
    emailAddress: 'text',
    byOfficer: 'integer',
    createdAt: 'text',
    expiresAt: 'text',
  });
  await schema.index('emailChanges', ['userId']);
}
