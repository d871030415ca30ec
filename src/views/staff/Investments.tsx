import { Grid } from '@chakra-ui/react';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Investment } from '../../contract/investments';
import { formatMoney, toKobo } from '../../domain/money';
import {
  staffInvestments,
  takesPrincipal,
  type addInvestment,
  type investmentResult,
} from '../../machines/staff/investments';
import { BookLate } from '../kit/BookLate';
import type { ViewOf } from '../kit/actors';
import { Choice } from '../kit/Choice';
import { DataTable, type Column } from '../kit/DataTable';
import { AmountField, TextField } from '../kit/Field';
import { FormDialog } from '../kit/FormDialog';
import { List, ListFilters, Total } from '../kit/List';
import { Money } from '../kit/Money';
import { OpenButton } from '../kit/OpenButton';
import { Page } from '../kit/Page';
import { TwoLines } from '../kit/Person';
import { StatusBadge } from '../kit/StatusBadge';
import { useForm } from '../kit/useForm';
import { useScreen } from '../kit/useScreen';
import { DayCell, Reference } from '../records/requests';

const SORTS = { investmentName: 'Name', date: 'Start Date', status: 'Status' };
const PALETTES: Record<string, string> = { APPROVED: 'green', ONGOING: 'blue', COMPLETED: 'purple' };

function Profit({ investment: { profit, result } }: { investment: Investment }): ReactNode {
  if (typeof result !== 'number') return <Money naira={profit} />;
  return <TwoLines first={<Money naira={result} />} second={`Estimated ${formatMoney(toKobo(profit))}`} />;
}

function Status({ investment: { status, reversed } }: { investment: Investment }): ReactNode {
  if (reversed && status !== 'COMPLETED') return <StatusBadge status="Reversed" />;
  const badge = <StatusBadge status={status} palette={PALETTES[status] ?? 'gray'} />;
  return reversed ? <TwoLines first={badge} second="Its principal was reversed." /> : badge;
}

const COLUMNS: Column<Investment>[] = [
  { header: 'Name', kind: 'title', cell: (row) => <Reference reference={row.name} detail={row.reference} /> },
  { header: 'Invested', kind: 'amount', cell: (row) => (row.principal ? <Money naira={row.principal} /> : '—') },
  { header: 'Profit', kind: 'amount', cell: (row) => <Profit investment={row} /> },
  { header: 'Start Date', cell: (row) => <DayCell day={row.date} /> },
  { header: 'Expiration Date', cell: (row) => <DayCell day={row.expirationDate} /> },
  { header: 'Status', cell: (row) => <Status investment={row} /> },
];

function AddInvestment({ actor }: ViewOf<typeof addInvestment>): ReactNode {
  const form = useForm(actor);
  return (
    <FormDialog form={form} title="Add Investment" submit="Add Investment">
      <TextField label="Investment Name" autoComplete="off" {...form.field('name')} />
      <AmountField label="Profit" hint="An estimate. It is not entered in the books." {...form.field('profit')} />
      {takesPrincipal(form.snapshot.context.env) && (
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
      <BookLate actor={actor} />
    </FormDialog>
  );
}

function RecordResult({ actor }: ViewOf<typeof investmentResult>): ReactNode {
  const form = useForm(actor);
  const { name, principal } = form.snapshot.context.subject;
  return (
    <FormDialog form={form} title="Record Result" subtitle={name} submit="Record Result">
      <Choice label="Outcome" options={{ PROFIT: 'Profit', LOSS: 'Loss' }} {...form.field('outcome')} />
      <AmountField
        label="Amount"
        hint={`What was gained or lost, apart from the ${formatMoney(toKobo(principal))} invested.`}
        {...form.field('amount')}
      />
      <TextField label="Date" type="date" {...form.field('date')} />
      <BookLate actor={actor} />
    </FormDialog>
  );
}

export default function Investments({ actor }: ViewOf<typeof staffInvestments>): ReactNode {
  const { parts, dialogs, offer } = useScreen(actor);
  const action: Column<Investment> = {
    header: 'Action',
    kind: 'actions',
    cell: (row) => (
      <OpenButton screen={actor} opens={staffInvestments.open('result', row)} about={`of ${row.name}`}>
        Record Result
      </OpenButton>
    ),
  };
  const columnsFor = (rows: Investment[]): Column<Investment>[] =>
    rows.some((row) => offer(staffInvestments.open('result', row))) ? [...COLUMNS, action] : COLUMNS;
  const add = (
    <OpenButton screen={actor} opens={staffInvestments.open('add', undefined)}>
      <Plus /> Add Investment
    </OpenButton>
  );
  return (
    <Page title="Investments" subtitle={<Total actor={parts.list} />} action={add}>
      <ListFilters actor={parts.list} placeholder="Name or status" sorts={SORTS} />
      <List actor={parts.list} empty="No investments found.">
        {(rows) => <DataTable label="Investments" columns={columnsFor(rows)} rows={rows} />}
      </List>
      {dialogs.add && <AddInvestment actor={dialogs.add} />}
      {dialogs.result && <RecordResult actor={dialogs.result} />}
    </Page>
  );
}
