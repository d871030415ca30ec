import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Database } from './database';
import { ALL_MIGRATIONS, appliedMigrations, migrate } from './migrate';
import { openSqlite } from './sqlite';
import { mendRoundedSums } from './tallies';

export const DATABASE_FILE = 'amana.db';

export interface Place {
  dataDir: string;
  databaseUrl?: string;
}

/** With whatever tables it has. */
export async function openAsItIs({ dataDir, databaseUrl }: Place): Promise<Database> {
  if (databaseUrl) return (await import('./postgres')).openPostgres(databaseUrl);
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  return openSqlite(join(dataDir, DATABASE_FILE));
}

/** With its tables up to date. `beforeUpgrade` hears of the first migration due on a database that is not new. */
export async function openDatabase(
  place: Place,
  beforeUpgrade?: (migration: string) => Promise<void>,
): Promise<Database> {
  const database = await openAsItIs(place);
  try {
    await database.requireUtf8();
    const { length: done } = await appliedMigrations(database, database.reader);
    const next = ALL_MIGRATIONS[done];
    if (next !== undefined) {
      if (done > 0) await beforeUpgrade?.(next);
      await database.writer.transaction().execute((tx) => migrate(database, tx));
    }
    await mendRoundedSums(database);
    return database;
  } catch (error) {
    await database.close();
    throw error;
  }
}
