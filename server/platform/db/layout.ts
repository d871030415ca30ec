import { sql } from 'kysely';
import { groupBy } from '../base/sets';
import type { Table } from './database';
import { HISTORY, migrate } from './migrate';
import { openSqlite } from './sqlite';

const COLUMNS = sql<{ owner: string; name: string; type: string; serial: number }>`
  select t.name as owner, c.name, lower(c.type) as type, c.pk and t.sql like '%autoincrement%' as serial
  from sqlite_schema t, pragma_table_list(t.name) l, pragma_table_info(t.name) c
  where l.type = 'table' and t.name not like 'sqlite%' and t.name <> ${HISTORY}
  order by t.rowid, c.cid`;

/**
 * The tables that the first `count` migrations make, found by running them in memory. So no list can go stale, and
 * whatever else shares a PostgreSQL database is never taken for Amana's.
 */
export async function tablesAfter(count: number): Promise<Table[]> {
  const scratch = openSqlite(':memory:');
  try {
    await migrate(scratch, scratch.writer, count);
    const { rows } = await COLUMNS.execute(scratch.writer);
    return [...groupBy(rows, ({ owner }) => owner)].map(([name, columns]) => ({
      name,
      columns: columns.map((column) => column.name),
      serial: columns.find((column) => column.serial)?.name,
      hasBytes: columns.some((column) => column.type === 'blob'),
    }));
  } finally {
    await scratch.close();
  }
}
