import { monthOf, monthsBetween, type Month } from '../../../src/domain/days';
import { distinct, groupBy, inChunks } from '../../platform/base/sets';
import type { Scope } from '../../platform/write/scope';
import { paidMonths } from './contributed';
import { covers, openingsOf } from './openings';

/**
 * Tells whether a member owes nothing for a month from `since` on, whatever their mandate: it is paid, pending, covered
 * by an opening balance or excused, or it ended while the membership was closed.
 */
export async function unowedMonths(
  scope: Scope,
  memberIds: readonly number[],
  since?: Month,
): Promise<(memberId: number, month: Month) => boolean> {
  const ids = distinct(memberIds);
  const paidBy = await paidMonths(scope, ids, since);
  const openings = await openingsOf(scope, ids);
  const awayOf = await monthsClosed(scope, ids);
  const rows = await inChunks(ids, (chunk) =>
    scope.db.selectFrom('excusedMonths').select(['memberId', 'month']).where('memberId', 'in', chunk).execute(),
  );
  const excused = new Set(rows.map(({ memberId, month }) => `${memberId} ${month}`));
  return (id, month) =>
    paidBy(id).has(month) ||
    covers(openings.get(id), month) ||
    excused.has(`${id} ${month}`) ||
    awayOf(id).includes(month);
}

/** By member id: the months that ended while the membership was closed. */
export async function monthsClosed(scope: Scope, memberIds: readonly number[]): Promise<(id: number) => Month[]> {
  const closures = await inChunks(memberIds, (ids) =>
    scope.db
      .selectFrom('closures')
      .select(['memberId', 'closedOn', 'reopenedOn'])
      .where('memberId', 'in', ids)
      .execute(),
  );
  const byMember = groupBy(closures, (closure) => closure.memberId);
  return (id) =>
    (byMember.get(id) ?? []).flatMap((each) =>
      monthsBetween(monthOf(each.closedOn), monthOf(each.reopenedOn ?? scope.today)),
    );
}
