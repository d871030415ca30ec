import { sql } from 'kysely';
import type { z } from 'zod';
import type { financialReport } from '../../../src/contract/reports';
import type { AccountKind } from '../../../src/domain/books';
import { monthOf, monthsBetween, shiftMonth, type Month } from '../../../src/domain/days';
import { kobo, sum, type Kobo } from '../../../src/domain/money';
import { requireRange, type Range } from '../../ledger/range';
import { totalsAt } from '../../ledger/totals';
import { groupBy } from '../../platform/base/sets';
import type { Tables } from '../../platform/db/tables';
import type { Scope } from '../../platform/write/scope';

type Movement = Pick<Tables['dayTotals'], 'kind' | 'debit' | 'credit' | 'amount'> & { month: Month };

function movementsIn({ db, cooperative }: Scope, { startDate, endDate }: Range): Promise<Movement[]> {
  return db
    .selectFrom('dayTotals')
    .select(['kind', 'debit', 'credit', sql<Month>`substr(booked_on, 1, 7)`.as('month')])
    .select(sql<Kobo>`sum(amount)`.as('amount'))
    .where('cooperativeId', '=', cooperative.id)
    .where('bookedOn', '>=', startDate)
    .where('bookedOn', '<=', endDate)
    .groupBy(['month', 'kind', 'debit', 'credit'])
    .execute();
}

const PAID_IN = ['contribution', 'extraSavings', 'repayment'];
const PAID_OUT = ['loan', 'topUp', 'withdrawal', 'purchase', 'stockReturn'];
/** The accounts that count as cash. Opening balances and imported loans touch neither, so they are no cash flow. */
const CASH: AccountKind[] = ['bank', 'wallet'];

const cashBroughtIn = ({ debit, credit, amount }: Movement): Kobo =>
  kobo(amount * (Number(CASH.includes(debit)) - Number(CASH.includes(credit))));

async function joinersByMonth({ db, cooperative }: Scope, { startDate, endDate }: Range): Promise<Map<Month, number>> {
  const month = sql<Month>`substr(join_date, 1, 7)`;
  const rows = await db
    .selectFrom('members')
    .select([month.as('month'), sql<number>`count(*)`.as('count')])
    .where('cooperativeId', '=', cooperative.id)
    .where('joinDate', '>=', startDate)
    .where('joinDate', '<=', endDate)
    .groupBy(month)
    .execute();
  return new Map(rows.map((row) => [row.month, row.count]));
}

export async function reportFinances(scope: Scope, range: Range): Promise<z.output<typeof financialReport>> {
  requireRange(range);
  const balanceOf = await totalsAt(scope, range.endDate);
  const joiners = await joinersByMonth(scope, range);
  const months = monthsBetween(monthOf(range.startDate), shiftMonth(monthOf(range.endDate), 1));
  const inRange = groupBy(await movementsIn(scope, range), ({ month }) => month);
  const cashOf = (month: Month, kinds: string[]): Kobo =>
    sum((inRange.get(month) ?? []).filter(({ kind }) => kinds.includes(kind)).map(cashBroughtIn));

  return {
    trialBalance: {
      totalMemberSavings: balanceOf('savings'),
      totalMemberInvestments: balanceOf('investment'),
      totalMemberProfits: balanceOf('profit'),
      totalOutstandingLoans: balanceOf('loan'),
    },
    cashFlow: months.map((month) => ({
      month,
      totalIn: cashOf(month, PAID_IN),
      totalOut: kobo(0 - cashOf(month, PAID_OUT)),
    })),
    memberGrowth: months.map((month) => ({ month, newMembers: joiners.get(month) ?? 0 })),
  };
}
