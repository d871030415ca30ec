import type { ColumnDefinitionBuilder, Expression } from 'kysely';
import type { DiskWatch } from './diskWatch';
import type { Db } from './tables';

/** The name under which PostgreSQL lists Amana's connections. */
export const APPLICATION = 'amana';

/** What a migration needs to know about its engine. */
export interface Ddl {
  /** Text that sorts byte by byte, so that both engines order a list alike. */
  text: Expression<unknown>;
  bytes: 'blob' | 'bytea';
  serialKey: (column: ColumnDefinitionBuilder) => ColumnDefinitionBuilder;
  /** Statements after which the database refuses to change or remove the table's rows. */
  appendOnly: (table: string) => string[];
  /** Statements that undo `appendOnly`, so that a migration can fill a new column. */
  allowChanges: (table: string) => string[];
  /**
   * Statements that make `<table>_text (rowid, text)`, in which `like '%word%'` uses a trigram index.
   * `text` is SQL over the table's columns. The table must be append-only.
   */
  textIndex: (table: string, text: string) => string[];
  /** Statements to run once the indexes have changed. */
  afterMigrating: string[];
}

export type Cell = string | number | Buffer | null;

/** As the database spells its names. */
export interface Table {
  name: string;
  columns: string[];
  /** The column that the database numbers by itself. */
  serial?: string;
  hasBytes: boolean;
}

/** What backing up and restoring need to know about the engine. */
export interface Copying {
  hasTable(db: Db, name: string): Promise<boolean>;
  /** A few at a time, within a snapshot. */
  rows(db: Db, table: Table): AsyncIterable<Record<string, Cell>>;
  /** The highest number given out, which a deleted row may have had. */
  lastSerial(db: Db, table: string, column: string): Promise<number>;
  setLastSerial(tx: Db, table: string, column: string, last: number): Promise<void>;
}

export interface Database {
  reader: Db;
  /** For the write path, and for what is no record of a cooperative's: uploads, and what has been read. */
  writer: Db;
  ddl: Ddl;
  copying: Copying;
  /** Holds, until the transaction ends, the lock that lets one writer at a time into a cooperative. */
  lockCooperative(tx: Db, cooperativeId: number): Promise<void>;
  /** The same for work that is no one cooperative's, such as making the first. */
  lockServer(tx: Db): Promise<void>;
  /**
   * Runs one brief write at a time, which never queues behind a cooperative's. Where it would have to, as on SQLite,
   * it fails at once with an error that `isOutage` knows.
   */
  writeAtOnce(work: (tx: Db) => Promise<void>): Promise<void>;
  disk: DiskWatch;
  /** Reads the database as it is at one moment, and holds up no writer. */
  snapshot<Result>(read: (db: Db) => Promise<Result>): Promise<Result>;
  /**
   * Clears the database's files of what erased members left in them. It does nothing if no one was erased since the last
   * time. On a large database, the part that holds up every request waits for a call with `mayPause`.
   */
  scrub(when: { mayPause: boolean }): Promise<void>;
  /** Throws if the database cannot hold Amana's text. */
  requireUtf8(): Promise<void>;
  isDuplicate(error: unknown): boolean;
  /** Whether the failure says only that the database cannot be used just now. */
  isOutage(error: unknown): boolean;
  close(): Promise<void>;
}

export const errorCode = (error: unknown): string =>
  error instanceof Error && 'code' in error ? String(error.code) : '';

/** One line. A refused connection to a host with several addresses has a code and no message. */
export const causeOf = (error: unknown): string =>
  (error instanceof Error && error.message.split('\n')[0]) || errorCode(error);
