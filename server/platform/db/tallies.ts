// Running counts and sums of the lists that grow by a row for every member every month, and are too long to count.
import { sql, type Selectable } from 'kysely';
import { exactSum, type Kobo } from '../../../src/domain/money';
import { mustExist } from '../../../src/domain/mustExist';
import { groupBy } from '../base/sets';
import type { Database } from './database';
import type { Db, Tables } from './tables';

export type Tally = Omit<Selectable<Tables['tallies']>, 'cooperativeId'>;

/** Both figures are negative for what leaves a part. A number could not hold the sum of a long list of large amounts. */
export type TallyChange = Omit<Tally, 'amount'> & { amount: Kobo | bigint };

export const countOf = (tallies: readonly Pick<Tally, 'count'>[]): number =>
  tallies.reduce((total, { count }) => total + count, 0);

export async function addToTallies(db: Db, cooperativeId: number, changes: readonly TallyChange[]): Promise<void> {
  const rows = [...groupBy(changes, ({ list, part }) => `${list} ${part}`).values()].map((same) => ({
    ...mustExist(same[0]),
    cooperativeId,
    count: countOf(same),
    amount: sql<Kobo>`${exactSum(same.map(({ amount }) => amount))}`,
  }));
  await db
    .insertInto('tallies')
    .values(rows)
    .onConflict((conflict) =>
      conflict.columns(['cooperativeId', 'list', 'part']).doUpdateSet({
        count: sql`tallies.count + excluded.count`,
        amount: sql`tallies.amount + excluded.amount`,
      }),
    )
    .execute();
}

/**
 * A sum past 2^53 is rounded in a backup, and was rounded as it grew by Amana 0.1. So each list whose requests come to
 * that much is added up afresh. No cooperative's real money does, and any other wrong sum is left for `verify` to find.
 */
export async function mendRoundedSums(database: Database): Promise<void> {
  const huge = await database.reader
    .selectFrom('tallies')
    .select(['cooperativeId', 'list'])
    .groupBy(['cooperativeId', 'list'])
    // In floating point, since SQLite fails on a sum of integers past 2^63, and such a database must still open.
    .having(sql<boolean>`sum(amount * 1.0) between ${Number.MAX_SAFE_INTEGER} and 9e18`)
    .execute();
  for (const { cooperativeId, list } of huge) {
    const byRows = sql<Kobo>`(select coalesce(sum(amount), 0) from ${sql.table(list)}
      where cooperative_id = ${cooperativeId} and status = tallies.part)`;
    const isRounded = sql<boolean>`cooperative_id = ${cooperativeId} and list = ${list} and amount <> ${byRows}`;
    // Looked at first, so that a command need not wait for a running server's write.
    if (!(await database.reader.selectFrom('tallies').select('part').where(isRounded).executeTakeFirst())) continue;
    await database.writer.transaction().execute(async (tx) => {
      await database.lockCooperative(tx, cooperativeId);
      await tx.updateTable('tallies').set({ amount: byRows }).where(isRounded).execute();
    });
  }
}

export const talliesOf = (db: Db, cooperativeId: number, list: Tally['list']): Promise<Tally[]> =>
  db
    .selectFrom('tallies')
    .select(['list', 'part', 'count', 'amount'])
    .where('cooperativeId', '=', cooperativeId)
    .where('list', '=', list)
    .execute();
