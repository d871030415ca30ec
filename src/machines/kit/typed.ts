// Checking and reading the amounts and dates that are typed into a form.
import { parseDay, toDayFirst } from '../../domain/days';
import { parseOptionalAmount, toNaira, type Naira } from '../../domain/money';
import { mustExist } from '../../domain/mustExist';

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
