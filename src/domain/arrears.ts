import type { Age } from './books';
import type { Day } from './days';
import type { Installment } from './installments';
import { kobo, split, sum, type Kobo } from './money';

/** The most days overdue that each age of arrears covers. The last age has no limit. */
export const AGE_LIMITS: readonly (readonly [Age, number])[] = [
  ['1-30', 30],
  ['31-60', 60],
  ['61-90', 90],
];

export interface DueInstallment extends Installment {
  id: number;
  paid: Kobo;
  paidOn: Day | null;
  status: 'PAID' | 'OVERDUE' | 'UPCOMING';
  withPayroll?: true;
}

/**
 * Payments, oldest first, fill the installments in order. One is overdue from the day after its date, unless what
 * payroll has been asked for would fill it.
 */
export function againstPayments(
  plan: readonly Installment[],
  payments: readonly { paidOn: Day; amount: Kobo }[],
  today: Day,
  askedOfPayroll = 0,
): DueInstallment[] {
  let [repaid, due] = [0, 0];
  const totals = payments.map(({ paidOn, amount }) => ({ paidOn, upTo: (repaid += amount) }));
  return plan.map(({ dueDate, amount }, index) => {
    const paid = kobo(Math.min(Math.max(repaid - due, 0), amount));
    due += amount;
    const paidOn = totals.find(({ upTo }) => upTo >= due)?.paidOn ?? null;
    const installment = { id: index + 1, dueDate, amount, paid, paidOn };
    if (paid < amount && repaid + askedOfPayroll >= due)
      return { ...installment, status: 'UPCOMING', withPayroll: true };
    const status = paid === amount ? 'PAID' : dueDate < today ? 'OVERDUE' : 'UPCOMING';
    return { ...installment, status };
  });
}

/** How much a recovery takes from each of the borrower's balances in turn, then from each guarantor's hold pro rata. */
export function planRecovery(
  overdue: Kobo,
  own: readonly Kobo[],
  holds: readonly Kobo[],
): { own: Kobo[]; holds: Kobo[] } {
  let left: number = overdue;
  const taken = own.map((balance) => {
    const part = Math.min(left, balance);
    left -= part;
    return kobo(part);
  });
  return { own: taken, holds: left >= sum(holds) ? [...holds] : split(kobo(left), holds.map(BigInt)) };
}
