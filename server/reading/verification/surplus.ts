// Checks what the distributions shared against the income and expenses.
import { sql } from 'kysely';
import { toShare } from '../../../src/domain/distribution';
import { kobo, sum, ZERO, type Kobo } from '../../../src/domain/money';
import { standingDistributions } from '../../ledger/locks';
import { linesWithAccounts } from '../../ledger/postings';
import type { Scope } from '../../platform/write/scope';
import {
  adjustmentAfter,
  earningsOf,
  neverShared,
  surplusOf,
  within,
  type Earning,
} from '../../workflows/distributions/earnings';
import { sharedBy } from '../../workflows/distributions/queries';
import { differs } from './check';

type Distribution = Awaited<ReturnType<typeof standingDistributions>>[number];

/** Each distribution is worked out again from the entries that were there when it was posted. */
async function wronglyShared(
  scope: Scope,
  earnings: readonly Earning[],
  unreversed: readonly Distribution[],
): Promise<string[]> {
  const entries = await scope.db
    .selectFrom('entries')
    .select(['id', 'reference'])
    .where((row) => row.and({ cooperativeId: scope.cooperative.id, kind: 'distribution' }))
    .execute();
  return unreversed.flatMap((each) => {
    const postedAs = entries.find(({ reference }) => reference === each.reference)?.id ?? 0;
    const earnedBefore = earnings.filter(({ entryId }) => entryId < postedAs);
    const adjustment = adjustmentAfter(
      earnedBefore,
      unreversed.filter(({ id }) => id < each.id),
    );
    // A distribution without an adjustment was worked out by booking day, so it is checked against its own figures. The
    // next distribution makes up any difference.
    const due =
      each.adjustment === null
        ? kobo(each.income - each.expenses)
        : toShare(surplusOf(within(earnedBefore, each)), adjustment);
    return differs('The amount shared by', each.reference, sharedBy(each), 'by the income and expenses', due);
  });
}

/** What distributions and their reversals have moved, in all. */
async function sharedInLedger(scope: Scope): Promise<Kobo> {
  const { shared } = await linesWithAccounts(scope)
    .innerJoin('entries', 'entries.id', 'entryId')
    .select(sql<Kobo | null>`sum(case debit.kind when 'distributedSurplus' then amount else -amount end)`.as('shared'))
    .where('entries.cooperativeId', '=', scope.cooperative.id)
    .where('entries.kind', '=', 'distribution')
    .executeTakeFirstOrThrow();
  return shared ?? ZERO;
}

export async function surplusDifferences(scope: Scope): Promise<string[]> {
  const [earnings, unreversed] = [await earningsOf(scope), await standingDistributions(scope)];

  const accounted = sum([
    await sharedInLedger(scope),
    surplusOf(neverShared(earnings, unreversed)),
    adjustmentAfter(earnings, unreversed),
  ]);

  return [
    ...(await wronglyShared(scope, earnings, unreversed)),
    ...differs(
      'The surplus,',
      'shared and unshared,',
      accounted,
      'by all income less all expenses',
      surplusOf(earnings),
    ),
  ];
}
