// A form is submitted only once it is valid, so what is read here has been checked already.
import { parseDay, toDayFirst } from '../../domain/days';
import { parseOptionalAmount, toNaira, type Naira } from '../../domain/money';

export function checked<Value>(value: Value | null | undefined): Value {
  if (value === undefined || value === null) throw new Error('Only a loaded and valid form is submitted.');
  return value;
}

export const nairaOf = (typed: string): Naira => toNaira(checked(parseOptionalAmount(typed).amount));

export const dayFirstOf = (typed: string): string => toDayFirst(checked(parseDay(typed)));
