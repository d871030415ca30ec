import type { z } from 'zod';
import type { memberBalances } from '../../../src/contract/statements';
import type { AccountKind } from '../../../src/domain/books';
import type { Day } from '../../../src/domain/days';
import { sum, ZERO, type Kobo } from '../../../src/domain/money';
import { mustExist } from '../../../src/domain/mustExist';
import { growthOf } from '../../ledger/accounts';
import { DEBITED, postingsOn } from '../../ledger/postings';
import { inChunks } from '../../platform/base/sets';
import type { Scope } from '../../platform/write/scope';

export type MemberBalances = z.output<typeof memberBalances>;
export type BalanceName = keyof MemberBalances;

export interface MemberAccount {
  id: number;
  kind: AccountKind;
  memberId: number;
  name: BalanceName;
}

export const balancesFrom = (amountOf: (kind: AccountKind) => Kobo): MemberBalances => ({
  savings: amountOf('savings'),
  investment: amountOf('investment'),
  profit: amountOf('profit'),
  wallets: amountOf('wallet'),
  loans: amountOf('loan'),
});

/** By account id: the members' own accounts, and those of their wallets and loans. */
export async function accountsOf(scope: Scope, memberIds: readonly number[]): Promise<Map<number, MemberAccount>> {
  const { db, cooperative } = scope;
  const owned = (ownerIds: readonly number[], kind: AccountKind) =>
    inChunks(ownerIds, (ids) =>
      db
        .selectFrom('accounts')
        .select(['id', 'kind', 'ownerId'])
        .where((row) => row.and({ cooperativeId: cooperative.id, kind }))
        .where('ownerId', 'in', ids)
        .execute(),
    );
  const accounts = new Map<number, MemberAccount>();
  for (const name of ['savings', 'investment', 'profit'] as const) {
    for (const { id, kind, ownerId } of await owned(memberIds, name))
      accounts.set(id, { id, kind, name, memberId: ownerId });
  }
  const wallets = await inChunks(memberIds, (ids) =>
    db.selectFrom('wallets').select(['id', 'memberId']).where('memberId', 'in', ids).execute(),
  );
  const loans = await inChunks(memberIds, (ids) =>
    db
      .selectFrom('loans')
      .select(['id', 'memberId'])
      .where('cooperativeId', '=', cooperative.id)
      .where('memberId', 'in', ids)
      .execute(),
  );
  for (const [name, kind, owners] of [
    ['wallets', 'wallet', wallets],
    ['loans', 'loan', loans],
  ] as const) {
    const memberOf = new Map(owners.map(({ id, memberId }) => [id, memberId]));
    for (const { id, ownerId } of await owned([...memberOf.keys()], kind)) {
      accounts.set(id, { id, kind, name, memberId: mustExist(memberOf.get(ownerId)) });
    }
  }
  return accounts;
}

/** By member id, at the close of the day. */
export async function balancesAt(
  scope: Scope,
  accounts: ReadonlyMap<number, MemberAccount>,
  day: Day,
): Promise<(memberId: number) => MemberBalances> {
  const rows = await inChunks([...accounts.keys()], (ids) =>
    postingsOn(scope, ids).select(['accountId', DEBITED]).where('bookedOn', '<=', day).groupBy('accountId').execute(),
  );
  const held = new Map<string, Kobo>();
  for (const { accountId, debited } of rows) {
    const { memberId, kind } = mustExist(accounts.get(accountId));
    held.set(`${memberId} ${kind}`, sum([held.get(`${memberId} ${kind}`) ?? ZERO, growthOf(kind, debited)]));
  }
  return (memberId) => balancesFrom((kind) => held.get(`${memberId} ${kind}`) ?? ZERO);
}
