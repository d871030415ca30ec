import { sql } from 'kysely';
import { Refusal } from '../../platform/base/refusal';
import type { RequestKind } from './kind';
import { nothingMore, referenceIn } from './parts';

/** A row with `pays_for` is not a request. It is the history's line for a contribution or repayment that was paid. */
export const walletTransaction: RequestKind<'walletTransactions'> = {
  table: 'walletTransactions',
  prefix: 'WTX',
  noun: 'Wallet transaction',
  viewer: 'wallets:view',
  decider: 'wallets:update',
  pages: { staff: 'wallets', member: 'wallets' },
  direction: (row) => (row.entryType === 'DEBIT' ? 'out' : 'in'),
  proofColumn: 'proofFileId',
  personalColumns: ['account'],
  isTallied: false,
  isPayableFromWallet: false,
  countsAgainst: (memberId) =>
    sql`wallet_id in (select id from wallets where member_id = ${memberId}) and pays_for is null`,
  repeatsOn: ['walletId', 'entryType'],
  listedAlone: sql`pays_for is null`,
  posted: { amount: sql`amount`, where: sql`pays_for is null` },
  reservedOn: sql`(select reference from wallets where wallets.id = record.wallet_id and record.entry_type = 'DEBIT')`,
  setOnReverse: {},
  onReverse: nothingMore,
  async receipt(scope, { entryType, reference, walletId }) {
    if (entryType === 'DEBIT') throw new Refusal(422, `${reference} took money out, so it has no receipt.`);
    const purpose = `Deposit to wallet ${await referenceIn(scope, 'wallets', walletId)}`;
    return { purpose, more: [], deductedOn: null };
  },
  // The search finds it through its wallet, since the Wallets page lists wallets.
  foundAs: null,
};
