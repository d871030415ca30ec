import { CamelCasePlugin, Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { errorCode, type Database } from './database';
import type { Db, Tables } from './tables';

const UNIQUE_VIOLATION = '23505';
const SERVER_LOCK = 1;

function connect(connectionString: string): Db {
  // pg returns bigint, count and sum as strings. Every amount is far below 2^53, so numbers are exact.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);
  const pool = new pg.Pool({ connectionString, types, connectionTimeoutMillis: 30_000 });
  // The pool drops an idle connection that fails and makes another; unheard, the event would end the process.
  pool.on('error', () => undefined);
  // The pool does not listen while a connection is lent out. Its next query fails, which is report enough.
  pool.on('connect', (client) => client.on('error', () => undefined));
  return new Kysely<Tables>({ dialect: new PostgresDialect({ pool }), plugins: [new CamelCasePlugin()] });
}

export function openPostgres(url: string): Database {
  // Two pools, so that writers waiting for a cooperative's lock never take the readers' connections.
  const reader = connect(url);
  const writer = connect(url);

  return {
    reader,
    writer,
    ddl: {
      text: sql`text collate "C"`,
      bytes: 'bytea',
      serialKey: (column) => column.primaryKey().generatedByDefaultAsIdentity(),
      appendOnly: (table) => [
        sql.raw(`create or replace function refuse_change() returns trigger language plpgsql
          as $$ begin raise exception '% is append-only', tg_table_name; end $$`),
        sql.raw(`create trigger ${table}_append_only before update or delete or truncate on ${table}
          for each statement execute function refuse_change()`),
      ],
    },
    async lockCooperative(tx, cooperativeId) {
      await tx.selectFrom('cooperatives').select('id').where('id', '=', cooperativeId).forNoKeyUpdate().execute();
    },
    async lockServer(tx) {
      await sql`select pg_advisory_xact_lock(${SERVER_LOCK})`.execute(tx);
    },
    snapshot: (read) => reader.transaction().setIsolationLevel('repeatable read').execute(read),
    isDuplicate: (error) => errorCode(error) === UNIQUE_VIOLATION,
    async close() {
      await Promise.all([reader.destroy(), writer.destroy()]);
    },
  };
}
