import type { Selectable } from 'kysely';
import { dayIn, formatMonth, monthOf, shiftMonth, type Day, type Month } from '../../src/domain/days';
import { refuseField } from '../platform/base/refusal';
import type { Tables } from '../platform/db/tables';
import type { Scope } from '../platform/write/scope';

/** The first open day when no month is locked. It is earlier than any date that can be entered. */
const ALWAYS_OPEN = dayIn('1900-01' as Month, 1);

/** The day after the latest locked month. Earlier months are locked too, or a May entry would alter a locked June. */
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
  /** The day on which the entry counts. It is also booked on that day, unless the month is locked. */
  valueDay: Day;
  /** If the value day is in a locked month, book the entry on the first open day instead of refusing it. */
  bookLate?: boolean | null;
}

/** Refuses a value day in a locked month, unless `bookLate` is set. `what` names the record in the message. */
export function requireOpen(openFrom: Day, what: string, { valueDay, bookLate }: Dating): void {
  if (valueDay >= openFrom || bookLate) return;
  throw refuseField(422, 'bookLate', `${what} would be booked in ${formatMonth(monthOf(valueDay))}, which is locked.`);
}

/** The distributions that have not been reversed, latest first. Each keeps its months locked. */
export const standingDistributions = ({ db, cooperative }: Scope): Promise<Selectable<Tables['distributions']>[]> =>
  db
    .selectFrom('distributions')
    .selectAll()
    .where((row) => row.and({ cooperativeId: cooperative.id, reversed: 0 }))
    .orderBy('id', 'desc')
    .execute();
