import { sql, type Expression, type RawBuilder, type SqlBool } from 'kysely';
import type { AuditChoices, AuditRecord } from '../../../src/contract/audit';
import type { Page } from '../../../src/contract/paging';
import { STAFF_ROLES } from '../../../src/domain/permissions';
import { fullName, inPlainWords } from '../../../src/domain/text';
import { isKnownHere } from '../../people/directory/known';
import { findMembers } from '../../people/directory/members';
import { holdersOf, usersOf } from '../../people/directory/users';
import { paginate } from '../../platform/db/paging';
import { fromJson, type Flag } from '../../platform/db/tables';
import { countOf, talliesOf } from '../../platform/db/tallies';
import { pageOfMatches, type TextSearch } from '../../platform/db/textSearch';
import type { Scope } from '../../platform/write/scope';
import { changesIn, membersNamedIn, type Details } from './changes';
import { NAME_AT_THE_TIME, withNotes } from './notes';
import { filtersOf, placesOf, type AuditQuery } from './search';
import { nounOf, subjectLabel } from './subjects';
import { ACTIONS, describe } from './wording';

const recordsWhere = ({ db, cooperative }: Scope, conditions: readonly Expression<SqlBool>[]) =>
  db
    .selectFrom('auditRecords')
    .select('id')
    .where((row) => row.and([row('cooperativeId', '=', cooperative.id), ...conditions]));

async function present(scope: Scope, ids: readonly number[]): Promise<AuditRecord[]> {
  if (ids.length === 0) return [];
  const ofUser = (id: string, value: RawBuilder<unknown>) =>
    sql<string | null>`(select ${value} from users where users.id = ${sql.ref(id)} and ${isKnownHere(scope)})`;
  const rows = await scope.db
    .selectFrom('auditRecords')
    .selectAll()
    .select([
      ofUser('actorId', NAME_AT_THE_TIME).as('actor'),
      ofUser('actorId', sql`username`).as('actorUsername'),
      subjectLabel(scope).as('subject'),
      ofUser('subjectId', sql`case subject_kind when 'user' then username end`).as('subjectUsername'),
      sql<Flag | null>`(select closed from members where members.id = member_id)`.as('memberClosed'),
    ])
    .where('id', 'in', ids)
    .execute();
  const records = await withNotes(
    scope,
    rows.map((row) => ({ ...row, details: fromJson<Details>(row.details) ?? {} })),
  );
  const memberOf = await findMembers(
    scope,
    'id',
    records.flatMap(({ details }) => membersNamedIn(details)),
  );
  records.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
  return records.map(({ id, recordedAt, action, actorId, actor, subjectKind, subject, details, ...more }) => ({
    id,
    recordedAt,
    action,
    description: describe(action, subjectKind, details.status),
    actor: actor ?? (actorId === null ? null : 'A deleted user'),
    actorUsername: more.actorUsername ?? undefined,
    subjectUsername: more.subjectUsername ?? undefined,
    memberClosed: more.memberClosed === 1 || undefined,
    subject: subject ?? (subjectKind && `A deleted ${nounOf(subjectKind)}`),
    changes: changesIn(details, (memberId) => `${fullName(memberOf(memberId))} (${memberOf(memberId).code})`),
  }));
}

export async function pageOfAudit(scope: Scope, query: AuditQuery): Promise<Page<AuditRecord>> {
  const filters = filtersOf(scope, query);
  const search: TextSearch = {
    rowsWhere: (place) => recordsWhere(scope, [...filters, place]),
    placesOf: (word) => placesOf(scope, word),
    order: sql`id desc`,
  };
  const tallied = async (): Promise<number> => countOf(await talliesOf(scope.db, scope.cooperative.id, 'auditRecords'));
  const page = query.search
    ? await pageOfMatches(scope.db, search, query.search, query)
    : await paginate(
        recordsWhere(scope, filters).orderBy(
          query.startDate || query.endDate ? sql`recorded_at desc, id desc` : search.order,
        ),
        query,
        (rows) => rows.map(({ id }) => id),
        filters.length > 0 ? undefined : tallied,
      );
  return { ...page, data: await present(scope, page.data) };
}

/** Those who hold a staff role, and those from whom a role was ever taken. */
export async function choicesOf(scope: Scope): Promise<AuditChoices> {
  const former = recordsWhere(scope, [sql`action = 'users.removeRoles'`])
    .clearSelect()
    .select('subjectId');
  const officers = await usersOf(scope)
    .clearSelect()
    .select(['id', 'firstName', 'lastName', 'username'])
    .where((row) => row.or([row('id', 'in', holdersOf(scope, STAFF_ROLES)), row('id', 'in', former)]))
    .orderBy('searchText')
    .execute();
  return { officers, actions: Object.keys(ACTIONS).map((action) => ({ action, label: inPlainWords(action) })) };
}
