import { existsSync } from 'node:fs';
import { readdir, readFile, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { sql } from 'kysely';
import { afterAll, describe, expect, test } from 'vitest';
import { restoreBackup } from '../../server/platform/backup/restore';
import { writeBackup } from '../../server/platform/backup/write';
import { ALL_MIGRATIONS, appliedMigrations } from '../../server/platform/db/migrate';
import { openDatabase, type Place } from '../../server/platform/db/open';
import { newConfiguration } from '../../src/domain/configuration';
import { openApp } from '../support/server/app';
import { ok } from '../support/server/client';
import { PNG } from '../support/server/files';
import { officeOf } from '../support/server/office';
import { inside, onPostgres, rowsIn, scratchStorage } from '../support/server/storage';

const app = officeOf(await openApp());
afterAll(() => app.close());
const ada = await app.addHolder(100_000, { firstName: 'Adéọlá "\\\u2028🙂' });
await ada.loanOf(12_000);
await ada.walletWith(1000);
await ok(ada.upload(Buffer.concat([PNG, Buffer.alloc(200_000, 'many chunks')])));
const { last: lastMail } = await app.db
  .selectFrom('outbox')
  .select((row) => row.fn.max('id').as('last'))
  .executeTakeFirstOrThrow();
await app.db.deleteFrom('outbox').where('id', '=', lastMail).execute();

const now = app.clock.now();
const original = await app.snapshot();
const file = join(app.storage.dataDir, 'whole.amana');
await writeBackup(app.storage, file, { now });
const packed = await readFile(file);
const text = gunzipSync(packed).toString();

const contentsOf = (place: Place) => inside(place, rowsIn);

async function saved(content: Buffer) {
  const name = join((await scratchStorage(false)).dataDir, 'given.amana');
  await writeFile(name, content);
  return name;
}

async function occupied(postgres: boolean) {
  const target = await scratchStorage(postgres);
  await restoreBackup(file, target);
  await inside(target, (db) => db.updateTable('cooperatives').set({ name: 'Since changed' }).execute());
  return target;
}

describe.for([
  { engine: 'SQLite', postgres: false },
  { engine: 'PostgreSQL', postgres: true },
])('a restore into $engine', ({ postgres }) => {
  const check = test.skipIf(postgres && !onPostgres);

  check('brings every row of every table, gives no number twice, and keeps the guards', async () => {
    const target = await scratchStorage(postgres);
    const rows = Object.values(original).flat().length;
    expect(await restoreBackup(file, target)).toEqual({ rows, takenAt: now.toISOString() });
    expect(await contentsOf(target)).toEqual(original);
    await inside(target, async (db) => {
      const mail = { cooperativeId: 1, channel: 'MAIL' as const, recipient: 'a', subject: 'b' };
      expect(await db.insertInto('outbox').values(mail).returning('id').execute()).toEqual([{ id: lastMail + 1 }]);
      await expect(db.deleteFrom('lines').execute()).rejects.toThrow('append-only');
      const orphan = db.insertInto('outbox').values({ ...mail, cooperativeId: 99 });
      await expect(orphan.execute()).rejects.toThrow(/foreign key/i);
    });
  });

  check('overwrites data only when asked, and never under a running server', async () => {
    const target = await occupied(postgres);
    const before = await contentsOf(target);
    await expect(restoreBackup(file, target)).rejects.toThrow('already holds data');
    const running = await openDatabase(target);
    await expect(restoreBackup(file, target, { overwrite: true }).finally(() => running.close())).rejects.toThrow(
      'in use',
    );
    expect(await contentsOf(target)).toEqual(before);

    const { kept } = await restoreBackup(file, target, { overwrite: true });
    expect(await contentsOf(target)).toEqual(original);
    if (!postgres) expect(await readFile(kept!, 'utf8')).toContain('Since changed');
  });

  check('takes a database that has tables and no rows', async () => {
    const target = await scratchStorage(postgres);
    await (await openDatabase(target)).close();
    await restoreBackup(file, target);
    expect(await contentsOf(target)).toEqual(original);
  });

  check('names what is wrong with a file, and changes nothing', async () => {
    const edited = (from: string | RegExp, to: string) => gzipSync(text.replace(from, to));
    const flipped = (at: number) => Buffer.from(packed.map((byte, index) => (index === at ? byte ^ 1 : byte)));
    const cases: [Buffer, string | RegExp][] = [
      [Buffer.alloc(0), 'not a backup'],
      [PNG, 'not a backup'],
      [gzipSync('Minutes of the meeting'), 'not a backup'],
      [packed.subarray(0, packed.length >> 1), 'damaged'],
      [packed.subarray(0, -1), 'damaged'],
      [flipped(packed.length >> 1), 'damaged'],
      [flipped(packed.length - 6), 'damaged'],
      [edited(/{"end".*\n/, ''), 'damaged'],
      [edited(/\n\[.*\n/, '\n'), 'damaged'],
      [edited('"version":1', '"version":2'), /newer release.*format 2/],
      [edited(']}\n', ',"999-later"]}\n'), /newer release.*999-later/],
      [edited('"table":"lines"', '"table":"other"'), 'tables are not those'],
      // Found only once every row is in.
      [edited(/("table":"counters".*\n)\[1,/, '$1[99,'), /counters/],
    ];
    const target = await occupied(postgres);
    const [before, files] = [await contentsOf(target), await readdir(target.dataDir)];
    for (const [content, message] of cases) {
      await expect(restoreBackup(await saved(content), target, { overwrite: true })).rejects.toThrow(message);
    }
    await expect(restoreBackup(`${file}.absent`, target)).rejects.toThrow('no such file');
    expect([await contentsOf(target), await readdir(target.dataDir)]).toEqual([before, files]);
  });

  check('opens version 1 as it is documented, and takes its older tables through the migrations', async () => {
    const at = '2026-01-01T00:00:00.000Z';
    const table = (name: string, columns: string, more?: object) => ({
      table: name,
      columns: columns.split(' '),
      ...more,
    });
    const lines = [
      { format: 'amana-backup', version: 1, takenAt: at, migrations: ['001-platform'] },
      table('file_contents', 'content file_id'),
      [{ base64: PNG.toString('base64') }, 'dot'],
      table('files', 'id uploaded_by content_type attached uploaded_at'),
      ['dot', 1, 'image/png', 1, at],
      table('cooperatives', 'id name time_zone code_prefix configuration profile created_at', { lastSerial: 4 }),
      [4, 'Old Society', 'Africa/Lagos', 'OLD', JSON.stringify(newConfiguration('OLD')), '{}', at],
      table('secrets', 'name value'),
      table('counters', 'cooperative_id name value'),
      table('idempotency_keys', 'user_id route key fingerprint result used_at'),
      table('audit_records', 'id cooperative_id actor_id action subject_kind subject_id details recorded_at'),
      table('outbox', 'id cooperative_id channel member_id recipient subject body attempts due_at sent_at last_error'),
      { end: true, rows: 3 },
    ];
    const target = await scratchStorage(postgres);
    await restoreBackup(await saved(gzipSync(lines.map((line) => `${JSON.stringify(line)}\n`).join(''))), target);
    await inside(target, async (db, database) => {
      expect(await appliedMigrations(database, db)).toEqual(ALL_MIGRATIONS);
      expect(await db.selectFrom('cooperatives').select(['id', 'name']).execute()).toEqual([
        { id: 4, name: 'Old Society' },
      ]);
      expect(await db.selectFrom('fileContents').selectAll().execute()).toEqual([{ fileId: 'dot', content: PNG }]);
    });
  });
});

test('a restore replaces an embedded database that is beyond reading, and keeps it', async () => {
  const target = await scratchStorage(false);
  const wreck = 'Not a database any more. '.repeat(100);
  await writeFile(join(target.dataDir, 'amana.db'), wreck);
  await expect(restoreBackup(file, target)).rejects.toThrow('--replace');
  const { kept } = await restoreBackup(file, target, { overwrite: true });
  expect([await contentsOf(target), await readFile(kept!, 'utf8')]).toEqual([original, wreck]);
});

test.skipIf(!onPostgres)("another program's table in PostgreSQL is neither copied nor dropped", async () => {
  const target = await occupied(true);
  await inside(target, (db) => sql`create table minutes as select 'Kept' as words`.execute(db));
  const again = join(target.dataDir, 'again.amana');
  await writeBackup(target, again, { now });
  expect(gunzipSync(await readFile(again)).toString()).not.toContain('minutes');
  await restoreBackup(file, target, { overwrite: true });
  expect(await contentsOf(target)).toEqual({ ...original, minutes: ['{"words":"Kept"}'] });
});

describe('a backup', () => {
  test('is for its owner alone', async () => {
    expect((await stat(file)).mode & 0o777).toBe(0o600);
  });

  test('that fails midway leaves nothing', async () => {
    const { dataDir } = await scratchStorage(false);
    const store = () => Promise.reject(new Error('Disk full'));
    await expect(writeBackup(app.storage, join(dataDir, 'half.amana'), { now, store })).rejects.toThrow('Disk full');
    await expect(writeBackup(app.storage, join(dataDir, 'no', 'folder'), { now })).rejects.toThrow('ENOENT');
    expect(await readdir(dataDir)).toEqual([]);
  });

  test('holds up no request, and has nothing of what is written meanwhile', async () => {
    const [target, before] = [await scratchStorage(), await app.snapshot()];
    const during = join(target.dataDir, 'during.amana');
    async function store(content: Buffer) {
      await ok(app.approve('withdrawal', await ok(ada.withdraw(100))));
      expect(existsSync(during)).toBe(false);
      return { base64: content.toString('base64') };
    }
    await writeBackup(app.storage, during, { now, store });
    await restoreBackup(during, target);
    expect(await contentsOf(target)).toEqual(before);
    expect(await app.snapshot()).not.toEqual(before);
  });
});
