import { sql } from 'kysely';
import type { z } from 'zod';
import type { investment, investmentsQuery } from '../../../src/contract/investments';
import type { Page } from '../../../src/contract/paging';
import { INVESTMENT_STATUSES } from '../../../src/domain/statuses';
import { matches, paginate, statusOrSearch } from '../../db/paging';
import { notFound } from '../../refusal';
import type { Scope } from '../../scope';

export type InvestmentReply = z.output<typeof investment>;

/** Passing the expiration date completes nothing: only a recorded result does. */
const statusOn = ({ today }: Scope) =>
  sql<InvestmentReply['status']>`case when completed_date is not null then 'COMPLETED'
    when start_date > ${today} then 'APPROVED' else 'ONGOING' end`;

const investmentsIn = (scope: Scope) =>
  scope.db
    .selectFrom('investments')
    .select(['id', 'reference', 'name', 'principal', 'expirationDate', 'result', 'completedDate'])
    .select(['expectedProfit as profit', 'startDate as date', statusOn(scope).as('status')])
    .where('cooperativeId', '=', scope.cooperative.id);

export const getInvestment = (scope: Scope, id: number): Promise<InvestmentReply> =>
  investmentsIn(scope)
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => notFound('The investment'));

const ORDERS = {
  investmentName: ['searchText', 'asc'],
  name: ['searchText', 'asc'],
  date: ['startDate', 'desc'],
  expirationDate: ['expirationDate', 'desc'],
  status: ['status', 'asc'],
} as const;

export function pageOfInvestments(
  scope: Scope,
  query: z.output<typeof investmentsQuery>,
): Promise<Page<InvestmentReply>> {
  const { search, status } = statusOrSearch(INVESTMENT_STATUSES, query);
  const [column, direction] = ORDERS[query.sort];
  let found = investmentsIn(scope).orderBy(column, direction).orderBy('id');
  if (status) found = found.where(statusOn(scope), '=', status);
  if (search) found = found.where(matches(search, ['searchText', 'reference', statusOn(scope)]));
  return paginate(found, query, (rows) => rows);
}
