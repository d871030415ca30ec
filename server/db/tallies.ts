// Running counts and sums of the lists that grow by a row for every member every month, and are too long to count.
import { sql, type Selectable } from 'kysely';
import { kobo } from '../../src/domain/money';
import { groupBy } from './sets';
import type { Db, Tables } from './tables';

/** A change to one part of a list. Both figures are negative for what leaves it. */
export type Tally = Omit<Selectable<Tables['tallies']>, 'cooperativeId'>;

export const countOf = (tallies: readonly Pick<Tally, 'count'>[]): number =>
  tallies.reduce((total, { count }) => total + count, 0);

export async function addToTallies(db: Db, cooperativeId: number, changes: readonly Tally[]): Promise<void> {
  const rows = [...groupBy(changes, ({ list, part }) => `${list} ${part}`).values()].map((same) =>
    same.reduce((all, each) => ({ ...all, count: all.count + each.count, amount: kobo(all.amount + each.amount) })),
  );
  await db
    .insertInto('tallies')
    .values(rows.map((row) => ({ ...row, cooperativeId })))
    .onConflict((conflict) =>
      conflict.columns(['cooperativeId', 'list', 'part']).doUpdateSet({
        count: sql`tallies.count + excluded.count`,
        amount: sql`tallies.amount + excluded.amount`,
      }),
    )
    .execute();
}

export const talliesOf = (db: Db, cooperativeId: number, list: Tally['list']): Promise<Tally[]> =>
  db
    .selectFrom('tallies')
    .select(['list', 'part', 'count', 'amount'])
    .where('cooperativeId', '=', cooperativeId)
    .where('list', '=', list)
    .execute();
