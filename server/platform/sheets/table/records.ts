// Reads the rows of a table whose columns are matched.
import type { SheetRow } from '../../../../src/contract/sheets';
import { SHEETS, type NameOrder } from '../../../../src/domain/sheets';
import { markIfBlank, readRow } from '../cells/row';
import type { Conventions } from '../cells/reading';
import type { GridRow } from '../grid';
import { tooManyRows } from '../refusals';
import { asideFinder } from './asides';
import { monthOfSection, type Dating } from './dating';
import { requireShortCells, requireWholeCells, warn, warnOfLostLetters, warnOfSwappedDays, type Found } from './doubts';
import { fieldReader } from './fields';
import { isMoney } from './header';
import type { Table } from './table';
import { totalsOf, type Line, type Total } from './totals';

export interface Habits {
  nameOrder: NameOrder | null;
  /** The keys of the columns whose dates have the month first. */
  monthFirst: readonly string[];
  /** The worksheet's name and a comma, where several are read. */
  where: string;
}

export interface Records {
  rows: SheetRow[];
  totals: Total[];
  /** Row numbers. */
  asides: Record<'note' | 'total' | 'hidden', number[]>;
}

const HIDDEN = 'This row is hidden in the sheet. Delete it here if it should not be saved.';

function dated(row: SheetRow, key: string, date: string | undefined): SheetRow {
  if (!date) return row;
  const { problems, ...cells } = row;
  const others = problems?.filter(({ column }) => column !== key) ?? [];
  return { ...cells, [key]: date, ...(others.length > 0 && { problems: others }) };
}

export function readRecords(
  table: Table,
  dating: Dating,
  { nameOrder, monthFirst, where }: Habits,
  room: number,
): Records {
  const { type } = table;
  const { datedBy = '', columns } = SHEETS[type];
  const { slices, year, isTitled } = dating;
  const dayFirst: Conventions = { ...table.conventions, year };
  const swapped = { ...dayFirst, monthFirst: true };
  const conventionsOf = (key: string): Conventions => (monthFirst.includes(key) ? swapped : dayFirst);
  const readers = slices.map((slice) => fieldReader(table, slice.columns, nameOrder));
  const money = columns.filter(({ key }) => isMoney(type, key)).map(({ key }) => key);
  const asideOf = asideFinder(type);
  const [found, lines, totalRows] = [[] as Found[], [] as Line[], [] as [GridRow, number][]];
  const asides: Records['asides'] = { note: [], total: [], hidden: [] };
  let section: string | undefined;

  for (const source of table.rows) {
    const begins = monthOfSection(table, source);
    if (begins) {
      if (isTitled) section = begins;
      asides.note.push(source.number);
      continue;
    }
    const fields = readers.map((read) => read(source));
    const parts = fields.map((each) => readRow(type, source.number, each, conventionsOf));
    const aside = asideOf(parts, source);
    if (aside) asides[aside].push(source.number);
    if (aside === 'total') totalRows.push([source, lines.length]);
    if (aside) continue;
    requireWholeCells(table, source);
    if (source.hidden) asides.hidden.push(source.number);

    const records = parts.flatMap((part, at) => {
      const { date, month } = slices[at] ?? {};
      // Across the months, an empty cell is a month that was not paid.
      if (slices.length > 1 && !money.some((key) => part[key])) return [];
      let row = dated(part, datedBy, section ?? date);
      if (type === 'contributions' && ('amount' in row || 'totalDeducted' in row)) row = markIfBlank(row);
      else if (slices.length > 1) row.amount = 0;
      requireShortCells(row);
      if (where || month) row.place = `${where}row ${source.number}${month ? `, ${month}` : ''}`;
      if (source.hidden) warn(row, { column: columns.find(({ required }) => required)?.key ?? '', message: HIDDEN });
      if (found.push({ row, fields: date ? {} : (fields[at] ?? {}) }) > room) throw tooManyRows();
      return row;
    });
    lines.push({ source, records });
  }
  warnOfSwappedDays(table, found);
  found.forEach(warnOfLostLetters);
  return { rows: found.map(({ row }) => row), totals: totalsOf(table, slices, lines, totalRows, where), asides };
}
