// The bulk upload's context, and the values derived from it.
import type { SheetRow } from '../../contract/sheets';
import type { PageParams } from '../../domain/pages';
import { canAsOfficer } from '../../domain/permissions';
import { bearingOn, isSkipped, isUsable, lastPageOf, ROWS_PER_PAGE, withRows } from '../../domain/preview';
import { SHEET_TYPES, SHEETS, type SheetType } from '../../domain/sheets';
import { signedIn, type Env, type Opened } from '../env';

export interface EditedCell {
  row: number;
  column: string;
  text: string;
}

export interface Upload extends Opened<PageParams> {
  type: SheetType;
  file?: File;
  /** The upload's progress, from 0 to 1. */
  progress: number;
  rows: SheetRow[];
  /** What the server left out of the file. */
  note: string | undefined;
  /** The officer has changed or deleted a row since the file was read. */
  isCorrected: boolean;
  onlyProblems: boolean;
  page: number;
  cell: EditedCell | undefined;
  /** The rows that have been sent to the server, to be checked again or saved. */
  sent: SheetRow[];
  /** The idempotency key, kept until the rows are saved. */
  key: string;
  failure?: string;
}

export const NO_ROWS = {
  rows: [],
  note: undefined,
  isCorrected: false,
  onlyProblems: false,
  page: 1,
  cell: undefined,
  sent: [],
};

const ADDED: readonly SheetType[] = ['balances', 'loans'];

export const typesFor = (env: Env): SheetType[] =>
  SHEET_TYPES.filter(
    (type) =>
      canAsOfficer(signedIn(env).user, SHEETS[type].permission) &&
      (!ADDED.includes(type) || env.api.offers('opening-balances')),
  );

/** A server that only parses takes no CSV, and cannot check a correction. */
export const serverChecks = ({ env }: Upload): boolean => env.api.offers('sheet-checks');

export const usableOf = ({ rows }: Upload): SheetRow[] => rows.filter(isUsable);
export const skippedOf = ({ rows }: Upload): SheetRow[] => rows.filter(isSkipped);
export const lockedOf = ({ rows }: Upload): SheetRow[] => rows.filter((row) => row.locked);
export const repeatsOf = (upload: Upload): SheetRow[] => usableOf(upload).filter((row) => row.repeats);

/** The page on screen. Removing or correcting a page's last row shows the page before. */
export function pageOf(upload: Upload): { rows: SheetRow[]; page: number; lastPage: number } {
  const listed = upload.onlyProblems ? skippedOf(upload) : upload.rows;
  const lastPage = lastPageOf(listed);
  const page = Math.min(upload.page, lastPage);
  return { rows: listed.slice((page - 1) * ROWS_PER_PAGE, page * ROWS_PER_PAGE), page, lastPage };
}

/** The other rows that must be checked again when this one is removed. */
export function leftUnsureBy({ type, rows }: Upload, number: number): SheetRow[] {
  const removed = rows.filter(({ row }) => row === number);
  return bearingOn(type, rows, removed).filter(({ row }) => row !== number);
}

/** The corrected row, with every row that shares something with it before or after. */
export function touchedByCorrection({ type, rows, cell }: Upload): SheetRow[] {
  const before = rows.find(({ row }) => row === cell?.row);
  if (!cell || !before) return [];
  const after = { ...before, [cell.column]: cell.text };
  return bearingOn(type, withRows(rows, [after]), [before, after]);
}

/** The rows that are dated in a locked month, marked to be booked late, with every row that shares something with one. */
export function touchedByBookingLate(upload: Upload): SheetRow[] {
  const late = lockedOf(upload).map((row) => ({ ...row, bookLate: true }));
  return bearingOn(upload.type, withRows(upload.rows, late), late);
}
