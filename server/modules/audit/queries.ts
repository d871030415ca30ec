import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { sql, type InferResult, type RawBuilder, type SqlBool } from 'kysely';
import type { z } from 'zod';
import type { auditQuery, AuditRecord } from '../../../src/contract/audit';
import type { Page } from '../../../src/contract/paging';
import { fullName } from '../../../src/domain/text';
import { asPage, matches, paginate, type Paging } from '../../db/paging';
import { valueList } from '../../db/sets';
import { fromJson } from '../../db/tables';
import { countOf, talliesOf } from '../../db/tallies';
import type { Scope } from '../../scope';
import { findMembers } from '../members/queries';
import { changesIn, membersNamedIn, type Details } from './changes';
import { isKnownHere, nounOf, subjectHolds, subjectText } from './subjects';
import { ACTIONS, describe } from './wording';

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

const IDS_AT_A_TIME = 20_000;

const recordsIn = ({ db, cooperative }: Scope) =>
  db
    .selectFrom('auditRecords')
    .leftJoin('users as actor', (join) => join.onRef('actor.id', '=', 'actorId').on(isKnownHere('actor')))
    .where('auditRecords.cooperativeId', '=', cooperative.id)
    .orderBy('auditRecords.id', 'desc');

const withNames = (scope: Scope) =>
  recordsIn(scope)
    .selectAll('auditRecords')
    .select([
      sql<string | null>`actor.first_name || ' ' || actor.last_name`.as('actor'),
      subjectText('label').as('subject'),
    ]);

async function present(scope: Scope, rows: InferResult<ReturnType<typeof withNames>>): Promise<AuditRecord[]> {
  const records = rows.map((row) => ({ ...row, details: fromJson<Details>(row.details) ?? {} }));
  const memberOf = await findMembers(
    scope,
    'id',
    records.flatMap(({ details }) => membersNamedIn(details)),
  );
  return records.map(({ id, recordedAt, action, actorId, actor, subjectKind, subject, details }) => ({
    id,
    recordedAt,
    action,
    description: describe(action, subjectKind, details.status),
    actor: actor ?? (actorId === null ? null : 'A deleted user'),
    subject: subject ?? (subjectKind && `A deleted ${nounOf(subjectKind)}`),
    changes: changesIn(details, (memberId) => `${fullName(memberOf(memberId))} (${memberOf(memberId).code})`),
  }));
}

/** A search reads every record, so it takes a stretch of ids at a time, and other requests get their turns. */
async function searchFor(scope: Scope, search: string, paging: Paging): Promise<Page<AuditRecord>> {
  const inSubject = (word: string): RawBuilder<SqlBool> => subjectHolds(scope, word);
  const inRecord = sql`action || ' ' || coalesce(subject_kind, '') || ' ' || coalesce(details, '')`;
  const ids = recordsIn(scope).select('auditRecords.id');
  const matching = ids.where(matches(search, [wordingHolds, inRecord, inSubject, 'actor.searchText']));
  const [from, to] = [(paging.page - 1) * paging.per_page, paging.page * paging.per_page];
  const shown: number[] = [];
  let total = 0;
  for (let top = (await ids.limit(1).executeTakeFirst())?.id ?? 0; top > 0; top -= IDS_AT_A_TIME) {
    const found = await matching
      .where('auditRecords.id', '<=', top)
      .where('auditRecords.id', '>', top - IDS_AT_A_TIME)
      .execute();
    for (const { id } of found) if (++total > from && total <= to) shown.push(id);
    await yieldToOthers();
  }
  const rows = shown.length > 0 ? await withNames(scope).where('auditRecords.id', 'in', shown).execute() : [];
  return asPage(await present(scope, rows), total, paging);
}

export function pageOfAudit(scope: Scope, query: z.output<typeof auditQuery>): Promise<Page<AuditRecord>> {
  if (query.search) return searchFor(scope, query.search, query);
  const tallied = async (): Promise<number> => countOf(await talliesOf(scope.db, scope.cooperative.id, 'auditRecords'));
  return paginate(withNames(scope), query, (rows) => present(scope, rows), tallied);
}
