import type { z } from 'zod';
import type { outstandingContribution, outstandingQuery } from '../../../src/contract/contributions';
import type { Page } from '../../../src/contract/paging';
import { outstandingMonths } from '../../../src/domain/contributions';
import { formatMonth } from '../../../src/domain/days';
import { fold } from '../../../src/domain/text';
import { asPage } from '../../db/paging';
import type { Scope } from '../../scope';
import { monthsClosed } from '../closure/queries';
import { mandatesOf } from '../mandates/queries';
import type { MemberRow } from '../members/queries';
import { paidMonths } from './queries';

/** These are months with no record, so they are worked out from the mandates, newest first. */
export async function pageOfOutstanding(
  scope: Scope,
  { id, closed }: MemberRow,
  query: z.output<typeof outstandingQuery>,
): Promise<Page<z.output<typeof outstandingContribution>>> {
  const [mandates, paidBy, away] = await Promise.all([
    mandatesOf(scope, [id]),
    paidMonths(scope, [id]),
    monthsClosed(scope, id),
  ]);
  const months = outstandingMonths(
    closed ? [] : (mandates.get(id) ?? []),
    new Set([...paidBy(id), ...away]),
    scope.today,
  )
    .reverse()
    .map((each) => ({ ...each, id: each.month, status: 'PENDING' as const }))
    .filter(({ month, status }) => fold(`${status} ${month} ${formatMonth(month)}`).includes(fold(query.search ?? '')));
  const start = (query.page - 1) * query.per_page;
  return asPage(months.slice(start, start + query.per_page), months.length, query);
}
