import { parseDay } from '../../../src/domain/days';
import { parseAmount } from '../../../src/domain/money';
import { SHEETS, SPLIT_PARTS, type SheetColumn, type SheetType } from '../../../src/domain/sheets';
import { page, type Page, type Value } from '../../platform/sheets/write';
import { cellIn, type SentRow } from './rows';
import { columnFor } from './template';

/** An unreadable cell keeps its original text, so that the officer can correct it. */
function valueOf(cell: string | number | undefined, { kind }: SheetColumn): Value {
  if (kind === 'amount' && typeof cell === 'number') return parseAmount(String(cell)).amount ?? String(cell);
  return kind === 'day' && typeof cell === 'string' ? (parseDay(cell) ?? cell) : cell;
}

export function skippedSheet(type: SheetType, rows: readonly SentRow[]): Page {
  // A total is split again when the rows come back, so its parts are left out.
  const isSplit = rows.every((row) => 'totalDeducted' in row);
  const columns = SHEETS[type].columns.filter(
    ({ key, required }) => required || (rows.some((row) => key in row) && !(isSplit && SPLIT_PARTS.includes(key))),
  );
  // Check every cell first: once the download has begun, it is too late to refuse.
  for (const row of rows) for (const { key } of columns) if (typeof row[key] !== 'string') cellIn(row, key);
  return page<SentRow>({
    name: 'Skipped rows',
    rows,
    columns: [
      { header: 'Sheet Row', kind: 'count', width: 11, value: ({ row }) => row },
      ...(rows.some(({ place }) => place)
        ? [{ header: 'Place', kind: 'text', value: ({ place }: SentRow) => place } as const]
        : []),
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
