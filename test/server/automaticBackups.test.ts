import { readdir, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { connect } from '../../server/app/start/main';
import { backUpBeforeMigration, backUpDaily } from '../../server/platform/backup/automatic';
import { readBackup } from '../../server/platform/backup/read';
import { restoreBackup } from '../../server/platform/backup/restore';
import { ALL_MIGRATIONS, appliedMigrations, migrate } from '../../server/platform/db/migrate';
import type { Place } from '../../server/platform/db/open';
import { readSettings } from '../../server/platform/process/settings';
import { inside, rowsIn, scratchStorage } from '../support/server/storage';

const LAST = ALL_MIGRATIONS.at(-1)!;
const june = (day: number, hour = 1) => new Date(Date.UTC(2027, 5, day, hour));

/** An embedded database with one upload, after so many migrations. */
async function installation(migrations?: number) {
  const settings = readSettings({ DATA_DIR: (await scratchStorage(false)).dataDir });
  await inside(settings, (db, database) => db.transaction().execute((tx) => migrate(database, tx, migrations)));
  await upload(settings, 'first');
  const folder = settings.backupDir!;
  const copies = async () =>
    Promise.all((await readdir(join(folder, 'uploads'))).map(async (name) => join(folder, 'uploads', name)));
  return {
    settings,
    folder,
    copies,
    backups: async () => (await readdir(folder)).filter((name) => name.endsWith('.amana')),
  };
}

const upload = (place: Place, id: string) =>
  inside(place, async (db) => {
    await db.insertInto('files').values({ id, uploadedBy: 1, contentType: 'image/png', uploadedAt: '' }).execute();
    await db
      .insertInto('fileContents')
      .values({ fileId: id, content: Buffer.from(id) })
      .execute();
  });

async function restored(file: string) {
  const target = await scratchStorage();
  await restoreBackup(file, target);
  return inside(target, rowsIn);
}

describe('the daily backup', () => {
  test('is made once a day, however many ask at once', async () => {
    const { settings, backups } = await installation();
    const made = await Promise.all([1, 2, 3].map((hour) => backUpDaily(settings, june(1, hour))));
    expect(made.filter(Boolean)).toHaveLength(1);
    expect(await backUpDaily(settings, june(1, 23))).toBeUndefined();
    await backUpDaily(settings, june(2));
    expect(await backups()).toEqual([expect.stringMatching(/^2027-06-01T/), '2027-06-02T010000Z-daily.amana']);
  });

  test('keeps the last 14, and one copy of each upload for as long as one of them needs it', async () => {
    const { settings, folder, backups, copies } = await installation();
    await backUpDaily(settings, june(1));
    const [first] = await copies();
    const { ino, mtimeMs } = await stat(first!);
    await writeFile(join(folder, 'my own.amana'), '');
    await writeFile(join(folder, '2027-06-01T020000Z-daily.amana.0a1b2c3d.partial'), 'Cut short by a crash');

    await upload(settings, 'erased');
    const second = await inside(settings, rowsIn);
    const needsBoth = await backUpDaily(settings, june(2));
    await inside(settings, (db) => db.deleteFrom('files').where('id', '=', 'erased').execute());
    for (let day = 3; day <= 15; day++) await backUpDaily(settings, june(day));
    expect(await restored(needsBoth!)).toEqual(second);

    const latest = await backUpDaily(settings, june(16));
    const days = Array.from(
      { length: 14 },
      (_, at) => `2027-06-${String(at + 3).padStart(2, '0')}T010000Z-daily.amana`,
    );
    expect(await backups()).toEqual([...days, 'my own.amana']);
    expect(await readdir(folder)).toHaveLength(14 * 2 + 2);
    expect(await copies()).toEqual([first]);
    expect(await stat(first!)).toMatchObject({ ino, mtimeMs });
    expect(await restored(latest!)).toEqual(await inside(settings, rowsIn));
  });

  test('is refused when an upload is damaged or gone, and the next one copies that upload again', async () => {
    const { settings, copies } = await installation();
    const file = (await backUpDaily(settings, june(1)))!;
    const [copy] = await copies();
    await writeFile(copy!, 'other');
    await expect(restored(file)).rejects.toThrow(`${copy} is missing or damaged`);
    await rm(copy!);
    await expect(restored(file)).rejects.toThrow(`${copy} is missing or damaged`);
    await backUpDaily(settings, june(2));
    expect(await restored(file)).toEqual(await inside(settings, rowsIn));
  });

  test('leaves nothing when the server stops under it', async () => {
    const { settings, folder } = await installation();
    expect(await backUpDaily(settings, june(1), AbortSignal.abort())).toBeUndefined();
    expect(await readdir(folder)).toEqual([]);
  });
});

describe('an upgrade', () => {
  test('first backs up the old tables, once', async () => {
    const { settings, folder, backups } = await installation(ALL_MIGRATIONS.length - 1);
    for (let start = 0; start < 2; start++) await (await connect(settings)).close();
    const names = await backups();
    expect(names).toEqual([expect.stringContaining(`Z-before-${LAST}.amana`)]);
    const parts = readBackup(join(folder, names[0]!));
    expect((await parts.next()).value.migrations).toEqual(ALL_MIGRATIONS.slice(0, -1));
    await parts.return(undefined);
    expect(await restored(join(folder, names[0]!))).toEqual(await inside(settings, rowsIn));
  });

  test('does not go ahead without that backup', async () => {
    const { settings, folder } = await installation(ALL_MIGRATIONS.length - 1);
    await writeFile(folder, 'A file where the folder should be');
    await expect(connect(settings)).rejects.toThrow(/^The database was not upgraded, since it cannot be backed up/);
    expect(await inside(settings, (db, database) => appliedMigrations(database, db))).not.toContain(LAST);
  });

  test('that fails at every restart pushes out no daily backup', async () => {
    const { settings, backups } = await installation();
    await backUpDaily(settings, june(1));
    for (const hour of [2, 3, 4]) await backUpBeforeMigration(settings, '999-next', june(1, hour));
    expect(await backups()).toEqual(['2027-06-01T010000Z-daily.amana', '2027-06-01T040000Z-before-999-next.amana']);
  });
});
