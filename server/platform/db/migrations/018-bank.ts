import { createHash } from 'node:crypto';
import { sql } from 'kysely';
import { initially, OWNED, refers, unique, type Schema } from './schema';

async function createBank(schema: Schema): Promise<void> {
  await schema.table('bankAccounts', { ...OWNED, name: 'text?' });
  await schema.table('bankStatements', {
    ...OWNED,
    accountId: ['integer', refers('bankAccounts')],
    startDate: 'text',
    endDate: 'text',
    openingBalance: 'bigint?',
    closingBalance: 'bigint?',
    added: 'integer',
    uploadedAt: 'text',
  });
  await schema.table('bankLines', {
    ...OWNED,
    accountId: ['integer', refers('bankAccounts')],
    statementId: ['integer', refers('bankStatements')],
    day: 'text',
    amount: 'bigint',
    unmatched: 'bigint',
    balance: 'bigint?',
    narration: 'text',
    searchText: 'text',
    textKey: 'text',
    bankReference: 'text?',
  });
  await schema.index('bankLines', ['cooperativeId', 'day', 'id']);
  await schema.index('bankLines', ['cooperativeId', 'id'], { where: 'unmatched <> 0' });
  await schema.index('bankLines', ['statementId']);
  await schema.table('bankMatches', {
    ...OWNED,
    lineId: ['integer', refers('bankLines')],
    reference: 'text',
    partOf: 'text?',
    memberId: ['integer?', refers('members')],
    amount: 'bigint',
  });
  await schema.index('bankMatches', ['lineId']);
  await schema.index('bankMatches', ['reference']);
}

async function createPayouts(schema: Schema): Promise<void> {
  await schema.table('payoutRuns', {
    ...OWNED,
    reference: ['text', unique],
    status: 'text',
    createdBy: ['integer', refers('users')],
    createdAt: 'text',
    releasedBy: ['integer?', refers('users')],
    releasedOn: 'text?',
  });
  await schema.table('payouts', {
    ...OWNED,
    reference: ['text', unique],
    kind: 'text',
    memberId: ['integer?', refers('members')],
    amount: 'bigint',
    account: 'text?',
    status: 'text',
    dueOn: 'text',
    paidOn: 'text?',
    runId: ['integer?', refers('payoutRuns')],
    bankReference: 'text?',
    failure: 'text?',
    correctedOn: 'text?',
    reversed: ['integer', initially(0)],
  });
  await schema.index('payouts', ['cooperativeId', 'status', 'id']);
  await schema.index('payouts', ['memberId']);
  await schema.index('payouts', ['runId']);
  await schema.table('setOffs', {
    id: 'id',
    paidId: ['integer', refers('payouts')],
    dueId: ['integer', refers('payouts')],
    amount: 'bigint',
  });
  for (const column of ['paidId', 'dueId']) await schema.index('setOffs', [column]);
  await schema.table('transferLayouts', { ...OWNED, layout: 'text' });

  // What was approved before there were payouts counts as paid, on the day on which it was booked.
  const approved = `status in ('APPROVED', 'CLOSED')`;
  const earlier = [
    ['loans', 'approved_amount', `${approved} and imported_balance is null`],
    ['withdrawals', 'approved_amount', approved],
    ['wallet_transactions', 'amount', `${approved} and entry_type = 'DEBIT' and pays_for is null`],
    ['closures', 'payout', 'payout > 0'],
  ];
  await schema.run(
    earlier.map(
      ([table, amount, condition]) => `insert into payouts
        (cooperative_id, reference, kind, member_id, amount, account, status, due_on, paid_on)
      select record.cooperative_id, record.reference, kind, record.member_id, ${amount}, account, 'PAID', booked_on, booked_on
      from ${table} as record join entries
        on entries.cooperative_id = record.cooperative_id and entries.reference = record.reference
      where ${condition} order by record.id`,
    ),
  );
}

/** One at a time, since a file can be 25 MB. */
async function hashFiles(schema: Schema): Promise<void> {
  await schema.addColumns('files', { hash: 'text?' });
  for (const { id } of (await sql<{ id: string }>`select id from files`.execute(schema.db)).rows) {
    const { rows } = await sql<{ content: Buffer }>`select content from file_contents where file_id = ${id}`.execute(
      schema.db,
    );
    const hash = rows[0] ? createHash('sha256').update(rows[0].content).digest('base64url') : null;
    await sql`update files set hash = ${hash} where id = ${id}`.execute(schema.db);
  }
  await schema.index('files', ['hash']);
}

export async function addBankAndPayouts(schema: Schema): Promise<void> {
  await createBank(schema);
  await createPayouts(schema);
  await hashFiles(schema);
}
