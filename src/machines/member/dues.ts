// What a member should pay, and the dialog that pays each part of it.
import type { Loan } from '../../contract/loans';
import type { Member } from '../../contract/members';
import type { Overview, UnpaidMonth } from '../../contract/overview';
import { formatDay, formatMonth, lastDayOf, type Day, type Month } from '../../domain/days';
import { costOfNext, installmentsLeft } from '../../domain/installments';
import { sum, toKobo, type Kobo, type Naira } from '../../domain/money';
import { plural } from '../../domain/text';
import type { Env, Intent } from '../env';
import { todayFor } from '../today';
import { portalCanAct } from '../viewer';
import type { WizardSubject } from './contributionRequests';
import { leftToPay } from './figures';
import { oldestPayable } from './outstandingMonths';
import type { RepaymentSubject } from './repaymentForm';

export interface Due {
  title: string;
  detail: string;
  amount: Kobo;
  isOverdue: boolean;
  /** Missing where the server gives no due dates. */
  dueOn?: Day;
  /** Missing while the member may not move money. */
  pay?: Intent;
}

// The dialogs are opened on their own pages, so that their scripts are fetched only when a button is pressed.
const payMonths = (member: Member, months: Month[]): Intent => ({
  type: 'navigate',
  route: { page: 'contributions' },
  opens: { type: 'open', dialog: 'wizard', subject: { member, months } satisfies WizardSubject },
});

const repay = (subject: RepaymentSubject): Intent => ({
  type: 'navigate',
  route: { page: 'loans' },
  opens: { type: 'open', dialog: 'repay', subject },
});

function overdueMonths({ member, outstanding }: Overview): Due[] {
  const [oldest] = outstanding;
  if (!oldest) return [];
  const isOne = outstanding.length === 1;
  return [
    {
      title: isOne ? `Contribution for ${formatMonth(oldest.month)}` : `Contributions for ${outstanding.length} months`,
      detail: isOne ? `Was due ${formatDay(lastDayOf(oldest.month))}` : `The oldest is ${formatMonth(oldest.month)}`,
      amount: sum(outstanding.map(({ amount }) => toKobo(amount))),
      isOverdue: true,
      dueOn: lastDayOf(oldest.month),
      pay: payMonths(member, oldestPayable(outstanding)),
    },
  ];
}

const comingMonth = (member: Member, { month, amount }: UnpaidMonth): Due => ({
  title: `Contribution for ${formatMonth(month)}`,
  detail: `Due by ${formatDay(lastDayOf(month))}`,
  amount: toKobo(amount),
  isOverdue: false,
  dueOn: lastDayOf(month),
  pay: payMonths(member, [month]),
});

/** A loan's overdue installments, or else its next one. What is pending or with payroll is not asked for again. */
function dueOnLoan(member: Member, loan: Loan, today: Day): Due[] {
  const left = installmentsLeft(leftToPay(loan), toKobo(loan.withPayroll ?? (0 as Naira)));
  const [next] = left;
  if (!next) return [];
  const overdue = left.filter(({ dueDate }) => dueDate && dueDate < today).length;
  const installments = Math.max(overdue, 1);
  const day = next.dueDate && formatDay(next.dueDate);
  const coming = day ? `Due by ${day}` : 'The next installment';
  return [
    {
      title: `Loan ${loan.loanReferenceNumber}`,
      detail: overdue > 0 ? `${plural(overdue, 'installment')}, since ${day}` : coming,
      amount: costOfNext(left, installments),
      isOverdue: overdue > 0,
      dueOn: next.dueDate,
      pay: repay({ member, loan, installments }),
    },
  ];
}

/** Earliest first, which puts what is overdue at the top. */
export function duesOf(env: Env, overview: Overview): Due[] {
  const { member, nextMonth, loans } = overview;
  const today = todayFor(env, member);
  return [
    ...overdueMonths(overview),
    ...(nextMonth ? [comingMonth(member, nextMonth)] : []),
    ...loans.flatMap((loan) => dueOnLoan(member, loan, today)),
  ]
    .sort((a, b) => (a.dueOn ?? today).localeCompare(b.dueOn ?? today))
    .map((due) => (portalCanAct(env.viewer, ['closed']) ? due : { ...due, pay: undefined }));
}

export const owedOnLoans = ({ loans }: Overview): Kobo =>
  sum(loans.map(({ outstandingLoanBalance }) => toKobo(outstandingLoanBalance)));

/** What keeps a member from contributing, if they have no approved mandate and could set one. */
export function mandateGap({ viewer }: Env, { mandates }: Member): 'pending' | 'missing' | undefined {
  const has = (status: string): boolean => mandates.some((mandate) => mandate.status === status);
  if (has('APPROVED') || !portalCanAct(viewer, ['unapproved'])) return undefined;
  return has('PENDING') ? 'pending' : 'missing';
}
