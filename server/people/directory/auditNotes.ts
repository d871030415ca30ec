// The audit log can never be changed, so it holds no personal words. A record holds the id of a note that has them.
import { sql } from 'kysely';
import { fullName, type Named } from '../../../src/domain/text';
import { searchTextOf } from '../../platform/db/paging';
import type { Tables } from '../../platform/db/tables';
import type { WriteScope } from '../../platform/write/write';

/** With whose erasure the note goes. */
type Owner = { userId: number } | { memberId: number };
type Note = Pick<Tables['auditNotes'], 'field' | 'oldValue' | 'newValue'>;

/** The details of an audit record that point to a note. The log's search finds these names too. */
export const NOTE_DETAILS = { name: 'renamed', reason: 'reasonGiven' } as const;

/** Returns the details to give the audit record. */
export async function keepNote({ db }: WriteScope, owner: Owner, note: Note): Promise<object> {
  const lastRecordId = sql<number>`(select coalesce(max(id), 0) from audit_records)`;
  const { id } = await db
    .insertInto('auditNotes')
    .values({ ...owner, ...note, searchText: searchTextOf(note.oldValue), lastRecordId })
    .returning('id')
    .executeTakeFirstOrThrow();
  return { [NOTE_DETAILS[note.field]]: id };
}

/** Returns nothing if the name has not changed. */
export async function keepOldName(
  scope: WriteScope,
  owner: Owner,
  before: Named,
  after: Named,
): Promise<object | undefined> {
  const [oldValue, newValue] = [fullName(before), fullName(after)];
  return oldValue === newValue ? undefined : keepNote(scope, owner, { field: 'name', oldValue, newValue });
}
