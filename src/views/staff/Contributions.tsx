import type { ReactNode } from 'react';
import type { Contribution } from '../../contract/contributions';
import { pairWithExtraSavings } from '../../domain/contributions';
import { formatDay } from '../../domain/days';
import { toKobo } from '../../domain/money';
import type { Verdict } from '../../domain/statuses';
import { staffContributions } from '../../machines/staff/contributions';
import type { ViewOf } from '../kit/actors';
import { DataTable, type Column } from '../kit/DataTable';
import { ItemisedDecision, type Item } from '../kit/Itemised';
import { List, ListFilters, REQUEST_FILTERS, Total } from '../kit/List';
import { Money } from '../kit/Money';
import { Page } from '../kit/Page';
import { ProofDialog } from '../kit/ProofDialog';
import { BulkActions, withDecisions } from '../kit/Selection';
import { useScreen } from '../kit/useScreen';
import { Breakdown, DATE_COLUMN, proofColumn, remarkOn, STATUS_COLUMN, typeOf } from '../records/contributions';
import { payerOf, Reference, sameProofWarning } from '../records/requests';
import { PendingOnly } from './Queue';

const SORTS = { contributionDate: 'Date', referenceNumber: 'Reference', contributionStatus: 'Status' };

const COLUMNS: Column<Contribution>[] = [
  {
    header: 'Reference',
    kind: 'title',
    cell: (record) => (
      <Reference
        reference={record.referenceNumber}
        detail={[payerOf(record), record.membershipCode].filter(Boolean).join(' · ')}
      />
    ),
  },
  { header: 'Type', cell: typeOf },
  {
    header: 'Amount',
    kind: 'amount',
    cell: (record) => <Money naira={record.amountContributed} fontWeight="semibold" />,
  },
  { header: 'Breakdown', kind: 'amount', cell: (record) => <Breakdown record={record} /> },
  DATE_COLUMN,
  STATUS_COLUMN,
];

const itemOf = (record: Contribution): Item => ({
  reference: record.referenceNumber,
  payer: payerOf(record),
  detail: [typeOf(record), formatDay(record.contributionDate), remarkOn(record)].filter(Boolean).join(' · '),
  amount: toKobo(record.amountContributed),
  status: record.contributionStatus,
  warning: sameProofWarning(record.sameProofAs),
});

export default function Contributions({ actor }: ViewOf<typeof staffContributions>): ReactNode {
  const { parts, dialogs } = useScreen(actor);
  const decide = (request: Contribution[], verdict: Verdict): void =>
    actor.send(staffContributions.open('decision', { request, verdict }));

  function tableOf(records: Contribution[]): ReactNode {
    const pairs = pairWithExtraSavings(records);
    const columns = [...COLUMNS, proofColumn((proof) => actor.send(staffContributions.open('proof', proof)))];
    return (
      <DataTable
        label="Contributions"
        columns={withDecisions(columns, parts.list, decide)}
        rows={pairs.flatMap(({ main, extras }) => [main, ...extras])}
        joinsPrevious={(record) => pairs.some(({ extras }) => extras.includes(record))}
      />
    );
  }

  return (
    <Page title="Contributions" subtitle={<Total actor={parts.list} />} action={<PendingOnly actor={parts.list} />}>
      <ListFilters actor={parts.list} placeholder="Name, code or reference" sorts={SORTS} statuses={REQUEST_FILTERS} />
      <BulkActions actor={parts.list} onChoose={decide} />
      <List actor={parts.list} empty="No contributions found.">
        {tableOf}
      </List>
      {dialogs.decision && <ItemisedDecision actor={dialogs.decision} noun="Contribution" itemOf={itemOf} />}
      {dialogs.proof && <ProofDialog actor={dialogs.proof} />}
    </Page>
  );
}
