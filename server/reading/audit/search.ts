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
  return [
    membershipCode &&
      sql<SqlBool>`id in (${here} and member_id in (${ofMember('id')})
        union ${here} and ${isAbout('user', ofMember('userId'))})`,
    officerId && sql<SqlBool>`actor_id = ${officerId}`,
    action && sql<SqlBool>`action = ${action}`,
    startDate && sql<SqlBool>`recorded_at >= ${startOf(startDate)}`,
    endDate && sql<SqlBool>`recorded_at < ${startOf(addDays(endDate, 1))}`,
  ].filter((filter) => typeof filter === 'object');
}

/** A word is in the record itself, in its wording, or in the name of whoever did it or it is about. */
export function placesOf(scope: Scope, word: string): Condition[] {
  const usersWhere = (found: Condition) => sql`select id from users where ${found} and ${isKnownHere(scope)}`;
  const named = usersWhere(contains('users.searchText', word));
  const actions = actionsWorded(word);
  return [
    inTextIndex('auditRecords', word),
    isMemberWith(scope, 'memberId', [word]),
    sql`actor_id in (${named})`,
    isAbout('user', sql`${named} union ${usersWhere(hasCodeWith(scope, 'id', word))}`),
    isAbout('investment', sql`select id from investments where ${contains('searchText', word)}`),
    ...(actions.length > 0 ? [sql<SqlBool>`action in ${valueList(actions)}`] : []),
    ...(fold(scope.cooperative.name).includes(word) ? [sql<SqlBool>`subject_kind = 'cooperative'`] : []),
  ];
}
