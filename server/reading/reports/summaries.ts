import { sql } from 'kysely';
import type { z } from 'zod';
import type {
  contributionsSummary,
  loansSummary,
  repaymentsSummary,
  usersSummary,
} from '../../../src/contract/dashboard';
import { sum, type Kobo } from '../../../src/domain/money';
import { REQUEST_STATUSES, LOAN_STATUSES, type LoanStatus } from '../../../src/domain/statuses';
import { totalsAt } from '../../ledger/totals';
import { countOf, talliesOf } from '../../platform/db/tallies';
import type { Scope } from '../../platform/write/scope';

const COUNT = sql<number>`count(*)`.as('count');

/** Adds up the count and one amount column of the groups that have one of these statuses. */
function summaryOf<Column extends string>(
  groups: readonly ({ status: string; count: number } & Record<NoInfer<Column>, Kobo>)[],
  column: Column,
  statuses: readonly LoanStatus[],
) {
  const chosen = groups.filter((group) => statuses.some((status) => status === group.status));
  return { totalAmount: sum(chosen.map((group) => group[column])), totalCount: countOf(chosen) };
}

async function payments({ db, cooperative }: Scope, table: 'contributions' | 'repayments') {
  const groups = (await talliesOf(db, cooperative.id, table)).map((tally) => ({ ...tally, status: tally.part }));
  return {
    all: summaryOf(groups, 'amount', REQUEST_STATUSES),
    approved: summaryOf(groups, 'amount', ['APPROVED']),
    pending: summaryOf(groups, 'amount', ['PENDING']),
  };
}

export async function summariseContributions(scope: Scope): Promise<z.output<typeof contributionsSummary>> {
  const { all, approved, pending } = await payments(scope, 'contributions');
  return { contributionSummary: all, approvedContributionSummary: approved, pendingContributionSummary: pending };
}

export async function summariseRepayments(scope: Scope): Promise<z.output<typeof repaymentsSummary>> {
  const { all, approved, pending } = await payments(scope, 'repayments');
  return { loanRepaymentSummary: all, approvedLoanRepaymentSummary: approved, pendingLoanRepaymentSummary: pending };
}

export async function summariseLoans(scope: Scope): Promise<z.output<typeof loansSummary>> {
  const groups = await scope.db
    .selectFrom('loans')
    .select([
      'status',
      COUNT,
      sql<Kobo>`sum(amount + coalesce(topped_up, 0))`.as('asked'),
      sql<Kobo>`sum(approved_amount + coalesce(topped_up, 0))`.as('lent'),
    ])
    .where('cooperativeId', '=', scope.cooperative.id)
    .groupBy('status')
    .execute();
  const owed = (await totalsAt(scope, scope.today))('loan');
  return {
    loanSummary: summaryOf(groups, 'asked', LOAN_STATUSES),
    approvedLoanSummary: summaryOf(groups, 'lent', ['APPROVED', 'CLOSED']),
    closedLoanSummary: summaryOf(groups, 'lent', ['CLOSED']),
    outstandingLoanSummary: { ...summaryOf(groups, 'lent', ['APPROVED']), totalAmount: owed },
  };
}

export async function summariseUsers({ db, cooperative }: Scope): Promise<z.output<typeof usersSummary>> {
  const [userSummary, memberSummary] = await Promise.all([
    db
      .selectFrom('users')
      .select([sql<number>`count(*)`.as('totalUsers'), sql<number>`coalesce(sum(active), 0)`.as('totalActive')])
      .where('cooperativeId', '=', cooperative.id)
      .where('deleted', '=', 0)
      .executeTakeFirstOrThrow(),
    db
      .selectFrom('members')
      .select(sql<number>`count(*)`.as('totalMembers'))
      .where('cooperativeId', '=', cooperative.id)
      .where('closed', '=', 0)
      .executeTakeFirstOrThrow(),
  ]);
  return { userSummary, memberSummary };
}
