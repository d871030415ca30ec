import { tmpdir } from 'node:os';
import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { requireFreeSpace } from '../../server/platform/db/diskWatch';
import { inGroup } from '../../server/platform/db/groupCommit';
import type { Db } from '../../server/platform/db/tables';
import { loggerFor } from '../../server/platform/process/log';
import { startApp } from '../support/server/app';
import { ok } from '../support/server/client';
import { MEGABYTE, pngOf } from '../support/server/crowds';
import { onPostgres } from '../support/server/storage';

const FULL = onPostgres ? '53100' : 'SQLITE_FULL';

/** Leaves no room for anything large, until the function that it returns is called. */
async function fillDisk(db: Db) {
  const run = (statement: string) => sql.raw(statement).execute(db);
  if (!onPostgres) {
    await run('pragma max_page_count = 1');
    return () => run('pragma max_page_count = 1000000');
  }
  await run(`create function no_room() returns trigger language plpgsql as $$ begin raise disk_full; end $$`);
  for (const table of ['file_contents', 'secrets']) {
    await run(`create trigger no_room before insert on ${table} execute function no_room()`);
  }
  return () => run('drop function no_room cascade');
}

test('a write gets 503 and logs the cause, and /health gets 503 until there is room again', async () => {
  const lines: string[] = [];
  const app = await startApp({ logger: loggerFor({ logLevel: 'error' }, { write: (line) => void lines.push(line) }) });
  const makeRoom = await fillDisk(app.db);
  await app.refuses(503, /unavailable/, () => app.admin.upload(pngOf(MEGABYTE)));
  await ok(app.admin.get('/roles'));
  for (let look = 0; look < 2; look++) await app.refuses(503, /unavailable/, () => app.visitor.get('/health'));
  expect(lines.map((line) => JSON.parse(line).err.code)).toEqual([FULL, FULL, FULL]);

  await makeRoom();
  // Trials are some seconds apart.
  vi.useFakeTimers({ toFake: ['performance'] }).advanceTimersByTime(60 * 60_000);
  onTestFinished(() => void vi.useRealTimers());
  await app.unchangedBy(() => ok(app.visitor.get('/health')));
  await ok(app.admin.upload(pngOf(MEGABYTE)));
});

test('writes that share a commit fail with the cause, and not with what it did to their transaction', async () => {
  const app = await startApp();
  await fillDisk(app.db);
  const save = (name: string) =>
    inGroup(app.db, 1, (tx) =>
      tx
        .insertInto('secrets')
        .values({ name, value: 'x'.repeat(MEGABYTE) })
        .execute(),
    );
  const outcomes = await Promise.allSettled([save('a'), save('b')]);
  expect(outcomes).toMatchObject([{ reason: { code: FULL } }, { reason: { code: FULL } }]);
});

test('too little free space is seen before any write has failed', async () => {
  await requireFreeSpace(tmpdir(), MEGABYTE);
  await expect(requireFreeSpace(tmpdir(), 2 ** 40 * MEGABYTE)).rejects.toThrow('The disk has less than');
});
