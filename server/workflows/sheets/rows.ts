import { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import type { z } from 'zod';
import type { SheetRow, sheetRows } from '../../../src/contract/sheets';
import { SHEETS, type SheetType } from '../../../src/domain/sheets';
import { refuseField } from '../../platform/base/refusal';
import { mapInTurns } from '../../platform/base/sets';
import { jsonInTurns } from '../../platform/http/longLists';
import { readRow } from '../../platform/sheets/cells/row';
import { tidy } from '../../platform/sheets/grid';
import type { Scope } from '../../platform/write/scope';
import { checkRowsAgainstBooks } from '../imports/check';

export type SentRow = z.output<typeof sheetRows>['rows'][number];

export function cellIn(row: SentRow, key: string): string | number | undefined {
  const cell = row[key] ?? '';
  if (typeof cell === 'number') return cell;
  if (typeof cell === 'string') return tidy(cell) || undefined;
  throw refuseField(400, key, `Row ${row.row}: A cell must be text, a number or null.`);
}

/** Only the cells are kept of what was sent, and the choice to book it late. */
export function readAgain(type: SheetType, rows: readonly SentRow[]): Promise<SheetRow[]> {
  const keys = SHEETS[type].columns.map(({ key }) => key);
  const read = (row: SentRow): SheetRow => ({
    ...readRow(
      type,
      row.row,
      Object.fromEntries(keys.filter((key) => key in row).map((key) => [key, cellIn(row, key)])),
    ),
    ...(row.bookLate && { bookLate: true }),
  });
  return mapInTurns(rows, read);
}

/** The books' check starts each row's warnings afresh, so those that only the file could give are put back. */
export async function checkSheet(
  scope: Scope,
  type: SheetType,
  rows: SheetRow[],
  bookLate?: boolean | null,
): Promise<SheetRow[]> {
  const checked = await checkRowsAgainstBooks(scope, type, bookLate ? rows.map((row) => ({ ...row, bookLate })) : rows);
  return checked.map((row, at) => {
    const own = rows[at]?.warnings?.filter((warning) => !row.warnings?.includes(warning));
    return own ? { ...row, warnings: [...own, ...(row.warnings ?? [])] } : row;
  });
}

export function sendRows(reply: FastifyReply, rows: readonly SheetRow[], notes: readonly string[] = []): Readable {
  void reply.type('application/json; charset=utf-8');
  return Readable.from(jsonInTurns(rows, notes.join(' ')), { objectMode: false });
}
