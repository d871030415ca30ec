import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { findAccount, type Account } from '../../people/directory/actors';
import { DATABASE_FILE } from '../../platform/db/open';
import { readSettings, StartupError, type Settings } from '../../platform/process/settings';
import type { Runtime } from '../../platform/write/scope';
import { addressOf, connect } from '../start/main';

export function requireDatabase({ databaseUrl, dataDir }: Settings): void {
  if (databaseUrl || existsSync(join(dataDir, DATABASE_FILE))) return;
  throw new StartupError(`There is no database in ${dataDir}. Set DATA_DIR or DATABASE_URL as for the server.`);
}

/** Runs a command on the server's database. Any mail that it queues is sent by the server. */
export async function withRuntime(
  work: (runtime: Runtime) => Promise<void>,
  { mayCreate = false } = {},
): Promise<void> {
  const settings = readSettings(process.env);
  if (!mayCreate) requireDatabase(settings);
  const database = await connect(settings);
  const publicUrl = settings.publicUrl ?? addressOf(settings.host, settings.port);
  try {
    await work({ database, clock: { now: () => new Date() }, publicUrl, mailQueued: () => undefined });
  } finally {
    await database.close();
  }
}

export const USER = { name: 'user', meaning: 'A username or email address' };

export async function accountNamed({ database }: Runtime, name: string): Promise<Account> {
  const account = await findAccount(database.reader, name);
  if (!account) throw new StartupError(`There is no user ${name}.`);
  return account;
}

/** Without a prefix, the server's only cooperative. */
export async function cooperativeWith({ database }: Runtime, prefix: string | undefined): Promise<number> {
  const all = await database.reader.selectFrom('cooperatives').select(['id', 'codePrefix']).orderBy('id').execute();
  const found = all.find((each) => (prefix ? each.codePrefix === prefix : all.length === 1));
  if (found) return found.id;
  const problem = prefix ? `No cooperative has the prefix ${prefix}.` : 'Please give --cooperative.';
  throw new StartupError(`${problem} This server has ${all.map((each) => each.codePrefix).join(', ')}.`);
}
