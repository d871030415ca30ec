import { z } from 'zod';
import {
  atDateQuery,
  balanceSheet,
  bookMonth,
  entriesQuery,
  entry,
  incomeAndExpenditure,
  monthParams,
  pendingItem,
  periodQuery,
  schedulePage,
  scheduleQuery,
  trialBalance,
} from '../../../src/contract/books';
import { pageOf } from '../../../src/contract/paging';
import { lastDayOf, toDayFirst, type Day } from '../../../src/domain/days';
import { staffWith, superadminOnly } from '../../platform/http/access';
import type { Routes } from '../../platform/http/routes';
import { sendWorkbook } from '../../platform/sheets/send';
import { endedMonths, lockMonth, unlockMonth } from '../../workflows/months/months';
import { pendingUpTo } from '../../workflows/months/pending';
import { balanceSheetAt, incomeAndExpenditureOf, trialBalanceAt } from './accounts';
import { allEntries, pageOfEntries } from './entries';
import { pageOfSchedule, wholeSchedule } from './schedule';
import { balanceSheetSheet, entriesSheet, incomeSheet, scheduleSheet, trialBalanceSheet } from './sheets';

const fileName = (name: string, ...days: Day[]): string => `${name}-${days.map(toDayFirst).join('-to-')}.xlsx`;

export function bookRoutes(routes: Routes): void {
  const access = staffWith('reports:view');

  routes.read(
    'GET /books/trial-balance',
    { summary: 'The trial balance at the close of a day', access, query: atDateQuery, reply: trialBalance },
    async (scope, { query: { date = scope.today, format } }, reply) => {
      const report = await trialBalanceAt(scope, date);
      return format ? sendWorkbook(reply, fileName('trial-balance', date), [trialBalanceSheet(report)]) : report;
    },
  );

  routes.read(
    'GET /books/income-and-expenditure',
    { summary: "A period's income, expenses and surplus", access, query: periodQuery, reply: incomeAndExpenditure },
    async (scope, { query }, reply) => {
      const report = await incomeAndExpenditureOf(scope, query);
      const name = fileName('income-and-expenditure', query.startDate, query.endDate);
      return query.format ? sendWorkbook(reply, name, [incomeSheet(report)]) : report;
    },
  );

  routes.read(
    'GET /books/balance-sheet',
    { summary: 'The balance sheet at the close of a day', access, query: atDateQuery, reply: balanceSheet },
    async (scope, { query: { date = scope.today, format } }, reply) => {
      const report = await balanceSheetAt(scope, date);
      return format ? sendWorkbook(reply, fileName('balance-sheet', date), [balanceSheetSheet(report)]) : report;
    },
  );

  routes.read(
    'GET /books/members/pagination',
    {
      summary: "Each member's balances at the close of a day. The file has every member",
      access,
      query: scheduleQuery,
      reply: schedulePage,
    },
    async (scope, { query }, reply) => {
      const { date = scope.today, format } = query;
      if (!format) return pageOfSchedule(scope, query, date);
      return sendWorkbook(reply, fileName('member-balances', date), [scheduleSheet(date, wholeSchedule(scope, date))]);
    },
  );

  routes.read(
    'GET /books/entries/pagination',
    {
      summary: 'List the entries up to a day, newest first. The file has every match, oldest first',
      access,
      query: entriesQuery,
      reply: pageOf(entry),
    },
    async (scope, { query }, reply) => {
      const { date = scope.today, account, format } = query;
      if (!format) return pageOfEntries(scope, query);
      return sendWorkbook(reply, fileName('entries', date), [entriesSheet(allEntries(scope, query), account)]);
    },
  );

  routes.read(
    'GET /books/months',
    { summary: 'List the ended months, newest first, with their locks', access, reply: z.array(bookMonth) },
    endedMonths,
  );

  routes.read(
    'GET /books/months/:month/pending',
    {
      summary: "List what awaits a decision and is dated up to the month's end",
      access: staffWith('reports:view', 'books:update'),
      params: monthParams,
      reply: z.array(pendingItem),
    },
    (scope, { params }) => pendingUpTo(scope, lastDayOf(params.month)),
  );

  routes.write(
    'POST /books/months/:month/lock',
    {
      summary: 'Lock an ended month, and all the time before it, against any further entry',
      access: staffWith('books:update'),
      action: 'books.lock',
      params: monthParams,
      reply: bookMonth,
    },
    (scope, { params }) => lockMonth(scope, params.month),
  );

  routes.write(
    'POST /books/months/:month/unlock',
    {
      summary: 'Unlock a month and every later one, unless a distribution covers any of them',
      access: superadminOnly,
      action: 'books.unlock',
      params: monthParams,
      reply: bookMonth,
    },
    (scope, { params }) => unlockMonth(scope, params.month),
  );
}
