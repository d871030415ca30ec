// Writes five years of history straight into SQLite, since the services would take an hour over it.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { foundFirstCooperative } from '../../server/people/cooperatives/service';
import { DATABASE_FILE, openDatabase } from '../../server/platform/db/open';
import { FIXED_STATISTICS } from '../../server/platform/db/statistics';
import { formatMonth, shiftMonth } from '../../src/domain/days';
import { fold } from '../../src/domain/text';
import { CLI, FOLDER, runtimeOn, THIS_MONTH } from '../setting';
import { FIRST_NAMES, LAST_NAMES } from './names';

const SEEDS = join(FOLDER, 'seeds');
const SCRIPTS = ['people', 'requests', 'ledger'];

/** Changes with the schema, with the seed, and with the month that the history leads up to. */
function currentKey(): string {
  const hash = createHash('sha256').update(THIS_MONTH);
  for (const folder of ['server/platform/db/migrations', 'bench/seed']) {
    for (const file of readdirSync(folder).sort()) hash.update(readFileSync(join(folder, file)));
  }
  return hash.digest('hex').slice(0, 12);
}

function giveTerms(db: Sqlite.Database, members: number): void {
  db.exec(`create temp table size as select ${members} as members;
    create temp table names (n integer primary key, first, last, text);
    create temp table months (k integer primary key, month text unique, title)`);
  const addName = db.prepare('insert into names values (?, ?, ?, ?)');
  const names = FIRST_NAMES.flatMap((first) => LAST_NAMES.map((last) => [first, last, fold(`${first} ${last}`)]));
  for (const [n, name] of names.entries()) addName.run(n, ...name);
  const addMonth = db.prepare('insert into months values (?, ?, ?)');
  for (let k = 0; k < 72; k++) {
    const month = shiftMonth(THIS_MONTH, k - 60);
    addMonth.run(k, month, formatMonth(month));
  }
}

function fill(file: string, members: number): void {
  const db = new Sqlite(file);
  db.exec(`pragma journal_mode = off; pragma synchronous = off; pragma foreign_keys = off;
    pragma cache_size = -500000; pragma threads = 2; begin`);
  // An index is several times quicker to build at the end than to keep up.
  const indexes = db
    .prepare<[], Record<'name' | 'sql', string>>(
      `select name, sql from sqlite_schema where type = 'index' and sql > ''`,
    )
    .all();
  for (const { name } of indexes) db.exec(`drop index "${name}"`);
  giveTerms(db, members);
  for (const script of SCRIPTS) db.exec(readFileSync(`bench/seed/${script}.sql`, 'utf8'));
  for (const { sql } of indexes) db.exec(sql);
  // Dropping an index dropped its statistics.
  for (const statement of FIXED_STATISTICS) db.exec(statement);
  db.exec('commit');
  const broken = db.prepare('pragma foreign_key_check').get();
  db.close();
  if (broken) throw new Error(`The seed refers to a missing record: ${JSON.stringify(broken)}`);
}

/** The database of a cooperative of this size, built unless it is there. It is kept only if `amana verify` passes. */
export async function seeded(members: number): Promise<string> {
  const key = currentKey();
  const folder = join(SEEDS, `${key}-${members}`);
  if (existsSync(folder)) return join(folder, DATABASE_FILE);

  console.log(`Building a cooperative of ${members} members…`);
  mkdirSync(SEEDS, { recursive: true });
  for (const old of readdirSync(SEEDS)) if (!old.startsWith(key)) rmSync(join(SEEDS, old), { recursive: true });
  const dataDir = join(SEEDS, 'draft');
  const database = await openDatabase({ dataDir });
  await foundFirstCooperative(runtimeOn(database), null);
  await database.close();
  fill(join(dataDir, DATABASE_FILE), members);
  execFileSync(process.execPath, [CLI, 'verify'], { env: { DATA_DIR: dataDir }, stdio: 'inherit' });
  renameSync(dataDir, folder);
  return join(folder, DATABASE_FILE);
}
