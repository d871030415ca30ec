import type Sqlite from 'better-sqlite3';
import type { SqliteDatabase } from 'kysely';

/** Of SQL, which is a fair measure of the memory that a prepared statement takes. */
const MOST_CHARACTERS = 400_000;

/** The connection, but it keeps the statements that it used last. Preparing one often costs more than running it. */
export function keepingStatements(connection: Sqlite.Database): SqliteDatabase {
  const kept = new Map<string, Sqlite.Statement>();
  let characters = 0;

  function prepare(sql: string): Sqlite.Statement {
    const earlier = kept.get(sql);
    // One that is still streaming its rows cannot be run again.
    const statement = earlier && !earlier.busy ? earlier : connection.prepare(sql);
    if (!kept.delete(sql)) characters += sql.length;
    kept.set(sql, statement);
    for (const oldest of kept.keys()) {
      if (characters <= MOST_CHARACTERS) break;
      kept.delete(oldest);
      characters -= oldest.length;
    }
    return statement;
  }
  return { prepare, close: () => connection.close() };
}
