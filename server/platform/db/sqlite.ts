import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import {
  CompiledQuery,
  Kysely,
  sql,
  SqliteDialect,
  SqliteDriver,
  SqliteQueryCompiler,
  type DatabaseConnection,
  type Driver,
  type Logger,
  type QueryCompiler,
} from 'kysely';
import { errorCode, type Cell, type Copying, type Database, type Ddl } from './database';
import { DiskWatch, NoRoom } from './diskWatch';
import { names } from './names';
import { scrubberOf } from './sqliteScrub';
import { textIndex } from './sqliteText';
import { keepingStatements } from './statements';
import { FIXED_STATISTICS } from './statistics';
import type { Db, Tables } from './tables';

/** Kysely's plain `begin` takes the write lock only at the first write, after the reads that it depends on. */
class ImmediateDriver extends SqliteDriver {
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw('begin immediate'));
  }
}

class Compiler extends SqliteQueryCompiler {
  protected override sanitizeIdentifier(name: string): string {
    return super.sanitizeIdentifier(names.inDatabase(name));
  }
}

function connect(connection: Sqlite.Database, log?: Logger): Db {
  const database = keepingStatements(connection);
  class Dialect extends SqliteDialect {
    override createDriver = (): Driver => new ImmediateDriver({ database });
    override createQueryCompiler = (): QueryCompiler => new Compiler();
  }
  return new Kysely<Tables>({ dialect: new Dialect({ database }), log });
}

const CHANGES = ['update', 'delete'];

const ddl: Ddl = {
  text: sql`text`,
  bytes: 'blob',
  serialKey: (column) => column.primaryKey().autoIncrement(),
  afterMigrating: FIXED_STATISTICS,
  appendOnly: (table) =>
    CHANGES.map(
      (change) => `create trigger ${table}_no_${change} before ${change} on ${table}
            begin select raise(abort, '${table} is append-only'); end`,
    ),
  allowChanges: (table) => CHANGES.map((change) => `drop trigger ${table}_no_${change}`),
  textIndex,
};

const copying: Copying = {
  hasTable: async (db, name) =>
    (await sql`select 1 from sqlite_schema where name = ${name}`.execute(db)).rows.length > 0,
  rows: (db, { name, columns }) =>
    (db as unknown as Kysely<Record<string, Record<string, Cell>>>).selectFrom(name).select(columns).stream(),
  async lastSerial(db, table) {
    const { rows } = await sql<{ seq: number }>`select seq from sqlite_sequence where name = ${table}`.execute(db);
    return rows[0]?.seq ?? 0;
  },
  async setLastSerial(tx, table, _, last) {
    await sql`delete from sqlite_sequence where name = ${table}`.execute(tx);
    await sql`insert into sqlite_sequence values (${table}, cast(${last} as integer))`.execute(tx);
  },
};

const isBusy = (error: unknown): boolean => errorCode(error).startsWith('SQLITE_BUSY');
/** A quota or a limit on a file's size comes as an I/O error, and a disk that has failed may turn read-only. */
const isDiskFault = (error: unknown): boolean =>
  error instanceof NoRoom || /^SQLITE_(FULL|IOERR|READONLY)/.test(errorCode(error));

/** How long a write waits for one of another process. */
const BUSY_MILLISECONDS = 5000;

async function writeAtOnce(writable: Sqlite.Database, writer: Db, work: (tx: Db) => Promise<void>): Promise<void> {
  if (writable.inTransaction) throw new Sqlite.SqliteError('database is locked', 'SQLITE_BUSY');
  await writer.connection().execute(async (db) => {
    writable.pragma('busy_timeout = 0');
    try {
      await db.transaction().execute(work);
    } finally {
      writable.pragma(`busy_timeout = ${BUSY_MILLISECONDS}`);
    }
  });
}

/**
 * Keeps every other connection out of `file` until the function that it returns is called, or the process dies.
 * It returns nothing if the file is open elsewhere.
 */
export function lockFile(file: string): (() => void) | undefined {
  const connection = new Sqlite(file, { timeout: 0 });
  try {
    connection.pragma('locking_mode = EXCLUSIVE');
    connection.exec('begin exclusive');
    return () => void connection.close();
  } catch (error) {
    connection.close();
    if (isBusy(error)) return undefined;
    throw error;
  }
}

export function openSqlite(file: string): Database {
  const writable = new Sqlite(file, { timeout: BUSY_MILLISECONDS });
  writable.pragma('journal_mode = WAL');
  writable.pragma('synchronous = FULL');
  writable.pragma('foreign_keys = ON');
  writable.pragma('secure_delete = ON');
  // Most commits change the same few pages, which a log of 32 MB copies back an eighth as often as the default.
  writable.pragma('wal_autocheckpoint = 8000');
  // What would undo a savepoint or a statement of many rows otherwise goes to a file. No commit depends on it.
  writable.pragma('temp_store = MEMORY');
  const disk = new DiskWatch(isDiskFault, dirname(file));
  const writer = connect(writable, disk.hear);
  // Its own connection, or every read would wait behind a long import.
  const readable = writable.memory ? writable : new Sqlite(file, { readonly: true });
  // 4 MB, a quarter of the default. Every commit empties it anyway, and the system's own cache holds the file.
  readable.pragma('cache_size = -4000');
  const reader = connect(readable);
  const lockedByBegin = (): Promise<void> => Promise.resolve();

  return {
    reader,
    writer,
    ddl,
    copying,
    lockCooperative: lockedByBegin,
    lockServer: lockedByBegin,
    writeAtOnce: (work) => writeAtOnce(writable, writer, work),
    disk,
    snapshot: (read) =>
      reader.connection().execute(async (db) => {
        await sql`begin`.execute(db);
        return read(db).finally(() => sql`rollback`.execute(db));
      }),
    scrub: scrubberOf(writable, writer),
    requireUtf8: () => Promise.resolve(),
    isDuplicate: (error) => ['SQLITE_CONSTRAINT_UNIQUE', 'SQLITE_CONSTRAINT_PRIMARYKEY'].includes(errorCode(error)),
    isOutage: (error) => isBusy(error) || isDiskFault(error),
    async close() {
      // Kysely closes only a connection that it has used. The writer goes last, since only it can fold the log in.
      await reader.destroy();
      if (readable !== writable) readable.close();
      await writer.destroy();
      writable.close();
    },
  };
}
