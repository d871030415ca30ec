import { sql } from 'kysely';
import { mustExist } from '../../../src/domain/mustExist';
import type { Cell, Database, Table } from '../db/database';
import { tablesAfter } from '../db/layout';
import type { Place } from '../db/open';
import { replaceDatabase } from '../db/replace';
import type { Db } from '../db/tables';
import type { Header, TableStart } from './format';
import { readBackup } from './read';

export interface Restored {
  takenAt: string;
  rows: number;
  /** Where the database that was replaced is kept. */
  kept?: string;
}

const BATCH = { cells: 5000, bytes: 4 * 1024 * 1024 };

const shapeOf = (name: string, columns: readonly string[]): string => `${name} ${columns.toSorted().join()}`;

/** Reads the whole file first, so that any damage is reported before the database is touched. */
async function examine(file: string): Promise<{ header: Header; tables: Table[]; rows: number }> {
  let found: Header | undefined;
  const shapes: string[] = [];
  let rows = 0;
  for await (const part of readBackup(file)) {
    if (Array.isArray(part)) rows++;
    else if ('table' in part) shapes.push(shapeOf(part.table, part.columns));
    else found = part;
  }
  const header = mustExist(found);
  const tables = await tablesAfter(header.migrations.length);
  const expected = tables.map(({ name, columns }) => shapeOf(name, columns));
  if (shapes.sort().join('\n') !== expected.sort().join('\n')) {
    throw new Error("The backup's tables are not those that its migrations make.");
  }
  return { header, tables, rows };
}

function inserter(tx: Db, { table, columns }: TableStart) {
  const into = sql`insert into ${sql.id(table)} (${sql.join(columns.map((column) => sql.id(column)))})`;
  let batch: Cell[][] = [];
  let bytes = 0;
  async function flush(): Promise<void> {
    if (batch.length === 0) return;
    await sql`${into} values ${sql.join(batch.map((row) => sql`(${sql.join(row)})`))}`.execute(tx);
    [batch, bytes] = [[], 0];
  }
  async function add(row: Cell[]): Promise<void> {
    batch.push(row);
    for (const cell of row) if (cell && typeof cell !== 'number') bytes += cell.length;
    if (batch.length * columns.length >= BATCH.cells || bytes >= BATCH.bytes) await flush();
  }
  return { add, flush };
}

async function load(file: string, tables: Table[], { copying }: Database, tx: Db, signal?: AbortSignal): Promise<void> {
  const lastSerials = new Map<string, number | undefined>();
  let rows: ReturnType<typeof inserter> | undefined;
  for await (const part of readBackup(file)) {
    signal?.throwIfAborted();
    if (Array.isArray(part)) await mustExist(rows).add(part);
    else if ('table' in part) {
      await rows?.flush();
      rows = inserter(tx, part);
      lastSerials.set(part.table, part.lastSerial);
    }
  }
  await rows?.flush();
  for (const { name, serial } of tables) {
    const last = lastSerials.get(name);
    if (serial && last) await copying.setLastSerial(tx, name, serial, last);
  }
}

/** If the restore fails, the database is left as it was. */
export async function restoreBackup(
  file: string,
  place: Place,
  { overwrite = false, signal }: { overwrite?: boolean; signal?: AbortSignal } = {},
): Promise<Restored> {
  const { header, tables, rows } = await examine(file);
  const kept = await replaceDatabase(place, {
    migrations: header.migrations.length,
    fill: (database, tx) => load(file, tables, database, tx, signal),
    overwrite,
  });
  return { takenAt: header.takenAt, rows, kept };
}
