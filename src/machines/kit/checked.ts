// A form is submitted only once it is valid, so what is read here has been checked already.
import { parseDay, toDayFirst } from '../../domain/days';
import { parseOptionalAmount, toNaira, type Naira } from '../../domain/money';
import { mustExist } from '../../domain/mustExist';

export const nairaOf = (typed: string): Naira => toNaira(mustExist(parseOptionalAmount(typed).amount));

export const dayFirstOf = (typed: string): string => toDayFirst(mustExist(parseDay(typed)));
