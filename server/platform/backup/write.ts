import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { writeWhole } from '../base/disk';
import type { Database } from '../db/database';
import { tablesAfter } from '../db/layout';
import { appliedMigrations } from '../db/migrate';
import { openAsItIs, type Place } from '../db/open';
import type { Db } from '../db/tables';
import { FORMAT, VERSION, type End, type Header, type StoredBytes, type TableStart } from './format';

export interface Writing {
  now: Date;
  /** Stores an uploaded file. By default it goes into the backup itself. */
  store?: (content: Buffer) => Promise<StoredBytes>;
  signal?: AbortSignal;
}

/** The text is compressed in chunks of this size, and requests are served between chunks. */
const CHUNK_CHARACTERS = 64 * 1024;

const inside = (content: Buffer): Promise<StoredBytes> => Promise.resolve({ base64: content.toString('base64') });
const line = (value: Header | TableStart | End | unknown[]): string => `${JSON.stringify(value)}\n`;

async function* textOf(database: Database, db: Db, writing: Writing, tally: { rows: number }): AsyncGenerator<string> {
  const { now, store = inside, signal } = writing;
  const migrations = await appliedMigrations(database, db);
  if (migrations.length === 0) throw new Error("The database has none of Amana's tables.");
  let text = line({ format: FORMAT, version: VERSION, takenAt: now.toISOString(), migrations });
  for (const table of await tablesAfter(migrations.length)) {
    const { name, columns, serial, hasBytes } = table;
    const lastSerial = serial ? await database.copying.lastSerial(db, name, serial) : undefined;
    text += line({ table: name, columns, lastSerial });
    for await (const row of database.copying.rows(db, table)) {
      signal?.throwIfAborted();
      const cells: unknown[] = columns.map((column) => row[column]);
      if (hasBytes) for (const [at, cell] of cells.entries()) if (Buffer.isBuffer(cell)) cells[at] = await store(cell);
      text += line(cells);
      tally.rows++;
      if (text.length < CHUNK_CHARACTERS) continue;
      yield text;
      text = '';
    }
  }
  yield text + line({ end: true, rows: tally.rows });
}

/**
 * Writes a snapshot of the database, without migrating it, and returns the number of rows. It opens its own
 * connections, since the snapshot would otherwise block SQLite's only reader.
 */
export async function writeBackup(place: Place, file: string, writing: Writing): Promise<number> {
  const database = await openAsItIs(place);
  const tally = { rows: 0 };
  try {
    await database.snapshot(async (db) => {
      const text = textOf(database, db, writing, tally);
      let written: Promise<void> | undefined;
      try {
        await pipeline(text, createGzip({ level: 3 }), (packed) => (written = writeWhole(file, packed)));
      } finally {
        // A failed pipeline returns at once. Wait until the cursor is closed and the partial file is removed.
        await Promise.allSettled([text.return(undefined), written]);
      }
    });
    return tally.rows;
  } finally {
    await database.close();
  }
}
