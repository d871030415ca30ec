import { sql, type ColumnDefinitionBuilder, type CreateTableBuilder, type Kysely } from 'kysely';
import type { Ddl } from '../database';

type Refine = (column: ColumnDefinitionBuilder) => ColumnDefinitionBuilder;
/** A trailing `?` allows null. */
type Type = `${'text' | 'integer' | 'bigint' | 'bytes'}${'' | '?'}` | 'id';
export type Columns = Record<string, Type | [Type, Refine]>;
type Table = CreateTableBuilder<string, string>;

export const refers =
  (target: string): Refine =>
  (column) =>
    column.references(`${target}.id`);
export const unique: Refine = (column) => column.unique();
export const primary: Refine = (column) => column.primaryKey();
export const initially =
  (value: number): Refine =>
  (column) =>
    column.defaultTo(value);

export const OWNED: Columns = { id: 'id', cooperativeId: ['integer', refers('cooperatives')] };

export const REQUEST: Columns = {
  ...OWNED,
  memberId: ['integer', refers('members')],
  status: 'text',
  requestedBy: ['integer?', refers('users')],
  requestedAt: 'text',
  decidedBy: ['integer?', refers('users')],
  decidedAt: 'text?',
  comment: 'text?',
};

export const REFERENCED_REQUEST: Columns = {
  ...REQUEST,
  reference: ['text', unique],
  amount: 'bigint',
};

/** Lets a migration state its tables once for both engines. */
export class Schema {
  constructor(
    readonly db: Kysely<unknown>,
    private readonly ddl: Ddl,
  ) {}

  async table(name: string, columns: Columns, constrain = (table: Table): Table => table): Promise<void> {
    let table: Table = this.db.schema.createTable(name);
    for (const [column, definition] of Object.entries(columns)) {
      const [type, refine] = typeof definition === 'string' ? [definition] : definition;
      table = table.addColumn(column, this.sqlType(type), (builder) => {
        if (type === 'id') return this.ddl.serialKey(builder);
        const typed = type.endsWith('?') ? builder : builder.notNull();
        return refine?.(typed) ?? typed;
      });
    }
    await constrain(table).execute();
  }

  /** Each must allow null, since the table may have rows. */
  async addColumns(table: string, columns: Columns): Promise<void> {
    for (const [column, definition] of Object.entries(columns)) {
      const [type, refine] = typeof definition === 'string' ? [definition] : definition;
      await this.db.schema.alterTable(table).addColumn(column, this.sqlType(type), refine).execute();
    }
  }

  async index(table: string, columns: string[], options: { unique?: boolean; where?: string } = {}): Promise<void> {
    // PostgreSQL cuts a name at 63 characters, and three columns tell any two indexes apart.
    const name = [
      table,
      ...columns.slice(0, 3).map((column) => column.split(' ')[0]),
      options.unique ? 'key' : 'idx',
    ].join('_');
    let index = this.db.schema.createIndex(name).on(table).columns(columns);
    if (options.unique) index = index.unique();
    if (options.where) index = index.where(sql.raw<boolean>(options.where));
    await index.execute();
  }

  appendOnly = (table: string): Promise<void> => this.run(this.ddl.appendOnly(table));
  allowChanges = (table: string): Promise<void> => this.run(this.ddl.allowChanges(table));
  textIndex = (table: string, text: string): Promise<void> => this.run(this.ddl.textIndex(table, text));

  async run(statements: readonly string[]): Promise<void> {
    for (const statement of statements) await sql.raw(statement).execute(this.db);
  }

  private sqlType(type: Type): Parameters<Table['addColumn']>[1] {
    if (type.startsWith('text')) return this.ddl.text;
    if (type.startsWith('bytes')) return this.ddl.bytes;
    return type.startsWith('bigint') ? 'bigint' : 'integer';
  }
}
