import { monthOf, monthsBetween, type Month } from '../../../src/domain/days';
import { isGoneIn } from '../../../src/domain/leaving';
import { rowsOfMembers } from '../../people/directory/members';
import { inChunks } from '../../platform/base/sets';
import type { Scope } from '../../platform/write/scope';
import { paidMonths } from './contributed';
import { covers, openingsOf } from './openings';
import { withPayroll } from './withPayroll';

/**
 * Returns a test of whether a member owes nothing for a month, whatever their mandate. That is so if the month is paid,
 * pending, covered by an opening balance or excused, or ends while the member is gone. Ask it only about `since` and
 * later months.
 */
export async function unowedMonths(
  scope: Scope,
  memberIds: readonly number[],
  since?: Month,
): Promise<(memberId: number, month: Month) => boolean> {
  const { db, today } = scope;
  const paidBy = await paidMonths(scope, memberIds, since);
  const openings = await openingsOf(scope, memberIds);
  const closures = db.selectFrom('closures').select(['memberId', 'closedOn', 'leftOn', 'reopenedOn']);
  const closed = (await rowsOfMembers(closures, memberIds)).flatMap(({ memberId, closedOn, leftOn, reopenedOn }) =>
    monthsBetween(monthOf(leftOn && leftOn < closedOn ? leftOn : closedOn), monthOf(reopenedOn ?? today)).map(
      (month) => ({ memberId, month }),
    ),
  );
  const excused = await rowsOfMembers(db.selectFrom('excusedMonths').select(['memberId', 'month']), memberIds);
  const waived = new Set([...closed, ...excused].map(({ memberId, month }) => `${memberId} ${month}`));
  const leavers = await inChunks(memberIds, (ids) =>
    db.selectFrom('members').select(['id', 'leftOn']).where('id', 'in', ids).where('leftOn', 'is not', null).execute(),
  );
  const leftOn = new Map(leavers.map((each) => [each.id, each.leftOn]));
  return (id, month) =>
    isGoneIn(leftOn.get(id), month) ||
    paidBy(id).has(month) ||
    covers(openings.get(id), month) ||
    waived.has(`${id} ${month}`);
}

/** The same, but also true for a month that payroll has been asked to deduct. The member is not asked for these. */
export async function unaskedMonths(
  scope: Scope,
  memberIds: readonly number[],
  since?: Month,
): Promise<(memberId: number, month: Month) => boolean> {
  const [isUnowed, { hasMonth }] = [await unowedMonths(scope, memberIds, since), await withPayroll(scope, memberIds)];
  return (id, month) => isUnowed(id, month) || hasMonth(id, month);
}
