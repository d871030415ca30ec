// Automatic backups of the SQLite database. Beside each backup is a list of the uploaded files that it needs.
import { mkdir, readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { PARTIAL, writeWhole } from '../base/disk';
import { causeOf } from '../db/database';
import { lockFile } from '../db/sqlite';
import { StartupError, type Settings } from '../process/settings';
import { keepUpload, uploadsIn } from './uploads';
import { writeBackup } from './write';

type Where = Pick<Settings, 'dataDir' | 'backupDir'>;

const KEPT = 14;
const LIST = '.uploads';
const BACKUP = /^\d{4}-\d\d-\d\dT\d{6}Z-(daily|before-[\w-]+)\.amana$/;

const backupsIn = async (folder: string): Promise<string[]> =>
  (await readdir(folder)).filter((name) => BACKUP.test(name)).sort();

/** Deletes the backups not in `kept`, and the uploads that no kept backup needs. Other files are left alone. */
async function prune(folder: string, kept: readonly string[]): Promise<void> {
  for (const name of await readdir(folder)) {
    const owner = /^.*?\.amana/.exec(name)?.[0] ?? '';
    const isStale = name.endsWith(PARTIAL) || ([owner, owner + LIST].includes(name) && !kept.includes(owner));
    if (BACKUP.test(owner) && isStale) await rm(join(folder, name));
  }
  const needed = new Set<string>();
  for (const name of kept) {
    const list = await readFile(join(folder, name + LIST), 'utf8').catch(() => undefined);
    // Without its list, this backup may need any upload, so delete none.
    if (list === undefined) return;
    for (const hash of list.split('\n')) needed.add(hash);
  }
  for (const name of await readdir(uploadsIn(folder)).catch(() => [])) {
    if (/^[0-9a-f]{64}/.test(name) && !needed.has(name)) await rm(join(uploadsIn(folder), name));
  }
}

async function add(dataDir: string, folder: string, label: string, now: Date, signal?: AbortSignal): Promise<string> {
  const name = `${now.toISOString().replace(/:|\.\d+/g, '')}-${label}.amana`;
  const earlier = (await backupsIn(folder)).filter((each) => each !== name);
  const hashes = new Set<string>();
  async function store(content: Buffer): Promise<{ sha256: string }> {
    const sha256 = await keepUpload(folder, content);
    hashes.add(sha256);
    return { sha256 };
  }
  await writeBackup({ dataDir }, join(folder, name), { now, store, signal });
  await writeWhole(join(folder, name + LIST), [Buffer.from([...hashes].join('\n'))]);
  // Replace the last backup if it was for the same migration, or repeated failures would push out the daily ones.
  if (label !== 'daily' && earlier.at(-1)?.endsWith(`Z-${label}.amana`)) earlier.pop();
  await prune(folder, [...earlier.slice(1 - KEPT), name]);
  return join(folder, name);
}

/** Lets one process back up at a time. The lock is released if the process crashes. */
async function withLock<Result>(
  dataDir: string,
  folder: string,
  work: () => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  for (;;) {
    const release = lockFile(join(dataDir, 'backup.lock'));
    if (release) return work().finally(release);
    await wait(100 + Math.random() * 100, undefined, { signal });
  }
}

/** Makes today's backup and returns its path. Does nothing if this day in UTC already has one. */
export async function backUpDaily(
  { dataDir, backupDir }: Where,
  now: Date,
  signal?: AbortSignal,
): Promise<string | undefined> {
  if (!backupDir) return undefined;
  const isTodays = (name: string): boolean =>
    name.startsWith(now.toISOString().slice(0, 10)) && name.endsWith('Z-daily.amana');
  const addIfDue = async (): Promise<string | undefined> =>
    (await backupsIn(backupDir)).some(isTodays) ? undefined : add(dataDir, backupDir, 'daily', now, signal);
  return withLock(dataDir, backupDir, addIfDue, signal).catch((error: unknown) => {
    if (signal?.aborted) return undefined;
    throw error;
  });
}

export async function backUpBeforeMigration(
  { dataDir, backupDir }: Where,
  migration: string,
  now: Date,
): Promise<void> {
  if (!backupDir) return;
  await withLock(dataDir, backupDir, () => add(dataDir, backupDir, `before-${migration}`, now)).catch(
    (error: unknown) => {
      throw new StartupError(
        `The database was not upgraded, since it cannot be backed up in ${backupDir}: ${causeOf(error)}`,
      );
    },
  );
}
