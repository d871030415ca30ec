import { sql } from 'kysely';
import { formatMoney } from '../../../src/domain/money';
import type { RequestKind } from './kind';
import { nothingMore, outsideBatches, paidFromWallet, referenceIn } from './parts';

export const repayment: RequestKind<'repayments'> = {
  table: 'repayments',
  prefix: 'RPY',
  noun: 'Repayment',
  viewer: 'loanrepays:view',
  decider: 'loanrepays:update',
  pages: { staff: 'repayments', member: 'loans' },
  direction: () => 'in',
  proofColumn: 'proofFileId',
  personalColumns: [],
  isTallied: true,
  isPayableFromWallet: true,
  countsAgainst: outsideBatches,
  repeatsOn: ['loanId'],
  listedAlone: sql`batch_id is null`,
  posted: {
    amount: sql`amount`,
    // A closure's repayments move in the closure's entry, and are checked with their loans.
    where: sql`exists (select 1 from entries
      where entries.cooperative_id = repayments.cooperative_id and entries.reference = repayments.reference)`,
  },
  reservedOn: sql`(select reference from loans where loans.id = record.loan_id)`,
  setOnReverse: { owedAfter: 0 },
  onReverse: nothingMore,
  receipt: async (scope, row) => ({
    purpose: `Repayment of loan ${await referenceIn(scope, 'loans', row.loanId)}`,
    more: [...(await paidFromWallet(scope, row.walletId)), ['Left to pay', formatMoney(row.owedAfter)]],
    deductedOn: row.sheetMonth ? row.transactionDate : null,
  }),
  foundAs: { kind: 'REPAYMENT', amount: sql`amount` },
};
