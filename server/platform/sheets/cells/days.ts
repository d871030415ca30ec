import { DAYS_FROM_1900_TO_1904 } from '../grid';
import type { Conventions, Reading } from './reading';

export const MONTHS = 'january february march april may june july august september october november december'.split(
  ' ',
);
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /;
const TIME = /(?:,? (?:at )?|t)\d{1,2}:\d\d(?::\d\d(?:\.\d+)?)? ?(?:[ap]m)? ?(?:z|utc|gmt|wat|[+-]\d\d:?\d\d)?$/;
const DAY_IN_MILLISECONDS = 86_400_000;
const SERIAL_OF_1970 = 25_569;
/** Excel's day numbers for 1950 to 2099. A number outside them is a year, an amount or a typing error. */
const PLAUSIBLE_SERIALS = { first: 18_264, last: 73_050 };

const NOT_A_DAY = { problem: 'must be a real date, day first, such as 25-03-2026' };
export const MONTH_FIRST = { problem: 'looks month-first. Write the day first, such as 25-03-2026' };

const two = (part: number): string => String(part).padStart(2, '0');

export function dayFrom(date: number, month: number, year: number): Reading {
  const day = new Date(Date.UTC(year, month - 1, date));
  const isReal = day.getUTCMonth() === month - 1 && day.getUTCDate() === date && year >= 1900 && year < 2200;
  return isReal ? { value: `${two(date)}-${two(month)}-${year}` } : NOT_A_DAY;
}

export function dayOfSerial(serial: number): Reading {
  // A formula can give a time just short of midnight, hence 1e-7. A time without a date falls in 1900 and is refused.
  const day = new Date((Math.floor(serial + 1e-7) - SERIAL_OF_1970) * DAY_IN_MILLISECONDS);
  return serial < 367 ? NOT_A_DAY : dayFrom(day.getUTCDate(), day.getUTCMonth() + 1, day.getUTCFullYear());
}

function fromNumber(value: number, { date1904 }: Conventions): Reading {
  const [, year, month, date] = /^(\d{4})(\d\d)(\d\d)$/.exec(String(value)) ?? [];
  if (year) return dayFrom(Number(date), Number(month), Number(year));
  const serial = value + (date1904 ? DAYS_FROM_1900_TO_1904 : 0);
  return serial >= PLAUSIBLE_SERIALS.first && serial <= PLAUSIBLE_SERIALS.last ? dayOfSerial(serial) : NOT_A_DAY;
}

export function yearOf(digits: string): number {
  if (digits.length === 2) return Number(digits) + (Number(digits) < 50 ? 2000 : 1900);
  return digits.length === 4 ? Number(digits) : NaN;
}

export const monthNamed = (word: string): number =>
  word.length < 3 ? 0 : MONTHS.findIndex((month) => month.startsWith(word)) + 1;

function fromThree([first = '', second = '', third = '']: string[], { monthFirst }: Conventions): Reading {
  if (first.length === 4 && !monthNamed(first)) {
    return dayFrom(Number(third), monthNamed(second) || Number(second), Number(first));
  }
  const year = yearOf(third);
  if (monthNamed(first)) return dayFrom(Number(second), monthNamed(first), year);
  if (monthNamed(second)) return dayFrom(Number(first), monthNamed(second), year);
  const dayFirst = dayFrom(Number(first), Number(second), year);
  const swapped = dayFrom(Number(second), Number(first), year);
  if (monthFirst) return swapped;
  return dayFirst.problem && !swapped.problem ? MONTH_FIRST : dayFirst;
}

/** A month alone is its first day. */
function fromTwo([first = '', second = '']: string[], text: string): Reading {
  if (/^\d{4}$/.test(first)) return dayFrom(1, monthNamed(second) || Number(second), Number(first));
  // Mar-26 is how Excel shows a month, but "March 26" may be a day with no year.
  if (second.length !== 4 && !/^[a-z]+(-| ?['’])\d\d$/.test(text)) return NOT_A_DAY;
  return dayFrom(1, monthNamed(first) || Number(first), yearOf(second));
}

/** Gives `dd-mm-yyyy`. A time of day is dropped, and the date is read as written. */
export function readDay(value: string | number, conventions: Conventions): Reading {
  if (typeof value === 'number') return fromNumber(value, conventions);
  if (/^(\d{5}(\.\d+)?|\d{8})$/.test(value)) return fromNumber(Number(value), conventions);
  const text = value
    .toLowerCase()
    .replace(WEEKDAY, '')
    .replace(TIME, '')
    .replace(/(?<=\d)(?:st|nd|rd|th)\b|\b(?:day )?of\b/g, '');
  const parts = /^[a-z\d ,./'’–-]+$/.test(text) ? (text.match(/[a-z]+|\d+/g) ?? []) : [];
  const [only = ''] = parts;
  if (parts.length === 1 && conventions.year) return dayFrom(1, monthNamed(only), conventions.year);
  if (parts.length === 3) return fromThree(parts, conventions);
  return parts.length === 2 ? fromTwo(parts, text) : NOT_A_DAY;
}
