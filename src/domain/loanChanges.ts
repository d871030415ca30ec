import type { Day } from './days';
import { planInstallments, type Installment, type LoanTerms } from './installments';
import { kobo, sum, type Kobo } from './money';
import { mustExist } from './mustExist';

/** What can be done to a running loan, with its name on screen. */
export const CHANGE_KINDS = {
  REPAY_FROM_SAVINGS: 'Repay from Savings',
  RESCHEDULE: 'Reschedule',
  TOP_UP: 'Top Up',
  REPLACE_GUARANTOR: 'Replace a Guarantor',
  WRITE_OFF: 'Write Off',
} as const;
export type ChangeKind = keyof typeof CHANGE_KINDS;
export const CHANGE_KIND_NAMES = Object.keys(CHANGE_KINDS) as ChangeKind[];

/** A loan's plan after a reschedule or a top-up. Its installments add up to all that was ever lent. */
export interface RevisedPlan {
  tenor: number;
  /** The first of the new installments. */
  each: Kobo;
  installments: Installment[];
}

/**
 * Spreads what is not yet due, with any `more` that is lent, over new installments. Those before `today` stay as they
 * are, paid or overdue, and what was paid ahead of its date becomes one installment of today.
 */
export function revisePlan(
  plan: readonly Installment[],
  { owed, more, tenor, option }: Omit<LoanTerms, 'amount'> & { owed: Kobo; more: Kobo },
  today: Day,
): RevisedPlan {
  const past = plan.filter(({ dueDate }) => dueDate < today);
  const toCome = sum(plan.slice(past.length).map(({ amount }) => amount));
  const paidAhead = kobo(Math.max(toCome - owed, 0));
  const fresh = planInstallments({ amount: kobo(toCome - paidAhead + more), tenor, option }, today);
  const ahead = paidAhead > 0 ? [{ dueDate: today, amount: paidAhead }] : [];
  return { tenor, each: mustExist(fresh[0]).amount, installments: [...past, ...ahead, ...fresh] };
}

/**
 * After a sum that paid installments ahead of their dates: makes those one installment of today, and keeps the next due dates
 * for what is still owed. So the loan ends sooner, and has no pause.
 */
export function shortened(plan: readonly Installment[], owed: Kobo, today: Day): Installment[] {
  const [past, future] = [plan.filter(({ dueDate }) => dueDate < today), plan.filter(({ dueDate }) => dueDate > today)];
  let left: number = owed;
  const next = future.flatMap(({ dueDate, amount: most }) => {
    const amount = kobo(Math.min(most, left));
    left -= amount;
    return amount > 0 ? { dueDate, amount } : [];
  });
  const totalOf = (some: readonly Installment[]): Kobo => sum(some.map(({ amount }) => amount));
  const ahead = kobo(totalOf(plan) - totalOf(past) - totalOf(next));
  return [...past, ...(ahead > 0 ? [{ dueDate: today, amount: ahead }] : []), ...next];
}
