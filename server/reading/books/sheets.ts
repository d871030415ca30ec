import { MEMBER_BALANCES, type AccountKind } from '../../../src/domain/books';
import { sum, type Kobo } from '../../../src/domain/money';
import { fullName } from '../../../src/domain/text';
import { page, totalled, type Page } from '../../platform/sheets/write';
import { membershipColumn } from '../people/membershipColumn';
import type { BalanceSheet, Figure, IncomeAndExpenditure, TrialBalance } from './accounts';
import type { EntryReply } from './entries';
import type { BalanceName, MemberBalances } from './memberBalances';
import type { ScheduleRow } from './schedule';

const BALANCE_COLUMNS = (Object.keys(MEMBER_BALANCES) as BalanceName[]).map((name) =>
  totalled<MemberBalances>(MEMBER_BALANCES[name], (row) => row[name]),
);

export const trialBalanceSheet = ({ date, accounts }: TrialBalance): Page =>
  page<TrialBalance['accounts'][number]>({
    name: `Trial Balance ${date}`,
    rows: accounts,
    columns: [
      { header: 'Account', kind: 'text', width: 30, value: (row) => row.name },
      totalled('Debit', (row) => row.debit),
      totalled('Credit', (row) => row.credit),
    ],
  });

type Line = Figure & { section: string };

const section = (title: string, figures: readonly Figure[], amount: Kobo): Line[] => [
  ...figures.map((figure) => ({ ...figure, section: title })),
  { section: `Total ${title}`, name: '', amount },
];

const inSections = (name: string, rows: readonly Line[]): Page =>
  page<Line>({
    name,
    rows,
    columns: [
      { header: 'Section', kind: 'text', width: 28, value: (row) => row.section },
      { header: 'Item', kind: 'text', width: 44, value: (row) => row.name },
      { header: 'Amount', kind: 'money', width: 20, value: (row) => row.amount },
    ],
  });

export const incomeSheet = (report: IncomeAndExpenditure): Page =>
  inSections(`${report.startDate} to ${report.endDate}`, [
    ...section('Income', report.income, report.totalIncome),
    ...section('Expenses', report.expenses, report.totalExpenses),
    { section: report.surplus < 0 ? 'Deficit' : 'Surplus', name: '', amount: report.surplus },
  ]);

export const balanceSheetSheet = (report: BalanceSheet): Page =>
  inSections(`Balance Sheet ${report.date}`, [
    ...section('Assets', report.assets, report.totalAssets),
    ...section('Liabilities', report.liabilities, report.totalLiabilities),
    ...section('Funds', report.funds, report.totalFunds),
    { section: 'Total Liabilities and Funds', name: '', amount: sum([report.totalLiabilities, report.totalFunds]) },
  ]);

export const scheduleSheet = (date: string, rows: AsyncIterable<ScheduleRow>): Page =>
  page<ScheduleRow>({
    name: `Members ${date}`,
    rows,
    columns: [
      { header: 'Membership Code', kind: 'text', value: (row) => row.member.membershipCode },
      { header: 'Name', kind: 'text', width: 32, value: (row) => fullName(row.member) },
      ...BALANCE_COLUMNS,
      membershipColumn((row) => row.member.closed),
    ],
  });

const sideOf = ({ lines }: EntryReply, side: 'debit' | 'credit'): string =>
  [...new Set(lines.map((line) => line[side]))].join(', ');

export const entriesSheet = (rows: AsyncIterable<EntryReply>, account?: AccountKind): Page =>
  page<EntryReply>({
    name: 'Entries',
    rows,
    columns: [
      { header: 'Reference', kind: 'text', value: (row) => row.reference },
      { header: 'Date', kind: 'day', value: (row) => row.bookedOn },
      { header: 'Description', kind: 'text', width: 44, value: (row) => row.description },
      { header: 'Membership Code', kind: 'text', value: (row) => row.member?.membershipCode },
      { header: 'Name', kind: 'text', width: 32, value: (row) => row.member && fullName(row.member) },
      { header: 'Accounts Debited', kind: 'text', width: 32, value: (row) => sideOf(row, 'debit') },
      { header: 'Accounts Credited', kind: 'text', width: 32, value: (row) => sideOf(row, 'credit') },
      ...(account
        ? [totalled<EntryReply>('Debit', (row) => row.debit), totalled<EntryReply>('Credit', (row) => row.credit)]
        : [totalled<EntryReply>('Amount', (row) => row.amount)]),
      { header: 'Value Day', kind: 'day', value: (row) => row.valueDay },
      membershipColumn((row) => row.member?.closed),
    ],
  });
