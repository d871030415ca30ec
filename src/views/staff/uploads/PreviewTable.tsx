import { Box, Text } from '@chakra-ui/react';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Remark, SheetRow } from '../../../contract/sheets';
import { formatMoney, toKobo, type Naira } from '../../../domain/money';
import { textOf } from '../../../domain/preview';
import { meaningsOf, SHEETS, type SheetColumn } from '../../../domain/sheets';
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

/** These only repeat what the row shows anyway, unless they differ from it. */
const COMPARED = ['nameInSheet', 'sheetTotal'];

/** A column is shown if the sheet has it, or a row has a remark on it. An update shows only the details that change. */
const isUsed = (rows: SheetRow[], { key, lenient }: SheetColumn): boolean =>
  rows.some((row) => {
    if (about(row.problems, key).length + about(row.warnings, key).length > 0) return true;
    if (COMPARED.includes(key)) return key === 'nameInSheet' && !row.memberName && !!row[key];
    if (key === 'staffNumber' && row.total !== undefined) return false;
    if (row.changes) return key === 'membershipCode' ? key in row : row.changes.some(({ column }) => column === key);
    return lenient ? !!row[key] : key in row;
  });

function Changes({ row: { changes } }: { row: Row }): ReactNode {
  const labels = meaningsOf('members');
  if (!changes?.length) return <Text color="fg.muted">{changes ? 'Nothing' : 'New member'}</Text>;
  return (
    <Box minW="36">
      {changes.map(({ column, from }) => (
        <TwoLines key={column} first={labels[column]} second={`was ${from ?? 'blank'}`} />
      ))}
    </Box>
  );
}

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
      cell: ({ row, place, memberName }) => (
        <TwoLines
          first={<Text fontWeight="semibold">Row {row}</Text>}
          second={[memberName, place && `(${place})`].filter(Boolean).join(' ')}
        />
      ),
    },
    ...(rows.some(({ changes }) => changes)
      ? [{ header: 'Changes', cell: (row: Row) => !row.problems && <Changes row={row} /> }]
      : []),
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
  const fitsFrom = columns.length > 9 ? 'never' : columns.length > 5 ? 'xl' : undefined;
  return (
    <DataTable
      label="Rows of the sheet"
      fitsFrom={fitsFrom}
      columns={columns}
      rows={rows.map((row) => ({ ...row, id: row.row }))}
    />
  );
}
