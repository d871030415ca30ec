// Nearly all of the log is about requests, in stock words. Any other word is in a name or a reference, or in one of
// the few other records, and indexes lead to those. A search for stock words alone has to read every record.
import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { sql, type RawBuilder, type SqlBool } from 'kysely';
import { LOAN_STATUSES } from '../../../src/domain/statuses';
import { isKnownHere } from '../../people/directory/known';
import { contains, matches, wordsOf } from '../../platform/db/paging';
import { valueList } from '../../platform/db/values';
import type { Scope } from '../../platform/write/scope';
import { KINDS } from '../../requests/kinds';
import { mayBeInAnyRequest, OTHER_KINDS, subjectHolds, subjectsHolding } from './subjects';
import { ACTIONS } from './wording';

const IDS_AT_A_TIME = 20_000;
/** A word in more records than this, such as an officer's name, is quicker to find by reading them all. */
const MOST_LISTED = 100_000;

const DETAILS = 'status approvedAmount reversed reopened guarantor replacedBy answer accepted refused';
const STOCK = [...Object.entries(ACTIONS).flat(), ...Object.keys(KINDS), ...LOAN_STATUSES, DETAILS]
  .join(' ')
  .toLowerCase();

export const isStockWord = (scope: Scope, word: string): boolean =>
  STOCK.includes(word) || mayBeInAnyRequest(scope, word);

const IN_RECORD = sql`action || ' ' || coalesce(subject_kind, '') || ' ' || coalesce(details, '')`;

/** So that a search finds the words that the page shows. A verdict is found in the details. */
function wordingHolds(word: string): RawBuilder<boolean> {
  const worded = Object.entries(ACTIONS).filter(([, words]) =>
    words
      .replace(/\{\w+\}/g, '')
      .toLowerCase()
      .includes(word),
  );
  return worded.length > 0 ? sql`action in ${valueList(worded.map(([action]) => action))}` : sql`false`;
}

/** Newest first. */
export const recordsIn = (scope: Scope) =>
  scope.db
    .selectFrom('auditRecords')
    .leftJoin('users as actor', (join) => join.onRef('actor.id', '=', 'actorId').on(isKnownHere(scope, 'actor')))
    .where('auditRecords.cooperativeId', '=', scope.cooperative.id)
    .orderBy('auditRecords.id', 'desc');

/** The ids of all the records that hold the word, where the indexes can list them. */
async function listFor(scope: Scope, word: string): Promise<Set<number> | undefined> {
  if (isStockWord(scope, word)) return undefined;
  const { id } = scope.cooperative;
  const places = [
    sql`actor_id in (select id from users as actor
      where ${contains('actor.searchText', word)} and ${isKnownHere(scope, 'actor')})`,
    ...subjectsHolding(scope, word).map(([kind, holds]) => sql`subject_kind = ${kind} and ${holds}`),
    sql`subject_kind in ${valueList(OTHER_KINDS)} and ${contains(IN_RECORD, word)}`,
    sql`subject_kind is null and ${contains(IN_RECORD, word)}`,
  ];
  const selects = places.map((place) => sql`select id from audit_records where cooperative_id = ${id} and ${place}`);
  const all = sql<{ id: number }>`${sql.join(selects, sql` union all `)} limit ${MOST_LISTED}`;
  const { rows } = await all.execute(scope.db);
  return rows.length < MOST_LISTED ? new Set(rows.map((row) => row.id)) : undefined;
}

/** Newest first, and a stretch at a time, so that other requests get their turns. */
export async function* idsMatching(scope: Scope, search: string): AsyncGenerator<number[], void, void> {
  let listed: number[] | undefined;
  const unlisted: string[] = [];
  for (const word of wordsOf(search)) {
    const ids = await listFor(scope, word);
    if (ids) listed = listed?.filter((id) => ids.has(id)) ?? [...ids].sort((a, b) => b - a);
    else unlisted.push(word);
    await yieldToOthers();
  }
  if (listed && unlisted.length === 0) return yield listed;

  const inSubject = (word: string): RawBuilder<SqlBool> => subjectHolds(scope, word);
  const records = recordsIn(scope).select('auditRecords.id');
  const matching = records.where(matches(unlisted.join(' '), [wordingHolds, IN_RECORD, inSubject, 'actor.searchText']));
  const size = listed?.length ?? (await records.limit(1).executeTakeFirst())?.id ?? 0;
  for (let done = 0; done < size; done += IDS_AT_A_TIME) {
    const stretch = listed
      ? sql<SqlBool>`audit_records.id in ${valueList(listed.slice(done, done + IDS_AT_A_TIME))}`
      : sql<SqlBool>`audit_records.id between ${size - done - IDS_AT_A_TIME + 1} and ${size - done}`;
    yield (await matching.where(stretch).execute()).map(({ id }) => id);
    await yieldToOthers();
  }
}
