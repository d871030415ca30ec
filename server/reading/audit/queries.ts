import { sql, type InferResult } from 'kysely';
import type { z } from 'zod';
import type { auditQuery, AuditRecord } from '../../../src/contract/audit';
import type { Page } from '../../../src/contract/paging';
import { fullName } from '../../../src/domain/text';
import { findMembers } from '../../people/directory/members';
import { asPage, paginate, type Paging } from '../../platform/db/paging';
import { fromJson } from '../../platform/db/tables';
import { countOf, talliesOf } from '../../platform/db/tallies';
import type { Scope } from '../../platform/write/scope';
import { changesIn, membersNamedIn, type Details } from './changes';
import { idsMatching, recordsIn } from './search';
import { nounOf, subjectLabel } from './subjects';
import { describe } from './wording';

const withNames = (scope: Scope) =>
  recordsIn(scope)
    .selectAll('auditRecords')
    .select([
      sql<string | null>`actor.first_name || ' ' || actor.last_name`.as('actor'),
      subjectLabel(scope).as('subject'),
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

async function searchFor(scope: Scope, search: string, paging: Paging): Promise<Page<AuditRecord>> {
  const [from, to] = [(paging.page - 1) * paging.per_page, paging.page * paging.per_page];
  const shown: number[] = [];
  let total = 0;
  for await (const ids of idsMatching(scope, search)) {
    for (const id of ids) if (++total > from && total <= to) shown.push(id);
  }
  const rows = shown.length > 0 ? await withNames(scope).where('auditRecords.id', 'in', shown).execute() : [];
  return asPage(await present(scope, rows), total, paging);
}

export function pageOfAudit(scope: Scope, query: z.output<typeof auditQuery>): Promise<Page<AuditRecord>> {
  if (query.search) return searchFor(scope, query.search, query);
  const tallied = async (): Promise<number> => countOf(await talliesOf(scope.db, scope.cooperative.id, 'auditRecords'));
  return paginate(withNames(scope), query, (rows) => present(scope, rows), tallied);
}
