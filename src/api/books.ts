import type {
  BalanceSheet,
  BookMonth,
  Entry,
  IncomeAndExpenditure,
  PendingItem,
  ScheduleRow,
  TrialBalance,
} from '../contract/books';
import type { Page, PageRequest } from '../contract/paging';
import type { DayRange } from '../contract/reports';
import type { AccountKind } from '../domain/books';
import type { Client } from './client';
import { download } from './download';
import { getPage } from './lists';

const PATHS = {
  'trial-balance': 'books/trial-balance',
  'income-and-expenditure': 'books/income-and-expenditure',
  'balance-sheet': 'books/balance-sheet',
  'member-balances': 'books/members/pagination',
  journal: 'books/entries/pagination',
};

export type Book = keyof typeof PATHS;
export type BookQuery = Partial<DayRange> & { date?: string; account?: AccountKind; search?: string };

export interface BooksApi {
  trialBalance(date: string, signal: AbortSignal): Promise<TrialBalance>;
  incomeAndExpenditure(range: DayRange, signal: AbortSignal): Promise<IncomeAndExpenditure>;
  balanceSheet(date: string, signal: AbortSignal): Promise<BalanceSheet>;
  memberBalances(request: PageRequest, signal: AbortSignal): Promise<Page<ScheduleRow>>;
  entries(request: PageRequest & BookQuery, signal: AbortSignal): Promise<Page<Entry>>;
  download(book: Book, query: BookQuery, signal: AbortSignal): Promise<void>;
  months(signal: AbortSignal): Promise<BookMonth[]>;
  pendingUpTo(month: string, signal: AbortSignal): Promise<PendingItem[]>;
  lock(month: string, key: string): Promise<unknown>;
  unlock(month: string, key: string): Promise<unknown>;
}

const nameOf = (book: Book, { account, date, startDate, endDate }: BookQuery): string =>
  `${[book, account, date, startDate && `${startDate}-to-${endDate}`].filter(Boolean).join('-')}.xlsx`;

export const booksApi = (client: Client): BooksApi => ({
  trialBalance: (date, signal) => client.data(PATHS['trial-balance'], { query: { date }, signal }),
  incomeAndExpenditure: (query, signal) => client.data(PATHS['income-and-expenditure'], { query, signal }),
  balanceSheet: (date, signal) => client.data(PATHS['balance-sheet'], { query: { date }, signal }),
  memberBalances: (request, signal) => getPage(client, PATHS['member-balances'], request, signal),
  entries: (request, signal) => getPage(client, PATHS.journal, request, signal),
  download: (book, query, signal) =>
    download(client, PATHS[book], nameOf(book, query), { query: { ...query, format: 'xlsx' }, signal }),
  months: (signal) => client.data('books/months', { signal }),
  pendingUpTo: (month, signal) => client.data(`books/months/${month}/pending`, { signal }),
  lock: (month, key) => client.call(`books/months/${month}/lock`, { method: 'post', key }),
  unlock: (month, key) => client.call(`books/months/${month}/unlock`, { method: 'post', key }),
});
