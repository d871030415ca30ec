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

/**
 * The users whose password link an officer may copy. A link lets its holder sign in, so staff and users with a
 * membership in another cooperative are left out.
 */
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

/** The users in the order given, without repeats. It throws a 404 if any is not in this cooperative. */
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
