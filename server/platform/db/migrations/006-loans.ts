import { sql } from 'kysely';
import { initially, REFERENCED_REQUEST, refers, type Columns, type Schema } from './schema';

const PAYOUT: Columns = {
  ...REFERENCED_REQUEST,
  requestDate: 'text',
  priority: 'text',
  reason: 'text?',
  account: 'text?',
  approvedAmount: ['bigint', initially(0)],
};

const WITHIN_REQUEST = sql`approved_amount between 0 and amount`;

export async function createLoansAndWithdrawals(schema: Schema): Promise<void> {
  await schema.table('withdrawals', { ...PAYOUT, source: 'text' }, (table) =>
    table.addCheckConstraint('within_request', WITHIN_REQUEST),
  );

  // What is owed is the balance of the loan's account, and pending repayments are its reservations.
  await schema.table(
    'loans',
    { ...PAYOUT, tenor: 'integer', repaymentOption: 'text', approvedDate: 'text?', warnedAt: 'text?' },
    (table) => table.addCheckConstraint('within_request', WITHIN_REQUEST),
  );

  await schema.table('installments', { loanId: ['integer', refers('loans')], dueDate: 'text', owedAfter: 'bigint' });
  await schema.index('installments', ['loanId', 'dueDate', 'owedAfter']);

  await schema.table('guarantors', {
    id: 'id',
    loanId: ['integer', refers('loans')],
    memberId: ['integer', refers('members')],
    answer: 'text',
    answeredBy: ['integer?', refers('users')],
    answeredAt: 'text?',
    share: ['bigint', initially(0)],
    held: ['bigint', initially(0)],
    unheld: ['bigint', initially(0)],
  });
  await schema.index('guarantors', ['loanId', 'memberId'], { unique: true });
  await schema.index('guarantors', ['memberId', 'loanId']);

  await schema.table('repayments', {
    ...REFERENCED_REQUEST,
    loanId: ['integer', refers('loans')],
    transactionDate: 'text',
    owedAfter: ['bigint', initially(0)],
    proofFileId: ['text?', refers('files')],
    walletId: ['integer?', refers('wallets')],
  });
  await schema.index('repayments', ['loanId', 'transactionDate', 'id']);
  await schema.index('repayments', ['proofFileId']);

  const dates = { withdrawals: 'requestDate', loans: 'requestDate', repayments: 'transactionDate' };
  for (const [table, date] of Object.entries(dates)) {
    await schema.index(table, ['memberId']);
    await schema.index(table, ['cooperativeId', 'status', 'reference']);
    await schema.index(table, ['cooperativeId', 'reference']);
    await schema.index(table, ['cooperativeId', date, 'id']);
    await schema.index(table, ['cooperativeId', 'status', date, 'id']);
  }
  for (const table of ['withdrawals', 'loans']) {
    await schema.index(table, ['cooperativeId', 'status', 'requestedAt', 'reference', 'amount', 'approvedAmount']);
  }
}
