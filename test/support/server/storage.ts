import { randomUUID } from 'node:crypto';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import pg from 'pg';
import { DATABASE_FILE, openDatabase } from '../../../server/db/open';

const ADMIN_URL = process.env.TEST_DATABASE_URL;

export const onPostgres = Boolean(ADMIN_URL);

async function administer(statement: string) {
  const client = new pg.Client(ADMIN_URL);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** An empty folder and, when TEST_DATABASE_URL is set, an empty PostgreSQL database. */
export async function freshStorage() {
  const dataDir = await mkdtemp(join(tmpdir(), 'amana-test-'));
  const name = `amana_test_${randomUUID().replaceAll('-', '')}`;
  if (ADMIN_URL) await administer(`create database ${name}`);
  return {
    dataDir,
    databaseUrl: ADMIN_URL ? Object.assign(new URL(ADMIN_URL), { pathname: name }).href : undefined,
    async remove() {
      if (ADMIN_URL) await administer(`drop database ${name} with (force)`);
      await rm(dataDir, { recursive: true, force: true });
    },
  };
}

async function migratedFile() {
  const storage = await freshStorage();
  await (await openDatabase(storage)).close();
  return readFile(join(storage.dataDir, DATABASE_FILE)).finally(() => storage.remove());
}

let template: Promise<Buffer> | undefined;

/** Open, with its tables. For SQLite it is a copy of one that was migrated once, and it does not wait for the disk. */
export async function freshDatabase() {
  const storage = await freshStorage();
  if (!onPostgres) await writeFile(join(storage.dataDir, DATABASE_FILE), await (template ??= migratedFile()));
  const database = await openDatabase(storage);
  if (!onPostgres) await sql`pragma synchronous = off`.execute(database.writer);
  return { database, storage };
}
