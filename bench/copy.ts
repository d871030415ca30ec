// A seeded database for one server to work on, in SQLite or in PostgreSQL.
import { execFileSync } from 'node:child_process';
import { copyFile, mkdir, mkdtemp, open, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import pg from 'pg';
import { DATABASE_FILE, type Place } from '../server/platform/db/open';
import { seeded } from './seed/build';
import { CLI, FOLDER } from './setting';

const urlOf = (postgres: string, name: string): string => Object.assign(new URL(postgres), { pathname: name }).href;

async function run(url: string, statement: string): Promise<unknown[]> {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query<object>(statement).finally(() => client.end())).rows;
}

/** The name of a database that holds the seed. It gets there as a cooperative's would, by a backup and a restore. */
async function seededIn(postgres: string, seed: string): Promise<string> {
  const folder = dirname(seed);
  const name = `amana_bench_${basename(folder).replace('-', '_')}`;
  if ((await run(postgres, `select 1 from pg_database where datname = '${name}'`)).length > 0) return name;

  console.log(`Moving it into PostgreSQL, as ${name}…`);
  const [backup, draft] = [join(folder, 'seed.amana'), 'amana_bench_draft'];
  await rm(backup, { force: true });
  await run(postgres, `drop database if exists ${draft}`);
  await run(postgres, `create database ${draft}`);
  execFileSync(process.execPath, [CLI, 'backup', backup], { env: { DATA_DIR: folder }, stdio: 'inherit' });
  const env = { DATA_DIR: folder, DATABASE_URL: urlOf(postgres, draft) };
  execFileSync(process.execPath, [CLI, 'restore', backup], { env, stdio: 'inherit' });
  await rm(backup);
  // As autovacuum would have, over the years.
  await run(env.DATABASE_URL, 'vacuum analyze');
  await run(postgres, `alter database ${draft} rename to ${name}`);
  return name;
}

/** `postgres` is the URL of a user who may create databases. */
export async function copyOfSeed(members: number, postgres?: string): Promise<Place & { remove(): Promise<void> }> {
  const seed = await seeded(members);
  const dataDir = await mkdtemp(join(FOLDER, 'run-'));
  const name = `amana_bench_run_${process.pid}_${members}`;
  if (postgres) {
    await run(postgres, `create database ${name} template ${await seededIn(postgres, seed)} strategy file_copy`);
  } else {
    await copyFile(seed, join(dataDir, DATABASE_FILE));
    // Otherwise the first commit would wait for the whole copy to reach the disk.
    const copy = await open(join(dataDir, DATABASE_FILE), 'r+');
    await copy.sync().finally(() => copy.close());
  }
  // A server that starts without the day's backup makes one, which would run beside every measurement.
  await mkdir(join(dataDir, 'backups'));
  await writeFile(join(dataDir, 'backups', `${new Date().toISOString().slice(0, 10)}T000000Z-daily.amana`), '');
  return {
    dataDir,
    databaseUrl: postgres && urlOf(postgres, name),
    async remove() {
      if (postgres) await run(postgres, `drop database ${name} with (force)`);
      await rm(dataDir, { recursive: true });
    },
  };
}
