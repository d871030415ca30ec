// The rows of an uploaded sheet, between reading and submitting.
import { sum, toKobo, type Kobo, type Naira } from './money';
import type { SheetType } from './sheets';
import { fold, staffKey } from './text';

export interface PreviewRow {
  /** Its number in the sheet. */
  row: number;
  problems?: readonly { column: string; message: string }[];
  repeats?: true;
  total?: Naira;
  [column: string]: unknown;
}

export const ROWS_PER_PAGE = 25;

export const isUsable = (row: PreviewRow): boolean => !row.problems?.length;
export const isSkipped = (row: PreviewRow): boolean => !isUsable(row);

export function textOf(row: PreviewRow, column: string): string {
  const cell = row[column];
  return typeof cell === 'string' || typeof cell === 'number' ? String(cell) : '';
}

/** Undefined where the rows carry no money, or the server does not work it out. */
export function totalOf(rows: readonly PreviewRow[]): Kobo | undefined {
  const totals = rows.flatMap(({ total }) => (total === undefined ? [] : toKobo(total)));
  return totals.length > 0 ? sum(totals) : undefined;
}

export const lastPageOf = (rows: readonly PreviewRow[]): number => Math.max(Math.ceil(rows.length / ROWS_PER_PAGE), 1);

/** The values that two rows may have in common, in which case checking one depends on the other. */
function keysOf(type: SheetType, row: PreviewRow): string[] {
  const cells = [
    textOf(row, 'membershipCode'),
    textOf(row, 'staffNumber') && `#${staffKey(textOf(row, 'staffNumber'))}`,
  ];
  if (type === 'members') {
    const name = `${textOf(row, 'firstName')} ${textOf(row, 'lastName')}`;
    cells.push(textOf(row, 'username'), textOf(row, 'emailAddress'), name);
  }
  return cells.map(fold).filter(Boolean);
}

/** The rows that must be checked again when `changed` are edited or removed, in the sheet's order. */
export function bearingOn<Row extends PreviewRow>(type: SheetType, rows: readonly Row[], changed: Row[]): Row[] {
  const holders = new Map<string, Row[]>();
  for (const row of rows) {
    for (const key of keysOf(type, row)) {
      if (!holders.get(key)?.push(row)) holders.set(key, [row]);
    }
  }
  // The loop also visits the rows that are added to the set while it runs.
  const reached = new Set(changed);
  for (const row of reached) {
    for (const key of keysOf(type, row)) {
      for (const other of holders.get(key) ?? []) reached.add(other);
      holders.delete(key);
    }
  }
  return rows.filter((row) => reached.has(row));
}

/** Replaces the rows that have the same numbers as `replacements`. */
export function withRows<Row extends PreviewRow>(rows: readonly Row[], replacements: readonly Row[]): Row[] {
  const byNumber = new Map(replacements.map((row) => [row.row, row]));
  return rows.map((row) => byNumber.get(row.row) ?? row);
}
