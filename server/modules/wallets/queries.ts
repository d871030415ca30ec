import { sql, type ExpressionBuilder, type InferResult } from 'kysely';
import type { z } from 'zod';
import type { Page } from '../../../src/contract/paging';
import type { wallet, walletsQuery } from '../../../src/contract/wallets';
import type { Kobo } from '../../../src/domain/money';
import { matches, paginate, statusOrSearch } from '../../db/paging';
import { flag, type Tables } from '../../db/tables';
import type { Scope } from '../../scope';
import { NAME, nameOf } from '../requests/present';
import { byReference } from '../requests/queries';

export type WalletReply = z.output<typeof wallet>;
export type WalletRow = InferResult<ReturnType<typeof walletsIn>>[number];

const waiting = (wallets: ExpressionBuilder<Tables, 'wallets'>) =>
  wallets
    .selectFrom('walletTransactions')
    .select(sql<number>`count(*)`.as('count'))
    .whereRef('walletId', '=', 'wallets.id')
    .where('status', '=', 'PENDING')
    .where('paysFor', 'is', null);

const walletsIn = ({ db, cooperative }: Scope) =>
  db
    .selectFrom('wallets')
    .selectAll('wallets')
    .select((row) => waiting(row).as('waiting'))
    .innerJoin('members', 'members.id', 'wallets.memberId')
    .leftJoin('accounts', (join) =>
      join
        .on('accounts.cooperativeId', '=', cooperative.id)
        .on('accounts.kind', '=', 'wallet')
        .onRef('accounts.ownerId', '=', 'wallets.id'),
    )
    .select([
      ...NAME,
      sql<Kobo>`coalesce(balance, 0)`.as('balance'),
      sql<Kobo>`coalesce(balance - reserved, 0)`.as('available'),
    ])
    .where('wallets.cooperativeId', '=', cooperative.id);

export const presentWallet = (row: WalletRow): WalletReply => ({
  id: row.id,
  walletID: row.reference,
  memberId: row.memberId,
  membershipCode: row.code,
  member: nameOf(row),
  name: row.name,
  purpose: row.purpose,
  balance: row.balance,
  availableBalance: row.available,
  pendingTransactions: row.waiting ?? 0,
  active: row.active === 1,
  startDate: row.startDate,
  expectedEndDate: row.expectedEndDate,
});

export const findWallets = (scope: Scope, walletIDs: readonly string[]): Promise<(walletID: string) => WalletRow> =>
  byReference('Wallet', walletIDs, (chunk) => walletsIn(scope).where('reference', 'in', chunk).execute());

export const findWallet = async (scope: Scope, walletID: string): Promise<WalletRow> =>
  (await findWallets(scope, [walletID]))(walletID);

export const walletsOf = async (scope: Scope, memberId: number): Promise<WalletReply[]> =>
  (await walletsIn(scope).where('memberId', '=', memberId).orderBy('wallets.id').execute()).map(presentWallet);

const SORTS = {
  name: 'wallets.searchText',
  walletID: 'reference',
  firstName: 'members.searchText',
  membershipCode: 'code',
} as const;

export function pageOfWallets(scope: Scope, query: z.output<typeof walletsQuery>): Promise<Page<WalletReply>> {
  const { search, status } = statusOrSearch(['ACTIVE', 'INACTIVE', 'PENDING'], query);
  let list = walletsIn(scope);
  if (status === 'PENDING') list = list.where((row) => row(waiting(row), '>', 0));
  else if (status) list = list.where('active', '=', flag(status === 'ACTIVE'));
  if (search) list = list.where(matches(search, ['reference', 'wallets.searchText', 'members.searchText']));
  return paginate(list.orderBy(SORTS[query.sort]).orderBy('wallets.id'), query, (rows) => rows.map(presentWallet));
}
