import Sqlite from 'better-sqlite3';
import {
  CamelCasePlugin,
  CompiledQuery,
  Kysely,
  sql,
  SqliteDialect,
  SqliteDriver,
  type DatabaseConnection,
  type Driver,
} from 'kysely';
import { errorCode, type Database } from './database';
import type { Db, Tables } from './tables';

/** Kysely's plain `begin` takes the write lock only at the first write, after the reads that it depends on. */
class ImmediateDriver extends SqliteDriver {
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw('begin immediate'));
  }
}

function connect(database: Sqlite.Database): Db {
  class Dialect extends SqliteDialect {
    override createDriver = (): Driver => new ImmediateDriver({ database });
  }
  return new Kysely<Tables>({ dialect: new Dialect({ database }), plugins: [new CamelCasePlugin()] });
}

export function openSqlite(file: string): Database {
  const writable = new Sqlite(file);
  writable.pragma('journal_mode = WAL');
  writable.pragma('synchronous = FULL');
  writable.pragma('foreign_keys = ON');
  const writer = connect(writable);
  // Its own connection, or every read would wait behind a long import.
  const reader = connect(new Sqlite(file, { readonly: true }));
  const lockedByBegin = (): Promise<void> => Promise.resolve();

  return {
    reader,
    writer,
    ddl: {
      text: sql`text`,
      bytes: 'blob',
      serialKey: (column) => column.primaryKey().autoIncrement(),
      appendOnly: (table) =>
        ['update', 'delete'].map((change) =>
          sql.raw(`create trigger ${table}_no_${change} before ${change} on ${table}
            begin select raise(abort, '${table} is append-only'); end`),
        ),
    },
    lockCooperative: lockedByBegin,
    lockServer: lockedByBegin,
    snapshot: (read) =>
      reader.connection().execute(async (db) => {
        await sql`begin`.execute(db);
        return read(db).finally(() => sql`rollback`.execute(db));
      }),
    isDuplicate: (error) => ['SQLITE_CONSTRAINT_UNIQUE', 'SQLITE_CONSTRAINT_PRIMARYKEY'].includes(errorCode(error)),
    async close() {
      await reader.destroy();
      await writer.destroy();
    },
  };
}
