import { sql } from 'kysely';
import { inChunks } from '../platform/base/sets';
import type { Tables } from '../platform/db/tables';
import { valuesTable } from '../platform/db/values';
import type { WriteScope } from '../platform/write/write';

/** Saves each row's own values of `columns`, the first of which is its key. `shared` is saved in every row. */
export async function updateRows<Column extends string>(
  scope: WriteScope,
  table: keyof Tables,
  rows: readonly Record<Column, number | string | null>[],
  columns: readonly [key: Column, ...Column[]],
  shared: object = {},
): Promise<void> {
  const [key, ...own] = columns;
  const settings = [
    ...own.map((column, index) => sql`${sql.ref(column)} = ${sql.raw(`column${index + 2}`)}`),
    ...Object.entries(shared).map(([column, value]) => sql`${sql.ref(column)} = ${value}`),
  ];
  await inChunks(rows, async (chunk) => {
    const values = valuesTable(chunk.map((row) => columns.map((column) => row[column])));
    await sql`update ${sql.table(table)} set ${sql.join(settings)}
      from ${values} where ${sql.ref(key)} = column1`.execute(scope.db);
    return [];
  });
}
