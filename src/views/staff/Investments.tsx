import { Button, Grid } from '@chakra-ui/react';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Investment } from '../../contract/investments';
import { can } from '../../domain/permissions';
import { staffInvestments, type addInvestment } from '../../machines/staff/investments';
import { useSnapshot, useViewer, type ViewOf } from '../kit/actors';
import { DataTable, type Column } from '../kit/DataTable';
import { AmountField, TextField } from '../kit/Field';
import { FormDialog } from '../kit/FormDialog';
import { List, ListFilters, Total } from '../kit/List';
import { Money } from '../kit/Money';
import { Page } from '../kit/Page';
import { StatusBadge } from '../kit/StatusBadge';
import { useForm } from '../kit/useForm';
import { DayCell, Reference } from '../records/requests';

const SORTS = { investmentName: 'Name', date: 'Start Date', status: 'Status' };
const PALETTES: Record<string, string> = { APPROVED: 'green', ONGOING: 'blue', COMPLETED: 'purple' };

const COLUMNS: Column<Investment>[] = [
  { header: 'Name', kind: 'title', cell: (row) => <Reference reference={row.name} detail={row.reference} /> },
  { header: 'Invested', kind: 'amount', cell: (row) => (row.principal ? <Money naira={row.principal} /> : '—') },
  { header: 'Profit', kind: 'amount', cell: (row) => <Money naira={row.profit} /> },
  { header: 'Start Date', cell: (row) => <DayCell day={row.date} /> },
  { header: 'Expiration Date', cell: (row) => <DayCell day={row.expirationDate} /> },
  { header: 'Status', cell: (row) => <StatusBadge status={row.status} palette={PALETTES[row.status] ?? 'gray'} /> },
];

function AddInvestment({ actor }: ViewOf<typeof addInvestment>): ReactNode {
  const form = useForm(actor);
  return (
    <FormDialog form={form} title="Add Investment" submit="Add Investment">
      <TextField label="Investment Name" autoComplete="off" {...form.field('name')} />
      <AmountField label="Profit" hint="An estimate. It is not entered in the books." {...form.field('profit')} />
      {form.snapshot.context.env.api.offers('investment-principal') && (
        <AmountField
          label="Amount Invested (Optional)"
          hint="It moves from the bank to investments held."
          {...form.field('principal')}
        />
      )}
      <Grid templateColumns={{ sm: '1fr 1fr' }} gap="4">
        <TextField label="Start Date" type="date" {...form.field('date')} />
        <TextField label="Expiration Date" type="date" {...form.field('expirationDate')} />
      </Grid>
    </FormDialog>
  );
}

export default function Investments({ actor }: ViewOf<typeof staffInvestments>): ReactNode {
  const { parts, dialogs } = useSnapshot(actor).context;
  const add = can(useViewer().user, 'investments:create') && (
    <Button onClick={() => actor.send(staffInvestments.open('add', undefined))}>
      <Plus /> Add Investment
    </Button>
  );
  return (
    <Page title="Investments" subtitle={<Total actor={parts.list} />} action={add}>
      <ListFilters actor={parts.list} placeholder="Name or status" sorts={SORTS} />
      <List actor={parts.list} empty="No investments found.">
        {(rows) => <DataTable label="Investments" columns={COLUMNS} rows={rows} />}
      </List>
      {dialogs.add && <AddInvestment actor={dialogs.add} />}
    </Page>
  );
}
