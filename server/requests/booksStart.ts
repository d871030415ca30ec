import { sql, type SqlBool } from 'kysely';
import { dayAt, dayIn, monthOf, shiftMonth, type Day, type Month } from '../../src/domain/days';
import { MOST_YEARS_BACK } from '../../src/domain/slips';
import { firstMonthOfMember } from '../people/directory/firstMonth';
import type { Scope } from '../platform/write/scope';

/**
 * The entries that show when the books began. An imported loan is left out, since it may be booked years before
 * anything else. So are reversed entries, and contributions dated before the membership.
 */
const COUNTS_AS_START = sql<SqlBool>`kind <> 'openingLoan' and reverses_id is null
  and not exists (select 1 from entries as reversal where reversal.reverses_id = entries.id)
  and (kind not in ('contribution', 'extraSavings') or coalesce(value_day, booked_on) >= ${firstMonthOfMember('entries.memberId')})`;

/** The first month with an entry in the years before `start`, if any. Only late entries are indexed by value day. */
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
    .where(COUNTS_AS_START)
    .orderBy(column)
    .limit(1)
    .execute();
  return rows.map(({ day }) => monthOf(day));
}

/**
 * The first month of the books. The search goes back from the cooperative's first day in Amana, and stops at a gap of
 * more than `MOST_YEARS_BACK`, because an entry beyond such a gap is taken to be a mistyped date.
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
