// Searching the two lists that are too long to read row by row: the audit log and the journal.
import { sql, type Expression, type RawBuilder, type SqlBool } from 'kysely';
import type { Page } from '../../../src/contract/paging';
import { asPage, contains, wordsOf, type Paging } from './paging';
import type { Db } from './tables';

type Condition = RawBuilder<SqlBool>;

/** For a row of this table: its trigram index finds the word in it. */
export function inTextIndex(table: 'auditRecords' | 'entries', word: string): Condition {
  // SQLite's index cannot serve a `like` that has an escape character. So a looser pattern finds, and `contains` checks.
  const loose = `%${word.replace(/[%\\]/g, '_')}%`;
  return sql`id in (select rowid from ${sql.table(`${table}Text`)} where text like ${loose} and ${contains('text', word)})`;
}

export interface TextSearch {
  /** Selects `id` and the columns of `order`, of the rows that pass the list's filters and this condition. */
  rowsWhere(condition: Condition): Expression<unknown>;
  /** Where a word may be. An index must lead to the rows of each. */
  placesOf(word: string): Condition[] | Promise<Condition[]>;
  order: RawBuilder<unknown>;
}

/** The ids of the rows that hold every word. Sets of rows are combined, since `or` would make an engine read them all. */
export async function pageOfMatches(db: Db, list: TextSearch, search: string, paging: Paging): Promise<Page<number>> {
  const withEachWord = wordsOf(search).map(async (word) => {
    const places = (await list.placesOf(word)).map((place) => sql`select * from ${list.rowsWhere(place)} as place`);
    return sql`select * from (${sql.join(places, sql` union `)}) as places`;
  });
  const { rows } = await sql<{ total: number; id: number | null }>`
    with found as materialized (${sql.join(await Promise.all(withEachWord), sql` intersect `)})
    select total, id from (select count(*) as total from found) as counted left join (
      select * from found order by ${list.order} limit ${paging.per_page} offset ${(paging.page - 1) * paging.per_page}
    ) as page on true order by ${list.order}`.execute(db);
  return asPage(
    rows.flatMap(({ id }) => id ?? []),
    rows[0]?.total ?? 0,
    paging,
  );
}
