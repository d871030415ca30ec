import { sql } from 'kysely';
import { OWNED, REFERENCED_REQUEST, refers, type Schema } from './schema';

export async function addDualControl(schema: Schema): Promise<void> {
  const { memberId: _, ...request } = REFERENCED_REQUEST;
  await schema.table('proposals', {
    ...request,
    endedAs: 'text?',
    action: 'text',
    permission: 'text',
    summary: 'text',
    call: 'text?',
    terms: 'text?',
    sheet: 'text?',
    fingerprint: 'text?',
  });
  await schema.index('proposals', ['cooperativeId', 'status']);

  await schema.table('interests', {
    ...OWNED,
    reference: 'text',
    officerId: ['integer', refers('users')],
    interest: 'text',
  });
  await schema.index('interests', ['reference']);

  await schema.addColumns('members', { accountNumber: 'text?' });
  const { rows } = await sql<{ id: number; accountInfo: string }>`select id, account_info as "accountInfo"
    from members where account_info is not null`.execute(schema.db);
  for (const { id, accountInfo } of rows) {
    const { accountNumber } = JSON.parse(accountInfo) as { accountNumber: string };
    await sql`update members set account_number = ${accountNumber} where id = ${id}`.execute(schema.db);
  }
  await schema.index('members', ['accountNumber']);
}
