import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import pg from 'pg';
import { onTestFinished } from 'vitest';
import { restoreBackup } from '../../server/platform/backup/restore';
import { openDatabase } from '../../server/platform/db/open';
import { openAppOn } from '../support/server/app';
import { freshStorage } from '../support/server/storage';
import { fileOf, pathIn } from './files';

/** The release's database on the engine under test, not yet upgraded. */
export async function releasedDatabase(release: string) {
  const storage = await freshStorage();
  if (storage.databaseUrl) {
    const client = new pg.Client(storage.databaseUrl);
    await client.connect();
    await client.query(fileOf(release, 'postgres.sql').toString()).finally(() => client.end());
  } else await writeFile(join(storage.dataDir, 'amana.db'), fileOf(release, 'amana.db'));
  return storage;
}

export async function restoredBackup(release: string) {
  const storage = await freshStorage();
  await restoreBackup(pathIn(release, 'backup'), storage);
  return storage;
}

/** Today's application on that storage, at the moment when the release gave its `replies` to `reader`. */
export async function upgraded(release: string, storage: Awaited<ReturnType<typeof freshStorage>>) {
  const { at, readerId, replies } = JSON.parse(fileOf(release, 'replies.json').toString());
  const app = await openAppOn({ database: await openDatabase(storage), storage });
  onTestFinished(() => app.close());
  app.clock.set(at);
  return { ...app, replies, reader: app.asUser(readerId) };
}
