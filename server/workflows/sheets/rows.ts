import { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import type { z } from 'zod';
import type { SheetReading } from '../../../src/contract/layouts';
import type { Remark, SheetRow, sheetRows } from '../../../src/contract/sheets';
import { toDayFirst } from '../../../src/domain/days';
import { toKobo, type Naira } from '../../../src/domain/money';
import { isRemitted, SHEETS, type SheetType } from '../../../src/domain/sheets';
import { differenceText } from '../../../src/domain/totals';
import { refuseField } from '../../platform/base/refusal';
import { mapInTurns } from '../../platform/base/sets';
import { jsonInTurns } from '../../platform/http/longLists';
import { markIfBlank, readRow } from '../../platform/sheets/cells/row';
import { tidy } from '../../platform/sheets/grid';
import type { Scope } from '../../platform/write/scope';
import { checkRowsAgainstBooks } from '../imports/check';
import { withPayrollFacts } from './payroll';
import { identify } from './whose';

export type SentRow = z.output<typeof sheetRows>['rows'][number];

export function cellIn(row: SentRow, key: string): string | number | undefined {
  const cell = row[key] ?? '';
  if (typeof cell === 'number') return cell;
  if (typeof cell === 'string') return tidy(cell) || undefined;
  throw refuseField(400, key, `Row ${row.row}: A cell must be text, a number or null.`);
}

/** Only the cells are kept of what was sent, with what only the file could show, and the officer's choices. */
export function readAgain(type: SheetType, rows: readonly SentRow[]): Promise<SheetRow[]> {
  const keys = SHEETS[type].columns.map(({ key }) => key);
  return mapInTurns(rows, (sent): SheetRow => {
    const { row, place, blank, fileWarnings = [], bookLate, update } = sent;
    const cells = Object.fromEntries(keys.filter((key) => key in sent).map((key) => [key, cellIn(sent, key)]));
    const read = readRow(type, row, cells);
    const warnings = [...fileWarnings, ...(read.fileWarnings ?? [])];
    return {
      ...(blank && type === 'contributions' ? markIfBlank(read) : read),
      ...(place && { place }),
      ...(warnings.length > 0 && { fileWarnings: warnings }),
      ...(bookLate && { bookLate }),
      ...(update === true && { update }),
    };
  });
}

/** What the officer has chosen for every row. */
export type Terms = Pick<z.output<typeof sheetRows>, 'bookLate' | 'receivedOn' | 'update'>;

function warnOfTotal({ sheetTotal, total }: SheetRow): Remark[] {
  if (typeof sheetTotal !== 'number' || total === undefined || sheetTotal === total) return [];
  return [
    { column: 'sheetTotal', message: differenceText("The row's total", toKobo(sheetTotal as Naira), toKobo(total)) },
  ];
}

export async function checkSheet(
  scope: Scope,
  type: SheetType,
  given: SheetRow[],
  { bookLate, receivedOn, update }: Terms = {},
): Promise<SheetRow[]> {
  const terms = {
    ...(bookLate && { bookLate }),
    ...(receivedOn && isRemitted(type) && { receivedOn: toDayFirst(receivedOn) }),
    ...(update && type === 'members' && { update }),
  };
  const chosen = given.map((row) => ({ ...row, ...terms }));
  const named = type === 'members' ? chosen : await identify(scope, chosen);
  const rows = type === 'contributions' ? await withPayrollFacts(scope, named) : named;
  const checked = await checkRowsAgainstBooks(scope, type, rows);
  // The books' check starts each row's warnings afresh, so the earlier ones are put back.
  return checked.map((row, at) => {
    const warnings = [
      ...(row.fileWarnings ?? []),
      ...(rows[at]?.warnings ?? []),
      ...(row.warnings ?? []),
      ...warnOfTotal(row),
    ];
    return warnings.length > 0 ? { ...row, warnings } : row;
  });
}

export function sendRows(
  reply: FastifyReply,
  rows: readonly SheetRow[],
  notes: readonly string[] = [],
  reading?: SheetReading,
): Readable {
  void reply.type('application/json; charset=utf-8');
  return Readable.from(jsonInTurns(rows, { message: notes.join(' ') || undefined, ...reading }), { objectMode: false });
}
