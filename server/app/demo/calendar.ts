import { dayAt, dayIn, DEFAULT_TIME_ZONE, monthOf, shiftMonth, type Day } from '../../../src/domain/days';

export const MONTHS_OF_HISTORY = 18;

/** Dates counted back from today, so that the demo is as fresh as the day on which it is made. */
export interface Calendar {
  /** Month 0 is this month, -1 the last, and 1 the next. */
  day(month: number, date: number): Day;
  daysAgo(count: number): Day;
}

export function calendarAt(now: Date): Calendar {
  const daysAgo = (count: number): Day => dayAt(new Date(now.getTime() - count * 86_400_000), DEFAULT_TIME_ZONE);
  return { daysAgo, day: (month, date) => dayIn(shiftMonth(monthOf(daysAgo(0)), month), date) };
}

/** By the clock in Lagos, which is an hour ahead of UTC all year. */
export const at = (day: Day, hour: number, minute = 0): Date =>
  new Date(Date.parse(`${day}T00:00:00+01:00`) + (hour * 60 + minute) * 60_000);
