/** A cell's value, with what its format or a merge adds to it. */
interface Marked {
  value: string | number;
  /** A number as the sheet shows it, where its format may be part of a code, as in "COOP"0000. */
  shown?: string;
  /** The value is Excel's day number, counted from 1900 even in a workbook that counts from 1904. */
  isDate?: true;
  /** A formula's result that has a fraction of a kobo. */
  isInexact?: true;
  /** It repeats the first cell of a merged range, which lies in this direction. */
  mergedWith?: 'above' | 'left';
}

export type Raw = string | number | Marked | undefined;

export interface GridRow {
  /** The row's number in the spreadsheet program. */
  number: number;
  /** Blank cells are holes in the array. */
  cells: Raw[];
  hidden?: boolean;
}

/** One worksheet, or a CSV file, without its blank rows. */
export interface Grid {
  name: string;
  rows: GridRow[];
  hidden?: boolean;
  date1904?: boolean;
  /** Only a CSV file has one. */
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

/** Removes control and zero-width characters, and turns each run of spaces or line breaks into one space. */
export const tidy = (text: string): string =>
  text
    .replace(/[^\P{Cc}\s]|[\p{Cf}\p{Surrogate}]/gu, '')
    .replace(/\s+/g, ' ')
    .trim()
    .normalize('NFC');

export const textOf = (raw: Raw): string => String(marksOf(raw).value ?? '');

/** Whether the row has a value of its own in this column, and not one that a merge has spread there. */
export const isFilled = (raw: Raw): boolean => raw !== undefined && marksOf(raw).mergedWith !== 'left';

export const columnLetter = (index: number): string =>
  (index >= 26 ? columnLetter(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));
