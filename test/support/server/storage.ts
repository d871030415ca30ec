import { randomUUID } from 'node:crypto';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import pg from 'pg';
import { onTestFinished } from 'vitest';
import type { Database } from '../../../server/platform/db/database';
import { DATABASE_FILE, openAsItIs, openDatabase, type Place } from '../../../server/platform/db/open';
import type { Db } from '../../../server/platform/db/tables';

const ADMIN_URL = process.env.TEST_DATABASE_URL;

export const onPostgres = Boolean(ADMIN_URL);

async function administer(statement: string) {
  const client = new pg.Client(ADMIN_URL);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** An empty folder and, when TEST_DATABASE_URL is set, an empty PostgreSQL database. */
export async function freshStorage(postgres = onPostgres, template = 'template1', options = '') {
  const dataDir = await mkdtemp(join(tmpdir(), 'amana-test-'));
  const name = `amana_test_${randomUUID().replaceAll('-', '')}`;
  if (postgres) await administer(`create database ${name} template ${template} ${options}`);
  return {
    name,
    dataDir,
    databaseUrl: postgres ? Object.assign(new URL(ADMIN_URL!), { pathname: name }).href : undefined,
    async remove() {
      if (postgres) await administer(`drop database ${name} with (force)`);
      await rm(dataDir, { recursive: true, force: true });
    },
  };
}

/** The same, removed when the running test ends. */
export async function scratchStorage(postgres?: boolean) {
  const storage = await freshStorage(postgres);
  onTestFinished(() => storage.remove());
  return storage;
}

/** The tables that the database itself lists, but for the text indexes, whose layout depends on the order of writing. */
export const tablesIn = async (db: Db) =>
  (await db.introspection.getTables()).filter(({ name, isView }) => !isView && !/_text(_|$)/.test(name));

/** Every row of every table. */
export async function rowsIn(db: Db) {
  const tables: Record<string, string[]> = {};
  for (const { name } of await tablesIn(db)) {
    const { rows } = await sql`select * from ${sql.table(name)}`.execute(db);
    tables[name] = rows.map((row) => JSON.stringify(row)).sort();
  }
  return tables;
}

/** Reads the same rows in one statement, as lines of text, for the many tests that only compare two moments. */
export async function dumperOf(db: Db, postgres: boolean) {
  const selects = (await tablesIn(db)).map(({ name, columns }) => {
    const row = postgres ? 'one::text' : columns.map((column) => `quote("${column.name}")`).join(` || ',' || `);
    return `select '${name} ' || ${row} as line from ${name} as one`;
  });
  const all = sql.raw<{ line: string }>(selects.join(' union all '));
  const dump = async () => (await all.execute(db)).rows.map(({ line }) => line).sort();
  if (postgres) return dump;

  // The first number moves with each row that this connection writes, and the second with any other's commit.
  const version = sql`select total_changes(), data_version from pragma_data_version`;
  let last: { version: string; lines: string[] } | undefined;
  return async () => {
    const now = JSON.stringify((await version.execute(db)).rows);
    if (last?.version !== now) last = { version: now, lines: await dump() };
    return last.lines;
  };
}

/** Looks at a database on connections of its own, without migrating it. */
export async function inside<T>(place: Place, look: (db: Db, database: Database) => Promise<T>) {
  const database = await openAsItIs(place);
  return look(database.writer, database).finally(() => database.close());
}

async function migratedFile() {
  const storage = await freshStorage(false);
  await (await openDatabase(storage)).close();
  return readFile(join(storage.dataDir, DATABASE_FILE)).finally(() => storage.remove());
}

let template: Promise<Buffer> | undefined;

/** Open, with its tables. It is a copy of one that was migrated once, and SQLite does not wait for the disk. */
export async function freshDatabase(postgres = onPostgres) {
  const storage = await freshStorage(postgres, process.env.TEST_TEMPLATE);
  if (!postgres) await writeFile(join(storage.dataDir, DATABASE_FILE), await (template ??= migratedFile()));
  const database = await openDatabase(storage);
  if (!postgres) await sql`pragma synchronous = off`.execute(database.writer);
  return { database, storage };
}
