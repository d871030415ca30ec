import type { RepaymentOption } from './configuration';
import { addMonths, lastDayOf, monthOf, shiftMonth, type Day } from './days';
import { kobo, sum, type Kobo } from './money';

const MONTHS_APART: Record<RepaymentOption, number> = { MONTHLY: 1, QUARTERLY: 3, BIANNUAL: 6, ANNUALLY: 12 };

export interface Installment {
  dueDate: Day;
  amount: Kobo;
}

export interface LoanTerms {
  amount: Kobo;
  /** In months. */
  tenor: number;
  option: RepaymentOption;
}

/** Equal parts, rounded down, with the rest in the last. The first is due one interval after `from`. */
export function planInstallments({ amount, tenor, option }: LoanTerms, from: Day): Installment[] {
  const count = Math.ceil(tenor / MONTHS_APART[option]);
  const each = Math.floor(amount / count);
  return Array.from({ length: count }, (_, index) => ({
    dueDate: addMonths(from, (index + 1) * MONTHS_APART[option]),
    amount: kobo(index < count - 1 ? each : amount - each * (count - 1)),
  }));
}

/** The due date `count` months later. A month-end date stays at the month's end: 30 June leads to 31 July. */
export const monthsOn = (first: Day, count: number): Day =>
  first === lastDayOf(monthOf(first)) ? lastDayOf(shiftMonth(monthOf(first), count)) : addMonths(first, count);

/** For a loan that was already running: equal parts, with the rest in the last. */
export const planRemainder = (owed: Kobo, each: Kobo, dueDateOf: (index: number) => Day): Installment[] =>
  Array.from({ length: Math.ceil(owed / each) }, (_, index) => ({
    dueDate: dueDateOf(index),
    amount: kobo(Math.min(each, owed - index * each)),
  }));

/** What is left of each installment once `covered` has filled them in order. Those that are full are left out. */
export function installmentsLeft<I extends { amount: Kobo }>(plan: readonly I[], covered: Kobo): I[] {
  let unspent: number = covered;
  return plan.flatMap((installment) => {
    const filled = Math.min(unspent, installment.amount);
    unspent -= filled;
    return filled < installment.amount ? [{ ...installment, amount: kobo(installment.amount - filled) }] : [];
  });
}

export const costOfNext = (left: readonly { amount: Kobo }[], count: number): Kobo =>
  sum(left.slice(0, count).map(({ amount }) => amount));
