import { sql } from 'kysely';
import type { RequestKind } from './kind';
import { APPROVED_OR_ASKED, nothingMore } from './parts';

export const withdrawal: RequestKind<'withdrawals'> = {
  table: 'withdrawals',
  prefix: 'WDR',
  noun: 'Withdrawal',
  viewer: 'withdraws:view',
  decider: 'withdraws:update',
  pages: { staff: 'withdrawal', member: 'withdrawals' },
  direction: () => 'out',
  proofColumn: null,
  personalColumns: ['account', 'reason'],
  isTallied: false,
  isPayableFromWallet: false,
  countsAgainst: (memberId) => sql`member_id = ${memberId}`,
  repeatsOn: [],
  listedAlone: sql`true`,
  posted: { amount: sql`approved_amount`, where: sql`true` },
  reservedOn: sql`(select code from members where members.id = record.member_id)`,
  setOnReverse: { reversedAmount: sql`approved_amount`, approvedAmount: 0 },
  onReverse: nothingMore,
  receipt: null,
  foundAs: { kind: 'WITHDRAWAL', amount: APPROVED_OR_ASKED },
};
