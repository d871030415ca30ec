import { sql } from 'kysely';
import { addMonths, monthOf, type Day, type Month } from '../../../src/domain/days';
import {
  installmentsLeft,
  monthsOn,
  planInstallments,
  planRemainder,
  type Installment,
} from '../../../src/domain/installments';
import { shortened, type RevisedPlan } from '../../../src/domain/loanChanges';
import { kobo, sum, ZERO, type Kobo } from '../../../src/domain/money';
import { mustExist } from '../../../src/domain/mustExist';
import { inChunks, mapInTurns } from '../../platform/base/sets';
import { fromJson, type Tables } from '../../platform/db/tables';
import type { WriteScope } from '../../platform/write/write';
import type { RowOf } from '../../requests/kinds';

type Loan = RowOf<'loan'>;
type Owing = Loan & { owed: Kobo; beingRepaid: Kobo };

export const revisionOf = (loan: Loan): RevisedPlan | null => fromJson<RevisedPlan>(loan.revisedPlan);

export const tenorOf = (loan: Loan): number => revisionOf(loan)?.tenor ?? loan.tenor;
export const withTopUps = ({ toppedUp }: Loan, amount: Kobo): Kobo => sum([amount, toppedUp ?? ZERO]);

/** All that an approved loan's account has been debited with. `PRINCIPAL` is the same for a query on `loans`. */
export const principalOf = (loan: Loan): Kobo => withTopUps(loan, loan.importedBalance ?? loan.approvedAmount);
export const PRINCIPAL = sql<Kobo>`(coalesce(imported_balance, approved_amount) + coalesce(loans.topped_up, 0))`;

/** The installments of the approved amount, or before approval of the amount requested, or of an imported balance. */
export function planOf(loan: Loan): Installment[] {
  const revised = revisionOf(loan);
  if (revised) return revised.installments;
  const { importedBalance, importedInstallment, importedOn, importedFirstDue, approvedDate, requestDate } = loan;
  if (importedBalance && importedInstallment) {
    // Older imported loans have no first due date. They fall due monthly from a month after their approval.
    const dueDateOf = (index: number): Day =>
      importedFirstDue ? monthsOn(importedFirstDue, index) : addMonths(importedOn ?? requestDate, index + 1);
    return planRemainder(importedBalance, importedInstallment, dueDateOf);
  }
  const amount = approvedDate ? loan.approvedAmount : loan.amount;
  return planInstallments({ amount, tenor: loan.tenor, option: loan.repaymentOption }, approvedDate ?? requestDate);
}

export type DueBalance = Tables['installments'];

/** What an approved loan should owe after each due date. */
export function dueBalancesOf(loan: Loan): DueBalance[] {
  let owedAfter = principalOf(loan);
  return planOf(loan).map(({ dueDate, amount }) => {
    owedAfter = kobo(owedAfter - amount);
    return { loanId: loan.id, dueDate, owedAfter };
  });
}

export async function savePlans({ db }: WriteScope, loans: readonly Loan[]): Promise<void> {
  const plans = await mapInTurns(loans, dueBalancesOf);
  await inChunks(plans.flat(), (chunk) => db.insertInto('installments').values(chunk).execute());
}

/** Saves what a change, or its reversal, makes of a loan's terms. */
export async function revise(
  scope: WriteScope,
  loan: Loan,
  terms: Pick<Loan, 'revisedPlan' | 'toppedUp'>,
): Promise<void> {
  await scope.db.updateTable('loans').set(terms).where('id', '=', loan.id).execute();
  await scope.db.deleteFrom('installments').where('loanId', '=', loan.id).execute();
  await savePlans(scope, [{ ...loan, ...terms }]);
}

/** For a debtor, whose installments would otherwise stop for as many months as their balances have paid. */
export async function shortenPlan(scope: WriteScope, loan: Loan, owed: Kobo): Promise<void> {
  if (owed === 0) return;
  const revised: RevisedPlan = {
    tenor: tenorOf(loan),
    each: installmentOf(loan),
    installments: shortened(planOf(loan), owed, scope.today),
  };
  await revise(scope, loan, { revisedPlan: JSON.stringify(revised), toppedUp: loan.toppedUp });
}

export const installmentOf = (loan: Loan, plan = planOf(loan)): Kobo =>
  revisionOf(loan)?.each ?? loan.importedInstallment ?? mustExist(plan[0]).amount;

/** The installments that remain when `toPay` is still owed. */
export const remainingInstallments = (plan: readonly Installment[], toPay: Kobo): Installment[] =>
  installmentsLeft(plan, kobo(sum(plan.map(({ amount }) => amount)) - toPay));

/** What is owed once the pending repayments are counted as paid. */
export const unpaidOf = ({ owed, beingRepaid }: Owing): Kobo => kobo(owed - beingRepaid);

export const unpaidInstallments = (loan: Owing): Installment[] => remainingInstallments(planOf(loan), unpaidOf(loan));

/** The unpaid amount due by the end of the month. It is at most one installment, however large the arrears. */
export function dueIn(loan: Owing, month: Month): Kobo {
  const plan = planOf(loan);
  const isDue = ({ dueDate }: Installment): boolean => monthOf(dueDate) <= month;
  const left = remainingInstallments(plan, unpaidOf(loan));
  const overdue = left.filter(isDue);
  const largest = Math.max(
    ZERO,
    ...plan
      .slice(plan.length - left.length)
      .filter(isDue)
      .map(({ amount }) => amount),
  );
  return kobo(Math.min(sum(overdue.map(({ amount }) => amount)), largest));
}
