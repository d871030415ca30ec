import { sql, type RawBuilder } from 'kysely';
import type { z } from 'zod';
import type { auditQuery, AuditRecord } from '../../../src/contract/audit';
import type { Page } from '../../../src/contract/paging';
import { fullName } from '../../../src/domain/text';
import { matches, paginate } from '../../db/paging';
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

export function pageOfAudit(scope: Scope, query: z.output<typeof auditQuery>): Promise<Page<AuditRecord>> {
  let list = scope.db
    .selectFrom('auditRecords')
    .leftJoin('users as actor', (join) => join.onRef('actor.id', '=', 'actorId').on(isKnownHere('actor')))
    .selectAll('auditRecords')
    .select([
      sql<string | null>`actor.first_name || ' ' || actor.last_name`.as('actor'),
      subjectText('label').as('subject'),
    ])
    .where('auditRecords.cooperativeId', '=', scope.cooperative.id);
  if (query.search) {
    const inSubject = (word: string): RawBuilder<boolean> => subjectHolds(scope, word);
    const inRecord = sql`action || ' ' || coalesce(subject_kind, '') || ' ' || coalesce(details, '')`;
    list = list.where(matches(query.search, [wordingHolds, inRecord, inSubject, 'actor.searchText']));
  }

  const tallied = async (): Promise<number> => countOf(await talliesOf(scope.db, scope.cooperative.id, 'auditRecords'));
  return paginate(
    list.orderBy('auditRecords.id', 'desc'),
    query,
    async (rows) => {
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
    },
    query.search ? undefined : tallied,
  );
}
