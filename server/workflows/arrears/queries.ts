import { sql, type InferResult } from 'kysely';
import type { z } from 'zod';
import type { arrear, arrearsPage, arrearsQuery } from '../../../src/contract/arrears';
import { againstPayments, AGE_LIMITS, type DueInstallment } from '../../../src/domain/arrears';
import { AGES, type Age } from '../../../src/domain/books';
import { addDays, daysFrom, type Day } from '../../../src/domain/days';
import { ZERO, type Kobo } from '../../../src/domain/money';
import { loansWithAccounts } from '../../kinds/funds/loanTotals';
import { planOf } from '../../kinds/loan/plan';
import { matches, paginate } from '../../platform/db/paging';
import { countOf } from '../../platform/db/tallies';
import type { Scope } from '../../platform/write/scope';
import type { RowOf } from '../../requests/kinds';
import { NAME, nameOf } from '../../requests/present';

export type Arrear = z.output<typeof arrear>;

/** An installment is unpaid while more is owed than it should have left. */
function overdueIn(scope: Scope) {
  const ages = AGE_LIMITS.map(
    ([age, days]) => sql`when min(due_date) >= ${addDays(scope.today, -days)} then ${sql.lit(age)}`,
  );
  return loansWithAccounts(scope)
    .innerJoin('installments', 'loanId', 'loans.id')
    .select(['loans.id', 'reference', 'memberId', 'warnedAt'])
    .select([
      sql<Kobo>`max(balance)`.as('owed'),
      sql<Kobo>`max(balance) - min(owed_after)`.as('overdue'),
      sql<Day>`min(due_date)`.as('oldest'),
      sql<Age>`case ${sql.join(ages, sql` `)} else 'over-90' end`.as('age'),
    ])
    .where('status', '=', 'APPROVED')
    .where('balance', '>', ZERO)
    .where('dueDate', '<', scope.today)
    .whereRef('owedAfter', '<', 'balance')
    .groupBy('loans.id');
}

const withBorrowers = (scope: Scope, overdue: ReturnType<typeof overdueIn>) =>
  scope.db
    .selectFrom(overdue.as('arrears'))
    .innerJoin('members', 'members.id', 'memberId')
    .selectAll('arrears')
    .select(NAME);

const present = ({ today }: Scope, row: InferResult<ReturnType<typeof withBorrowers>>[number]): Arrear => ({
  id: row.id,
  loanReferenceNumber: row.reference,
  member: nameOf(row),
  outstandingLoanBalance: row.owed,
  overdueAmount: row.overdue,
  oldestDueDate: row.oldest,
  daysOverdue: daysFrom(row.oldest, today),
  age: row.age,
  warnedAt: row.warnedAt,
});

export async function findArrear(scope: Scope, loanId: number): Promise<Arrear | undefined> {
  const row = await withBorrowers(scope, overdueIn(scope).where('loans.id', '=', loanId)).executeTakeFirst();
  return row && present(scope, row);
}

export async function pageOfArrears(
  scope: Scope,
  query: z.output<typeof arrearsQuery>,
): Promise<z.output<typeof arrearsPage>> {
  let list = withBorrowers(scope, overdueIn(scope)).orderBy('oldest').orderBy('arrears.id');
  if (query.status) list = list.where('age', '=', query.status);
  if (query.search) list = list.where(matches(query.search, ['reference', 'members.searchText']));
  const sums = await scope.db
    .selectFrom(overdueIn(scope).as('arrears'))
    .select(['age', sql<Kobo>`sum(overdue)`.as('total'), sql<number>`count(*)`.as('count')])
    .groupBy('age')
    .execute();
  const counted = (): Promise<number> =>
    Promise.resolve(countOf(sums.filter(({ age }) => age === (query.status ?? age))));
  const page = await paginate(
    list,
    query,
    (rows) => rows.map((row) => present(scope, row)),
    query.search ? undefined : counted,
  );
  const totals = Object.keys(AGES).map((age) => [age, sums.find((each) => each.age === age)?.total ?? ZERO]);
  return { ...page, totals: Object.fromEntries(totals) as Record<Age, Kobo> };
}

/** None until the loan is approved. */
export async function installmentsOf(scope: Scope, loan: RowOf<'loan'>): Promise<DueInstallment[]> {
  if (!loan.approvedDate) return [];
  const payments = await scope.db
    .selectFrom('repayments')
    .select(['transactionDate as paidOn', 'amount'])
    .where((row) => row.and({ loanId: loan.id, status: 'APPROVED' }))
    .orderBy('transactionDate')
    .orderBy('id')
    .execute();
  return againstPayments(planOf(loan), payments, scope.today);
}
