import type { Investment, InvestmentResult } from '../../contract/investments';
import { parseDay } from '../../domain/days';
import type { PageParams } from '../../domain/pages';
import { can } from '../../domain/permissions';
import { signedIn, type Env } from '../env';
import { dayFirstOf, nairaOf } from '../kit/checked';
import { form } from '../kit/form';
import type { MayBeLate } from '../kit/late';
import { pagedList } from '../kit/pagedList';
import { amountProblem, dayProblem } from '../kit/problems';
import { required } from '../kit/required';
import { screen } from '../kit/screen';
import { todayInOffice } from '../today';

export const investmentList = pagedList<Investment, PageParams>({
  perPage: 10,
  defaults: { sort: 'investmentName' },
  load: ({ env }, request, signal) => env.api.investments.page(request, signal),
  failure: 'Failed to fetch investments. This feature might be under development.',
});

const LABELS = { name: 'Investment Name', profit: 'Profit', date: 'Start Date', expirationDate: 'Expiration Date' };

function datesProblem(date: string, expirationDate: string): string | undefined {
  const [start, end] = [parseDay(date), parseDay(expirationDate)];
  return start && end && end < start ? 'The expiration date cannot be before the start date.' : undefined;
}

export const addInvestment = form<
  Record<keyof typeof LABELS | 'principal', string> & MayBeLate,
  unknown,
  never,
  Investment | undefined
>({
  initial: () => ({ name: '', profit: '', principal: '', date: '', expirationDate: '', bookLate: undefined }),
  validate: ({ values }) => ({
    profit: amountProblem(LABELS.profit, values.profit),
    principal: amountProblem('Amount Invested', values.principal),
    date: dayProblem(LABELS.date, values.date),
    expirationDate:
      dayProblem(LABELS.expirationDate, values.expirationDate) ?? datesProblem(values.date, values.expirationDate),
    ...required(values, LABELS),
  }),
  submit: ({ env, values, key }) =>
    env.api.investments.add(
      {
        name: values.name.trim(),
        profit: nairaOf(values.profit),
        date: dayFirstOf(values.date),
        expirationDate: dayFirstOf(values.expirationDate),
        ...(values.principal.trim() && { principal: nairaOf(values.principal) }),
        bookLate: values.bookLate,
      },
      key,
    ),
  success: 'Investment added successfully!',
  afterwards({ env }, added) {
    if (added?.warning)
      env.send({ type: 'toast.show', toast: { kind: 'blank', message: added.warning, lifetime: 10_000 } });
  },
  failure: 'An error occurred.',
});

export const takesResult = (env: Env, { status, reversed }: Investment): boolean =>
  env.api.offers('distributions') && can(signedIn(env).user, 'investments:update') && status === 'ONGOING' && !reversed;

type ResultValues = Pick<InvestmentResult, 'outcome'> & Record<'amount' | 'date', string> & MayBeLate;

export const investmentResult = form<ResultValues, Investment>({
  initial: ({ env }) => ({ outcome: 'PROFIT', amount: '', date: todayInOffice(env), bookLate: undefined }),
  validate: ({ values }) => ({
    amount: amountProblem('Amount', values.amount),
    date: dayProblem('Date', values.date),
    ...required(values, { amount: 'Amount', date: 'Date' }),
  }),
  submit: ({ env, subject, values: { outcome, amount, date, bookLate }, key }) =>
    env.api.investments.recordResult(
      subject.id,
      { outcome, amount: nairaOf(amount), date: dayFirstOf(date), bookLate },
      key,
    ),
  success: 'The result is in the books.',
  failure: 'Could not record the result.',
});

export const staffInvestments = screen({
  parts: { list: investmentList },
  dialogs: { add: addInvestment, result: investmentResult },
});
