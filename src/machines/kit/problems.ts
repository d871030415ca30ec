import { parseDay } from '../../domain/days';
import { parseOptionalAmount } from '../../domain/money';

/** A problem for each labelled field that is blank. */
export const required = <Name extends string>(
  values: Record<NoInfer<Name>, string>,
  labels: Record<Name, string>,
): Partial<Record<Name, string>> =>
  Object.fromEntries(
    (Object.keys(labels) as Name[])
      .filter((name) => values[name].trim() === '')
      .map((name) => [name, `${labels[name]} is required.`]),
  ) as Partial<Record<Name, string>>;

/** A blank is no problem here: see `required`. */
export function amountProblem(label: string, typed: string): string | undefined {
  const { problem } = parseOptionalAmount(typed);
  return problem && `${label} ${problem}.`;
}

export const dayProblem = (label: string, typed: string): string | undefined =>
  parseDay(typed) ? undefined : `${label} must be a real date.`;
