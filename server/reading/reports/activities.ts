import { sql } from 'kysely';
import type { z } from 'zod';
import type { activitiesQuery, activity } from '../../../src/contract/dashboard';
import type { Page } from '../../../src/contract/paging';
import { LOAN_STATUSES } from '../../../src/domain/statuses';
import { fileUrl } from '../../people/files/attach';
import { countRows, paginate, wordsOf } from '../../platform/db/paging';
import { officerCan, type Scope } from '../../platform/write/scope';
import { KINDS } from '../../requests/kinds';
import { placesOf } from '../../requests/lists';
import { membersOr } from '../../requests/search';

type Activity = z.output<typeof activity>;

function requestsOf(scope: Scope, kind: 'loan' | 'withdrawal', search?: string) {
  const { table, viewer } = KINDS[kind];
  const found = search ? membersOr(scope, 'memberId', wordsOf(search), (word) => placesOf(scope, kind, word)) : [];
  return scope.db
    .selectFrom(table)
    .select(['reference', 'memberId', 'amount', 'approvedAmount', 'status', 'priority', 'requestedAt'])
    .select(sql.lit(kind.toUpperCase() as Activity['kind']).as('kind'))
    .where('cooperativeId', '=', scope.cooperative.id)
    .where((row) => row.and([sql.lit(officerCan(scope, viewer)), ...found.map((match) => match.condition)]));
}

export function pageOfActivities(scope: Scope, query: z.output<typeof activitiesQuery>): Promise<Page<Activity>> {
  const [loans, withdrawals] = [requestsOf(scope, 'loan', query.search), requestsOf(scope, 'withdrawal', query.search)];
  // An index sorts each table by status and date, so take the newest few of each status and sort only those.
  const newest = [loans, withdrawals].flatMap((requests) =>
    LOAN_STATUSES.map((status) => {
      const ordered = requests.where('status', '=', status).orderBy('requestedAt', 'desc').orderBy('reference', 'desc');
      return scope.db.selectFrom(ordered.limit(query.page * query.per_page).as('newest')).selectAll();
    }),
  );
  const sorted = scope.db
    .selectFrom(newest.reduce((all, each) => all.unionAll(each)).as('requests'))
    .innerJoin('members', 'members.id', 'memberId')
    .selectAll('requests')
    .select(['firstName', 'lastName', 'imageFileId', 'closed'])
    .orderBy(sql`status = 'PENDING'`, 'desc')
    .orderBy('requestedAt', 'desc')
    .orderBy('reference', 'desc');
  const count = async (): Promise<number> => (await countRows(loans)) + (await countRows(withdrawals));
  return paginate(
    sorted,
    query,
    (rows) =>
      rows.map((row) => ({
        id: row.reference,
        kind: row.kind,
        amount: row.amount,
        approvedAmount: row.approvedAmount > 0 ? row.approvedAmount : null,
        priority: row.priority,
        requestBy: {
          firstName: row.firstName,
          lastName: row.lastName,
          imageUrl: fileUrl(scope, row.imageFileId),
          closed: row.closed === 1 || undefined,
        },
        requestStatus: row.status,
        requestedDate: row.requestedAt,
      })),
    count,
  );
}
