import { sql } from 'kysely';
import { STAFF_ROLES, type Role } from '../../../src/domain/permissions';
import { notFound } from '../../platform/base/refusal';
import { distinct, inChunks } from '../../platform/base/sets';
import type { Scope } from '../../platform/write/scope';
import type { Account } from './actors';

export const usersOf = (scope: Scope) =>
  scope.db.selectFrom('users').selectAll().where('cooperativeId', '=', scope.cooperative.id).where('deleted', '=', 0);

export const holdersOf = (scope: Scope, roles: readonly Role[]) =>
  scope.db.selectFrom('userRoles').select('userId').where('role', 'in', roles);

/** Whoever holds a link can sign in as its user, so it must reach nothing beyond one cooperative's membership. */
export const usersWithCopyableLinks = (scope: Scope) =>
  usersOf(scope)
    .where('active', '=', 1)
    .where((row) => row('passwordHash', 'is', null).or('emailAddress', 'is', null))
    .where('id', 'not in', holdersOf(scope, STAFF_ROLES))
    .where(
      sql<boolean>`(select min(cooperative_id) = users.cooperative_id and max(cooperative_id) = users.cooperative_id
        from members where user_id = users.id)`,
    );

export async function getAccount(scope: Scope, id: number): Promise<Account> {
  const row = await accountIfHere(scope, id);
  if (!row) throw notFound('The user');
  return row;
}

/** Each once, in the order given. One who is not in this cooperative refuses them all. */
export async function getAccounts(scope: Scope, ids: readonly number[]): Promise<Account[]> {
  const wanted = distinct(ids);
  const rows = await inChunks(wanted, (chunk) => usersOf(scope).where('id', 'in', chunk).execute());
  const byId = new Map(rows.map((row) => [row.id, row]));
  return wanted.map((id) => {
    const row = byId.get(id);
    if (!row) throw notFound(`User ${id}`);
    return row;
  });
}

export const accountIfHere = (scope: Scope, id: number): Promise<Account | undefined> =>
  usersOf(scope).where('id', '=', id).executeTakeFirst();
