import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { inGroup } from '../../server/platform/db/groupCommit';
import type { Db } from '../../server/platform/db/tables';
import { startApp } from '../support/server/app';

async function withWriter() {
  const app = await startApp();
  const { reader, writer } = app.runtime.database;
  const transactions = new Set<Db>();
  const save = (name: string, after?: (tx: Db) => Promise<unknown>) =>
    inGroup(writer, 1, async (tx) => {
      transactions.add(tx);
      await tx.insertInto('secrets').values({ name, value: 'grouped' }).execute();
      await after?.(tx);
      return name;
    });
  async function committed(): Promise<string[]> {
    const rows = await reader.selectFrom('secrets').select('name').where('value', '=', 'grouped').execute();
    return rows.map(({ name }) => name).sort();
  }
  return { save, committed, transactions };
}

const statusesOf = async (writes: Promise<unknown>[]): Promise<string[]> =>
  (await Promise.allSettled(writes)).map(({ status }) => status);

test('writes that arrive together share a transaction, and each gets its own result', async () => {
  const { save, committed, transactions } = await withWriter();
  expect(await Promise.all([save('a'), save('b'), save('c')])).toEqual(['a', 'b', 'c']);
  expect([transactions.size, await committed()]).toEqual([1, ['a', 'b', 'c']]);
});

test('one that is refused, or that the database rejects, is undone alone', async () => {
  const { save, committed } = await withWriter();
  const writes = [save('a'), save('b', () => Promise.reject(new Error('No.'))), save('a'), save('c')];
  expect(await statusesOf(writes)).toEqual(['fulfilled', 'rejected', 'rejected', 'fulfilled']);
  expect(await committed()).toEqual(['a', 'c']);
});

test('none succeeds if the transaction is lost after its turn, and the next write is unharmed', async () => {
  const { save, committed } = await withWriter();
  const writes = [save('a'), save('b', (tx) => sql`rollback`.execute(tx)), save('c')];
  expect(await statusesOf(writes)).toEqual(['rejected', 'rejected', 'rejected']);
  await save('d');
  expect(await committed()).toEqual(['d']);
});

test('a crowd is split between transactions, and none is dropped', async () => {
  const { save, committed, transactions } = await withWriter();
  const names = Array.from({ length: 70 }, (_, at) => `n${at}`).sort();
  expect(await Promise.all(names.map((name) => save(name)))).toEqual(names);
  expect([transactions.size, await committed()]).toEqual([3, names]);
});
