import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { sql } from 'kysely';
import type { z } from 'zod';
import type { financialReport } from '../../../src/contract/reports';
import type { AccountKind } from '../../../src/domain/books';
import { dayIn, monthOf, monthsBetween, shiftMonth, type Day, type Month } from '../../../src/domain/days';
import { kobo, sum, type Kobo } from '../../../src/domain/money';
import { groupBy } from '../../db/sets';
import { NORMAL_SIDE } from '../../ledger/accounts';
import type { Scope } from '../../scope';
import { requireRange, type Range } from './range';

/** All that entries of one kind moved between two kinds of account on one day. */
interface Movement {
  bookedOn: Day;
  kind: string;
  debit: AccountKind;
  credit: AccountKind;
  amount: Kobo;
}

/** A month at a time, since SQLite would hold up every other request while it summed years of lines. */
async function movementsUpTo({ db, cooperative }: Scope, endDate: Day): Promise<Movement[]> {
  const entries = db.selectFrom('entries').where('entries.cooperativeId', '=', cooperative.id);
  const movements: Movement[] = [];
  let done = '' as Day;
  for (;;) {
    const later = entries.where('bookedOn', '>', done);
    const next = await later.select('bookedOn').orderBy('bookedOn').limit(1).executeTakeFirst();
    if (!next || next.bookedOn > endDate) return movements;
    // Days sort as text, so the 31st bounds any month.
    const monthEnd = dayIn(monthOf(next.bookedOn), 31);
    done = monthEnd < endDate ? monthEnd : endDate;
    const ofMonth = await later
      .innerJoin('lines', 'lines.entryId', 'entries.id')
      .innerJoin('accounts as debit', 'debit.id', 'debitAccountId')
      .innerJoin('accounts as credit', 'credit.id', 'creditAccountId')
      .select(['bookedOn', 'entries.kind', 'debit.kind as debit', 'credit.kind as credit'])
      .select(sql<Kobo>`sum(amount)`.as('amount'))
      .where('bookedOn', '<=', done)
      .groupBy(['bookedOn', 'entries.kind', 'debit.kind', 'credit.kind'])
      .execute();
    movements.push(...ofMonth);
    await yieldToOthers();
  }
}

/** Debits less credits. */
const netOf = (movements: readonly Movement[], accounts: readonly AccountKind[]): Kobo =>
  sum(
    movements.map(({ debit, credit, amount }) =>
      kobo(amount * (Number(accounts.includes(debit)) - Number(accounts.includes(credit)))),
    ),
  );

const negated = (amount: Kobo): Kobo => kobo(0 - amount);

const PAID_IN = ['contribution', 'extraSavings', 'repayment'];
const PAID_OUT = ['loan', 'withdrawal'];
/** Opening balances and imported loans touch neither, and a line that runs the other way counts against its kind. */
const CASH: AccountKind[] = ['bank', 'wallet'];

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
  const movements = await movementsUpTo(scope, range.endDate);
  const joiners = await joinersByMonth(scope, range);
  const months = monthsBetween(monthOf(range.startDate), shiftMonth(monthOf(range.endDate), 1));
  const inRange = groupBy(
    movements.filter(({ bookedOn }) => bookedOn >= range.startDate),
    ({ bookedOn }) => monthOf(bookedOn),
  );
  const balanceOf = (kind: AccountKind): Kobo =>
    NORMAL_SIDE[kind] === 'debit' ? netOf(movements, [kind]) : negated(netOf(movements, [kind]));
  const cashOf = (month: Month, kinds: string[]): Kobo =>
    netOf(inRange.get(month)?.filter(({ kind }) => kinds.includes(kind)) ?? [], CASH);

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
      totalOut: negated(cashOf(month, PAID_OUT)),
    })),
    memberGrowth: months.map((month) => ({ month, newMembers: joiners.get(month) ?? 0 })),
  };
}
