import { sql, type RawBuilder } from 'kysely';
import { distinct, inChunks } from '../../platform/base/sets';
import { contains } from '../../platform/db/paging';
import type { Scope } from '../../platform/write/scope';

/** The name shown for an erased person. */
export const ERASED = { firstName: 'Deleted', lastName: 'Member' };

/**
 * Whether this cooperative may show the name of the user, whose table alias is `user`. A person erased here may still
 * be a user of another cooperative, so every join that shows who did something needs this condition.
 */
export const isKnownHere = ({ cooperative: { id } }: Scope, user = 'users'): RawBuilder<boolean> =>
  sql`${sql.ref(`${user}.deleted`)} = 0 and (${sql.ref(`${user}.cooperativeId`)} = ${id}
    or ${sql.ref(`${user}.id`)} in (select user_id from members as profile where profile.cooperative_id = ${id}))`;

/** The name from a join on `isKnownHere`, or `ERASED` if the join found no one. */
export const knownName = (row: Record<keyof typeof ERASED, string | null>): typeof ERASED => ({
  firstName: row.firstName ?? ERASED.firstName,
  lastName: row.lastName ?? ERASED.lastName,
});

/** Whether the user id in `column` is that of a member of this cooperative whose code contains the word. */
export const hasCodeWith = ({ cooperative }: Scope, column: string, word: string): RawBuilder<boolean> =>
  sql`${sql.ref(column)} in (select user_id from members
    where members.cooperative_id = ${cooperative.id} and ${contains('code', word)})`;

/** Returns a look-up of these officers' names. A username, unlike a name, cannot be taken by someone else. */
export async function officersNamed(scope: Scope, ids: readonly number[]) {
  const rows = await inChunks(distinct(ids), (chunk) =>
    scope.db
      .selectFrom('users')
      .select(['id', 'firstName', 'lastName', 'username'])
      .where('id', 'in', chunk)
      .where(isKnownHere(scope))
      .execute(),
  );
  const byId = new Map(rows.map((row) => [row.id, row]));
  return (id: number) => byId.get(id) ?? { id, ...ERASED, username: null };
}
