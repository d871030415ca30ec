// Mistakes that show only in a whole row or column, not in one cell.
import type { Remark, SheetRow } from '../../../../src/contract/sheets';
import { LIMITS } from '../../../../src/domain/limits';
import { SHEETS } from '../../../../src/domain/sheets';
import { Refusal } from '../../base/refusal';
import { TOO_LONG } from '../cells/row';
import { marksOf, textOf, type GridRow, type Raw } from '../grid';
import { namesMonths } from './dateOrder';
import { readAs, type Table } from './table';

/** An unquoted 20,000 in a CSV file becomes two cells, and moves every later one into the wrong column. */
export function requireWholeCells({ grid: { separator }, header }: Table, { number, cells }: GridRow): void {
  const width = Math.max(...header.rows.map((row) => row.cells.length));
  if (separator !== ',' || header.rows.length === 0 || cells.length <= width) return;
  if (cells.slice(width).some(Boolean) || /(?:^|,)\D{0,4}\d{1,3},\d{3}\b/.test(cells.map(textOf).join(','))) {
    const mend = 'Put quotation marks around any value that has a comma, such as "20,000".';
    throw new Refusal(422, `Row ${number} has more cells than there are headings. ${mend}`);
  }
}

export function requireShortCells(row: SheetRow): void {
  for (const { column } of row.problems ?? []) {
    const cell = row[column];
    if (typeof cell === 'string' && cell.length > LIMITS.textLength) {
      throw new Refusal(413, `A cell ${TOO_LONG}, and one in row ${row.row} has.`);
    }
  }
}

export interface Found {
  row: SheetRow;
  fields: Record<string, Raw>;
}

export const warn = (row: SheetRow, remark: Remark): void =>
  void (row.fileWarnings = [...(row.fileWarnings ?? []), remark]);

/**
 * Excel set to American dates turns a typed 03/04/2026 into 4 March, and leaves 25/04/2026 as text. Set to ours, it
 * turns an American column of months into days of January.
 */
export function warnOfSwappedDays(table: Table, records: readonly Found[]): void {
  for (const { key } of SHEETS[table.type].columns.filter(({ kind }) => kind === 'day')) {
    const partOf = ({ row }: Found, at: number): number => Number(String(row[key]).split('-')[at]);
    const real = records.filter(({ fields }) => marksOf(fields[key]).isDate);
    const typed = records.filter(({ fields }) => /^\d\d?[/-]\d\d?[/-]/.test(textOf(fields[key])));
    const isSplit = typed.every((each) => partOf(each, 0) > 12) && real.every((each) => partOf(each, 0) <= 12);
    const isAllJanuary = readAs(table, key).some(namesMonths) && real.every((each) => partOf(each, 1) === 1);
    if (!isSplit || (typed.length === 0 && !isAllJanuary)) continue;
    for (const { row } of real.filter((each) => partOf(each, 0) !== partOf(each, 1))) {
      warn(row, { column: key, message: 'Excel may have swapped the day and the month of this date. Check it.' });
    }
  }
}

export function warnOfLostLetters({ row }: Found): void {
  for (const column of ['firstName', 'lastName']) {
    const name = row[column];
    if (typeof name === 'string' && /[?\uFFFD]|Ã[\u0080-¿]|á[º»]/.test(name)) {
      warn(row, { column, message: 'An accented letter seems to have been lost. Save the file as .xlsx to keep it.' });
    }
  }
}
