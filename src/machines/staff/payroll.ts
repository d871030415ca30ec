import type { PayrollMonth } from '../../contract/payroll';
import { formatMonth, monthOf, parseMonth, type Month } from '../../domain/days';
import { mustExist } from '../../domain/mustExist';
import type { PageParams } from '../../domain/pages';
import type { Opened } from '../env';
import { confirmation } from '../kit/confirmation';
import { download } from '../kit/download';
import { report } from '../kit/report';
import { allows } from '../lifecycles/lifecycle';
import { payrollLifecycle } from '../lifecycles/payroll';
import { todayInOffice } from '../today';

type Chosen = Record<'month', string>;

const thisMonth = ({ env }: Opened): Chosen => ({ month: monthOf(todayInOffice(env)) });
const validate = ({ month }: Chosen): string | undefined =>
  parseMonth(month) ? undefined : 'Please choose a month, such as 2026-03.';
const monthIn = ({ month }: Chosen): Month => mustExist(parseMonth(month));

export const payrollMonth = report<Chosen, PayrollMonth, PageParams>({
  initial: thisMonth,
  validate,
  load: ({ env }, chosen, signal) => env.api.payroll.month(monthIn(chosen), signal),
  failure: 'Could not load this month.',
});

export const deductionSheet = download<Chosen, PageParams>({
  initial: thisMonth,
  validate,
  save: ({ env }, chosen, signal) => env.api.sheets.deductions(monthIn(chosen), signal),
  failure: 'Could not download the deduction sheet.',
});

export const payrollList = download<Chosen & { list: 'short' | 'unpaid' }, PageParams>({
  initial: (opened) => ({ ...thisMonth(opened), list: 'unpaid' }),
  save: ({ env }, chosen, signal) => env.api.payroll.downloadList(monthIn(chosen), chosen.list, signal),
  failure: 'Could not download the list.',
});

export const markSent = confirmation<PayrollMonth, PayrollMonth>({
  isOffered: ({ subject }) => allows(payrollLifecycle, subject.status, 'send') && subject.asked.count > 0,
  load: {
    run: ({ env, subject }, signal) => env.api.payroll.month(subject.month, signal),
    failure: 'Could not load this month.',
    isPreview: true,
  },
  submit: ({ env, subject, data, key }) => env.api.payroll.send(subject.month, mustExist(data).asked.total, key),
  success: ({ month }) => `The sheet for ${formatMonth(month)} is marked as sent.`,
  failure: 'Could not mark the sheet as sent.',
});

export const withdrawSheet = confirmation<PayrollMonth>({
  isOffered: ({ subject }) => allows(payrollLifecycle, subject.status, 'withdraw'),
  submit: ({ env, subject, key }) => env.api.payroll.withdraw(subject.month, key),
  success: ({ month }) => `The sheet for ${formatMonth(month)} is withdrawn.`,
  failure: 'Could not withdraw the sheet.',
});

export const remindUnpaid = confirmation<PayrollMonth>({
  isOffered: ({ env, subject: { month, unpaid, remindedOn } }) =>
    unpaid.count > 0 && month <= monthOf(todayInOffice(env)) && remindedOn !== todayInOffice(env),
  submit: ({ env, subject, key }) => env.api.payroll.remind(subject.month, key),
  success: 'The reminders are on their way.',
  failure: 'Could not send the reminders.',
});
