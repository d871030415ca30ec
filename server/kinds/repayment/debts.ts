import { latestOf, monthOf, type Day, type Month } from '../../../src/domain/days';
import { costOfNext } from '../../../src/domain/installments';
import { formatMoney, kobo, sum, type Kobo } from '../../../src/domain/money';
import { plural } from '../../../src/domain/text';
import type { MemberRow } from '../../people/directory/members';
import { inField, notFound, Refusal, refuseField } from '../../platform/base/refusal';
import { groupBy } from '../../platform/base/sets';
import type { Scope } from '../../platform/write/scope';
import { requireStep } from '../../requests/advance';
import { asRequested, notAfterToday } from '../../requests/columns';
import type { Draft } from '../../requests/save';
import { dueIn, unpaidInstallments, unpaidOf } from '../loan/plan';
import { loansOf, type LoanRow } from '../loan/queries';

export type RepaymentDraft = Draft<'repayment'>;

interface Payment {
  loanReferenceNumber?: string | null;
  numberOfRepayment?: number | null;
  amount?: Kobo | null;
}

interface Spread {
  repayments: RepaymentDraft[];
  leftOver: Kobo;
  /** The imported loans paid here whose imported balance may already include this month's repayment. */
  coveredBy: { reference: string; asOf: Day }[];
}

/** One member's loans, after the payments in the earlier rows of the list. */
export interface Debt {
  pay(payment: Payment): RepaymentDraft;
  /**
   * Spreads one sum over all the loans: first each loan's installment for the month, oldest loan first, then the rest
   * to the oldest. Anything above the debt is `leftOver`.
   */
  spread(amount: Kobo, month: Month): Spread;
  /** True if an imported loan or a repayment is pending, so that what is owed may still change. */
  awaitsDecision: boolean;
  /** Makes later rows see this row's payments. Call it only once the row is accepted. */
  keep(): void;
}

const noLoan = ({ code }: MemberRow): Refusal => new Refusal(422, `${code} has no outstanding loan.`);

const tooMuch = (field: string, loan: LoanRow, left: string): Refusal => {
  const pending = loan.beingRepaid > 0 ? ', counting the repayments that await a decision' : '';
  return refuseField(422, field, `This is more than is owed: ${loan.reference} has ${left} left to pay${pending}.`);
};

function loanFor(member: MemberRow, loans: readonly LoanRow[], reference: string | null | undefined): LoanRow {
  const loan = loans.find((each) => (reference ? each.reference === reference : each.owed > 0));
  if (!loan) throw reference ? notFound(`Loan ${reference}`) : noLoan(member);
  requireStep(loan, 'repay');
  return loan;
}

function amountFor(loan: LoanRow, { amount, numberOfRepayment: count }: Payment): Kobo {
  if (amount) {
    if (amount > unpaidOf(loan)) throw tooMuch('amount', loan, formatMoney(unpaidOf(loan)));
    return amount;
  }
  if (!count) throw refuseField(400, 'numberOfRepayment', 'Give the number of installments, or an amount.');
  const left = unpaidInstallments(loan);
  if (count > left.length) throw tooMuch('numberOfRepayment', loan, plural(left.length, 'installment'));
  return costOfNext(left, count);
}

function splitAmongLoans(loans: readonly LoanRow[], amount: Kobo, month: Month): [LoanRow, Kobo][] {
  const owing = loans.filter((loan) => loan.owed > 0);
  let left: number = amount;
  const take = (most: number): number => {
    const part = Math.min(left, most);
    left -= part;
    return part;
  };
  return owing
    .map((loan) => ({ loan, due: owing.length > 1 ? take(dueIn(loan, month)) : 0 }))
    .map(({ loan, due }): [LoanRow, Kobo] => [loan, kobo(due + take(unpaidOf(loan) - due))])
    .filter(([, share]) => share > 0);
}

export async function debtsOf(
  scope: Scope,
  memberIds: readonly number[],
): Promise<(member: MemberRow, paidOn: Day) => Debt> {
  const all = await loansOf(scope, memberIds);
  const byMember = groupBy(all, (loan) => loan.memberId);
  const isUndecided = (loan: LoanRow): boolean =>
    loan.beingRepaid > 0 || (loan.status === 'PENDING' && loan.importedBalance !== null);
  const undecided = new Set(all.filter(isUndecided).map(({ memberId }) => memberId));
  return (member, paidOn) => {
    const loans = (byMember.get(member.id) ?? []).map((loan) => ({ ...loan }));
    function draft(loan: LoanRow, amount: Kobo): RepaymentDraft {
      loan.beingRepaid = sum([loan.beingRepaid, amount]);
      // A repayment is never dated before its loan, or the books would show the loan overpaid.
      const transactionDate = latestOf(
        paidOn,
        loan.approvedDate,
        loan.importedAsOf && notAfterToday(scope, loan.importedAsOf),
      );
      return { ...asRequested(scope, member.id), loanId: loan.id, amount, transactionDate };
    }
    return {
      awaitsDecision: undecided.has(member.id),
      pay(payment) {
        const loan = inField('loanReferenceNumber', () => loanFor(member, loans, payment.loanReferenceNumber));
        return draft(loan, amountFor(loan, payment));
      },
      spread(amount, month) {
        const shares = splitAmongLoans(loans, amount, month);
        const leftOver = kobo(amount - sum(shares.map(([, share]) => share)));
        const coveredBy = shares.flatMap(([{ reference, importedAsOf: asOf, importedFirstDue }]) =>
          asOf && importedFirstDue && month <= monthOf(asOf) && month < monthOf(importedFirstDue)
            ? { reference, asOf }
            : [],
        );
        return { repayments: shares.map(([loan, share]) => draft(loan, share)), leftOver, coveredBy };
      },
      keep: () => void byMember.set(member.id, loans),
    };
  };
}
