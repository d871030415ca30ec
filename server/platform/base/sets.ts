import { setImmediate as yieldToOthers } from 'node:timers/promises';

/** Rows of up to 30 columns stay under SQLite's 32,766 parameters a statement. */
const CHUNK = 1000;

/** Runs a statement for each thousand items and joins the results. With no items it runs nothing. */
export async function inChunks<Item, Row>(
  items: readonly Item[],
  run: (chunk: Item[]) => Promise<readonly Row[]>,
): Promise<Row[]> {
  const rows: Row[] = [];
  for (let start = 0; start < items.length; start += CHUNK) {
    // SQLite is synchronous, so a long write would otherwise hold up every other request.
    if (start > 0) await yieldToOthers();
    rows.push(...(await run(items.slice(start, start + CHUNK))));
  }
  return rows;
}

/** A `map` that lets other requests in after each thousand items. */
export const mapInTurns = <Item, Result>(
  items: readonly Item[],
  work: (item: Item, index: number) => Result,
): Promise<Result[]> => {
  let index = 0;
  return inChunks(items, (chunk) => Promise.resolve(chunk.map((item) => work(item, index++))));
};

export function groupBy<Row, Key>(rows: readonly Row[], keyOf: (row: Row) => Key): Map<Key, Row[]> {
  const groups = new Map<Key, Row[]>();
  for (const row of rows) {
    const group = groups.get(keyOf(row));
    if (group) group.push(row);
    else groups.set(keyOf(row), [row]);
  }
  return groups;
}

export const distinct = <T>(values: readonly T[]): T[] => [...new Set(values)];
