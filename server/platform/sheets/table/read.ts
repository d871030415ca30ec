import type { SheetRow } from '../../../../src/contract/sheets';
import { LIMITS } from '../../../../src/domain/limits';
import { SHEETS, type SheetType } from '../../../../src/domain/sheets';
import { listSome } from '../../../../src/domain/text';
import { Refusal } from '../../base/refusal';
import { readRow } from '../cells/row';
import { columnLetter, textOf, type Book, type GridRow } from '../grid';
import { tooManyRows } from '../refusals';
import { asideFinder } from './asides';
import { chooseGrid, rowsBelow } from './choose';
import {
  conventionsIn,
  requireReadable,
  requireWholeCells,
  warn,
  warnOfLostLetters,
  warnOfSwappedDays,
  type Found,
} from './doubts';
import { fieldsOf } from './fields';
import { headerIn, missingFrom, requireOneColumnEach, type Header } from './header';

export interface ReadSheet {
  rows: SheetRow[];
  /** Sentences on whatever was left out. */
  notes: string[];
}

/** Printed pages repeat their headings, and a second table may have them in another order. */
function headerAgain(type: SheetType, row: GridRow): Header | undefined {
  if (row.cells.some((cell) => /\d\d/.test(textOf(cell)))) return undefined;
  const header = headerIn(type, [row]);
  return missingFrom(type, header).length === 0 ? header : undefined;
}

const repeats = (header: Header, { cells }: GridRow): boolean =>
  header.rows.some(
    (row) => row.cells.length === cells.length && cells.every((cell, at) => textOf(cell) === textOf(row.cells[at])),
  );

function unusedColumns({ columns, texts }: Header): (row: GridRow) => string[] {
  const used = new Set([...columns.values()].flat().map(({ index }) => index));
  const nameOf = (at: number): string =>
    texts[at] ? `"${texts[at].slice(0, 40)}"` : `${columnLetter(at)} (no heading)`;
  return ({ cells }) => cells.flatMap((cell, at) => (cell === undefined || used.has(at) ? [] : [nameOf(at)]));
}

const listing = (what: string, items: readonly (string | number)[]): string[] =>
  items.length > 0 ? [`${what}: ${listSome(items.map(String), 20)}.`] : [];

export function readTable(type: SheetType, book: Book): ReadSheet {
  const { grid, header: first, notes } = chooseGrid(type, book.grids);
  const underHeader = (header: Header) => {
    requireOneColumnEach(type, header);
    return { header, conventions: conventionsIn(type, grid, header), unused: unusedColumns(header) };
  };
  let table = underHeader(first);
  const asideOf = asideFinder(type);
  const records: Found[] = [];
  const columnsLeftOut = new Set<string>();
  const titles = grid.rows
    .map(({ number }) => number)
    .filter((number) => first.rows.every((row) => number < row.number));
  const leftOut = { note: titles, total: [] as number[], heading: [] as number[] };
  const hidden: number[] = [];

  for (const source of rowsBelow(grid, first)) {
    const isRepeat = repeats(table.header, source);
    const next = isRepeat ? undefined : headerAgain(type, source);
    if (next) table = underHeader(next);
    if (isRepeat || next) {
      leftOut.heading.push(source.number);
      continue;
    }
    const fields = fieldsOf(table.header, source);
    const row = readRow(type, source.number, fields, table.conventions);
    const aside = asideOf(row, source);
    if (aside) {
      leftOut[aside].push(source.number);
      continue;
    }
    requireWholeCells(grid, table.header, source);
    requireReadable(row);
    if (records.push({ row, fields }) > LIMITS.rows) throw tooManyRows();
    for (const name of table.unused(source)) columnsLeftOut.add(name);
    if (source.hidden) {
      hidden.push(source.number);
      const column = SHEETS[type].columns.find(({ required }) => required)?.key ?? '';
      warn(row, { column, message: 'This row is hidden in the sheet. Delete it here if it should not be saved.' });
    }
  }
  if (records.length === 0) throw new Refusal(422, 'The sheet has headings but no records under them.');
  warnOfSwappedDays(type, records);
  records.forEach(warnOfLostLetters);

  return {
    rows: records.map(({ row }) => row),
    notes: [
      ...book.notes,
      ...notes,
      ...listing('Columns left out', [...columnsLeftOut]),
      ...listing('Rows left out as titles or notes', leftOut.note),
      ...listing('Rows left out as repeated headings', leftOut.heading),
      ...listing('Rows left out as totals', leftOut.total),
      ...listing('Hidden rows that were read', hidden),
    ],
  };
}
