import type { Month } from '../../../src/domain/days';
import { distinct, inChunks } from '../../platform/base/sets';
import type { Scope } from '../../platform/write/scope';
import { monthsClosed } from '../../workflows/closure/queries';
import { paidMonths } from '../contribution/queries';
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
