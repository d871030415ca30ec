import { sql } from 'kysely';
import type { RequestKind } from './kind';
import { nothingMore, WHOLE_AMOUNT } from './parts';

export const openingBalance: RequestKind<'openingBalances'> = {
  table: 'openingBalances',
  prefix: 'OPB',
  noun: 'Opening balance',
  viewer: 'members:view',
  decider: 'members:update',
  pages: { staff: 'members', member: 'dashboard' },
  direction: () => 'earlier',
  proofColumn: null,
  personalColumns: [],
  isTallied: false,
  isPayableFromWallet: false,
  countsAgainst: null,
  repeatsOn: [],
  listedAlone: sql`false`,
  posted: WHOLE_AMOUNT,
  reservedOn: null,
  setOnReverse: {},
  onReverse: nothingMore,
  receipt: null,
  foundAs: null,
};
