// Conventions and mistakes that show only in a whole row or column, not in one cell.
import type { Remark, SheetRow } from '../../../../src/contract/sheets';
import { LIMITS } from '../../../../src/domain/limits';
import { SHEETS, type SheetType } from '../../../../src/domain/sheets';
import { Refusal } from '../../base/refusal';
import { showsDecimalComma } from '../cells/amounts';
import { MONTH_FIRST } from '../cells/days';
import type { Conventions } from '../cells/reading';
import { TOO_LONG } from '../cells/row';
import { marksOf, textOf, type Grid, type GridRow, type Raw } from '../grid';
import type { Header } from './header';

export function conventionsIn(type: SheetType, grid: Grid, { columns }: Header): (key: string) => Conventions {
  const amounts = SHEETS[type].columns.flatMap(({ key, kind }) => (kind === 'amount' ? (columns.get(key) ?? []) : []));
  const anyAmount = (test: (text: string) => boolean): boolean =>
    grid.rows.some(({ cells }) => amounts.some(({ index }) => test(textOf(cells[index]))));
  const isShown = anyAmount(showsDecimalComma);
  const decimalCommas = (isShown || grid.separator === ';') && !anyAmount((text) => /\d,\d{3}/.test(text));
  const thousandsPoints = isShown && decimalCommas && !anyAmount((text) => /\.\d\d?$/.test(text));
  const conventions = new Map(
    [...columns].map(([key, [heading]]) => [
      key,
      {
        date1904: grid.date1904,
        decimalCommas,
        thousandsPoints,
        monthFirst: /\(mm?\Wdd?\W/i.test(heading?.text ?? ''),
      },
    ]),
  );
  return (key) => conventions.get(key) ?? {};
}

/** An unquoted 20,000 in a CSV file becomes two cells, and moves every later one into the wrong column. */
export function requireWholeCells({ separator }: Grid, header: Header, { number, cells }: GridRow): void {
  const width = Math.max(...header.rows.map((row) => row.cells.length));
  if (separator !== ',' || cells.length <= width) return;
  if (cells.slice(width).some(Boolean) || /(?:^|,)\D{0,4}\d{1,3},\d{3}\b/.test(cells.map(textOf).join(','))) {
    const mend = 'Put quotation marks around any value that has a comma, such as "20,000".';
    throw new Refusal(422, `Row ${number} has more cells than there are headings. ${mend}`);
  }
}

/** Refuses the whole sheet for a cell that is too long, or a date that looks month-first. */
export function requireReadable(row: SheetRow): void {
  for (const { column, message } of row.problems ?? []) {
    const cell = row[column];
    if (typeof cell !== 'string') continue;
    if (cell.length > LIMITS.textLength) throw new Refusal(413, `A cell ${TOO_LONG}, and one in row ${row.row} has.`);
    if (message.includes(MONTH_FIRST.problem)) {
      const mend = 'Write every date with the day first, or name the month, as in 25 Mar 2026.';
      throw new Refusal(422, `The dates look month-first: row ${row.row} has ${cell}. ${mend}`);
    }
  }
}

export interface Found {
  row: SheetRow;
  fields: Record<string, Raw>;
}

export const warn = (row: SheetRow, remark: Remark): void => void (row.warnings = [...(row.warnings ?? []), remark]);

/** Excel set to American dates turns a typed 03/04/2026 into 4 March, and leaves 25/04/2026 as text. */
export function warnOfSwappedDays(type: SheetType, records: readonly Found[]): void {
  for (const { key } of SHEETS[type].columns.filter(({ kind }) => kind === 'day')) {
    const partOf = ({ row }: Found, at: number): number => Number(String(row[key]).split('-')[at]);
    const real = records.filter(({ fields }) => marksOf(fields[key]).isDate);
    const typed = records.filter(({ fields }) => /^\d\d?[/-]\d\d?[/-]/.test(textOf(fields[key])));
    const isSplit = typed.every((each) => partOf(each, 0) > 12) && real.every((each) => partOf(each, 0) <= 12);
    if (typed.length === 0 || !isSplit) continue;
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
