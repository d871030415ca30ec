import { sql } from 'kysely';
import type { RequestKind } from './kind';
import { nothingMore, WHOLE_AMOUNT } from './parts';

export const loanChange: RequestKind<'loanChanges'> = {
  table: 'loanChanges',
  prefix: 'LCH',
  noun: 'Loan change',
  viewer: 'loans:view',
  decider: 'loans:update',
  pages: { staff: 'loans', member: 'loans' },
  direction: (row) => (row.kind === 'TOP_UP' ? 'out' : 'within'),
  proofColumn: null,
  personalColumns: ['account', 'reason'],
  isTallied: false,
  isPayableFromWallet: false,
  countsAgainst: (memberId) => sql`member_id = ${memberId}`,
  repeatsOn: ['loanId'],
  listedAlone: sql`true`,
  posted: WHOLE_AMOUNT,
  reservedOn: sql`(select code from members where members.id = record.member_id and record.kind = 'REPAY_FROM_SAVINGS')`,
  setOnReverse: {},
  onReverse: nothingMore,
  receipt: null,
  // The Loans page finds it through its loan.
  foundAs: null,
};
