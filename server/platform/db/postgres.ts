import { Kysely, PostgresDialect, PostgresQueryCompiler, sql, type Logger, type QueryCompiler } from 'kysely';
import { errorCode, type Cell, type Copying, type Database, type Ddl } from './database';
import { DiskWatch } from './diskWatch';
import { names } from './names';
import { isOutage, openPool } from './postgresPool';
import type { Db, Tables } from './tables';

const UNIQUE_VIOLATION = '23505';
/** The disk is full, cannot be read or written, or may only be read. */
const DISK_FAULTS = ['53100', '58030', '25006'];
const SERVER_LOCK = 1;
const BRIEF_WRITE_LOCK = 2;
const ROWS_AT_A_TIME = 500;

class Compiler extends PostgresQueryCompiler {
  protected override sanitizeIdentifier(name: string): string {
    return super.sanitizeIdentifier(names.inDatabase(name));
  }
}

class Dialect extends PostgresDialect {
  override createQueryCompiler = (): QueryCompiler => new Compiler();
}

const isDiskFault = (error: unknown): boolean => DISK_FAULTS.includes(errorCode(error));

const connect = (url: string, log: Logger): Db =>
  new Kysely<Tables>({ dialect: new Dialect({ pool: openPool(url) }), plugins: [names], log });

const ddl: Ddl = {
  text: sql`text collate "C"`,
  bytes: 'bytea',
  serialKey: (column) => column.primaryKey().generatedByDefaultAsIdentity(),
  afterMigrating: [],
  appendOnly: (table) => [
    `create or replace function refuse_change() returns trigger language plpgsql
          as $$ begin raise exception '% is append-only', tg_table_name; end $$`,
    `create trigger ${table}_append_only before update or delete or truncate on ${table}
          for each statement execute function refuse_change()`,
  ],
  allowChanges: (table) => [`drop trigger ${table}_append_only on ${table}`],
  // Where pg_trgm is not installed, or this user may not add it, a search finds the same by reading every row.
  textIndex: (table, text) => [
    `create view ${table}_text as select id as rowid, ${text} as text from ${table}`,
    `do $$ begin
      create extension if not exists pg_trgm;
      create index ${table}_text_idx on ${table} using gin ((${text}) gin_trgm_ops);
    exception when insufficient_privilege or undefined_file or feature_not_supported or undefined_object then null;
    end $$`,
  ],
};

const copying: Copying = {
  async hasTable(db, name) {
    const found = sql`select 1 from pg_tables where tablename = ${name} and schemaname = any(current_schemas(false))`;
    return (await found.execute(db)).rows.length > 0;
  },
  async *rows(db, { name, columns, hasBytes }) {
    const plain = db.withoutPlugins();
    const list = sql.join(columns.map((column) => sql.id(column)));
    await sql`declare copied no scroll cursor for select ${list} from ${sql.id(name)}`.execute(plain);
    const next = sql<Record<string, Cell>>`fetch ${sql.lit(hasBytes ? 1 : ROWS_AT_A_TIME)} from copied`;
    for (let more = true; more;) {
      const { rows } = await next.execute(plain);
      yield* rows;
      more = rows.length > 0;
    }
    await sql`close copied`.execute(plain);
  },
  async lastSerial(db, table, column) {
    const last = sql<{
      last: number | null;
    }>`select pg_sequence_last_value(pg_get_serial_sequence(${table}, ${column})) as last`;
    return (await last.execute(db)).rows[0]?.last ?? 0;
  },
  async setLastSerial(tx, table, column, last) {
    await sql`select setval(pg_get_serial_sequence(${table}, ${column}), ${last})`.execute(tx);
  },
};

/** Another encoding refuses the naira sign or a Yoruba name, and SQL_ASCII takes them but searches them wrongly. */
async function requireUtf8(db: Db): Promise<void> {
  const { rows } = await sql<{ name: string }>`select current_setting('server_encoding') as name`.execute(db);
  const name = rows[0]?.name;
  if (name === 'UTF8') return;
  throw new Error(
    `Its encoding is ${name}, and Amana needs UTF8. Make one with: createdb --encoding=UTF8 --locale=C --template=template0 amana`,
  );
}

export function openPostgres(url: string): Database {
  const disk = new DiskWatch(isDiskFault);
  // Two pools, so that writers waiting for a cooperative's lock never take the readers' connections.
  const reader = connect(url, disk.hear);
  const writer = connect(url, disk.hear);

  return {
    reader,
    writer,
    ddl,
    copying,
    async lockCooperative(tx, cooperativeId) {
      await tx.selectFrom('cooperatives').select('id').where('id', '=', cooperativeId).forNoKeyUpdate().execute();
    },
    async lockServer(tx) {
      await sql`select pg_advisory_xact_lock(${SERVER_LOCK})`.execute(tx);
    },
    // On a reader's connection, since those of the writers may all be waiting for a cooperative's lock.
    writeAtOnce: (work) =>
      reader.transaction().execute(async (tx) => {
        await sql`select pg_advisory_xact_lock(${BRIEF_WRITE_LOCK})`.execute(tx);
        await work(tx);
      }),
    disk,
    snapshot: (read) => reader.transaction().setIsolationLevel('repeatable read').execute(read),
    // Old rows are left to autovacuum, and the log to the server's operator.
    scrub: () => Promise.resolve(),
    // On the writer, since a restore takes a second connection for a running server's.
    requireUtf8: () => requireUtf8(writer),
    isDuplicate: (error) => errorCode(error) === UNIQUE_VIOLATION,
    isOutage: (error) => isOutage(error) || isDiskFault(error),
    async close() {
      await Promise.all([reader.destroy(), writer.destroy()]);
    },
  };
}
