import * as xlsx from '@e965/xlsx';
import { hasFractionOfKobo } from '../cells/amounts';
import { DAYS_FROM_1900_TO_1904, marksOf, NO_RESULT, tidy, type Book, type GridRow, type Raw } from '../grid';
import { damaged, wrongKind } from '../refusals';

const formats = xlsx.SSF as { is_date(format: string): boolean; format(format: string, value: number): string };
const containers = xlsx.CFB as { read(content: Buffer, options: { type: 'buffer' }): { FullPaths: string[] } };

const ERRORS: Record<number, string> = {
  0: '#NULL!',
  7: '#DIV/0!',
  15: '#VALUE!',
  23: '#REF!',
  29: '#NAME?',
  36: '#NUM!',
  42: '#N/A',
};

function numberIn(value: number, format: string, date1904: boolean): Raw {
  if (format === 'General') return value;
  if (formats.is_date(format)) return { value: value + (date1904 ? DAYS_FROM_1900_TO_1904 : 0), isDate: true };
  if (format.endsWith('%')) return `${Number((value * 100).toPrecision(12))}%`;
  return /^[^#.,;]*00$/.test(format) ? { value, shown: formats.format(format, value) } : value;
}

function rawOf({ t: type, v: value, f: formula, z: format }: xlsx.CellObject, date1904: boolean): Raw {
  if (type === 'e') return ERRORS[Number(value)] ?? '#ERROR!';
  if (type === 'z' || value === undefined) return formula ? NO_RESULT : undefined;
  if (typeof value === 'number') {
    const raw = numberIn(value, String(format ?? 'General'), date1904);
    const isInexact = formula && !marksOf(raw).isDate && typeof raw !== 'string' && hasFractionOfKobo(value);
    return isInexact ? { value, isInexact: true } : raw;
  }
  return tidy(type === 'b' ? String(value).toUpperCase() : String(value)) || undefined;
}

/** A merge can span the whole sheet, so its value is copied only into filled rows, and across this many columns. */
const WIDEST_MERGE = 100;

function spreadMerges(rows: GridRow[], merges: readonly xlsx.Range[]): void {
  const positions = new Map(rows.map((row, at) => [row.number - 1, at]));
  for (const { s: start, e: end } of merges) {
    const first = positions.get(start.r) ?? rows.length;
    const { value, ...marks } = marksOf(rows[first]?.cells[start.c]);
    if (value === undefined) continue;
    for (let at = first, row = rows[at]; row && row.number <= end.r + 1; row = rows[++at]) {
      for (let column = start.c; column <= Math.min(end.c, start.c + WIDEST_MERGE); column++) {
        if (column > start.c) row.cells[column] = { ...marks, value, mergedWith: 'left' };
        else if (at > first) row.cells[column] = { ...marks, value, mergedWith: 'above' };
      }
    }
  }
}

function rowsOf(sheet: xlsx.WorkSheet, date1904: boolean): GridRow[] {
  const rows: GridRow[] = [];
  // `forEach` skips the array's holes. One stray cell far down or across can make a million of them.
  sheet['!data']?.forEach((line, index) => {
    const cells: Raw[] = [];
    line.forEach((cell, column) => {
      const raw = rawOf(cell, date1904);
      if (raw !== undefined) cells[column] = raw;
    });
    if (cells.length > 0) rows.push({ number: index + 1, cells, hidden: sheet['!rows']?.[index]?.hidden });
  });
  spreadMerges(rows, sheet['!merges'] ?? []);
  return rows;
}

/** An .xls file shares its container with old Word files, among others. */
export function requireExcelContainer(content: Buffer): void {
  const { FullPaths } = containers.read(content, { type: 'buffer' });
  if (!FullPaths.some((path) => /\/(Workbook|Book)$/i.test(path))) {
    throw wrongKind('not an Excel workbook');
  }
}

export function readWorkbook(content: Buffer): Book {
  // Dates stay day numbers, which no time zone can shift. `cellStyles` reveals hidden rows, and `sheetStubs` reveals
  // formulas that have no result.
  const book = xlsx.read(content, {
    type: 'buffer',
    dense: true,
    cellNF: true,
    cellStyles: true,
    sheetStubs: true,
    cellText: false,
    cellHTML: false,
  });
  const date1904 = Boolean(book.Workbook?.WBProps?.date1904);
  const grids = book.SheetNames.map((name, at) => {
    // SheetJS silently drops a worksheet that it cannot read.
    const sheet = book.Sheets[name];
    if (!sheet) throw damaged();
    return { name, date1904, hidden: Boolean(book.Workbook?.Sheets?.[at]?.Hidden), rows: rowsOf(sheet, date1904) };
  });
  return { grids, notes: [] };
}
