// Checking and reading the amounts and dates that are typed into a form.
import { parseDay, toDayFirst } from '../../domain/days';
import { parseOptionalAmount, toNaira, type Naira } from '../../domain/money';
import { mustExist } from '../../domain/mustExist';
import { codeKey, formatCount } from '../../domain/text';

/** A blank amount passes. Use `required` to refuse one. */
export function amountProblem(label: string, typed: string): string | undefined {
  const { problem } = parseOptionalAmount(typed);
  return problem && `${label} ${problem}.`;
}

export const dayProblem = (label: string, typed: string): string | undefined =>
  parseDay(typed) ? undefined : `${label} must be a real date.`;

/** For a form with a date. `bookLate` is set once the server has found the date locked and the officer has answered. */
export interface MayBeLate {
  bookLate: boolean | undefined;
}

// These two parse a field that has passed validation, so they cannot fail.
export const nairaOf = (typed: string): Naira => toNaira(mustExist(parseOptionalAmount(typed).amount));

export const dayFirstOf = (typed: string): string => toDayFirst(mustExist(parseDay(typed)));

export const dateProblem = (date: string): string | undefined => (parseDay(date) ? undefined : 'Please choose a date.');

export const positiveProblem = (label: string, typed: string): string | undefined =>
  parseOptionalAmount(typed).amount === 0 ? `${label} must be greater than zero.` : amountProblem(label, typed);

export function countProblem(label: string, typed: string, most: number, least = 1): string | undefined {
  const isInRange = /^\s*\d+\s*$/.test(typed) && Number(typed) >= least && Number(typed) <= most;
  return isInRange ? undefined : `${label} must be a whole number from ${least} to ${formatCount(most)}.`;
}

/** Membership codes, typed with commas or spaces between them. */
export const codesIn = (typed: string): string[] =>
  typed
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map(codeKey);
