// Parses the fields of a form that has passed validation, so parsing cannot fail here.
import { parseDay, toDayFirst } from '../../domain/days';
import { parseOptionalAmount, toNaira, type Naira } from '../../domain/money';
import { mustExist } from '../../domain/mustExist';

export const nairaOf = (typed: string): Naira => toNaira(mustExist(parseOptionalAmount(typed).amount));

export const dayFirstOf = (typed: string): string => toDayFirst(mustExist(parseDay(typed)));
