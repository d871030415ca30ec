import { sql } from 'kysely';
import { formatMoney } from '../../../src/domain/money';
import { inChunks } from '../../platform/base/sets';
import type { RequestKind } from './kind';
import { outsideBatches, paidFromWallet, referenceIn } from './parts';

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
    // One that is part of a closure or a change moves in that entry, and is checked with its loan.
    where: sql`exists (select 1 from entries
      where entries.cooperative_id = repayments.cooperative_id and entries.reference = repayments.reference)`,
  },
  reservedOn: sql`(select reference from loans where loans.id = record.loan_id and record.afterwards is null)`,
  setOnReverse: { owedAfter: 0, toWrittenOff: null },
  async onReverse({ db }, repayments) {
    const ids = repayments.map(({ id }) => id);
    await inChunks(ids, (chunk) => db.deleteFrom('guarantorPayments').where('repaymentId', 'in', chunk).execute());
  },
  receipt: async (scope, row) => ({
    purpose: `${row.afterwards ? 'A payment toward the guarantors or the write-off of' : 'Repayment of'} loan ${await referenceIn(scope, 'loans', row.loanId)}`,
    more: [
      ...(await paidFromWallet(scope, row.walletId)),
      ...(row.afterwards ? [] : [['Left to pay', formatMoney(row.owedAfter)] satisfies [string, string]]),
    ],
    deductedOn: row.sheetMonth ? row.transactionDate : null,
  }),
  foundAs: { kind: 'REPAYMENT', amount: sql`amount` },
};
