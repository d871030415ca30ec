// Dates that are more likely mistyped than meant.
import { formatMonth, monthOf, shiftMonth, type Day, type Month } from './days';
import type { MandateTerm } from './mandates';

export const MOST_YEARS_BACK = 5;
const MOST_YEARS_AHEAD = 10;

/** The month of the member's joining or of their first approved mandate, whichever is earlier. */
export const firstMonthOf = (joinDate: Day, mandates: readonly MandateTerm[]): Month =>
  monthOf(
    mandates.reduce(
      (first, { status, startDate }) => (status === 'APPROVED' && startDate < first ? startDate : first),
      joinDate,
    ),
  );

/**
 * The warning for a month so far off that its year looks mistyped. `start` is the first month of the membership or the
 * books, and `what` names it in the warning.
 */
export function slipIn(month: Month, today: Day, start: Month, what: string): string | undefined {
  const slip = (far: string): string => `${formatMonth(month)} is more than ${far}. Check the year.`;
  if (month > shiftMonth(monthOf(today), MOST_YEARS_AHEAD * 12)) return slip(`${MOST_YEARS_AHEAD} years ahead`);
  return month < shiftMonth(start, -MOST_YEARS_BACK * 12) ? slip(`${MOST_YEARS_BACK} years before ${what}`) : undefined;
}

export const beforeMembershipWarning = (month: Month): string =>
  `${formatMonth(month)} is before the membership and its first mandate began, so it never counts toward a loan or withdrawal.`;
