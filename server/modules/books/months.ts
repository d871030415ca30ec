import type { z } from 'zod';
import type { bookMonth } from '../../../src/contract/books';
import { formatMonth, monthOf, monthsBetween, shiftMonth, type Month } from '../../../src/domain/days';
import { inChunks, known } from '../../db/sets';
import { Refusal } from '../../refusal';
import type { Scope } from '../../scope';
import type { WriteScope } from '../../write';
import { standingDistributions } from '../distributions/queries';

type BookMonth = z.output<typeof bookMonth>;

const locksIn = ({ db, cooperative }: Scope) =>
  db.selectFrom('lockedMonths').select(['month', 'lockedAt']).where('cooperativeId', '=', cooperative.id);

async function present(scope: Scope, months: readonly Month[]): Promise<BookMonth[]> {
  const locks = new Map((await locksIn(scope).execute()).map(({ month, lockedAt }) => [month, lockedAt]));
  const distributions = await standingDistributions(scope);
  return months.map((month) => ({
    id: month,
    month,
    locked: locks.has(month),
    lockedAt: locks.get(month) ?? null,
    distribution: distributions.find((each) => each.startMonth <= month && month <= each.endMonth)?.reference ?? null,
  }));
}

const getMonth = async (scope: Scope, month: Month): Promise<BookMonth> => known((await present(scope, [month]))[0]);

/** Newest first, back to the first entry, or to a month that was locked before it. */
export async function endedMonths(scope: Scope): Promise<BookMonth[]> {
  const entry = await scope.db
    .selectFrom('dayTotals')
    .select('bookedOn')
    .where('cooperativeId', '=', scope.cooperative.id)
    .orderBy('bookedOn')
    .limit(1)
    .executeTakeFirst();
  const lock = await locksIn(scope).orderBy('month').limit(1).executeTakeFirst();
  const booked = monthOf(entry?.bookedOn ?? scope.today);
  const first = lock && lock.month < booked ? lock.month : booked;
  return present(scope, monthsBetween(first, monthOf(scope.today)).reverse());
}

/** Leaves alone those that are locked already. */
export async function lockMonths({ db, cooperative, now }: WriteScope, first: Month, last: Month): Promise<void> {
  await inChunks(monthsBetween(first, shiftMonth(last, 1)), (months) =>
    db
      .insertInto('lockedMonths')
      .values(months.map((month) => ({ cooperativeId: cooperative.id, month, lockedAt: now.toISOString() })))
      .onConflict((conflict) => conflict.doNothing())
      .execute(),
  );
}

export async function lockMonth(scope: WriteScope, month: Month): Promise<BookMonth> {
  if (month >= monthOf(scope.today))
    throw new Refusal(422, `${formatMonth(month)} has not ended, so it cannot be locked.`);
  if ((await getMonth(scope, month)).locked) throw new Refusal(409, `${formatMonth(month)} is already locked.`);
  await lockMonths(scope, month, month);
  scope.audit('cooperative', scope.cooperative.id, { month: formatMonth(month) });
  return getMonth(scope, month);
}

export async function unlockMonth(scope: WriteScope, month: Month): Promise<BookMonth> {
  const { locked, distribution } = await getMonth(scope, month);
  if (!locked) throw new Refusal(409, `${formatMonth(month)} is not locked.`);
  // Income booked there afterwards would never be shared, and the shares would no longer follow from the books.
  if (distribution) {
    throw new Refusal(409, `${formatMonth(month)} is covered by distribution ${distribution}. Reverse that first.`);
  }
  await scope.db
    .deleteFrom('lockedMonths')
    .where((row) => row.and({ cooperativeId: scope.cooperative.id, month }))
    .execute();
  scope.audit('cooperative', scope.cooperative.id, { month: formatMonth(month) });
  return getMonth(scope, month);
}
