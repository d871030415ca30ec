import type { Investment, InvestmentResult } from '../../contract/investments';
import { parseDay } from '../../domain/days';
import type { PageParams } from '../../domain/pages';
import { holds, toast, type Env } from '../env';
import { drafts } from '../kit/drafts';
import { form } from '../kit/form';
import { pagedList } from '../kit/pagedList';
import { required } from '../kit/required';
import { amountProblem, dayFirstOf, dayProblem, nairaOf, type MayBeLate } from '../kit/typed';
import { screen } from '../kit/screen';
import { todayInOffice } from '../today';

export const investmentList = pagedList<Investment, PageParams>({
  defaults: { sort: 'investmentName' },
  load: ({ env }, request, signal) => env.api.investments.page(request, signal),
  failure: 'Failed to fetch investments. This feature might be under development.',
});

const LABELS = { name: 'Investment Name', profit: 'Profit', date: 'Start Date', expirationDate: 'Expiration Date' };

function datesProblem(date: string, expirationDate: string): string | undefined {
  const [start, end] = [parseDay(date), parseDay(expirationDate)];
  return start && end && end < start ? 'The expiration date cannot be before the start date.' : undefined;
}

type InvestmentValues = Record<keyof typeof LABELS | 'principal', string> & MayBeLate;

export const addInvestment = form<InvestmentValues, unknown, never, Investment | undefined>({
  drafts: drafts('investment'),
  isOffered: ({ env }) => holds(env, 'investments:create'),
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
  afterwards: (added) => toast('blank', added?.warning ?? undefined, { lifetime: 10_000 }),
  failure: 'An error occurred.',
});

export const takesPrincipal = (env: Env): boolean => env.api.offers('investment-principal');

type ResultValues = Pick<InvestmentResult, 'outcome'> & Record<'amount' | 'date', string> & MayBeLate;

export const investmentResult = form<ResultValues, Investment>({
  drafts: drafts('result', ({ id }) => id),
  isOffered: ({ env, subject: { status, reversed } }) =>
    env.api.offers('distributions') && holds(env, 'investments:update') && status === 'ONGOING' && !reversed,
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
