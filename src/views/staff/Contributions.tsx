import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Contribution } from '../../contract/contributions';
import { pairWithExtraSavings } from '../../domain/contributions';
import { can } from '../../domain/permissions';
import type { Verdict } from '../../domain/statuses';
import { canDecideContribution, staffContributions } from '../../machines/staff/contributions';
import { useSnapshot, useViewer, type ViewOf } from '../kit/actors';
import { DataTable, type Column } from '../kit/DataTable';
import { VerdictButtons } from '../kit/DecisionDialog';
import { List, ListFilters, REQUEST_FILTERS, Total } from '../kit/List';
import { Money } from '../kit/Money';
import { Page } from '../kit/Page';
import { TwoLines } from '../kit/Person';
import { ProofDialog } from '../kit/ProofDialog';
import { BulkActions, RowSelector } from '../kit/Selection';
import { Breakdown, DATE_COLUMN, payerOf, proofColumn, STATUS_COLUMN, typeOf } from '../records/contributions';
import { ContributionDecision } from './ContributionDecision';

const SORTS = { contributionDate: 'Date', referenceNumber: 'Reference', contributionStatus: 'Status' };

const COLUMNS: Column<Contribution>[] = [
  {
    header: 'Reference',
    kind: 'title',
    cell: (record) => (
      <TwoLines
        first={<Text fontWeight="semibold">{record.referenceNumber}</Text>}
        second={[payerOf(record), record.membershipCode].filter(Boolean).join(' · ')}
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

export default function Contributions({ actor }: ViewOf<typeof staffContributions>): ReactNode {
  const { parts, dialogs } = useSnapshot(actor).context;
  const viewer = useViewer();
  const decides = can(viewer.user, 'contributions:update');
  const decide = (request: Contribution[], verdict: Verdict): void =>
    actor.send(staffContributions.open('decision', { request, verdict }));

  const columnsFor = (page: Contribution[]): (Column<Contribution> | false)[] => [
    decides && {
      header: 'Select',
      kind: 'select',
      cell: (record) => <RowSelector actor={parts.list} id={record.id} about={record.referenceNumber} />,
    },
    ...COLUMNS,
    proofColumn(page, (proof) => actor.send(staffContributions.open('proof', proof))),
    decides && {
      header: 'Action',
      kind: 'actions',
      cell: (record) =>
        canDecideContribution(viewer, record) && (
          <VerdictButtons about={record.referenceNumber} onChoose={(verdict) => decide([record], verdict)} />
        ),
    },
  ];

  return (
    <Page title="Contributions" subtitle={<Total actor={parts.list} />}>
      <ListFilters actor={parts.list} placeholder="Name, code or reference" sorts={SORTS} statuses={REQUEST_FILTERS} />
      <BulkActions actor={parts.list} onChoose={decide} />
      <List actor={parts.list} empty="No contributions found.">
        {(records) => {
          const pairs = pairWithExtraSavings(records);
          return (
            <DataTable
              label="Contributions"
              columns={columnsFor(records)}
              rows={pairs.flatMap(({ main, extras }) => [main, ...extras])}
              joinsPrevious={(record) => pairs.some(({ extras }) => extras.includes(record))}
            />
          );
        }}
      </List>
      {dialogs.decision && <ContributionDecision actor={dialogs.decision} />}
      {dialogs.proof && <ProofDialog actor={dialogs.proof} />}
    </Page>
  );
}
