import { sql } from 'kysely';
import type { z } from 'zod';
import type { balanceRow, openingBalance } from '../../../src/contract/imports';
import { formatMonth, monthOf, type Month } from '../../../src/domain/days';
import { sum } from '../../../src/domain/money';
import { mustExist } from '../../../src/domain/mustExist';
import { investmentOf, OPENING_BALANCES, profitOf, savingsOf } from '../../ledger/accounts';
import { rowsOfMembers, type MemberRow } from '../../people/directory/members';
import { requirePaidFor } from '../../people/directory/standing';
import { refuseField } from '../../platform/base/refusal';
import { mapInTurns } from '../../platform/base/sets';
import { flag } from '../../platform/db/tables';
import type { Scope } from '../../platform/write/scope';
import type { WriteScope } from '../../platform/write/write';
import { openBatch } from '../../requests/batch';
import { asRequested, datingOf } from '../../requests/columns';
import { dateChecks } from '../../requests/dates';
import { checkRulings, conclude, postApproved, type Ruling } from '../../requests/decide';
import { notifyVerdicts } from '../../requests/notices';
import { nameOf } from '../../requests/present';
import { acceptRows, type Rules } from '../../requests/rows';
import { saveRequests, type Draft } from '../../requests/save';
import { lastMonthOf, openingsOf } from '../funds/openings';

type Row = z.output<typeof balanceRow>;

async function firstMonthsPaid({ db }: Scope, memberIds: readonly number[]): Promise<Map<number, Month>> {
  const firstMonths = db
    .selectFrom('contributions')
    .select(['memberId', sql<Month>`min(month)`.as('first')])
    .where('status', '<>', 'DECLINED')
    .groupBy('memberId');
  const rows = await rowsOfMembers(firstMonths, memberIds);
  return new Map(rows.map((row) => [row.memberId, row.first]));
}

export const balanceRules: Rules<Row, { balance: Draft<'openingBalance'>; member: MemberRow }> = async (
  scope,
  memberIds,
) => {
  const openings = await openingsOf(scope, memberIds);
  const firstPaid = await firstMonthsPaid(scope, memberIds);
  const dates = await dateChecks(scope);
  const rowNumbers = new Map<number, number>();

  return ({ savings, investment, profit, monthsContributed, asOfDate, bookLate }, member, rowNumber) => {
    requirePaidFor(member);
    const earlier = rowNumbers.has(member.id)
      ? `in row ${rowNumbers.get(member.id)}`
      : openings.get(member.id)?.reference;
    if (earlier) throw refuseField(409, 'membershipCode', `${member.code} already has an opening balance, ${earlier}.`);
    const lastMonth = lastMonthOf(asOfDate);
    if (lastMonth > monthOf(scope.today)) {
      throw refuseField(
        422,
        'asOfDate',
        `An opening balance cannot cover ${formatMonth(lastMonth)}, which has not begun.`,
      );
    }
    const paid = firstPaid.get(member.id);
    if (paid && paid <= lastMonth) {
      const message = `${member.code} already has a contribution for ${formatMonth(paid)}, which this balance would count again.`;
      throw refuseField(409, 'asOfDate', message);
    }
    const amount = sum([savings, investment, profit]);
    const booking = { what: 'This row', field: 'asOfDate', date: asOfDate, bookLate };
    const warnings = amount > 0 ? dates.requireBookable(booking) : dates.warnOfSlip('asOfDate', asOfDate);
    rowNumbers.set(member.id, rowNumber);
    const figures = { amount, savings, investment, profit, monthsContributed: monthsContributed ?? 0 };
    const balance = {
      ...asRequested(scope, member.id),
      ...figures,
      asOfDate,
      lastMonth,
      lateAllowed: flag(bookLate ?? false),
    };
    return { draft: { balance, member }, total: amount, warnings };
  };
};

export async function importBalances(
  scope: WriteScope,
  rows: readonly Row[],
): Promise<z.output<typeof openingBalance>[]> {
  const drafts = await acceptRows(scope, rows, balanceRules);
  const balances = drafts.map((draft) => draft.balance);
  const batchId = await openBatch(scope, 'balances', balances);
  const saved = await saveRequests(
    scope,
    'openingBalance',
    balances.map((balance) => ({ ...balance, batchId })),
  );
  return mapInTurns(saved, (balance, index) => {
    const { member } = mustExist(drafts[index]);
    const { id, memberId, reference, savings, investment, profit, monthsContributed, asOfDate, status } = balance;
    return {
      id,
      referenceNumber: reference,
      memberId,
      membershipCode: member.code,
      member: nameOf({ ...member, memberId }),
      savings,
      investment,
      profit,
      monthsContributed,
      asOfDate,
      status,
      requestedBy: balance.requestedBy ?? null,
      processingComment: null,
      batchId,
    };
  });
}

export async function ruleOnBalances(scope: WriteScope, rulings: readonly Ruling[]): Promise<void> {
  const balances = await checkRulings(scope, 'openingBalance', rulings);
  await conclude(scope, 'openingBalance', balances);
  const withMoney = balances.filter(({ amount }) => amount > 0);
  await postApproved(scope, withMoney, (balance) => ({
    kind: 'openingBalance',
    ...datingOf(scope, balance, balance.asOfDate),
    transfers: [
      { debit: OPENING_BALANCES, credit: savingsOf(balance.memberId), amount: balance.savings },
      { debit: OPENING_BALANCES, credit: investmentOf(balance.memberId), amount: balance.investment },
      { debit: OPENING_BALANCES, credit: profitOf(balance.memberId), amount: balance.profit },
    ],
  }));
  notifyVerdicts(scope, 'openingBalance', balances);
}
