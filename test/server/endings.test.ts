// A request that was reversed or taken back is DECLINED, and says which it was.
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { releasedDatabase, upgraded } from '../released/open';
import { ok } from '../support/server/client';
import { REQUESTS } from '../support/server/requests';
import { inside } from '../support/server/storage';
import { startTreasury } from '../support/server/treasury';

test.each(['loan', 'withdrawal'] as const)('a reversed %s keeps what had been approved', async (kind) => {
  const app = await startTreasury();
  const { ask, reread } = await REQUESTS[kind]!(await app.addHolder());
  const record = await ask();
  await ok(app.approve(kind, record, 600.25));
  expect(await reread(record)).not.toHaveProperty('reversedAmount');

  await app.reverse(record);
  expect(await reread(record)).toMatchObject({
    requestStatus: 'DECLINED',
    endedAs: 'REVERSED',
    requestAmount: 1000,
    [kind === 'loan' ? 'approvedLoanAmount' : 'approvedWithdrawalAmount']: 0,
    reversedAmount: 600.25,
  });
});

test('the upgrade marks what the first release had reversed or taken back, and nothing else', async () => {
  const storage = await releasedDatabase('63cbbfe');
  const [takenBack, declined] = await inside(storage, async (db) => {
    const pending = await sql<{ id: number }>`select id from contributions where status = 'PENDING'`.execute(db);
    const ids = pending.rows.map(({ id }) => id);
    // An officer may type anything, so the second only reads like a reversal.
    for (const [at, comment] of ['Taken back by the member.', 'Reversed: by the bank'].entries()) {
      await sql`update contributions set status = 'DECLINED', comment = ${comment} where id = ${ids[at]}`.execute(db);
    }
    return ids;
  });
  const { db } = await upgraded('63cbbfe', storage);
  const ended = (table) => db.selectFrom(table).selectAll().where('endedAs', 'is not', null).execute();

  expect(declined).toBeDefined();
  expect(await ended('contributions')).toMatchObject([{ id: takenBack, endedAs: 'TAKEN_BACK' }]);
  expect(await ended('corrections')).toMatchObject([{ amount: 900_000_00, endedAs: 'REVERSED' }]);
  expect(await ended('openingBalances')).toMatchObject([{ endedAs: 'REVERSED' }]);
  expect(await ended('loans')).toEqual([]);
});
