import type { ReactNode } from 'react';
import type { Distribution } from '../../../contract/distributions';
import { formatInstant } from '../../../domain/days';
import { profitSharing, reversibleAmong } from '../../../machines/staff/distributions';
import { useSnapshot, type ViewOf } from '../../kit/actors';
import { DataTable, type Column } from '../../kit/DataTable';
import { detailsColumn } from '../../kit/detailsColumn';
import { List } from '../../kit/List';
import { Money } from '../../kit/Money';
import { Page } from '../../kit/Page';
import { Tabs } from '../../kit/Tabs';
import { useScreen } from '../../kit/useScreen';
import { periodOf } from '../../records/distributions';
import { Outcome, Reference } from '../../records/requests';
import { ReversalForm, ReverseButton } from '../books/CorrectionForms';
import { DistributionDetails } from './DistributionDetails';
import { NewDistribution } from './NewDistribution';

const COLUMNS: Column<Distribution>[] = [
  { header: 'Period', kind: 'title', cell: (row) => <Reference reference={periodOf(row)} detail={row.reference} /> },
  { header: 'Surplus', kind: 'amount', cell: (row) => <Money naira={row.surplus} /> },
  { header: 'To Members', kind: 'amount', cell: (row) => <Money naira={row.toMembers} fontWeight="semibold" /> },
  {
    header: 'Status',
    cell: (row) => <Outcome status={row.reversed ? 'Reversed' : 'Posted'} comment={formatInstant(row.postedAt)} />,
  },
];

function Posted({ actor }: ViewOf<typeof profitSharing>): ReactNode {
  const { list } = useScreen(actor).parts;
  const { result } = useSnapshot(list).context;
  const latest = result && reversibleAmong(result);
  const action = detailsColumn<Distribution>(
    (row) => row.reference,
    (row) => actor.send(profitSharing.open('details', row)),
    (row) =>
      row === latest && (
        <ReverseButton
          screen={actor}
          of={{ reference: row.reference, description: periodOf(row), amount: row.surplus }}
        />
      ),
  );
  return (
    <List actor={list} empty="No profit has been shared yet.">
      {(rows) => <DataTable label="Distributions" columns={[...COLUMNS, action]} rows={rows} />}
    </List>
  );
}

export default function ProfitSharing({ actor }: ViewOf<typeof profitSharing>): ReactNode {
  const { dialogs, tab, tabbing } = useScreen(actor);
  return (
    <Page title="Profit Sharing">
      <Tabs label="Profit sharing" {...tabbing}>
        {tab === 'Posted' ? <Posted actor={actor} /> : <NewDistribution actor={actor} />}
      </Tabs>
      {dialogs.details && <DistributionDetails actor={dialogs.details} />}
      {dialogs.reversal && <ReversalForm actor={dialogs.reversal} />}
    </Page>
  );
}
