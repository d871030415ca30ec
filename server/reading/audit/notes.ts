// Reading the notes in which old names and reasons are kept for the log.
import { sql, type RawBuilder } from 'kysely';
import { NOTE_DETAILS } from '../../people/directory/auditNotes';
import { isKnownHere } from '../../people/directory/known';
import { inChunks } from '../../platform/base/sets';
import { contains } from '../../platform/db/paging';
import type { Scope } from '../../platform/write/scope';
import type { Details } from './changes';

/** For a row of `audit_records` and one of `users`: the name that the user's next rename did away with, if any did. */
export const NAME_AT_THE_TIME = sql`coalesce((select old_value from audit_notes as note
  where note.user_id = users.id and field = 'name' and last_record_id >= audit_records.id
  order by note.id limit 1), first_name || ' ' || last_name)`;

/** The ids of the users, or of the members, one of whose old names holds the word. */
export const formerlyNamed = (owner: 'userId' | 'memberId', word: string): RawBuilder<unknown> =>
  sql`select ${sql.ref(owner)} from audit_notes where ${contains('searchText', word)}`;

const isNote = ([field]: [string, unknown]): boolean => Object.values<string>(NOTE_DETAILS).includes(field);

/** Puts each note's words in place of its id. Those of someone erased here are left out. */
export async function withNotes<Row extends { details: Details }>(
  scope: Scope,
  records: readonly Row[],
): Promise<Row[]> {
  const ids = records.flatMap(({ details }) => Object.entries(details).filter(isNote)).map(([, id]) => Number(id));
  const notes = await inChunks(ids, (chunk) =>
    scope.db
      .selectFrom('auditNotes')
      .select(['id', 'field', 'oldValue', 'newValue'])
      .where('id', 'in', chunk)
      .where(
        sql<boolean>`(user_id is null or exists (select 1 from users where users.id = audit_notes.user_id and ${isKnownHere(scope)}))`,
      )
      .execute(),
  );
  const inWords = (detail: [string, unknown]): [string, unknown][] =>
    isNote(detail)
      ? notes
          .filter(({ id }) => id === detail[1])
          .map((note) => [note.field, { from: note.oldValue, to: note.newValue }])
      : [detail];
  return records.map((row) => ({ ...row, details: Object.fromEntries(Object.entries(row.details).flatMap(inWords)) }));
}
