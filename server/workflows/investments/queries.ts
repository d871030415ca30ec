import { sql, type InferResult } from 'kysely';
import type { z } from 'zod';
import type { investment, investmentsQuery } from '../../../src/contract/investments';
import type { Page } from '../../../src/contract/paging';
import { INVESTMENT_STATUSES } from '../../../src/domain/statuses';
import { wasReversed } from '../../ledger/reversals';
import { notFound } from '../../platform/base/refusal';
import { matches, paginate, statusOrSearch } from '../../platform/db/paging';
import type { Scope } from '../../platform/write/scope';

export type InvestmentReply = z.output<typeof investment>;

/** An investment is completed by recording its result, not by reaching its expiration date. */
const statusOn = ({ today }: Scope) =>
  sql<InvestmentReply['status']>`case when completed_date is not null then 'COMPLETED'
    when start_date > ${today} then 'APPROVED' else 'ONGOING' end`;

const reversedIn = (scope: Scope) => wasReversed(scope, sql.ref('investments.reference'));

/** The status as the list shows it, which is also what the list searches and sorts by. */
const labelOn = (scope: Scope) =>
  sql<string>`case when completed_date is null and ${reversedIn(scope)} = 1 then 'REVERSED' else ${statusOn(scope)} end`;

const investmentsIn = (scope: Scope) =>
  scope.db
    .selectFrom('investments')
    .select(['id', 'reference', 'name', 'principal', 'expirationDate', 'result', 'completedDate'])
    .select(['expectedProfit as profit', 'startDate as date', statusOn(scope).as('status')])
    .select([reversedIn(scope).as('reversed'), labelOn(scope).as('label')])
    .where('cooperativeId', '=', scope.cooperative.id);

type Row = InferResult<ReturnType<typeof investmentsIn>>[number];

const present = (row: Row): InvestmentReply => ({ ...row, reversed: row.reversed === 1 });

export const getInvestment = async (scope: Scope, id: number): Promise<InvestmentReply> =>
  present(
    await investmentsIn(scope)
      .where('id', '=', id)
      .executeTakeFirstOrThrow(() => notFound('The investment')),
  );

const ORDERS = {
  investmentName: ['searchText', 'asc'],
  name: ['searchText', 'asc'],
  date: ['startDate', 'desc'],
  expirationDate: ['expirationDate', 'desc'],
  status: ['label', 'asc'],
} as const;

export function pageOfInvestments(
  scope: Scope,
  query: z.output<typeof investmentsQuery>,
): Promise<Page<InvestmentReply>> {
  const { search, status } = statusOrSearch(INVESTMENT_STATUSES, query);
  const [column, direction] = ORDERS[query.sort];
  let found = investmentsIn(scope).orderBy(column, direction).orderBy('id');
  if (status) found = found.where(labelOn(scope), '=', status);
  if (search) found = found.where(matches(search, ['searchText', 'reference', labelOn(scope)]));
  return paginate(found, query, (rows) => rows.map(present));
}
