import { ExpressionWrapper, PrimitiveValueListNode, sql, type Expression, type RawBuilder } from 'kysely';

type Cell = number | string | null;

/** `(?, ?, …)`, as one node of the query. `sql.join` would make one for each value. */
export const valueList = (values: readonly Cell[]): Expression<unknown> =>
  new ExpressionWrapper(PrimitiveValueListNode.create(values));

/** Rows as a table with columns `column1`, `column2`, …, to update many records in one statement. */
export function valuesTable([first = [], ...rest]: readonly (readonly Cell[])[]): RawBuilder<unknown> {
  // PostgreSQL gives each column the type that it has in the first row.
  const typed = first.map((value) => sql`cast(${value} as ${sql.raw(typeof value === 'number' ? 'bigint' : 'text')})`);
  return sql`(values ${sql.join([sql`(${sql.join(typed)})`, ...rest.map(valueList)])}) as listed`;
}
