import type { ReactNode } from 'react';
import type { Distribution } from '../../../contract/distributions';
import { formatInstant } from '../../../domain/days';
import { profitSharing, reversibleAmong, SHARING_TABS } from '../../../machines/staff/distributions';
import { useSnapshot, type ViewOf } from '../../kit/actors';
import { DataTable, type Column } from '../../kit/DataTable';
import { detailsColumn } from '../../kit/detailsColumn';
import { List } from '../../kit/List';
import { Money } from '../../kit/Money';
import { Page } from '../../kit/Page';
import { Tabs, tabsNamed } from '../../kit/Tabs';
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
  const { list } = useSnapshot(actor).context.parts;
  const { result } = useSnapshot(list).context;
  const latest = result && reversibleAmong(result);
  const reverse = (row: Distribution): void =>
    actor.send(
      profitSharing.open('reversal', { reference: row.reference, description: periodOf(row), amount: row.surplus }),
    );
  const action = detailsColumn<Distribution>(
    (row) => row.reference,
    (row) => actor.send(profitSharing.open('details', row)),
    (row) => row === latest && <ReverseButton of={row} onClick={() => reverse(row)} />,
  );
  return (
    <List actor={list} empty="No profit has been shared yet.">
      {(rows) => <DataTable label="Distributions" columns={[...COLUMNS, action]} rows={rows} />}
    </List>
  );
}

export default function ProfitSharing({ actor }: ViewOf<typeof profitSharing>): ReactNode {
  const { dialogs, tab } = useSnapshot(actor).context;
  return (
    <Page title="Profit Sharing">
      <Tabs
        label="Profit sharing"
        tabs={tabsNamed(SHARING_TABS)}
        value={tab}
        onChange={(next) => actor.send({ type: 'tab.select', tab: next })}
      >
        {tab === 'Posted' ? <Posted actor={actor} /> : <NewDistribution actor={actor} />}
      </Tabs>
      {dialogs.details && <DistributionDetails actor={dialogs.details} />}
      {dialogs.reversal && <ReversalForm actor={dialogs.reversal} />}
    </Page>
  );
}
