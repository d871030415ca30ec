// The three statements of account that an audit asks for.
import type { z } from 'zod';
import type { balanceSheet, incomeAndExpenditure, trialBalance } from '../../../src/contract/books';
import { ACCOUNT_KINDS, ACCOUNT_NAMES, type AccountKind } from '../../../src/domain/books';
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

export async function trialBalanceAt(scope: Scope, date: Day): Promise<TrialBalance> {
  const balanceOf = await totalsAt(scope, date);
  const accounts = ACCOUNT_KINDS.map((account) => {
    const debited = growthOf(account, balanceOf(account));
    const [debit, credit] = [kobo(Math.max(debited, 0)), kobo(Math.max(0 - debited, 0))];
    return { account, name: ACCOUNT_NAMES[account], debit, credit };
  });
  return {
    date,
    accounts,
    totalDebit: sum(accounts.map(({ debit }) => debit)),
    totalCredit: sum(accounts.map(({ credit }) => credit)),
  };
}

/** Entries of one description make one figure, which is left out where a reversal brings it to nothing. */
async function figuresOf(scope: Scope, kind: 'income' | 'expenses', range: Range): Promise<Figure[]> {
  const account = await scope.db
    .selectFrom('accounts')
    .select('id')
    .where((row) => row.and({ cooperativeId: scope.cooperative.id, ownerId: 0, kind }))
    .executeTakeFirst();
  if (!account) return [];
  const rows = await postingsOn(scope, [account.id])
    .select(['description', DEBITED])
    .where('bookedOn', '>=', range.startDate)
    .where('bookedOn', '<=', range.endDate)
    .groupBy('description')
    .orderBy('description')
    .execute();
  return rows
    .filter(({ debited }) => debited !== 0)
    .map(({ description, debited }) => ({ name: description, amount: growthOf(kind, debited) }));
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
  const assets = figures('bank', 'loan', 'investmentsHeld');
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
