import { sql } from 'kysely';
import { formatMonth } from '../../../src/domain/days';
import { formatMoney } from '../../../src/domain/money';
import type { RequestKind } from './kind';
import { nothingMore, outsideBatches, paidFromWallet, WHOLE_AMOUNT } from './parts';

export const contribution: RequestKind<'contributions'> = {
  table: 'contributions',
  prefix: 'CTB',
  noun: 'Contribution',
  viewer: 'contributions:view',
  decider: 'contributions:update',
  pages: { staff: 'contributions', member: 'contributions' },
  direction: () => 'in',
  proofColumn: 'proofFileId',
  personalColumns: [],
  isTallied: true,
  isPayableFromWallet: true,
  countsAgainst: outsideBatches,
  repeatsOn: ['month', 'extra'],
  listedAlone: sql`batch_id is null`,
  posted: WHOLE_AMOUNT,
  reservedOn: null,
  setOnReverse: { saved: 0, invested: 0 },
  onReverse: nothingMore,
  receipt: async (scope, row) => ({
    purpose: row.extra ? 'Extra savings' : `Contribution for ${formatMonth(row.month)}`,
    more: [
      ...(await paidFromWallet(scope, row.walletId)),
      ['To savings', formatMoney(row.saved)],
      ['To investment', formatMoney(row.invested)],
    ],
    deductedOn: row.receivedOn ?? (row.sheetPart ? row.contributionDate : null),
  }),
  foundAs: { kind: 'CONTRIBUTION', amount: sql`amount` },
};
