import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Migrator, sql } from 'kysely';
import type { Database } from './database';
import { createPlatform } from './migrations/001-platform';
import { createPeople } from './migrations/002-people';
import { createLedger } from './migrations/003-ledger';
import { createWallets } from './migrations/004-wallets';
import { createContributions } from './migrations/005-contributions';
import { createLoansAndWithdrawals } from './migrations/006-loans';
import { createNotifications } from './migrations/007-notifications';
import { createBatches } from './migrations/008-batches';
import { createInvestments } from './migrations/009-investments';
import { createCorrectionsAndDistributions } from './migrations/010-books';
import { Schema } from './migrations/schema';
import { openPostgres } from './postgres';
import { openSqlite } from './sqlite';

export const DATABASE_FILE = 'amana.db';

const MIGRATIONS: Record<string, (schema: Schema) => Promise<void>> = {
  '001-platform': createPlatform,
  '002-people': createPeople,
  '003-ledger': createLedger,
  '004-wallets': createWallets,
  '005-contributions': createContributions,
  '006-loans': createLoansAndWithdrawals,
  '007-notifications': createNotifications,
  '008-batches': createBatches,
  '009-investments': createInvestments,
  '010-books': createCorrectionsAndDistributions,
};

async function migrate({ writer, ddl }: Database, isEmbedded: boolean): Promise<void> {
  const migrations = Object.fromEntries(
    Object.entries(MIGRATIONS).map(([name, up]) => [name, { up: (db: Schema['db']) => up(new Schema(db, ddl)) }]),
  );
  const migrator = new Migrator({ db: writer, provider: { getMigrations: () => Promise.resolve(migrations) } });
  // Kysely opens no transaction for SQLite's migrations, although SQLite can roll them back.
  if (isEmbedded) await sql`begin immediate`.execute(writer);
  const { error } = await migrator.migrateToLatest();
  if (isEmbedded) await sql.raw(error ? 'rollback' : 'commit').execute(writer);
  if (error) throw error;
}

export async function openDatabase(where: { dataDir: string; databaseUrl?: string }): Promise<Database> {
  if (!where.databaseUrl) mkdirSync(where.dataDir, { recursive: true, mode: 0o700 });
  const database = where.databaseUrl ? openPostgres(where.databaseUrl) : openSqlite(join(where.dataDir, DATABASE_FILE));
  try {
    await migrate(database, !where.databaseUrl);
  } catch (error) {
    await database.close();
    throw error;
  }
  return database;
}
