import { formatMonth, monthOf, type Day } from '../../src/domain/days';
import { distinct, inChunks } from '../db/sets';
import { Refusal } from '../refusal';
import type { Scope } from '../scope';

/** `reference` names what would be booked, in the refusal. */
export async function requireOpenMonths(
  { db, cooperative }: Scope,
  bookings: readonly { reference: string; bookedOn: Day }[],
): Promise<void> {
  const rows = await inChunks(distinct(bookings.map(({ bookedOn }) => monthOf(bookedOn))), (months) =>
    db
      .selectFrom('lockedMonths')
      .select('month')
      .where('cooperativeId', '=', cooperative.id)
      .where('month', 'in', months)
      .execute(),
  );
  const locked = new Set(rows.map((row) => row.month));
  const late = bookings.find(({ bookedOn }) => locked.has(monthOf(bookedOn)));
  if (!late) return;
  const month = formatMonth(monthOf(late.bookedOn));
  throw new Refusal(422, `${late.reference} would be booked in ${month}, which is locked.`);
}
