import dayjs from 'dayjs';
import customParseFormat from 'dayjs/plugin/customParseFormat.js';
import utc from 'dayjs/plugin/utc.js';

dayjs.extend(customParseFormat);
dayjs.extend(utc);

/** A calendar day, `yyyy-mm-dd`. It is never an instant, so it reads the same in every time zone, and sorts as text. */
export type Day = string & { readonly unit: 'day' };
/** A calendar month, `yyyy-mm`. */
export type Month = string & { readonly unit: 'month' };

export interface Clock {
  now(): Date;
}

export const DEFAULT_TIME_ZONE = 'Africa/Lagos';

const ISO = 'YYYY-MM-DD';
const DAY_FIRST = 'DD-MM-YYYY';

const MOST_REMEMBERED = 20_000;

/** Caches a function's results. dayjs is slow, and a long sheet repeats the same few days. */
function remembered<Given extends (string | number)[], Result>(work: (...values: Given) => Result): typeof work {
  const results = new Map<string, Result>();
  return (...values) => {
    const key = values.slice(0, work.length).join();
    const result = results.get(key) ?? work(...values);
    if (results.size >= MOST_REMEMBERED) results.clear();
    if (key.length <= 20) results.set(key, result);
    return result;
  };
}

/** Reads `dd-mm-yyyy` or `yyyy-mm-dd`. A year outside 1900 to 2199 is refused as mistyped. */
export const parseDay = remembered((text: string): Day | undefined => {
  const day = dayjs.utc(text.trim(), /^\s*\d{4}/.test(text) ? ISO : DAY_FIRST, true);
  return day.isValid() && day.year() >= 1900 && day.year() < 2200 ? (day.format(ISO) as Day) : undefined;
});

/** Reads `yyyy-mm`. */
export function parseMonth(text: string): Month | undefined {
  const first = /^\d{4}-\d\d$/.test(text.trim()) ? parseDay(`${text.trim()}-01`) : undefined;
  return first && monthOf(first);
}

/** `dd-mm-yyyy`, the form in which dates are sent to the server. */
export const toDayFirst = (day: Day): string => dayjs.utc(day).format(DAY_FIRST);

const calendars = new Map<string, Intl.DateTimeFormat>();

export function dayAt(instant: Date, timeZone: string): Day {
  const calendar =
    calendars.get(timeZone) ??
    new Intl.DateTimeFormat('en-US', { timeZone, year: 'numeric', month: '2-digit', day: '2-digit' });
  calendars.set(timeZone, calendar);
  const parts = Object.fromEntries(calendar.formatToParts(instant).map((part) => [part.type, part.value]));
  return `${parts.year}-${parts.month}-${parts.day}` as Day;
}

export const monthOf = (day: Day): Month => day.slice(0, 7) as Month;
export const dayIn = (month: Month, date: number): Day => `${month}-${String(date).padStart(2, '0')}` as Day;

/** Always add to a series' first date: 31 January plus one month is 28 February, but plus two is 31 March. */
export const addMonths = remembered(
  (day: Day, count: number): Day => dayjs.utc(day).add(count, 'month').format(ISO) as Day,
);
export const shiftMonth = (month: Month, count: number): Month => monthOf(addMonths(dayIn(month, 1), count));

export const addDays = (day: Day, count: number): Day => dayjs.utc(day).add(count, 'day').format(ISO) as Day;
export const lastDayOf = remembered((month: Month): Day => addDays(dayIn(shiftMonth(month, 1), 1), -1));
export const latestOf = (first: Day, ...others: (Day | null | undefined)[]): Day =>
  others.reduce<Day>((latest, day) => (day && day > latest ? day : latest), first);

export const daysFrom = (first: Day, last: Day): number => (Date.parse(last) - Date.parse(first)) / 86_400_000;

/** Every month from `first` up to, but not including, `end`. */
export function monthsBetween(first: Month, end: Month): Month[] {
  const months: Month[] = [];
  for (let month = first; month < end; month = shiftMonth(month, 1)) months.push(month);
  return months;
}

/** Reads a day from a reply. If another server sends a full timestamp, its date is taken as written. */
export const dayOf = (sent: string): Day => sent.slice(0, 10) as Day;

export const formatDay = (day: string): string => dayjs.utc(parseDay(dayOf(day))).format('MMM D, YYYY');
export const formatMonth = remembered((month: Month): string => dayjs.utc(dayIn(month, 1)).format('MMMM YYYY'));
export const formatShortMonth = (day: Day): string => dayjs.utc(day).format('MMM YYYY');
export const formatInstant = (instant: string): string => dayjs(instant).format('MMM D, YYYY, hh:mm A');
