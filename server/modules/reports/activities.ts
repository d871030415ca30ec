import { sql } from 'kysely';
import type { z } from 'zod';
import type { activitiesQuery, activity } from '../../../src/contract/dashboard';
import type { Page } from '../../../src/contract/paging';
import { matches, paginate } from '../../db/paging';
import { officerCan, type Scope } from '../../scope';
import { fileUrl } from '../files/service';

type Activity = z.output<typeof activity>;

const SOURCES = {
  LOAN: { table: 'loans', permission: 'loans:view' },
  WITHDRAWAL: { table: 'withdrawals', permission: 'withdraws:view' },
} as const;

const requestsOf = (scope: Scope, kind: Activity['kind']) =>
  scope.db
    .selectFrom(SOURCES[kind].table)
    .select(['reference', 'memberId', 'amount', 'status', 'priority', 'requestedAt', sql.lit(kind).as('kind')])
    .where('cooperativeId', '=', scope.cooperative.id)
    .where(sql.lit(officerCan(scope, SOURCES[kind].permission)));

export function pageOfActivities(scope: Scope, query: z.output<typeof activitiesQuery>): Promise<Page<Activity>> {
  let list = scope.db
    .selectFrom(requestsOf(scope, 'LOAN').unionAll(requestsOf(scope, 'WITHDRAWAL')).as('requests'))
    .innerJoin('members', 'members.id', 'memberId')
    .selectAll('requests')
    .select(['firstName', 'lastName', 'imageFileId']);
  if (query.search) list = list.where(matches(query.search, ['reference', 'status', 'searchText']));
  const sorted = list
    .orderBy(sql`status = 'PENDING'`, 'desc')
    .orderBy('requestedAt', 'desc')
    .orderBy('reference', 'desc');
  return paginate(sorted, query, (rows) =>
    rows.map(({ reference, kind, amount, status, priority, requestedAt, firstName, lastName, imageFileId }) => ({
      id: reference,
      kind,
      amount,
      priority,
      requestBy: { firstName, lastName, imageUrl: fileUrl(scope, imageFileId) },
      requestStatus: status,
      requestedDate: requestedAt,
    })),
  );
}
