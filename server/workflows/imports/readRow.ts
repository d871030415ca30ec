import { z } from 'zod';
import type { Remark, SheetRow } from '../../../src/contract/sheets';
import { mustExist } from '../../../src/domain/mustExist';
import { SHEETS, type SheetType } from '../../../src/domain/sheets';
import { predicate } from '../../platform/http/validation';

interface Read<Row> {
  /** The row without the problems, warnings and totals of an earlier check. */
  cells: SheetRow;
  problems: Remark[];
  /** The parsed values of the cells that have no problem. */
  readable: Partial<Row>;
  /** The parsed row, if no cell has a problem. */
  whole?: Row;
}

/** Validates a previewed row with the schema of the route that will save it. */
export function readRow<Row>(type: SheetType, schema: z.ZodObject & z.ZodType<Row>, row: SheetRow): Read<Row> {
  const { problems: earlier = [], warnings: _w, repeats: _r, locked: _l, memberName: _m, total: _t, ...cells } = row;
  const { bookLate, receivedOn, update } = row;
  const columns = SHEETS[type].columns.filter(({ key }) => key in schema.shape);
  if (earlier.length === 0) {
    const values = Object.fromEntries(columns.map(({ key }) => [key, row[key]]));
    const parsed = (schema as z.ZodType<Row>).safeParse({ ...values, bookLate, receivedOn, update });
    if (parsed.success) return { cells, problems: [], readable: parsed.data, whole: parsed.data };
  }

  const problems = [...earlier];
  const readable: Record<string, unknown> = {};
  for (const { key, label } of columns) {
    // A staff number that names no one is why the code is missing.
    if (
      earlier.some(
        ({ column }) => column === key || (column === 'staffNumber' && key === 'membershipCode' && !row[key]),
      )
    )
      continue;
    const cell = z.safeParse(mustExist(schema.shape[key] as z.core.$ZodType | undefined), row[key], {
      error: predicate,
    });
    if (cell.success) readable[key] = cell.data;
    else problems.push({ column: key, message: `${label} ${mustExist(cell.error.issues[0]).message}.` });
  }
  return { cells, problems, readable: readable as Partial<Row> };
}
