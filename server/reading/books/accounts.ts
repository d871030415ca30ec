// The three statements of account that an audit asks for.
import { sql } from 'kysely';
import type { z } from 'zod';
import type { balanceSheet, incomeAndExpenditure, trialBalance } from '../../../src/contract/books';
import {
  ACCOUNT_KINDS,
  ACCOUNT_NAMES,
  ENTRY_KINDS,
  isGoodsAccount,
  PART_OF,
  type AccountKind,
} from '../../../src/domain/books';
import type { Day } from '../../../src/domain/days';
import { kobo, sum, type Kobo } from '../../../src/domain/money';
import { growthOf } from '../../ledger/accounts';
import { DEBITED, postingsOn } from '../../ledger/postings';
import { requireRange, type Range } from '../../ledger/range';
import { totalsAt } from '../../ledger/totals';
import type { Scope } from '../../platform/write/scope';

export type TrialBalance = z.output<typeof trialBalance>;
export type IncomeAndExpenditure = z.output<typeof incomeAndExpenditure>;
export type BalanceSheet = z.output<typeof balanceSheet>;
export type Figure = BalanceSheet['assets'][number];

const totalOf = (figures: readonly Figure[]): Kobo => sum(figures.map(({ amount }) => amount));

const inUse = ({ cooperative }: Scope, kinds: readonly AccountKind[]): AccountKind[] =>
  kinds.filter((kind) => cooperative.configuration.sellsGoods === true || !isGoodsAccount(kind));

export async function trialBalanceAt(scope: Scope, date: Day): Promise<TrialBalance> {
  const balanceOf = await totalsAt(scope, date);
  const accounts = inUse(scope, ACCOUNT_KINDS).map((account) => {
    const debited = growthOf(account, balanceOf(account));
    const [debit, credit] = [kobo(Math.max(debited, 0)), kobo(Math.max(0 - debited, 0))];
    const named = isGoodsAccount(account) ? { account: PART_OF[account], part: account } : { account };
    return { ...named, name: ACCOUNT_NAMES[account], debit, credit };
  });
  return {
    date,
    accounts,
    totalDebit: sum(accounts.map(({ debit }) => debit)),
    totalCredit: sum(accounts.map(({ credit }) => credit)),
  };
}

/** What an entry is called in income and expenditure. Those of one loan each would make a line for every loan. */
const HEADING = sql<string>`case when kind = 'writeOff' then ${sql.lit(ENTRY_KINDS.writeOff)}
  when kind in ('repayment', 'repaymentFromSavings', 'closure', 'furtherPayout') then 'Recovered after a write-off' else description end`;

/** Entries of one heading make one figure, which is left out where a reversal brings it to nothing. */
async function figuresOf(scope: Scope, kind: 'income' | 'expenses', range: Range): Promise<Figure[]> {
  const account = await scope.db
    .selectFrom('accounts')
    .select('id')
    .where((row) => row.and({ cooperativeId: scope.cooperative.id, ownerId: 0, kind }))
    .executeTakeFirst();
  if (!account) return [];
  const rows = await postingsOn(scope, [account.id])
    .select([HEADING.as('heading'), DEBITED])
    .where('bookedOn', '>=', range.startDate)
    .where('bookedOn', '<=', range.endDate)
    .groupBy('heading')
    .orderBy('heading')
    .execute();
  return rows
    .filter(({ debited }) => debited !== 0)
    .map(({ heading, debited }) => ({ name: heading, amount: growthOf(kind, debited) }));
}

export async function incomeAndExpenditureOf(scope: Scope, range: Range): Promise<IncomeAndExpenditure> {
  requireRange(range);
  const [income, expenses] = [await figuresOf(scope, 'income', range), await figuresOf(scope, 'expenses', range)];
  const [totalIncome, totalExpenses] = [totalOf(income), totalOf(expenses)];
  const { startDate, endDate } = range;
  return {
    startDate,
    endDate,
    income,
    expenses,
    totalIncome,
    totalExpenses,
    surplus: kobo(totalIncome - totalExpenses),
  };
}

export async function balanceSheetAt(scope: Scope, date: Day): Promise<BalanceSheet> {
  const balanceOf = await totalsAt(scope, date);
  const figures = (...kinds: AccountKind[]): Figure[] =>
    kinds.map((kind) => ({ name: ACCOUNT_NAMES[kind], amount: balanceOf(kind) }));
  const undistributed = kobo(balanceOf('income') - balanceOf('expenses') - balanceOf('distributedSurplus'));
  // The margin that is not yet earned lies within what is owed, so it is shown as a deduction from it.
  const assets = inUse(scope, ['bank', 'loan', 'unearnedMargin', 'stock', 'investmentsHeld']).map((kind) => ({
    name: ACCOUNT_NAMES[kind],
    amount: growthOf(kind, balanceOf(kind)),
  }));
  const liabilities = figures('savings', 'investment', 'profit', 'wallet');
  const funds = [
    ...figures('reserveFund', 'educationFund', 'openingBalances'),
    { name: 'Undistributed Surplus', amount: undistributed },
  ];
  return {
    date,
    assets,
    liabilities,
    funds,
    totalAssets: totalOf(assets),
    totalLiabilities: totalOf(liabilities),
    totalFunds: totalOf(funds),
  };
}
