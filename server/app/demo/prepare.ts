import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { DATABASE_FILE, openDatabase } from '../../platform/db/open';
import { readSettings, StartupError, type Settings } from '../../platform/process/settings';
import { seedDemo } from './seed';

const UNFINISHED = 'unfinished-';
export const SAMPLE_STATEMENT = 'sample-statement.csv';

/** Reads only the settings that cannot lead to a real database, mail server or SMS provider. */
export function readDemoSettings(variables: Record<string, string | undefined>): Settings {
  const { PORT, HOST, DATA_DIR, PUBLIC_URL, LOG_LEVEL } = variables;
  const settings = readSettings({ PORT, HOST, DATA_DIR, PUBLIC_URL, LOG_LEVEL: LOG_LEVEL || 'warn' });
  return { ...settings, dataDir: join(settings.dataDir, 'demo'), backupDir: undefined };
}

export const hasDemo = (dataDir: string): boolean => existsSync(join(dataDir, DATABASE_FILE));

/** Seeds in a side folder and then moves the database into place, so a half-made demo is never served. */
export async function makeDemo(dataDir: string, now: Date): Promise<void> {
  const workshop = await mkdir(dataDir, { recursive: true, mode: 0o700 })
    .then(() => mkdtemp(join(dataDir, UNFINISHED)))
    .catch((error: Error) => {
      throw new StartupError(`Cannot make the demo in DATA_DIR: ${error.message}`);
    });
  const database = await openDatabase({ dataDir: workshop });
  try {
    await writeFile(join(dataDir, SAMPLE_STATEMENT), await seedDemo(database, now));
  } finally {
    await database.close();
  }
  // SQLite would apply a journal that a deleted demo left behind to the new file.
  const remove = (name: string): Promise<void> => rm(join(dataDir, name), { recursive: true, force: true });
  await Promise.all([remove(`${DATABASE_FILE}-wal`), remove(`${DATABASE_FILE}-shm`)]);
  await rename(join(workshop, DATABASE_FILE), join(dataDir, DATABASE_FILE));
  await Promise.all((await readdir(dataDir)).filter((name) => name.startsWith(UNFINISHED)).map(remove));
}
