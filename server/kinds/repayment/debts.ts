import { latestOf, monthOf, type Day, type Month } from '../../../src/domain/days';
import { costOfNext } from '../../../src/domain/installments';
import { formatMoney, kobo, sum, type Kobo } from '../../../src/domain/money';
import { plural } from '../../../src/domain/text';
import { allows } from '../../../src/machines/lifecycles/lifecycle';
import { requestLifecycle } from '../../../src/machines/lifecycles/request';
import type { MemberRow } from '../../people/directory/members';
import { inField, notFound, Refusal, refuseField } from '../../platform/base/refusal';
import { groupBy } from '../../platform/base/sets';
import type { Scope } from '../../platform/write/scope';
import { requireStep } from '../../requests/advance';
import { asRequested, notAfterToday } from '../../requests/columns';
import type { Draft } from '../../requests/save';
import { claimsOn, totalClaimed } from '../loan/claims';
import { dueIn, unpaidInstallments, unpaidOf } from '../loan/plan';
import { loansOf, type LoanRow } from '../loan/queries';

export type RepaymentDraft = Draft<'repayment'>;

interface Payment {
  loanReferenceNumber?: string | null;
  numberOfRepayment?: number | null;
  amount?: Kobo | null;
  toGuarantors?: boolean | null;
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
   * to the oldest, and then what is left after any write-off. Anything above that is `leftOver`.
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

/** A loan, with what outlasts it and no pending payment covers. */
type Owing = LoanRow & { claimed: Kobo };

function loanFor(
  member: MemberRow,
  loans: readonly Owing[],
  { loanReferenceNumber: reference, toGuarantors }: Payment,
): Owing {
  const oldest =
    (toGuarantors ? undefined : loans.find(({ owed }) => owed > 0)) ??
    loans.find(({ claimed, writtenOff }) => claimed > 0 || writtenOff);
  const loan = reference ? loans.find((each) => each.reference === reference) : oldest;
  if (!loan) throw reference ? notFound(`Loan ${reference}`) : noLoan(member);
  if (!paysAfterwards(loan, toGuarantors)) requireStep(loan, 'repay');
  return loan;
}

const paysAfterwards = (loan: Owing, toGuarantors: boolean | null | undefined): boolean =>
  allows(requestLifecycle, loan.status, 'repayAfterwards')
    ? loan.claimed > 0 || loan.writtenOff !== null
    : toGuarantors === true;

/** After a write-off any amount is taken, and what is more than is claimed goes to savings. */
function amountAfterwards(loan: Owing, { amount }: Payment): Kobo {
  if (!amount) throw refuseField(400, 'amount', 'Give an amount, since this pays no installment.');
  if (loan.writtenOff || amount <= loan.claimed) return amount;
  throw refuseField(
    422,
    'amount',
    `The guarantors of ${loan.reference} are owed ${formatMoney(loan.claimed)}, counting what awaits a decision.`,
  );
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

function splitAmongLoans(loans: readonly Owing[], amount: Kobo, month: Month): [Owing, Kobo][] {
  const owing = loans.filter((loan) => loan.owed > 0);
  let left: number = amount;
  const take = (most: number): number => {
    const part = Math.min(left, most);
    left -= part;
    return part;
  };
  const running = owing
    .map((loan) => ({ loan, due: owing.length > 1 ? take(dueIn(loan, month)) : 0 }))
    .map(({ loan, due }): [Owing, Kobo] => [loan, kobo(due + take(unpaidOf(loan) - due))]);
  const writtenOff = loans
    .filter((loan) => loan.writtenOff)
    .map((loan): [Owing, Kobo] => [loan, kobo(take(loan.claimed))]);
  return [...running, ...writtenOff].filter(([, share]) => share > 0);
}

export async function debtsOf(
  scope: Scope,
  memberIds: readonly number[],
): Promise<(member: MemberRow, paidOn: Day) => Debt> {
  const rows = await loansOf(scope, memberIds);
  const claimsOf = await claimsOn(scope, rows);
  const all = rows.map((loan): Owing =>
    Object.assign(loan, { claimed: kobo(Math.max(totalClaimed(claimsOf(loan.id)) - claimsOf(loan.id).pending, 0)) }),
  );
  const byMember = groupBy(all, (loan) => loan.memberId);
  const isUndecided = (loan: LoanRow): boolean =>
    loan.beingRepaid > 0 || (loan.status === 'PENDING' && loan.importedBalance !== null);
  const undecided = new Set(all.filter(isUndecided).map(({ memberId }) => memberId));
  return (member, paidOn) => {
    const loans = (byMember.get(member.id) ?? []).map((loan) => ({ ...loan }));
    function draft(loan: Owing, amount: Kobo, isAfterwards = loan.owed === 0): RepaymentDraft {
      if (isAfterwards) loan.claimed = kobo(Math.max(loan.claimed - amount, 0));
      else loan.beingRepaid = sum([loan.beingRepaid, amount]);
      // A repayment is never dated before its loan, or the books would show the loan overpaid.
      const transactionDate = latestOf(
        paidOn,
        loan.approvedDate,
        loan.importedAsOf && notAfterToday(scope, loan.importedAsOf),
      );
      return {
        ...asRequested(scope, member.id),
        loanId: loan.id,
        amount,
        transactionDate,
        afterwards: isAfterwards ? 1 : null,
      };
    }
    return {
      awaitsDecision: undecided.has(member.id),
      pay(payment) {
        const loan = inField('loanReferenceNumber', () => loanFor(member, loans, payment));
        if (paysAfterwards(loan, payment.toGuarantors)) return draft(loan, amountAfterwards(loan, payment), true);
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
