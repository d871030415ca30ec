import type { z } from 'zod';
import type { outstandingContribution, outstandingQuery } from '../../../src/contract/contributions';
import type { Page } from '../../../src/contract/paging';
import { nextMonthToPay, outstandingMonths } from '../../../src/domain/contributions';
import { formatMonth, monthOf, monthsBetween, shiftMonth, type Month } from '../../../src/domain/days';
import { fold } from '../../../src/domain/text';
import type { MemberRow } from '../../people/directory/members';
import { pageFrom } from '../../platform/db/paging';
import type { Scope } from '../../platform/write/scope';
import { paidMonths } from '../funds/contributed';
import { openingsOf } from '../funds/openings';
import { unaskedMonths } from '../funds/unowed';
import { mandatesOf } from '../mandate/queries';

/**
 * The months that are paid, pending or covered by an opening balance, oldest first. An opening balance covers all
 * earlier months, so the list goes back only as far as its count of months or the first mandate.
 */
export async function settledMonths(scope: Scope, id: number): Promise<Month[]> {
  const [paidBy, openings, mandates] = await Promise.all([
    paidMonths(scope, [id]),
    openingsOf(scope, [id]),
    mandatesOf(scope, [id]),
  ]);
  const opening = openings.get(id);
  if (!opening) return [...paidBy(id)];
  const end = shiftMonth(opening.lastMonth, 1);
  const starts = (mandates.get(id) ?? []).map((mandate) => monthOf(mandate.startDate));
  const [first = end] = [shiftMonth(end, -Math.max(opening.monthsContributed, 1)), ...starts].sort();
  return [...monthsBetween(first, end), ...paidBy(id)];
}

/** The member's unpaid months, oldest first. They have no records, so they are worked out from the mandates. */
export async function outstandingOf(scope: Scope, { id, closed }: MemberRow) {
  if (closed) return [];
  const [mandates, isUnasked] = await Promise.all([mandatesOf(scope, [id]), unaskedMonths(scope, [id])]);
  return outstandingMonths(mandates.get(id) ?? [], { has: (month) => isUnasked(id, month) }, scope.today);
}

/** The month that the member should pay next, leaving aside those that have ended. */
export async function nextMonthOf(scope: Scope, { id, closed, leftOn }: MemberRow) {
  if (closed || leftOn) return null;
  const since = monthOf(scope.today);
  const [mandates, isUnasked] = await Promise.all([mandatesOf(scope, [id]), unaskedMonths(scope, [id], since)]);
  return nextMonthToPay(mandates.get(id) ?? [], { has: (month) => isUnasked(id, month) }, scope.today) ?? null;
}

/** Newest first. */
export async function pageOfOutstanding(
  scope: Scope,
  member: MemberRow,
  query: z.output<typeof outstandingQuery>,
): Promise<Page<z.output<typeof outstandingContribution>>> {
  const months = (await outstandingOf(scope, member))
    .reverse()
    .map((each) => ({ ...each, id: each.month, status: 'PENDING' as const }))
    .filter(({ month, status }) => fold(`${status} ${month} ${formatMonth(month)}`).includes(fold(query.search ?? '')));
  return pageFrom(months, query);
}
