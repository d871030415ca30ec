import { parseDay } from '../../../src/domain/days';
import { parseAmount } from '../../../src/domain/money';
import { SHEETS, type SheetColumn, type SheetType } from '../../../src/domain/sheets';
import { page, type Page, type Value } from '../../platform/sheets/write';
import { cellIn, type SentRow } from './rows';
import { columnFor } from './template';

/** A cell that was not read stays the text that it was, to be corrected. */
function valueOf(cell: string | number | undefined, { kind }: SheetColumn): Value {
  if (kind === 'amount' && typeof cell === 'number') return parseAmount(String(cell)).amount ?? String(cell);
  return kind === 'day' && typeof cell === 'string' ? (parseDay(cell) ?? cell) : cell;
}

export function skippedSheet(type: SheetType, rows: readonly SentRow[]): Page {
  const columns = SHEETS[type].columns.filter(({ key, required }) => required || rows.some((row) => key in row));
  // A cell of the wrong kind is refused now, while a refusal can still be sent.
  for (const row of rows) for (const { key } of columns) if (typeof row[key] !== 'string') cellIn(row, key);
  return page<SentRow>({
    name: 'Skipped rows',
    rows,
    columns: [
      { header: 'Sheet Row', kind: 'count', width: 11, value: ({ row }) => row },
      ...columns.map((column) => columnFor(column, (row: SentRow) => valueOf(cellIn(row, column.key), column))),
      {
        header: 'Reason',
        kind: 'text',
        width: 90,
        value: ({ problems }) => problems?.map(({ message }) => message).join(' '),
      },
    ],
  });
}
