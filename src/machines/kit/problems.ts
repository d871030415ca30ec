import { parseDay } from '../../domain/days';
import { parseOptionalAmount } from '../../domain/money';

/** A blank amount passes. Use `required` to refuse one. */
export function amountProblem(label: string, typed: string): string | undefined {
  const { problem } = parseOptionalAmount(typed);
  return problem && `${label} ${problem}.`;
}

export const dayProblem = (label: string, typed: string): string | undefined =>
  parseDay(typed) ? undefined : `${label} must be a real date.`;
