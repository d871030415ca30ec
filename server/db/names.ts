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
 * run most queries. So each dialect's compiler calls `inDatabase` as it writes a name, and this renames only results.
 */
class Names extends CamelCasePlugin {
  inDatabase(name: string): string {
    return this.snakeCase(name);
  }

  override transformQuery({ node }: PluginTransformQueryArgs): RootOperationNode {
    return node;
  }

  /** No column holds an object, so there is nothing nested to look for. */
  override transformResult({ result }: PluginTransformResultArgs): Promise<QueryResult<UnknownRow>> {
    const columns = Object.keys(result.rows[0] ?? {}).map((column) => [this.camelCase(column), column] as const);
    // V8 keeps an object that gains many keys one by one as a hash table, several times larger than a copy of this.
    const blank: UnknownRow = Object.fromEntries(columns);
    const rows = result.rows.map((row) => {
      const renamed = { ...blank };
      for (const [name, column] of columns) renamed[name] = row[column];
      return renamed;
    });
    return Promise.resolve({ ...result, rows });
  }
}

export const names = new Names();
