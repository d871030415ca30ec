import { sql, type SqlBool } from 'kysely';
import { dayAt, dayIn, monthOf, shiftMonth, type Day, type Month } from '../../src/domain/days';
import { MOST_YEARS_BACK } from '../../src/domain/slips';
import { firstMonthOfMember } from '../people/directory/firstMonth';
import type { Scope } from '../platform/write/scope';

/** A running loan may be booked on the day it was lent, years before anything else. */
const MARKS_THE_BOOKS = sql<SqlBool>`kind <> 'openingLoan' and reverses_id is null
  and not exists (select 1 from entries as reversal where reversal.reverses_id = entries.id)
  and (kind not in ('contribution', 'extraSavings') or coalesce(value_day, booked_on) >= ${firstMonthOfMember('entries.memberId')})`;

/** The first month with an entry in the years before `start`, if any. Only late entries are indexed by their value day. */
async function earliestBefore(
  { db, cooperative }: Scope,
  start: Month,
  column: 'bookedOn' | 'valueDay',
): Promise<Month[]> {
  const rows = await db
    .selectFrom('entries')
    .select(sql.ref<Day>(column).as('day'))
    .where('cooperativeId', '=', cooperative.id)
    .where(column, '>=', dayIn(shiftMonth(start, -MOST_YEARS_BACK * 12), 1))
    .where(column, '<', dayIn(start, 1))
    .$if(column === 'valueDay', (entries) => entries.whereRef('valueDay', '<', 'bookedOn'))
    .where(MARKS_THE_BOOKS)
    .orderBy(column)
    .limit(1)
    .execute();
  return rows.map(({ day }) => monthOf(day));
}

/**
 * The first month of the books. It goes back from the cooperative's first day in Amana, entry by entry, and stops at a
 * gap so long that whatever lies beyond it is a slip.
 */
export async function booksStart(scope: Scope): Promise<Month> {
  const { db, cooperative, today } = scope;
  const { createdAt } = await db
    .selectFrom('cooperatives')
    .select('createdAt')
    .where('id', '=', cooperative.id)
    .executeTakeFirstOrThrow();
  const founded = dayAt(new Date(createdAt), cooperative.timeZone);
  for (let start = monthOf(founded < today ? founded : today); ;) {
    const earlier = [await earliestBefore(scope, start, 'bookedOn'), await earliestBefore(scope, start, 'valueDay')];
    const [first] = earlier.flat().sort();
    if (!first) return start;
    start = first;
  }
}
