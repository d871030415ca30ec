import type { Selectable } from 'kysely';
import { dayIn, formatMonth, monthOf, shiftMonth, type Day, type Month } from '../../src/domain/days';
import { refuseField } from '../platform/base/refusal';
import type { Tables } from '../platform/db/tables';
import type { Scope } from '../platform/write/scope';

/** Before any day that can be entered. */
const ALWAYS_OPEN = dayIn('1900-01' as Month, 1);

/** A lock closes all the time before it too, or an entry in May would move the figures of a locked June. */
export async function firstOpenDay({ db, cooperative }: Scope): Promise<Day> {
  const latest = await db
    .selectFrom('lockedMonths')
    .select('month')
    .where('cooperativeId', '=', cooperative.id)
    .orderBy('month', 'desc')
    .limit(1)
    .executeTakeFirst();
  return latest ? dayIn(shiftMonth(latest.month, 1), 1) : ALWAYS_OPEN;
}

export interface Dating {
  /** The day on which it counts. It is booked on that day too, unless the day is closed. */
  valueDay: Day;
  /** Where its value day is closed, it is booked on the first open day and not refused. */
  bookLate?: boolean | null;
}

/** `what` names it in the refusal, whose path is the field that would let it in. */
export function requireOpen(openFrom: Day, what: string, { valueDay, bookLate }: Dating): void {
  if (valueDay >= openFrom || bookLate) return;
  throw refuseField(422, 'bookLate', `${what} would be booked in ${formatMonth(monthOf(valueDay))}, which is locked.`);
}

/** Those not reversed, the latest first. Each keeps its months locked. */
export const standingDistributions = ({ db, cooperative }: Scope): Promise<Selectable<Tables['distributions']>[]> =>
  db
    .selectFrom('distributions')
    .selectAll()
    .where((row) => row.and({ cooperativeId: cooperative.id, reversed: 0 }))
    .orderBy('id', 'desc')
    .execute();
