import { sql } from 'kysely';
import { monthOf, shiftMonth, type Day, type Month } from '../../../src/domain/days';
import { rowsOfMembers } from '../../people/directory/members';
import type { Scope } from '../../platform/write/scope';
import type { RowOf } from '../../requests/kinds';

type Opening = Pick<RowOf<'openingBalance'>, 'reference' | 'status' | 'monthsContributed' | 'asOfDate' | 'lastMonth'>;

/** Each member's pending or approved opening balance, by member id. A member has at most one. */
export async function openingsOf({ db }: Scope, memberIds: readonly number[]): Promise<Map<number, Opening>> {
  const openings = db
    .selectFrom('openingBalances')
    .select(['memberId', 'reference', 'status', 'monthsContributed', 'asOfDate', 'lastMonth'])
    // A literal, or the partial index would not be used.
    .where('status', '<>', sql.lit('DECLINED' as const));
  const rows = await rowsOfMembers(openings, memberIds);
  return new Map(rows.map((row) => [row.memberId, row]));
}

export const covers = (opening: Opening | undefined, month: Month): boolean => !!opening && month <= opening.lastMonth;

/** The last month that a balance covers. A balance as of the 1st leaves that month still to be paid. */
export const lastMonthOf = (asOfDate: Day): Month =>
  asOfDate.endsWith('-01') ? shiftMonth(monthOf(asOfDate), -1) : monthOf(asOfDate);
