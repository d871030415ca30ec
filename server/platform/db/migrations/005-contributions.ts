import { initially, OWNED, REFERENCED_REQUEST, refers, REQUEST, type Schema } from './schema';

export async function createContributions(schema: Schema): Promise<void> {
  await schema.table('mandates', {
    ...REQUEST,
    name: 'text',
    searchText: 'text',
    amount: 'bigint',
    startDate: 'text',
    discontinuedDate: 'text?',
  });
  await schema.index('mandates', ['memberId']);
  await schema.index('mandates', ['cooperativeId', 'memberId'], { where: `status = 'PENDING'` });

  await schema.table('contributions', {
    ...REFERENCED_REQUEST,
    contributionDate: 'text',
    month: 'text',
    extra: 'integer',
    voluntaryAmount: 'bigint',
    shortfall: 'bigint',
    saved: ['bigint', initially(0)],
    invested: ['bigint', initially(0)],
    proofFileId: ['text?', refers('files')],
    walletId: ['integer?', refers('wallets')],
  });
  await schema.index('contributions', ['memberId', 'month'], {
    unique: true,
    where: `extra = 0 and status in ('PENDING', 'APPROVED')`,
  });
  // It holds all that a member's totals need, since the rows themselves lie a month apart, each on a page of its own.
  await schema.index('contributions', ['memberId', 'month', 'status', 'extra', 'amount', 'contributionDate']);
  await schema.index('contributions', ['proofFileId'], { where: 'proof_file_id is not null' });
  await schema.index('contributions', ['cooperativeId', 'reference']);
  await schema.index('contributions', ['cooperativeId', 'contributionDate desc', 'id']);
  await schema.index('contributions', ['cooperativeId', 'status', 'contributionDate desc', 'id']);

  await schema.table('schedules', {
    ...OWNED,
    memberId: ['integer', refers('members')],
    dueDate: 'text',
    month: 'text',
    voluntaryAmount: ['bigint', initially(0)],
    extraSavings: ['bigint', initially(0)],
    fellDue: ['integer', initially(0)],
  });
  await schema.index('schedules', ['memberId', 'month'], { unique: true });
  await schema.index('schedules', ['cooperativeId', 'fellDue', 'dueDate']);
}
