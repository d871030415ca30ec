// The real application in this process, so that a path can move its clock and put its records back.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import Sqlite from 'better-sqlite3';
import { sql } from 'kysely';
import { buildApp } from '../../../server/app/start/app';
import { loadTokens } from '../../../server/people/signIn/tokens';
import { DATABASE_FILE, openDatabase } from '../../../server/platform/db/open';
import { NOW } from '../../../tools/harness/world';
import { clientOf } from '../../support/server/client';
import { populate } from './people';

async function copyDatabase(from: string, to: string): Promise<void> {
  const source = new Sqlite(from, { readonly: true });
  await source.backup(to).finally(() => source.close());
}

export async function openServer() {
  const dataDir = await mkdtemp(join(tmpdir(), 'amana-paths-'));
  const [live, fresh] = [join(dataDir, DATABASE_FILE), join(dataDir, 'fresh.db')];
  const database = await openDatabase({ dataDir });
  await sql`pragma synchronous = off`.execute(database.writer);

  let time = NOW.getTime();
  const clock = { now: () => new Date(time), advance: (ms: number) => void (time += ms) };
  const runtime = { database, clock, publicUrl: 'https://coop.example.org', mailQueued: () => undefined };
  const app = await buildApp(runtime, { site: resolve('dist/client'), logger: { level: 'error' } });
  const url = await app.listen({ host: '127.0.0.1', port: 0 });

  const tokens = await loadTokens(runtime);
  const tokenOf = (id: number): string => tokens.issue({ id, tokenVersion: 0 });
  const db = database.writer;
  const people = await populate({ runtime, db, asUser: (id: number) => clientOf(app, () => tokenOf(id)) });
  await copyDatabase(live, fresh);

  return {
    ...people,
    url,
    db,
    clock,
    tokenOf,
    /** Back to the people alone, on the models' date. It holds the one writer, so no write is cut in half. */
    async reset() {
      time = NOW.getTime();
      await db.connection().execute(() => copyDatabase(fresh, live));
    },
    async close() {
      await app.close();
      await database.close();
      await rm(dataDir, { recursive: true });
    },
  };
}

export type Server = Awaited<ReturnType<typeof openServer>>;
