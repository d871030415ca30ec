import { z } from 'zod';
import { ACCOUNT_KINDS, GOODS_ACCOUNTS } from '../domain/books';
import { amount, day, dayGiven, id, inQuery, instant, month, monthGiven } from './fields';
import { memberName } from './members';
import { pageOf, pageQuery } from './paging';
import { interests } from './review';
import { memberBalances } from './statements';

const account = z.enum(ACCOUNT_KINDS);
const format = inQuery(z.enum(['xlsx']).optional()).describe('Gives a file in place of JSON');
const date = inQuery(dayGiven.optional()).describe('At the close of this day; today without it');

export const atDateQuery = z.object({ date, format });
export const periodQuery = z.object({ startDate: dayGiven, endDate: dayGiven, format });

export const trialBalance = z.object({
  date: day,
  accounts: z.array(
    z.object({
      account: account.exclude(GOODS_ACCOUNTS),
      part: account
        .extract(GOODS_ACCOUNTS)
        .optional()
        .describe('Where the row is an account of its own, kept within `account`'),
      name: z.string(),
      debit: amount,
      credit: amount,
    }),
  ),
  totalDebit: amount,
  totalCredit: amount,
});
export type TrialBalance = z.input<typeof trialBalance>;

const figures = z.array(z.object({ name: z.string(), amount }));
export type Figure = z.input<typeof figures>[number];

export const incomeAndExpenditure = z.object({
  startDate: day,
  endDate: day,
  income: figures,
  expenses: figures,
  totalIncome: amount,
  totalExpenses: amount,
  surplus: amount.describe('Negative for a deficit'),
});
export type IncomeAndExpenditure = z.input<typeof incomeAndExpenditure>;

export const balanceSheet = z.object({
  date: day,
  assets: figures,
  liabilities: figures.describe('What is held for members'),
  funds: figures.describe("The cooperative's own, with the surplus not yet distributed"),
  totalAssets: amount,
  totalLiabilities: amount,
  totalFunds: amount,
});
export type BalanceSheet = z.input<typeof balanceSheet>;

export const scheduleRow = memberBalances.extend({ id, member: memberName });
export type ScheduleRow = z.input<typeof scheduleRow>;

export const schedulePage = pageOf(scheduleRow).extend({
  totals: memberBalances.describe('Of every member, whatever the page or the search'),
});
export const scheduleQuery = pageQuery(['membershipCode']).extend({ date, format });

export const entry = z.object({
  id,
  reference: z.string(),
  description: z.string(),
  bookedOn: day,
  valueDay: day.describe(
    'The day from which it counts in a distribution. It is earlier where the entry was booked late',
  ),
  member: memberName.nullable().describe('Where it concerns one'),
  amount: amount.describe('Of all its lines'),
  debit: amount.describe('To the account that was asked for; zero where none was'),
  credit: amount,
  lines: z
    .array(z.object({ debit: z.string(), credit: z.string(), amount }))
    .describe("By the trial balance's account names, so one line stands for all of a distribution's members"),
  reversible: z.boolean().describe('False once a reversal is pending or approved, and for a kind that has none'),
  reversedBy: z.string().nullable().describe('The reference of the entry that reverses it'),
  interests: interests.optional(),
});
export type Entry = z.input<typeof entry>;

export const entriesQuery = pageQuery(['bookedOn']).extend({ account: inQuery(account.optional()), date, format });

export const bookMonth = z.object({
  id: month,
  month,
  locked: z.boolean().describe('It, or a later month, has been locked'),
  lockedAt: instant.nullable(),
  distribution: z.string().nullable().describe('The reference of the one that covers it'),
});
export type BookMonth = z.input<typeof bookMonth>;

export const pendingItem = z.object({
  id: z.string().describe('The reference of a batch or a correction'),
  summary: z.string().describe('Such as "A batch of contributions, 12 records"'),
  amount: amount.describe('Of what is pending and dated in those months'),
});
export type PendingItem = z.input<typeof pendingItem>;

export const monthParams = z.object({ month: monthGiven });
