import type { Guarantee, Loan } from '../../contract/loans';
import { formatMoney, kobo, toKobo } from '../../domain/money';
import { activeMember, type Env } from '../env';
import { guarantorAnswer } from '../guarantorAnswer';
import { loanInstallments } from '../installments';
import { accordion } from '../kit/accordion';
import { pagedList } from '../kit/pagedList';
import { proofViewer } from '../kit/proofViewer';
import { resource } from '../kit/resource';
import { screen } from '../kit/screen';
import { allows } from '../lifecycles/lifecycle';
import { requestLifecycle } from '../lifecycles/request';
import { loanChange } from '../loanChanges/ask';
import { changeHistory } from '../loanChanges/history';
import { receipt } from '../receipt';
import { repaymentHistory } from '../repaymentHistory';
import { todayFor } from '../today';
import { fundsOf } from './figures';
import { loanForm } from './loanForm';
import { canMoveMoney } from './ownProfile';
import { mayRepay, payBack } from './payBack';
import { repaymentForm } from './repaymentForm';
import { takeBack } from './takeBack';

export const takesRepayment = (loan: Loan): boolean =>
  allows(requestLifecycle, loan.requestStatus, 'repay') && loan.outstandingLoanBalance > 0;

export const isFullyRepaid = ({ requestStatus, outstandingLoanBalance, writtenOff }: Loan): boolean =>
  ['APPROVED', 'CLOSED'].includes(requestStatus) && outstandingLoanBalance <= 0 && !writtenOff;

export const isOverdue = (env: Env, { nextDueDate }: Loan): boolean =>
  Boolean(nextDueDate && nextDueDate < todayFor(env, activeMember(env)));

/** The warning for a guarantor whose available savings are less than what the loan's approval would hold. */
export function holdWarning(env: Env, guarantee: Guarantee): string | undefined {
  const { change, held, expectedHold } = guarantee;
  const hold = change ? kobo(toKobo(change.hold) - toKobo(held)) : toKobo(expectedHold);
  const available = fundsOf(activeMember(env)).availableSavings;
  if (hold <= available) return undefined;
  return `You cannot cover a hold of ${formatMoney(hold)}: your available savings are ${formatMoney(available)}. Unless that changes, the loan cannot be approved in full with you as its guarantor.`;
}

export const ownLoans = pagedList<Loan>({
  load: ({ env }, request, signal) => env.api.loans.pageOf(activeMember(env).membershipCode, request, signal),
  failure: 'Failed to fetch loans.',
});

export const ownGuarantees = resource<Guarantee[]>({
  load: ({ env }, signal) => env.api.loans.guaranteesOf(activeMember(env).membershipCode, signal),
  failure: 'Failed to fetch guarantees.',
});

export const repaymentHistories = accordion(repaymentHistory);

export const changeHistories = accordion(changeHistory);
export const dueDates = accordion(loanInstallments);

export const memberLoans = screen({
  parts: {
    loans: ownLoans,
    histories: repaymentHistories,
    dueDates,
    changes: changeHistories,
    receipt,
    guarantees: ownGuarantees,
  },
  dialogs: {
    request: loanForm,
    repay: repaymentForm,
    answer: guarantorAnswer,
    takeBack,
    proof: proofViewer,
    change: loanChange,
    payBack,
  },
  offers: { request: canMoveMoney, repay: mayRepay },
  tabs: { 'My Loans': ['loans', 'histories', 'dueDates', 'changes'], Guarantees: ['guarantees'] },
});
