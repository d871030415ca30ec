import type { ColumnDefinitionBuilder, Expression, RawBuilder } from 'kysely';
import type { Db } from './tables';

/** What a migration needs to know about its engine. */
export interface Ddl {
  /** Text that sorts byte by byte, so that both engines order a list alike. */
  text: Expression<unknown>;
  bytes: 'blob' | 'bytea';
  serialKey: (column: ColumnDefinitionBuilder) => ColumnDefinitionBuilder;
  /** Statements after which the database refuses to change or remove the table's rows. */
  appendOnly: (table: string) => RawBuilder<unknown>[];
}

export interface Database {
  reader: Db;
  /** For the write path and for bookkeeping that belongs to no cooperative. Services never see it. */
  writer: Db;
  ddl: Ddl;
  /** Holds, until the transaction ends, the lock that lets one writer at a time into a cooperative. */
  lockCooperative(tx: Db, cooperativeId: number): Promise<void>;
  /** The same for work that is no one cooperative's, such as making the first. */
  lockServer(tx: Db): Promise<void>;
  /** Reads the database as it is at one moment, and holds up no writer. */
  snapshot<Result>(read: (db: Db) => Promise<Result>): Promise<Result>;
  isDuplicate(error: unknown): boolean;
  close(): Promise<void>;
}

export const errorCode = (error: unknown): string =>
  error instanceof Error && 'code' in error ? String(error.code) : '';
