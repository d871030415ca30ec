import type { z } from 'zod';
import type { bookMonth } from '../../../src/contract/books';
import { formatMonth, monthOf, monthsBetween, shiftMonth, type Month } from '../../../src/domain/days';
import { mustExist } from '../../../src/domain/mustExist';
import { MOST_YEARS_BACK } from '../../../src/domain/slips';
import { standingDistributions } from '../../ledger/locks';
import { Refusal } from '../../platform/base/refusal';
import type { Scope } from '../../platform/write/scope';
import type { WriteScope } from '../../platform/write/write';
import { booksStart } from '../../requests/booksStart';

type BookMonth = z.output<typeof bookMonth>;

const locksIn = ({ db, cooperative }: Scope) =>
  db.selectFrom('lockedMonths').select(['month', 'lockedAt']).where('cooperativeId', '=', cooperative.id);

async function present(scope: Scope, months: readonly Month[]): Promise<BookMonth[]> {
  const locks = await locksIn(scope).orderBy('month').execute();
  const distributions = await standingDistributions(scope);
  return months.map((month) => {
    const lock = locks.find((each) => each.month >= month);
    const covering = distributions.find((each) => each.startMonth <= month && month <= each.endMonth);
    return {
      id: month,
      month,
      locked: !!lock,
      lockedAt: lock?.lockedAt ?? null,
      distribution: covering?.reference ?? null,
    };
  });
}

const getMonth = async (scope: Scope, month: Month): Promise<BookMonth> =>
  mustExist((await present(scope, [month]))[0]);

/** Newest first, back to the start of the books. The latest lock is always among them, so that it can be undone. */
export async function endedMonths(scope: Scope): Promise<BookMonth[]> {
  const start = await booksStart(scope);
  const latest = await locksIn(scope).orderBy('month', 'desc').limit(1).executeTakeFirst();
  const first = latest && latest.month < start ? latest.month : start;
  // A lock in a mistyped year must not bring every month since into the list.
  const isStray = first < shiftMonth(start, -MOST_YEARS_BACK * 12);
  const months = monthsBetween(isStray ? start : first, monthOf(scope.today));
  return present(scope, (isStray ? [first, ...months] : months).reverse());
}

/** Closes the books up to the end of the month. False if that very month had been locked before. */
export async function lockUpTo(
  { db, cooperative, now }: WriteScope,
  month: Month,
  lockedAt = now.toISOString(),
): Promise<boolean> {
  const added = await db
    .insertInto('lockedMonths')
    .values({ cooperativeId: cooperative.id, month, lockedAt })
    .onConflict((conflict) => conflict.doNothing())
    .returning('month')
    .execute();
  return added.length > 0;
}

export async function lockMonth(scope: WriteScope, month: Month): Promise<BookMonth> {
  if (month >= monthOf(scope.today))
    throw new Refusal(422, `${formatMonth(month)} has not ended, so it cannot be locked.`);
  if (!(await lockUpTo(scope, month))) throw new Refusal(409, `${formatMonth(month)} is already locked.`);
  scope.audit('cooperative', scope.cooperative.id, { month: formatMonth(month) });
  return getMonth(scope, month);
}

/** Opens this month and every later one. The earlier months of the books stay locked. */
export async function unlockMonth(scope: WriteScope, month: Month): Promise<BookMonth> {
  const { lockedAt } = await getMonth(scope, month);
  if (!lockedAt) throw new Refusal(409, `${formatMonth(month)} is not locked.`);
  // A month whose surplus has been shared must stay locked, since members were paid on its figures.
  const shared = (await standingDistributions(scope)).find(({ endMonth }) => endMonth >= month);
  if (shared) {
    const covered = formatMonth(shared.startMonth > month ? shared.startMonth : month);
    throw new Refusal(409, `${covered} is covered by distribution ${shared.reference}. Reverse that first.`);
  }
  await scope.db
    .deleteFrom('lockedMonths')
    .where('cooperativeId', '=', scope.cooperative.id)
    .where('month', '>=', month)
    .execute();
  if (month > (await booksStart(scope))) await lockUpTo(scope, shiftMonth(month, -1), lockedAt);
  scope.audit('cooperative', scope.cooperative.id, { month: formatMonth(month) });
  return getMonth(scope, month);
}
