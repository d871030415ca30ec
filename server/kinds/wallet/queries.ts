import { sql, type ExpressionBuilder, type InferResult } from 'kysely';
import type { z } from 'zod';
import type { Page } from '../../../src/contract/paging';
import type { wallet, walletsQuery, walletTransaction } from '../../../src/contract/wallets';
import type { Kobo } from '../../../src/domain/money';
import { countRows, matches, paginate, statusOrSearch } from '../../platform/db/paging';
import { flag, type Tables } from '../../platform/db/tables';
import type { Scope } from '../../platform/write/scope';
import { NAME, nameOf } from '../../requests/present';
import { byReference } from '../../requests/queries';
import { isMemberWith } from '../../requests/search';

export type WalletReply = z.output<typeof wallet>;
export type TransactionReply = z.output<typeof walletTransaction>;
export type WalletRow = InferResult<ReturnType<typeof walletsIn>>[number];

const pendingCount = (wallets: ExpressionBuilder<Tables, 'wallets'>) =>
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
    .select((row) => pendingCount(row).as('pendingCount'))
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
  pendingTransactions: row.pendingCount ?? 0,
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
  const { db, cooperative } = scope;
  let list = db.selectFrom('wallets').select('reference').where('wallets.cooperativeId', '=', cooperative.id);
  const pending = db
    .selectFrom('walletTransactions')
    .select('walletId')
    .where(sql<boolean>`status = 'PENDING' and pays_for is null`);
  if (status === 'PENDING') list = list.where('wallets.id', 'in', pending);
  else if (status) list = list.where('active', '=', flag(status === 'ACTIVE'));
  const inOwner = (word: string) => isMemberWith(scope, 'memberId', [word]);
  if (search) list = list.where(matches(search, ['reference', 'wallets.searchText', inOwner]));
  const sorted = list.innerJoin('members', 'members.id', 'memberId').orderBy(SORTS[query.sort]).orderBy('wallets.id');
  async function present(rows: { reference: string }[]): Promise<WalletReply[]> {
    const page = rows.map((row) => row.reference);
    return page.map(await findWallets(scope, page)).map(presentWallet);
  }
  return paginate(sorted, query, present, () => countRows(list));
}
