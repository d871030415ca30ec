import type { Book, BookQuery } from '../../api/books';
import type { BalanceSheet, Entry, IncomeAndExpenditure, ScheduleRow, TrialBalance } from '../../contract/books';
import type { AccountKind } from '../../domain/books';
import { parseDay } from '../../domain/days';
import type { PageParams } from '../../domain/pages';
import { dateProblem, dayFirstOf } from '../kit/typed';
import { download } from '../kit/download';
import { pagedList } from '../kit/pagedList';
import { pickedRangeProblem, rangeOf, type PickedRange } from '../kit/range';
import { report, type ReportConfig } from '../kit/report';
import { screen } from '../kit/screen';
import { todayInOffice } from '../today';
import { correctionDecision, correctionList, correctionWithdrawal, manualEntry, reversal } from './corrections';
import { monthList, monthLock } from './months';

const AT_A_DATE: Pick<ReportConfig<{ date: string }, unknown, PageParams>, 'initial' | 'validate'> = {
  initial: ({ env }) => ({ date: todayInOffice(env) }),
  validate: ({ date }) => dateProblem(date),
};

export const trialBalance = report<{ date: string }, TrialBalance, PageParams>({
  ...AT_A_DATE,
  load: ({ env }, { date }, signal) => env.api.books.trialBalance(dayFirstOf(date), signal),
  failure: 'Could not load the trial balance.',
});

export const balanceSheet = report<{ date: string }, BalanceSheet, PageParams>({
  ...AT_A_DATE,
  load: ({ env }, { date }, signal) => env.api.books.balanceSheet(dayFirstOf(date), signal),
  failure: 'Could not load the balance sheet.',
});

export const incomeAndExpenditure = report<PickedRange, IncomeAndExpenditure, PageParams>({
  initial: ({ env }) => ({ startDate: `${todayInOffice(env).slice(0, 4)}-01-01`, endDate: todayInOffice(env) }),
  validate: pickedRangeProblem,
  load: ({ env }, range, signal) => env.api.books.incomeAndExpenditure(rangeOf(range), signal),
  failure: 'Could not load income and expenditure.',
});

export const memberBalances = pagedList<ScheduleRow, PageParams>({
  perPage: 20,
  // A half-typed date counts as no date, which means today.
  load: ({ env }, request, signal) =>
    env.api.books.memberBalances({ ...request, date: parseDay(request.date ?? '') }, signal),
  failure: "Could not load the members' balances.",
});

const ENTRIES_FAILED = 'Could not load the entries.';

export const journal = pagedList<Entry, PageParams>({
  load: ({ env }, request, signal) => env.api.books.entries(request, signal),
  failure: ENTRIES_FAILED,
});

export const bookFile = download<{ book: Book; query: BookQuery }>({
  initial: () => ({ book: 'trial-balance', query: {} }),
  validate({ query: { date, startDate, endDate = '' } }) {
    if (startDate !== undefined) return pickedRangeProblem({ startDate, endDate });
    return date === undefined ? undefined : dateProblem(date);
  },
  save: ({ env }, { book, query }, signal) => env.api.books.download(book, query, signal),
  failure: 'Could not download the spreadsheet.',
});

export const accountEntries = pagedList<Entry, { account: AccountKind; date: string }>({
  load: ({ env, subject }, request, signal) => env.api.books.entries({ ...request, ...subject }, signal),
  failure: ENTRIES_FAILED,
});

/** What one line of the trial balance is made of. */
export const accountDetails = screen({ parts: { entries: accountEntries, file: bookFile }, dialogs: { reversal } });

export const books = screen({
  parts: {
    trialBalance,
    incomeAndExpenditure,
    balanceSheet,
    memberBalances,
    journal,
    corrections: correctionList,
    months: monthList,
    file: bookFile,
  },
  dialogs: {
    account: accountDetails,
    reversal,
    manualEntry,
    decision: correctionDecision,
    withdrawal: correctionWithdrawal,
    lock: monthLock,
  },
  tabs: {
    'Trial Balance': ['trialBalance'],
    'Income & Expenditure': ['incomeAndExpenditure'],
    'Balance Sheet': ['balanceSheet'],
    'Members’ Balances': ['memberBalances'],
    Journal: ['journal'],
    Corrections: ['corrections'],
    Months: ['months'],
  },
});
