import { sql } from 'kysely';
import { monthOf, type Month } from '../../../src/domain/days';
import { ZERO, type Kobo } from '../../../src/domain/money';
import { firstMonthOfMember } from '../../people/directory/firstMonth';
import { rowsOfMembers } from '../../people/directory/members';
import { distinct } from '../../platform/base/sets';
import type { Scope } from '../../platform/write/scope';
import { openingsOf } from './openings';

export async function contributionTotals(scope: Scope, memberIds: readonly number[]) {
  const uncleared = sql<Kobo>`coalesce(sum(amount) filter (where status = 'PENDING'), 0)`;
  const paid = sql<number>`count(*) filter (where status = 'APPROVED' and extra = 0 and month <= ${monthOf(scope.today)})`;
  const early = sql<number>`(select count(*) from contributions as early where early.member_id = contributions.member_id
    and early.month < ${firstMonthOfMember('contributions.memberId')} and early.status = 'APPROVED' and early.extra = 0)`;
  const totals = scope.db
    .selectFrom('contributions')
    .select(['memberId', uncleared.as('uncleared'), paid.as('monthsPaid'), early.as('monthsTooEarly')])
    .groupBy('memberId');
  const rows = await rowsOfMembers(totals, memberIds);
  const byMember = new Map(rows.map((row) => [row.memberId, row]));
  const openings = await openingsOf(scope, memberIds);
  return (id: number) => {
    const row = byMember.get(id);
    const opening = openings.get(id);
    return {
      /** The sum of the pending contributions. */
      uncleared: row?.uncleared ?? ZERO,
      /** Months up to this one with an approved ordinary contribution, plus the months of an approved opening balance. */
      monthsPaid: (row?.monthsPaid ?? 0) + (opening?.status === 'APPROVED' ? opening.monthsContributed : 0),
      /** Paid months that are before both the member's joining and their first mandate. */
      monthsTooEarly: row?.monthsTooEarly ?? 0,
    };
  };
}

/** Each member's months with a pending or approved ordinary contribution, from `since` on, oldest first. */
export async function paidMonths(
  scope: Scope,
  memberIds: readonly number[],
  since = '',
): Promise<(id: number) => Set<Month>> {
  const months = scope.db
    .selectFrom('contributions')
    .select(['memberId', 'month'])
    .where('month', '>=', since as Month)
    .where('extra', '=', 0)
    .where('status', '<>', 'DECLINED')
    .orderBy('memberId')
    .orderBy('month');
  const rows = await rowsOfMembers(months, memberIds);
  const byMember = new Map(distinct(memberIds).map((id) => [id, new Set<Month>()]));
  for (const { memberId, month } of rows) byMember.get(memberId)?.add(month);
  return (id) => byMember.get(id) ?? new Set();
}
