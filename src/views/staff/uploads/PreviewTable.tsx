import { Text } from '@chakra-ui/react';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Remark, SheetRow } from '../../../contract/sheets';
import { formatMoney, toKobo, type Naira } from '../../../domain/money';
import { textOf } from '../../../domain/preview';
import { SHEETS, type SheetColumn } from '../../../domain/sheets';
import type { bulkUpload } from '../../../machines/staff/bulkUpload';
import { serverChecks } from '../../../machines/staff/uploadPreview';
import { useSnapshot, type ViewOf } from '../../kit/actors';
import { DataTable, type Column } from '../../kit/DataTable';
import { EditableCell, type CellEditor } from '../../kit/EditableCell';
import { Money } from '../../kit/Money';
import { TwoLines } from '../../kit/Person';
import { QuietButton } from '../../kit/QuietButton';

type Row = SheetRow & { id: number };

const about = (remarks: Remark[] | undefined, key: string): string[] =>
  (remarks ?? []).filter(({ column }) => column === key).map(({ message }) => message);

const shownOf = (row: Row, { key, kind }: SheetColumn): string =>
  kind === 'amount' && typeof row[key] === 'number' ? formatMoney(toKobo(row[key] as Naira)) : textOf(row, key);

/** A column that the sheet lacks is left out, unless it is what a row needs. */
const isUsed = (rows: SheetRow[], { key }: SheetColumn): boolean =>
  rows.some((row) => key in row || about(row.problems, key).length > 0);

export function PreviewTable({ actor, rows }: ViewOf<typeof bulkUpload> & { rows: SheetRow[] }): ReactNode {
  const snapshot = useSnapshot(actor);
  const { type, cell } = snapshot.context;
  const editor: CellEditor | undefined = cell && {
    text: cell.text,
    busy: snapshot.matches({ reviewing: { previewing: 'checkingCorrection' } }),
    onChange: (text) => actor.send({ type: 'cell.change', text }),
    onSave: () => actor.send({ type: 'cell.save' }),
    onCancel: () => actor.send({ type: 'cancel' }),
  };

  const columnOf = (column: SheetColumn): Column<Row> => ({
    header: column.label,
    kind: column.kind === 'amount' ? 'amount' : undefined,
    cell: (row) => (
      <EditableCell
        label={`${column.label} in row ${row.row}`}
        shown={shownOf(row, column)}
        problems={about(row.problems, column.key)}
        warnings={about(row.warnings, column.key)}
        onEdit={
          serverChecks(snapshot.context)
            ? () => actor.send({ type: 'cell.edit', row: row.row, column: column.key })
            : undefined
        }
        editor={cell?.row === row.row && cell.column === column.key ? editor : undefined}
      />
    ),
  });
  const total: Column<Row> = {
    header: 'Total',
    kind: 'amount',
    cell: (row) => row.total !== undefined && <Money naira={row.total} fontWeight="semibold" />,
  };
  const columns: Column<Row>[] = [
    {
      header: 'Row',
      kind: 'title',
      cell: ({ row, memberName }) => (
        <TwoLines first={<Text fontWeight="semibold">Row {row}</Text>} second={memberName} />
      ),
    },
    ...SHEETS[type].columns.filter((column) => isUsed(rows, column)).map(columnOf),
    ...(rows.some((row) => row.total !== undefined) && ['contributions', 'repayments'].includes(type) ? [total] : []),
    {
      header: 'Action',
      kind: 'actions',
      cell: ({ row }) => (
        <QuietButton
          size="sm"
          px="0"
          aria-label={`Delete row ${row}`}
          disabled={!snapshot.matches({ reviewing: { previewing: 'browsing' } })}
          onClick={({ detail }) => detail < 2 && actor.send({ type: 'row.delete', row })}
        >
          <Trash2 />
        </QuietButton>
      ),
    },
  ];
  return <DataTable label="Rows of the sheet" columns={columns} rows={rows.map((row) => ({ ...row, id: row.row }))} />;
}
