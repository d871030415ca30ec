// Reads a table's own totals, and works out which records each one adds up.
import type { SheetRow } from '../../../../src/contract/sheets';
import { groupBy } from '../../base/sets';
import { koboIn } from '../cells/row';
import { textOf, type GridRow } from '../grid';
import type { Slice } from './dating';
import { isMoney } from './header';
import { hasMainAmount } from './money';
import { nameOf, readAs, type Column, type Table } from './table';

export interface Total {
  name: string;
  kobo: number;
  /** The field of the records that should add up to it. */
  field: string;
  first: SheetRow;
  last: SheetRow;
  date?: string;
}

/** A row of the sheet, with the records that it gave. */
export interface Line {
  source: GridRow;
  records: SheetRow[];
}

/** Columns that are read as one amount. */
interface Stated {
  columns: Column[];
  field: string;
  date?: string;
}

const CARRIED = /\b[bc]\/f\b|\bforward\b/i;
const PARTIAL = /\b(?:sub|page)/i;

function statedIn(table: Table, slices: readonly Slice[]): Stated[] {
  const { type } = table;
  const recorded = slices.flatMap(({ columns, date, month }) => {
    const money = columns.filter(({ key }) => isMoney(type, key) && key !== 'sheetTotal');
    return [...groupBy(money, ({ key = '' }) => key)].map(([field, own]) => ({
      columns: own,
      field,
      date: month && date,
    }));
  });
  const own = readAs(table, 'sheetTotal').filter(({ when }) => !when);
  // A row's `total` leaves out what is refused as a repeat, so it is compared wherever it is the sum of the columns.
  const isSum = type !== 'loans' && recorded.length > 0 && (type !== 'contributions' || hasMainAmount(table));
  const all = own.length > 0 ? own : isSum ? recorded.flatMap(({ columns }) => columns) : [];
  const whole = all.length > 0 ? [{ columns: all, field: 'total' }] : [];
  return isSum && recorded.length === 1 && own.length === 0 ? whole : [...whole, ...recorded];
}

function figureOf(table: Table, { cells }: GridRow, columns: readonly Column[]): number | undefined {
  const figures = columns.map(({ index }) => koboIn(cells[index], table.conventions));
  return figures.every((each) => each === undefined)
    ? undefined
    : figures.reduce((sum: number, each) => sum + (each ?? 0), 0);
}

function totalOver(lines: readonly Line[], name: string, kobo: number, { field, date }: Stated): Total[] {
  const first = lines.find(({ records }) => records.length > 0)?.records[0];
  const last = lines.findLast(({ records }) => records.length > 0)?.records.at(-1);
  return first && last ? [{ name, kobo, field, first, last, date }] : [];
}

/** `totalRows` gives each row of totals with the number of lines above it. */
export function totalsOf(
  table: Table,
  slices: readonly Slice[],
  lines: readonly Line[],
  totalRows: readonly [GridRow, number][],
  where: string,
): Total[] {
  const stated = totalRows.length > 0 || slices.length > 1 ? statedIn(table, slices) : [];
  return stated.flatMap((each) => {
    const { columns, field } = each;
    const [only] = columns;
    const what = only && columns.length === 1 ? `column ${nameOf(only)}` : 'the amounts together';
    const upTo = [0];
    for (const { source } of lines) upTo.push((upTo.at(-1) ?? 0) + (figureOf(table, source, columns) ?? 0));

    const down = totalRows.flatMap(([row, end], at) => {
      const label = row.cells.map(textOf).join(' ');
      const kobo = figureOf(table, row, columns);
      // Totals under only some of the columns say nothing of the whole.
      const isPatchy = field === 'total' && columns.some((column) => figureOf(table, row, [column]) === undefined);
      if (kobo === undefined || isPatchy || CARRIED.test(label)) return [];
      const start = totalRows[at - 1]?.[1] ?? 0;
      const isLast = at === totalRows.length - 1;
      const sumFrom = (first: number): number => (upTo[end] ?? 0) - (upTo[first] ?? 0);
      const seemsWhole =
        start === end || (isLast && (/grand/i.test(label) || kobo > sumFrom(start) * 1.5) && !PARTIAL.test(label));
      const isWhole = kobo !== sumFrom(start) && (kobo === sumFrom(0) || seemsWhole);
      return totalOver(
        lines.slice(isWhole ? 0 : start, end),
        `The total of ${what} in ${where}row ${row.number}`,
        kobo,
        each,
      );
    });
    // With one record to a row, the row's total is a cell of that record.
    if (slices.length === 1 || only?.key !== 'sheetTotal') return down;
    const across = lines.flatMap((line) => {
      const kobo = figureOf(table, line.source, columns);
      return kobo === undefined ? [] : totalOver([line], `The total of ${where}row ${line.source.number}`, kobo, each);
    });
    return [...down, ...across];
  });
}
