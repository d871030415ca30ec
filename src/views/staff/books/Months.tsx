import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { BookMonth } from '../../../contract/books';
import { formatMonth, type Month } from '../../../domain/days';
import { books } from '../../../machines/staff/books';
import type { ListedMonth, monthLock } from '../../../machines/staff/months';
import type { ViewOf } from '../../kit/actors';
import { DataTable, type Column } from '../../kit/DataTable';
import { FormDialog } from '../../kit/FormDialog';
import { List } from '../../kit/List';
import { OpenButton } from '../../kit/OpenButton';
import { useForm } from '../../kit/useForm';
import { useScreen } from '../../kit/useScreen';
import { Outcome, Reference } from '../../records/requests';
import { BrieflyReconciled } from '../bank/Reconciled';
import { StillPending } from './StillPending';

const nameOf = ({ month }: BookMonth): string => formatMonth(month as Month);
const verbFor = ({ locked }: BookMonth): string => (locked ? 'Unlock' : 'Lock');

const COLUMNS: Column<ListedMonth>[] = [
  { header: 'Month', kind: 'title', cell: (row) => <Reference reference={nameOf(row)} /> },
  {
    header: 'Status',
    cell: (row) => (
      <Outcome
        status={row.locked ? 'Locked' : 'Open'}
        comment={row.distribution && `Shared out by ${row.distribution}`}
      />
    ),
  },
];

function LockForm({ actor }: ViewOf<typeof monthLock>): ReactNode {
  const form = useForm(actor);
  const { subject: month, data } = form.snapshot.context;
  return (
    <FormDialog form={form} title={`${verbFor(month)} ${nameOf(month)}`} submit={verbFor(month)}>
      <Text>
        {month.locked
          ? 'This opens it and every later month, so reports already handed out may change.'
          : 'This closes it and every earlier month, so that their figures never change. Only a superadmin can unlock it.'}
      </Text>
      {data?.reconciled && <BrieflyReconciled reconciled={data.reconciled} />}
      <StillPending items={data?.pending}>Decide these first, or they can only be booked late.</StillPending>
    </FormDialog>
  );
}

export function Months({ actor }: ViewOf<typeof books>): ReactNode {
  const { parts, dialogs } = useScreen(actor);
  const action: Column<ListedMonth> = {
    header: 'Action',
    kind: 'actions',
    cell: (row) => (
      <OpenButton screen={actor} opens={books.open('lock', row)} about={nameOf(row)}>
        {verbFor(row)}
      </OpenButton>
    ),
  };
  return (
    <>
      <List actor={parts.months} empty="No month with entries has ended yet.">
        {(rows) => <DataTable label="Months" columns={[...COLUMNS, action]} rows={rows} />}
      </List>
      {dialogs.lock && <LockForm actor={dialogs.lock} />}
    </>
  );
}
