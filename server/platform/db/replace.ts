// Puts other contents in a database's place, wholly or not at all.
import { existsSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { sql } from 'kysely';
import { syncFolder } from '../base/disk';
import { APPLICATION, errorCode, type Database } from './database';
import { tablesAfter } from './layout';
import { appliedMigrations, HISTORY, migrate, NewerDatabase } from './migrate';
import { DATABASE_FILE, type Place } from './open';
import { lockFile, openSqlite } from './sqlite';
import type { Db } from './tables';

export interface Replacement {
  /** How many migrations made the tables that `fill` expects. The rest run after it. */
  migrations: number;
  /** May add rows in any order, since references are checked once it has finished. */
  fill(database: Database, tx: Db): Promise<void>;
  overwrite: boolean;
}

const IN_USE = 'The database is in use. Stop the server first.';
const HAS_DATA = 'The database already holds data. To replace all of it, add --replace.';
const PARTS = ['', '-wal', '-shm'];

async function holdsRows(db: Db, tables: readonly string[]): Promise<boolean> {
  for (const table of tables) {
    if ((await sql`select 1 from ${sql.id(table)} limit 1`.execute(db)).rows.length > 0) return true;
  }
  return false;
}

async function namesIn(db: Db, query: ReturnType<typeof sql>): Promise<string[]> {
  return ((await query.execute(db)).rows as { name: string }[]).map(({ name }) => name);
}

/** A file too damaged to read counts as holding data. */
async function fileHoldsData(file: string): Promise<boolean> {
  if (!existsSync(file)) return false;
  let database: Database | undefined;
  try {
    const release = lockFile(file);
    if (!release) throw new Error(IN_USE);
    release();
    database = openSqlite(file);
    const tables = sql`select name from pragma_table_list where type = 'table' and name not glob 'kysely_*' and name not glob 'sqlite_*'`;
    return await holdsRows(database.reader, await namesIn(database.reader, tables));
  } catch (error) {
    if (/^SQLITE_(NOTADB|CORRUPT)/.test(errorCode(error))) return true;
    throw error;
  } finally {
    await database?.close();
  }
}

async function buildFile(file: string, replacement: Replacement): Promise<void> {
  const database = openSqlite(file);
  const { writer } = database;
  try {
    await writer.transaction().execute((tx) => migrate(database, tx, replacement.migrations));
    await sql`pragma foreign_keys = off`.execute(writer);
    await writer.transaction().execute((tx) => replacement.fill(database, tx));
    const [broken] = await namesIn(writer, sql`select "table" as name from pragma_foreign_key_check limit 1`);
    if (broken) throw new Error(`A row of ${broken} refers to a record that is missing.`);
    await sql`pragma foreign_keys = on`.execute(writer);
    await writer.transaction().execute((tx) => migrate(database, tx));
  } finally {
    await database.close();
  }
}

/** Builds a new file and moves it into place, so it works even where the old one is beyond reading. */
async function replaceFile(dataDir: string, replacement: Replacement): Promise<string | undefined> {
  const file = join(dataDir, DATABASE_FILE);
  const draft = `${file}.restoring-${process.pid}`;
  const remove = (name: string, parts = PARTS) => Promise.all(parts.map((part) => rm(name + part, { force: true })));
  async function isOccupied(): Promise<boolean> {
    const occupied = await fileHoldsData(file);
    if (occupied && !replacement.overwrite) throw new Error(HAS_DATA);
    return occupied;
  }

  await isOccupied();
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  try {
    await remove(draft);
    await buildFile(draft, replacement);
    // Asked again, since a server may have started meanwhile.
    const kept = (await isOccupied()) ? `${file}.replaced-${new Date().toISOString().replaceAll(':', '')}` : undefined;
    if (kept) for (const part of PARTS) if (existsSync(file + part)) await rename(file + part, kept + part);
    // SQLite would apply a journal that a deleted database left behind to the new file.
    await remove(file, PARTS.slice(1));
    await rename(draft, file);
    await syncFolder(dataDir);
    return kept;
  } finally {
    await remove(draft);
  }
}

/** Waits a little, since PostgreSQL still lists a connection for a moment after it is closed. */
async function requireAlone(tx: Db): Promise<void> {
  const others = sql`select 1 from pg_stat_activity
    where datname = current_database() and application_name = ${APPLICATION} and pid <> pg_backend_pid()`;
  for (let looks = 1; (await others.execute(tx)).rows.length > 0; looks++) {
    if (looks === 20) throw new Error(IN_USE);
    await sql`select pg_sleep(0.1), pg_stat_clear_snapshot()`.execute(tx);
  }
}

async function replaceTables(database: Database, tx: Db, replacement: Replacement): Promise<void> {
  await database.lockServer(tx);
  await requireAlone(tx);
  const applied = await appliedMigrations(database, tx).catch((error: unknown) => {
    if (!(error instanceof NewerDatabase)) throw error;
    throw new Error('The database is from a newer release of Amana. Restore into a new, empty one.');
  });
  const old = (await tablesAfter(applied.length)).map(({ name }) => name);
  if (!replacement.overwrite && (await holdsRows(tx, old))) throw new Error(HAS_DATA);
  for (const name of old) await sql`drop view if exists ${sql.id(`${name}_text`)}`.execute(tx);
  await sql`drop table if exists ${sql.join([HISTORY, ...old].map((name) => sql.id(name)))}`.execute(tx);

  await migrate(database, tx, replacement.migrations);
  const made = (await tablesAfter(replacement.migrations)).map(({ name }) => name);
  const { rows: references } = await sql<{ lift: string; restore: string }>`
    select format('alter table %s drop constraint %I', conrelid::regclass, conname) as lift,
      format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) as restore
    from pg_constraint where contype = 'f' and conrelid = any(${made}::regclass[])`.execute(tx);
  for (const { lift } of references) await sql.raw(lift).execute(tx);
  await replacement.fill(database, tx);
  // Without statistics, the checks below and the first queries would be planned for empty tables.
  await sql`analyze ${sql.join(made.map((name) => sql.id(name)))}`.execute(tx);
  for (const { restore } of references) await sql.raw(restore).execute(tx);
  await migrate(database, tx);
}

/** Returns where the former contents are kept, if they are. */
export async function replaceDatabase(place: Place, replacement: Replacement): Promise<string | undefined> {
  if (!place.databaseUrl) return replaceFile(place.dataDir, replacement);
  const database = (await import('./postgres')).openPostgres(place.databaseUrl);
  try {
    await database.requireUtf8();
    await database.writer.transaction().execute((tx) => replaceTables(database, tx, replacement));
    return undefined;
  } finally {
    await database.close();
  }
}
