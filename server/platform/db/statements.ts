import type Sqlite from 'better-sqlite3';
import type { SqliteDatabase, SqliteStatement } from 'kysely';
import { names } from './names';

/** Of SQL, which is a fair measure of the memory that a prepared statement takes. */
const MOST_CHARACTERS = 400_000;

/** The driver makes a row as a list in half the time that it takes over an object, which would then need renaming. */
function statementOn(connection: Sqlite.Database, sql: string): SqliteStatement {
  const statement = connection.prepare<unknown[], unknown[]>(sql);
  const makeRow = names.rowMaker(
    statement.reader
      ? statement
          .raw()
          .columns()
          .map(({ name }) => name)
      : [],
  );
  return {
    reader: statement.reader,
    run: (parameters) => statement.run(parameters),
    all: (parameters) => statement.all(parameters).map(makeRow),
    // For backups, which keep the database's own names. It is a new statement, since it stays busy between rows.
    iterate: (parameters) => connection.prepare(sql).iterate(parameters),
  };
}

/** The connection, but it keeps the statements that it used last. Preparing one often costs more than running it. */
export function keepingStatements(connection: Sqlite.Database): SqliteDatabase {
  const kept = new Map<string, SqliteStatement>();
  let characters = 0;

  function prepare(sql: string): SqliteStatement {
    const statement = kept.get(sql) ?? statementOn(connection, sql);
    if (!kept.delete(sql)) characters += sql.length;
    kept.set(sql, statement);
    for (const oldest of kept.keys()) {
      if (characters <= MOST_CHARACTERS) break;
      kept.delete(oldest);
      characters -= oldest.length;
    }
    return statement;
  }
  return {
    prepare,
    close: () => connection.close(),
    // By this Kysely sees that SQLite has rolled back by itself. Its own rollback would fail, and hide the cause.
    get inTransaction() {
      return connection.inTransaction;
    },
  };
}
