import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { BankStatement } from '../../../contract/bank';
import { formatDay, formatInstant } from '../../../domain/days';
import { plural } from '../../../domain/text';
import { bank, type removeStatement } from '../../../machines/staff/bank';
import type { ViewOf } from '../../kit/actors';
import { DataTable, type Column } from '../../kit/DataTable';
import { FormDialog } from '../../kit/FormDialog';
import { List } from '../../kit/List';
import { Money } from '../../kit/Money';
import { OpenButton } from '../../kit/OpenButton';
import { useForm } from '../../kit/useForm';
import { useScreen } from '../../kit/useScreen';
import { Reference } from '../../records/requests';

export const periodOf = ({ startDate = '', endDate = '' }: Partial<Record<'startDate' | 'endDate', string>>): string =>
  `${formatDay(startDate)} to ${formatDay(endDate)}`;

const COLUMNS: Column<BankStatement>[] = [
  { header: 'Period', kind: 'title', cell: (row) => <Reference reference={periodOf(row)} detail={row.account} /> },
  { header: 'Lines Added', kind: 'amount', cell: (row) => row.added },
  {
    header: 'Closing Balance',
    kind: 'amount',
    cell: ({ closingBalance }) => closingBalance !== null && <Money naira={closingBalance} />,
  },
  { header: 'Uploaded', cell: (row) => formatInstant(row.uploadedAt) },
];

function Remove({ actor }: ViewOf<typeof removeStatement>): ReactNode {
  const form = useForm(actor);
  const { subject } = form.snapshot.context;
  return (
    <FormDialog form={form} title="Remove Statement" subtitle={periodOf(subject)} submit="Remove" grave>
      <Text>
        This removes the {plural(subject.added, 'line')} that it added. The books do not change, and you can upload it
        again.
      </Text>
    </FormDialog>
  );
}

export function Statements({ actor }: ViewOf<typeof bank>): ReactNode {
  const { parts, dialogs } = useScreen(actor);
  const action: Column<BankStatement> = {
    header: 'Action',
    kind: 'actions',
    cell: (row) => (
      <OpenButton screen={actor} opens={bank.open('removeStatement', row)} about={periodOf(row)}>
        Remove
      </OpenButton>
    ),
  };
  return (
    <>
      <List actor={parts.statements} empty="No statement has been uploaded.">
        {(rows) => <DataTable label="Statements" columns={[...COLUMNS, action]} rows={rows} />}
      </List>
      {dialogs.removeStatement && <Remove actor={dialogs.removeStatement} />}
    </>
  );
}
