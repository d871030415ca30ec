import { sql, type SqlBool } from 'kysely';
import { dayAt, dayIn, monthOf, shiftMonth, type Month } from '../../../src/domain/days';
import { MOST_YEARS_BACK } from '../../../src/domain/slips';
import type { Scope } from '../../scope';
import { firstMonthOfMember } from '../members/firstMonth';

/** A running loan may be booked on the day it was lent, years before anything else. */
const MARKS_THE_BOOKS = sql<SqlBool>`kind <> 'openingLoan' and reverses_id is null
  and not exists (select 1 from entries as reversal where reversal.reverses_id = entries.id)
  and (kind not in ('contribution', 'extraSavings') or booked_on >= ${firstMonthOfMember('entries.memberId')})`;

/**
 * The first month of the books. It goes back from the cooperative's first day in Amana, entry by entry, and stops at a
 * gap so long that whatever lies beyond it is a slip.
 */
export async function booksStart({ db, cooperative, today }: Scope): Promise<Month> {
  const { createdAt } = await db
    .selectFrom('cooperatives')
    .select('createdAt')
    .where('id', '=', cooperative.id)
    .executeTakeFirstOrThrow();
  const founded = dayAt(new Date(createdAt), cooperative.timeZone);
  for (let start = monthOf(founded < today ? founded : today); ;) {
    const earlier = await db
      .selectFrom('entries')
      .select('bookedOn')
      .where('cooperativeId', '=', cooperative.id)
      .where('bookedOn', '>=', dayIn(shiftMonth(start, -MOST_YEARS_BACK * 12), 1))
      .where('bookedOn', '<', dayIn(start, 1))
      .where(MARKS_THE_BOOKS)
      .orderBy('bookedOn')
      .limit(1)
      .executeTakeFirst();
    if (!earlier) return start;
    start = monthOf(earlier.bookedOn);
  }
}
