import { kobo, parseAmount, toNaira } from '../../../../src/domain/money';
import type { Conventions, Reading } from './reading';

// A file saved in a Windows code page has ? for ₦, and # is what many type for want of the key.
const CURRENCY = /^(?:₦|NGN|=?N=?|naira|[#?])\s?|\s?(?:₦|NGN|naira|N|\/[=-])$/gi;
const NOTHING = /^(?:[-–—]+|nil+|none|zero|n\/a)$/i;
const NEGATIVE = /^[-−–(]|[-)]$/;
const COMMA_DECIMAL = /^(\d{1,3}(?:[. ]\d{3})+|\d+),(\d{1,2})$/;
/** 20,00 is twenty naira in some countries, and here more often 20,000 with a zero missing. */
const SHORT_GROUP = /^[1-9]\d{0,2},\d{1,2}$/;
const NOT_AN_AMOUNT = { problem: 'must be an amount such as 20,000 or 5,000.50' };

const bare = (text: string): string =>
  text
    .replace(CURRENCY, '')
    .replace(/(?<=\d)['’](?=\d{3})/g, ',')
    .replace(/^\+/, '');

export const showsDecimalComma = (text: string): boolean =>
  COMMA_DECIMAL.test(bare(text)) && !SHORT_GROUP.test(bare(text));

function fromDigits(digits: string): Reading {
  const { amount, problem } = parseAmount(digits);
  return amount === undefined ? { problem } : { value: toNaira(amount) };
}

/** Floating-point error, as in 0.1 + 0.2, does not count. */
export const hasFractionOfKobo = (naira: number): boolean =>
  Math.abs(naira * 100 - Math.round(naira * 100)) > Math.max(1e-5, naira * 1e-12);

/** Half a kobo goes up, as a spreadsheet shows it, even where binary holds 1.005 as a little less. */
export const toNearestKobo = (naira: number): number => Math.round(Number((naira * 100).toPrecision(15))) / 100;

function fromNumber(naira: number): Reading {
  if (!Number.isFinite(naira)) return NOT_AN_AMOUNT;
  const nearest = Math.round(naira * 100);
  if (nearest < 0) return { problem: 'cannot be negative' };
  if (hasFractionOfKobo(naira)) return { problem: 'cannot have more than two decimals' };
  return fromDigits(toNaira(kobo(Math.min(Math.abs(nearest), 1e16))).toFixed(2));
}

export function readAmount(value: string | number, { decimalCommas, thousandsPoints }: Conventions): Reading {
  if (typeof value === 'number') return fromNumber(value);
  const text = bare(value);
  if (NOTHING.test(value) || NOTHING.test(text)) return { value: 0 };
  if (NEGATIVE.test(text) && /\d/.test(text)) return { problem: 'cannot be negative' };
  if (/^[1-9]\d{0,2}\.\d{3}$/.test(text)) {
    if (thousandsPoints) return fromDigits(text.replace('.', ''));
    return { problem: `is ambiguous: write ${text.replace('.', ',')} for thousands, or at most two decimals` };
  }
  if (SHORT_GROUP.test(text) && !decimalCommas) {
    return { problem: `is ambiguous: write ${text.replace(',', '.')} for kobo, or three digits after the comma` };
  }
  const [, whole, fraction] = COMMA_DECIMAL.exec(text) ?? [];
  if (whole) return fromDigits(`${whole.replace(/\D/g, '')}.${fraction}`);
  if (/^\d{1,3}(\.\d{3}){2,}$/.test(text)) return fromDigits(text.replaceAll('.', ''));
  if (/^\d+(\.\d+)? ?k$/i.test(text) && !/\.\d\d/.test(text)) return fromNumber(parseFloat(text) * 1000);
  if (/^\d+\.\d{4,}$/.test(text)) return fromNumber(Number(text));
  // Excel writes a number into a CSV file as it shows it, and this form has lost digits.
  if (/^\d([.,]\d+)?e[+-]?\d+$/i.test(text)) return { problem: 'is in scientific notation: write it out in full' };
  return fromDigits(text);
}

/** As banks write it: -5,000.00, (5,000.00), 5,000.00 DR and ₦-5,000.00 are all negative. */
export function readSigned(value: string | number, conventions: Conventions): Reading {
  const text = String(value);
  const isNegative = /\d/.test(text) && /^[^\d]*[-−–(]|(?:-|dr)$/i.test(text);
  const plain = typeof value === 'number' ? Math.abs(value) : text.replace(/[-−–()+]|[cd]r$/gi, '').trim() || 0;
  const reading = readAmount(plain, conventions);
  return isNegative && reading.problem === undefined ? { value: 0 - Number(reading.value) } : reading;
}

const MOST_COUNTED = 1200;

export function readCount(value: string | number): Reading {
  if (NOTHING.test(String(value))) return { value: 0 };
  const digits = /^(\d+)(?:[.,]0{1,2})?(?: ?(?:months?|mths?|instal+ments?))?$/i.exec(String(value))?.[1];
  if (digits === undefined) return { problem: 'must be a whole number such as 3' };
  return Number(digits) > MOST_COUNTED ? { problem: 'cannot be more than 1,200' } : { value: Number(digits) };
}
