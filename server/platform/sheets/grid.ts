/** A cell that says more than its value does. */
interface Marked {
  value: string | number;
  /** A number as the sheet shows it, where its format may be part of a code, as in "COOP"0000. */
  shown?: string;
  /** The value is a serial, counted from 1900 whichever year the workbook counts from. */
  isDate?: true;
  /** It repeats the first cell of a merged range, which lies in this direction. */
  mergedWith?: 'above' | 'left';
}

export type Raw = string | number | Marked | undefined;

export interface GridRow {
  /** As the spreadsheet program shows it. */
  number: number;
  /** Sparse. */
  cells: Raw[];
  hidden?: boolean;
}

/** One worksheet, or a CSV file, without its blank rows. */
export interface Grid {
  name: string;
  rows: GridRow[];
  hidden?: boolean;
  date1904?: boolean;
  /** That of a CSV file. */
  separator?: string;
}

export interface Book {
  grids: Grid[];
  notes: string[];
}

/** Stands for a formula that was saved without its result. Like Excel's own errors, it is refused in any column. */
export const NO_RESULT = '#NO RESULT!';
export const DAYS_FROM_1900_TO_1904 = 1462;

export const marksOf = (raw: Raw): Partial<Marked> => (typeof raw === 'object' ? raw : { value: raw });

/** Without control or zero-width characters, and with each run of spaces or line breaks as one space. */
export const tidy = (text: string): string =>
  text
    .replace(/[^\P{Cc}\s]|[\p{Cf}\p{Surrogate}]/gu, '')
    .replace(/\s+/g, ' ')
    .trim()
    .normalize('NFC');

export const textOf = (raw: Raw): string => String(marksOf(raw).value ?? '');

export const columnLetter = (index: number): string =>
  (index >= 26 ? columnLetter(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));
