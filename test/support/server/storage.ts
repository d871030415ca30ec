import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';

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
