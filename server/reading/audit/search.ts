// Finding audit records. Names are not in the log, so a name leads to ids, and those to the records.
import dayjs from 'dayjs';
import timezone from 'dayjs/plugin/timezone.js';
import utc from 'dayjs/plugin/utc.js';
import { sql, type RawBuilder, type SqlBool } from 'kysely';
import type { z } from 'zod';
import type { auditQuery } from '../../../src/contract/audit';
import { addDays, type Day } from '../../../src/domain/days';
import { fold } from '../../../src/domain/text';
import { hasCodeWith, isKnownHere } from '../../people/directory/known';
import { contains } from '../../platform/db/paging';
import { inTextIndex } from '../../platform/db/textSearch';
import { valueList } from '../../platform/db/values';
import type { Scope } from '../../platform/write/scope';
import { isMemberWith } from '../../requests/search';
import { formerlyNamed } from './notes';
import { actionsWorded } from './wording';

dayjs.extend(utc);
dayjs.extend(timezone);

export type AuditQuery = z.output<typeof auditQuery>;
type Condition = RawBuilder<SqlBool>;

const isAbout = (kind: string, ids: RawBuilder<unknown>): Condition =>
  sql`subject_kind = ${sql.lit(kind)} and subject_id in (${ids})`;

/** The query's filters, without its search. */
export function filtersOf({ cooperative }: Scope, query: AuditQuery): Condition[] {
  const { membershipCode, officerId, action, startDate, endDate } = query;
  const startOf = (day: Day): string => dayjs.tz(day, cooperative.timeZone).toISOString();
  const ofMember = (column: string) =>
    sql`select ${sql.ref(column)} from members where cooperative_id = ${cooperative.id} and code = ${membershipCode}`;
  const here = sql`select id from audit_records where cooperative_id = ${cooperative.id}`;
  // Within dates, their index is the better one. SQLite would choose the officer's or the action's, but for this.
  const column = (name: string) => sql.raw(startDate && !query.search ? `coalesce(${name}, null)` : name);
  return [
    membershipCode &&
      sql<SqlBool>`id in (${here} and member_id in (${ofMember('id')})
        union ${here} and ${isAbout('user', ofMember('userId'))})`,
    officerId && sql<SqlBool>`${column('actor_id')} = ${officerId}`,
    action && sql<SqlBool>`${column('action')} = ${action}`,
    startDate && sql<SqlBool>`recorded_at >= ${startOf(startDate)}`,
    endDate && sql<SqlBool>`recorded_at < ${startOf(addDays(endDate, 1))}`,
  ].filter((filter) => typeof filter === 'object');
}

/** Written into the query, since PostgreSQL reads the whole log when it has to guess which users a name will match. */
async function userIds(scope: Scope, found: Condition): Promise<string[]> {
  const users = await scope.db.selectFrom('users').select('id').where(found).where(isKnownHere(scope)).execute();
  return users.map(({ id }) => String(id));
}

const listOf = (ids: readonly string[]): RawBuilder<unknown> => sql.raw(ids.join() || 'null');

/** A word is in the record itself, in its wording, or in a name, old or new, of whoever did it or it is about. */
export async function placesOf(scope: Scope, word: string): Promise<Condition[]> {
  const named = [
    ...(await userIds(scope, contains('users.searchText', word))),
    ...(await userIds(scope, sql`id in (${formerlyNamed('userId', word)})`)),
  ];
  const coded = await userIds(scope, hasCodeWith(scope, 'id', word));
  const actions = actionsWorded(word);
  return [
    inTextIndex('auditRecords', word),
    isMemberWith(scope, 'memberId', [word]),
    sql`member_id in (${formerlyNamed('memberId', word)})`,
    sql`actor_id in (${listOf(named)})`,
    isAbout('user', listOf([...named, ...coded])),
    isAbout('investment', sql`select id from investments where ${contains('searchText', word)}`),
    ...(actions.length > 0 ? [sql<SqlBool>`action in ${valueList(actions)}`] : []),
    ...(fold(scope.cooperative.name).includes(word) ? [sql<SqlBool>`subject_kind = 'cooperative'`] : []),
  ];
}
