// The bulk upload's context, and the values derived from it.
import type { Layout, Mapping, StatedTotal } from '../../contract/layouts';
import type { SheetRow } from '../../contract/sheets';
import type { PageParams } from '../../domain/pages';
import { canAsOfficer } from '../../domain/permissions';
import { bearingOn, isSkipped, isUsable, lastPageOf, ROWS_PER_PAGE, withRows } from '../../domain/preview';
import { SHEETS, SPLIT_PARTS, type SheetType } from '../../domain/sheets';
import { signedIn, type Env, type Opened } from '../env';
import type { Matching } from './uploadMatching';
import { NO_REMITTANCE, type Remittance } from './uploadRemittance';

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
  /** How the server read the file, and what it left out. */
  note: string | undefined;
  /** How the rows were read, and the mapping that they were read with. A server that only parses gives no layout. */
  layout: Layout | undefined;
  mapping: Mapping;
  /** The sheet's own. */
  totals: StatedTotal[];
  /** The reading that the officer is changing. The rows stay as they are until it is confirmed. */
  matching: Matching | undefined;
  /** The mapping with which the file is being read. */
  tried: Mapping;
  remittance: Remittance;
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
  layout: undefined,
  mapping: {},
  totals: [],
  matching: undefined,
  tried: {},
  remittance: NO_REMITTANCE,
  isCorrected: false,
  onlyProblems: false,
  page: 1,
  cell: undefined,
  sent: [],
};

const ADDED: readonly SheetType[] = ['balances', 'loans'];

/** The order in which a new cooperative needs them. */
const MOVING_IN: SheetType[] = ['members', 'mandates', 'balances', 'loans', 'contributions', 'repayments'];

export const typesFor = (env: Env): SheetType[] =>
  MOVING_IN.filter(
    (type) =>
      canAsOfficer(signedIn(env).user, SHEETS[type].permission) &&
      (!ADDED.includes(type) || env.api.offers('opening-balances')),
  );

/** A server that only parses takes no CSV, and cannot check a correction. */
export const serverChecks = ({ env }: Upload): boolean => env.api.offers('sheet-checks');

export const usableOf = ({ rows }: Upload): SheetRow[] => rows.filter(isUsable);
export const skippedOf = ({ rows }: Upload): SheetRow[] => rows.filter(isSkipped);
export const lockedOf = ({ rows }: Upload): SheetRow[] => rows.filter((row) => row.locked);
export const blanksOf = ({ rows }: Upload): SheetRow[] => rows.filter((row) => row.blank);
export const existingOf = ({ rows }: Upload): SheetRow[] => rows.filter((row) => row.existing);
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

/** A cell that was worked out from another must not be worked out again over what the officer typed. */
function corrected(type: SheetType, before: SheetRow, { column, text }: EditedCell): SheetRow {
  const row: SheetRow = { ...before, [column]: text };
  if (before.fileWarnings) row.fileWarnings = before.fileWarnings.filter((warning) => warning.column !== column);
  if (type === 'members') return row;
  if (column === 'staffNumber') delete row.membershipCode;
  if (column === 'membershipCode') delete row.staffNumber;
  if (SPLIT_PARTS.includes(column) && 'totalDeducted' in row) {
    row.sheetTotal ??= row.totalDeducted;
    delete row.totalDeducted;
  }
  return row;
}

/** The corrected row, with every row that shares something with it before or after. */
export function touchedByCorrection({ type, rows, cell }: Upload): SheetRow[] {
  const before = rows.find(({ row }) => row === cell?.row);
  if (!cell || !before) return [];
  const after = corrected(type, before, cell);
  return bearingOn(type, withRows(rows, [after]), [before, after]);
}

/** The changed rows, with every row that shares something with one. */
const touchedBy = ({ type, rows }: Upload, changed: SheetRow[]): SheetRow[] =>
  bearingOn(type, withRows(rows, changed), changed);

export const touchedByBookingLate = (upload: Upload): SheetRow[] =>
  touchedBy(
    upload,
    lockedOf(upload).map((row) => ({ ...row, bookLate: true })),
  );

export const touchedByUpdating = (upload: Upload): SheetRow[] =>
  touchedBy(
    upload,
    existingOf(upload).map((row) => ({ ...row, update: true })),
  );

export type BlankMeaning = 'nothing' | 'mandate';

/** With no amount, a row records the mandate. */
export const touchedByFillingBlanks = (upload: Upload, meaning: BlankMeaning): SheetRow[] =>
  touchedBy(
    upload,
    blanksOf(upload).map(({ blank: _b, totalDeducted: _t, ...row }) => ({
      ...row,
      amount: meaning === 'nothing' ? 0 : null,
    })),
  );
