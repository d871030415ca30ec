import { sql, type InferResult, type RawBuilder } from 'kysely';
import type { z } from 'zod';
import type { arrear, arrearsPage, arrearsQuery } from '../../../src/contract/arrears';
import { againstPayments, AGE_LIMITS, type DueInstallment } from '../../../src/domain/arrears';
import { AGES, type Age } from '../../../src/domain/books';
import { addDays, daysFrom, type Day } from '../../../src/domain/days';
import { sum, type Kobo } from '../../../src/domain/money';
import { loansWithAccounts, OWED } from '../../kinds/funds/loanTotals';
import { isNotBrought, sheetsOut } from '../../kinds/funds/withPayroll';
import { planOf } from '../../kinds/loan/plan';
import { findMembers, membersOf } from '../../people/directory/members';
import { groupBy } from '../../platform/base/sets';
import { contains, pageFrom, wordsOf } from '../../platform/db/paging';
import { keptUntilWrite } from '../../platform/write/kept';
import type { Scope } from '../../platform/write/scope';
import type { RowOf } from '../../requests/kinds';
import { nameOf } from '../../requests/present';

export type Arrear = z.output<typeof arrear>;

/** The installments that have fallen due, but that payroll was asked to deduct and has not yet returned. */
async function askedOfPayroll(scope: Scope): Promise<RawBuilder<Kobo>> {
  const ids = (await sheetsOut(scope).execute()).map(({ id }) => id);
  if (ids.length === 0) return sql`0`;
  return sql`(select cast(coalesce(sum(amount), 0) as bigint) from payroll_lines
    join payroll_sheets on payroll_sheets.id = sheet_id where loan_id = loans.id and sheet_id in (${sql.join(ids)})
    and due_date < ${scope.today} and ${isNotBrought('APPROVED')})`;
}

/** Longest overdue first. A loan is overdue when it owes more than its latest due installment should have left. */
function overdueIn(scope: Scope, asked: RawBuilder<Kobo>) {
  const owes = sql<Kobo>`(balance - ${asked})`;
  const due = sql`from installments where loan_id = loans.id and due_date < ${scope.today}`;
  const shouldOwe = sql<Kobo>`(select owed_after ${due} order by due_date desc limit 1)`;
  return loansWithAccounts(scope)
    .select(['loans.id', 'reference', 'memberId', 'warnedAt', OWED])
    .select(sql<Kobo>`${owes} - ${shouldOwe}`.as('overdue'))
    .select(sql<Day>`(select min(due_date) ${due} and owed_after < ${owes})`.as('oldest'))
    .where('status', '=', 'APPROVED')
    .where(owes, '>', shouldOwe)
    .orderBy('oldest')
    .orderBy('loans.id');
}

function agesOn(today: Day): (dueDate: Day) => Age {
  const starts = AGE_LIMITS.map(([age, days]) => ({ age, from: addDays(today, -days) }));
  return (dueDate) => starts.find(({ from }) => dueDate >= from)?.age ?? 'over-90';
}

async function present(scope: Scope, rows: InferResult<ReturnType<typeof overdueIn>>): Promise<Arrear[]> {
  const memberOf = await findMembers(
    scope,
    'id',
    rows.map((row) => row.memberId),
  );
  const ageOf = agesOn(scope.today);
  return rows.map((row) => ({
    id: row.id,
    loanReferenceNumber: row.reference,
    member: nameOf({ ...memberOf(row.memberId), memberId: row.memberId }),
    outstandingLoanBalance: row.owed,
    overdueAmount: row.overdue,
    oldestDueDate: row.oldest,
    daysOverdue: daysFrom(row.oldest, scope.today),
    age: ageOf(row.oldest),
    warnedAt: row.warnedAt,
  }));
}

export const findArrear = async (scope: Scope, loanId: number): Promise<Arrear | undefined> =>
  (
    await present(
      scope,
      await overdueIn(scope, await askedOfPayroll(scope))
        .where('loans.id', '=', loanId)
        .execute(),
    )
  )[0];

/** The totals of any page need every overdue loan. */
const keptArrears = keptUntilWrite(async (scope) => {
  const all = await overdueIn(scope, await askedOfPayroll(scope)).execute();
  const ageOf = agesOn(scope.today);
  const byAge = groupBy(all, ({ oldest }) => ageOf(oldest));
  const totalOf = (age: Age): Kobo => sum((byAge.get(age) ?? []).map((row) => row.overdue));
  const totals = Object.fromEntries((Object.keys(AGES) as Age[]).map((age) => [age, totalOf(age)]));
  return { all, byAge, totals: totals as Record<Age, Kobo> };
});

export async function pageOfArrears(
  scope: Scope,
  query: z.output<typeof arrearsQuery>,
): Promise<z.output<typeof arrearsPage>> {
  const { all, byAge, totals } = await keptArrears(scope);
  let found = query.status ? (byAge.get(query.status) ?? []) : all;
  for (const word of query.search ? wordsOf(query.search) : []) {
    const members = await membersOf(scope).clearSelect().select('id').where(contains('searchText', word)).execute();
    const named = new Set(members.map(({ id }) => id));
    found = found.filter((row) => named.has(row.memberId) || row.reference.toLowerCase().includes(word));
  }
  const page = pageFrom(found, query);
  return { ...page, data: await present(scope, page.data), totals };
}

/** None until the loan is approved. */
export async function installmentsOf(scope: Scope, loan: RowOf<'loan'>): Promise<DueInstallment[]> {
  if (!loan.approvedDate) return [];
  const payments = await scope.db
    .selectFrom('repayments')
    .select(['transactionDate as paidOn', 'amount'])
    .where((row) => row.and({ loanId: loan.id, status: 'APPROVED', afterwards: null }))
    .orderBy('transactionDate')
    .orderBy('id')
    .execute();
  const { asked } = await scope.db
    .selectFrom('loans')
    .select((await askedOfPayroll(scope)).as('asked'))
    .where('id', '=', loan.id)
    .executeTakeFirstOrThrow();
  const installments = againstPayments(planOf(loan), payments, scope.today, asked);
  return installments.map((each) => (loan.writtenOff && each.status !== 'PAID' ? { ...each, writtenOff: true } : each));
}
