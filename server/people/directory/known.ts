import { sql, type RawBuilder } from 'kysely';
import { contains } from '../../platform/db/paging';
import type { Scope } from '../../platform/write/scope';

/** What an erased person is called. */
export const ERASED = { firstName: 'Deleted', lastName: 'Member' };

/**
 * For a row of `users` under this name. Someone whom this cooperative has erased may live on as a user of another, so
 * every join that names who did something needs this.
 */
export const isKnownHere = ({ cooperative: { id } }: Scope, user = 'users'): RawBuilder<boolean> =>
  sql`${sql.ref(`${user}.deleted`)} = 0 and (${sql.ref(`${user}.cooperativeId`)} = ${id} or exists (
    select 1 from members as profile where profile.user_id = ${sql.ref(`${user}.id`)} and profile.cooperative_id = ${id}))`;

/** The name that such a join found, if it did. */
export const knownName = (row: Record<keyof typeof ERASED, string | null>): typeof ERASED => ({
  firstName: row.firstName ?? ERASED.firstName,
  lastName: row.lastName ?? ERASED.lastName,
});

/** Whether the column holds the id of a user whose membership code here holds the word. */
export const hasCodeWith = ({ cooperative }: Scope, column: string, word: string): RawBuilder<boolean> =>
  sql`${sql.ref(column)} in (select user_id from members
    where members.cooperative_id = ${cooperative.id} and ${contains('code', word)})`;
