// Names are camelCase in the code and snake_case in the database.
import {
  CamelCasePlugin,
  type PluginTransformQueryArgs,
  type PluginTransformResultArgs,
  type QueryResult,
  type RootOperationNode,
  type UnknownRow,
} from 'kysely';

/**
 * Kysely's plugin copies the whole tree of each query to rename what is in it, which costs more than SQLite takes to
 * run most queries. So each dialect's compiler calls `inDatabase` as it writes a name. PostgreSQL's results are
 * renamed by this plugin, and SQLite's as `statements.ts` makes them.
 */
class Names extends CamelCasePlugin {
  inDatabase(name: string): string {
    return this.snakeCase(name);
  }

  /** Makes a row from its cells, which come in the order of these columns. */
  rowMaker(columns: readonly string[]): (cells: readonly unknown[]) => UnknownRow {
    const keys = columns.map((column) => this.camelCase(column));
    // V8 keeps an object that gains many keys one by one as a hash table, several times larger than a copy of this.
    const blank: UnknownRow = Object.fromEntries(keys.map((key) => [key, null]));
    return (cells) => {
      const row = { ...blank };
      for (let at = 0; at < keys.length; at++) row[keys[at] as string] = cells[at];
      return row;
    };
  }

  override transformQuery({ node }: PluginTransformQueryArgs): RootOperationNode {
    return node;
  }

  /** No column holds an object, so there is nothing nested to look for. */
  override transformResult({ result }: PluginTransformResultArgs): Promise<QueryResult<UnknownRow>> {
    const makeRow = this.rowMaker(Object.keys(result.rows[0] ?? {}));
    return Promise.resolve({ ...result, rows: result.rows.map((row) => makeRow(Object.values(row))) });
  }
}

export const names = new Names();
