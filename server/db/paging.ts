import { sql, type Expression, type RawBuilder, type SelectQueryBuilder, type SqlBool } from 'kysely';
import type { Page } from '../../src/contract/paging';
import { fold } from '../../src/domain/text';

interface Paging {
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

/** The query's order must end with an id, or a row can repeat across pages. */
export async function paginate<DB, From extends keyof DB, Row, Shown>(
  query: SelectQueryBuilder<DB, From, Row>,
  paging: Paging,
  present: (rows: Row[]) => Shown[] | Promise<Shown[]>,
): Promise<Page<Shown>> {
  const [rows, counted] = await Promise.all([
    query
      .limit(paging.per_page)
      .offset((paging.page - 1) * paging.per_page)
      .execute(),
    query
      .clearSelect()
      .clearOrderBy()
      .select(sql`count(*)`.as('total'))
      .$castTo<{ total: number }>()
      .executeTakeFirstOrThrow(),
  ]);
  return asPage(await present(rows as Row[]), counted.total, paging);
}

export const searchTextOf = (...parts: (string | null)[]): string => fold(parts.filter(Boolean).join(' '));

/** Every word must appear in one of the columns, which hold folded text or plain ASCII. */
export function matches(search: string, columns: readonly (string | Expression<unknown>)[]): RawBuilder<SqlBool> {
  const words = fold(search).split(' ').slice(0, 10);
  const texts = columns.map((column) => (typeof column === 'string' ? sql.ref(column) : column));
  const found = words.map((word) => {
    const pattern = `%${word.replace(/[!%_]/g, '!$&')}%`;
    const places = texts.map((text) => sql`lower(${text}) like ${pattern} escape '!'`);
    return sql`(${sql.join(places, sql` or `)})`;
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
