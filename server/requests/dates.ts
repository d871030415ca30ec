// Checks of a date that an officer types or uploads. A "slip" is a date so far off that it must be mistyped.
import type { Remark } from '../../src/contract/sheets';
import { formatDay, formatMonth, monthOf, shiftMonth, type Day } from '../../src/domain/days';
import { slipIn } from '../../src/domain/slips';
import { firstOpenDay, requireOpen } from '../ledger/locks';
import { refuseField } from '../platform/base/refusal';
import type { Scope } from '../platform/write/scope';
import { booksStart } from './booksStart';
import { notAfterToday } from './columns';

const USUAL_MONTHS_AHEAD = 2;

interface Booking {
  /** Names the record in a refusal, such as "This entry". */
  what: string;
  field: string;
  date: Day;
  bookLate?: boolean | null;
}

export interface DateChecks {
  /** Warns of a slip, but does not refuse it. */
  warnOfSlip(column: string, date: Day): Remark[];
  /** Refuses a date in a locked month. With `bookLate`, it only warns that the record is booked late. */
  requireOpenDay(booking: Booking): Remark[];
  /** Refuses a slip, and then does what `requireOpenDay` does. */
  requireBookable(booking: Booking): Remark[];
  /** Refuses a day of receipt that is a slip, or still to come. */
  requireReceived(day: Day): void;
}

export async function dateChecks(scope: Scope): Promise<DateChecks> {
  const [start, openFrom] = [await booksStart(scope), await firstOpenDay(scope)];
  const books = `the books begin, in ${formatMonth(start)}`;
  const slipOf = (date: Day): string | undefined => slipIn(monthOf(date), scope.today, start, books);

  function requireOpenDay({ what, field, date, bookLate }: Booking): Remark[] {
    requireOpen(openFrom, what, { valueDay: notAfterToday(scope, date), bookLate });
    if (date >= openFrom) return [];
    const message = `${formatMonth(monthOf(date))} is locked, so this is booked late, on ${formatDay(openFrom)}.`;
    return [{ column: field, message }];
  }

  return {
    warnOfSlip(column, date) {
      const message = slipOf(date);
      return message ? [{ column, message }] : [];
    },
    requireOpenDay,
    requireReceived(day) {
      const problem = day > scope.today ? 'The money cannot have come after today.' : slipOf(day);
      if (problem) throw refuseField(422, 'receivedOn', problem);
    },
    requireBookable(booking) {
      const slip = slipOf(booking.date);
      if (slip) throw refuseField(422, booking.field, slip);
      return requireOpenDay(booking);
    },
  };
}

export function warnIfAhead({ today }: Scope, column: string, date: Day): Remark[] {
  if (monthOf(date) <= shiftMonth(monthOf(today), USUAL_MONTHS_AHEAD)) return [];
  return [{ column, message: `${formatMonth(monthOf(date))} is more than ${USUAL_MONTHS_AHEAD} months ahead.` }];
}
