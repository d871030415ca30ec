import { sql, type Expression, type RawBuilder, type SelectQueryBuilder, type SqlBool } from 'kysely';
import type { Page } from '../../../src/contract/paging';
import { fold, parsePhone } from '../../../src/domain/text';

export interface Paging {
  page: number;
  per_page: number;
}

export const asPage = <Row>(data: Row[], total: number, { page, per_page }: Paging): Page<Row> => ({
  data,
  total,
  per_page,
  current_page: page,
  last_page: Math.max(1, Math.ceil(total / per_page)),
});

/** For a list that is already in memory. */
export const pageFrom = <Row>(rows: readonly Row[], paging: Paging): Page<Row> =>
  asPage(rows.slice((paging.page - 1) * paging.per_page, paging.page * paging.per_page), rows.length, paging);

export async function countRows<DB, From extends keyof DB, Row>(
  query: SelectQueryBuilder<DB, From, Row>,
): Promise<number> {
  const counted = query
    .clearSelect()
    .clearOrderBy()
    .select(sql`count(*)`.as('total'))
    .$castTo<{ total: number }>();
  return (await counted.executeTakeFirstOrThrow()).total;
}

/** The query's order must end with an id, or a row can repeat across pages. `count` is a quicker way to its total. */
export async function paginate<DB, From extends keyof DB, Row, Shown>(
  query: SelectQueryBuilder<DB, From, Row>,
  paging: Paging,
  present: (rows: Row[]) => Shown[] | Promise<Shown[]>,
  count = (): Promise<number> => countRows(query),
): Promise<Page<Shown>> {
  const before = (paging.page - 1) * paging.per_page;
  const rows = await query.limit(paging.per_page).offset(before).execute();
  const isLast = rows.length < paging.per_page && (rows.length > 0 || before === 0);
  const total = isLast ? before + rows.length : await count();
  return asPage(await present(rows as Row[]), total, paging);
}

export const searchTextOf = (...parts: (string | null)[]): string => fold(parts.filter(Boolean).join(' '));

/** A phone number, or the start of one after +234, becomes the digits that every spelling of it has. */
export function wordsOf(search: string): string[] {
  const national = parsePhone(search)?.slice(1) ?? /^\+2340?(\d{3,})$/.exec(search.replace(/[\s().-]/g, ''))?.[1];
  return national ? [national] : fold(search).split(' ').slice(0, 10);
}

/** The column holds plain ASCII or, if it is a `searchText`, folded text. */
export function contains(column: string | Expression<unknown>, word: string): RawBuilder<SqlBool> {
  const text = typeof column === 'string' ? sql.ref(column) : column;
  const isFolded = typeof column === 'string' && column.endsWith('searchText');
  return sql`${isFolded ? text : sql`lower(${text})`} like ${`%${word.replace(/[!%_]/g, '!$&')}%`} escape '!'`;
}

/** A column, or a condition on one word. */
type Place = string | Expression<unknown> | ((word: string) => Expression<SqlBool>);

/** Every word must appear in one of the places. */
export function matches(search: string, places: readonly Place[]): RawBuilder<SqlBool> {
  const found = wordsOf(search).map((word) => {
    const conditions = places.map((place) => (typeof place === 'function' ? place(word) : contains(place, word)));
    return sql`(${sql.join(conditions, sql` or `)})`;
  });
  return sql<SqlBool>`(${sql.join(found, sql` and `)})`;
}

/** A search for a whole status is a filter, so that a count of PENDING never takes in a member named Pending. */
export function statusOrSearch<Status extends string>(
  statuses: readonly Status[],
  query: { search?: string; status?: Status },
): { search?: string; status?: Status } {
  const named = statuses.find((status) => status === query.search?.toUpperCase());
  return named && (query.status ?? named) === named ? { status: named } : query;
}
