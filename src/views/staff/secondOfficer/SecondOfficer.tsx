import { Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Awaiting, Proposal } from '../../../contract/proposals';
import { formatInstant } from '../../../domain/days';
import { routeTo } from '../../../domain/pages';
import { secondOfficer } from '../../../machines/staff/secondOfficer';
import { useApp, type ViewOf } from '../../kit/actors';
import { DataTable, type Column } from '../../kit/DataTable';
import { List, ListFilters, REQUEST_FILTERS } from '../../kit/List';
import { Money } from '../../kit/Money';
import { OpenButton } from '../../kit/OpenButton';
import { Page } from '../../kit/Page';
import { TwoLines } from '../../kit/Person';
import { RowButton } from '../../kit/RowButton';
import { Tabs } from '../../kit/Tabs';
import { useScreen } from '../../kit/useScreen';
import { Outcome, Reference } from '../../records/requests';
import { Withdraw } from '../Withdraw';
import { officerName, outcomeOf, ProposalDecision } from './ProposalDecision';

type Props = ViewOf<typeof secondOfficer>;

const COLUMNS: Column<Awaiting | Proposal>[] = [
  { header: 'What', kind: 'title', cell: (row) => <Reference reference={row.summary} detail={row.reference} /> },
  {
    header: 'Asked By',
    cell: (row) => <TwoLines first={officerName(row.requestedBy)} second={formatInstant(row.createdAt)} />,
  },
  {
    header: 'Amount',
    kind: 'amount',
    cell: (row) => row.amount > 0 && <Money naira={row.amount} fontWeight="semibold" />,
  },
];

/** A row has no Approve, since the terms are read in the dialog. */
function ProposalButtons({ actor, proposal }: Props & { proposal: Proposal }): ReactNode {
  const about = proposal.reference;
  return (
    <>
      <OpenButton screen={actor} opens={secondOfficer.open('withdrawal', proposal)} about={about}>
        Withdraw
      </OpenButton>
      <OpenButton screen={actor} opens={secondOfficer.open('decision', { request: proposal })} about={about}>
        Review
      </OpenButton>
    </>
  );
}

function Waiting({ actor }: Props): ReactNode {
  const { parts } = useScreen(actor);
  const app = useApp();
  const action: Column<Awaiting> = {
    header: 'Action',
    kind: 'actions',
    cell: ({ proposal, target, reference }) => (
      <>
        {proposal && <ProposalButtons actor={actor} proposal={proposal} />}
        {target && (
          <RowButton about={reference} onClick={() => app.send({ type: 'navigate', route: routeTo(target) })}>
            Open
          </RowButton>
        )}
      </>
    ),
  };
  return (
    <Stack gap="4">
      <ListFilters actor={parts.awaiting} placeholder="Reference or code" statuses={{ '': 'All', FOR_ME: 'For Me' }} />
      <List actor={parts.awaiting} empty="Nothing awaits a second officer.">
        {(rows) => <DataTable label="Waiting" columns={[...COLUMNS, action]} rows={rows} />}
      </List>
    </Stack>
  );
}

function Proposals({ actor }: Props): ReactNode {
  const { parts } = useScreen(actor);
  const columns: Column<Proposal>[] = [
    ...COLUMNS,
    { header: 'Status', cell: (row) => <Outcome {...outcomeOf(row)} /> },
    { header: 'Action', kind: 'actions', cell: (row) => <ProposalButtons actor={actor} proposal={row} /> },
  ];
  return (
    <Stack gap="4">
      <ListFilters actor={parts.proposals} placeholder="Reference or code" statuses={REQUEST_FILTERS} />
      <List actor={parts.proposals} empty="No proposals found.">
        {(rows) => <DataTable label="Proposals" columns={columns} rows={rows} />}
      </List>
    </Stack>
  );
}

const SHOWN = { Waiting, Proposals };

export default function SecondOfficer({ actor }: Props): ReactNode {
  const { parts, dialogs, tab, tabbing } = useScreen(actor);
  const Shown = SHOWN[tab];
  return (
    <Page title="Second Officer" subtitle="What one officer has entered, and another must approve.">
      <Tabs label="Second Officer" {...tabbing}>
        <Shown actor={actor} />
      </Tabs>
      {dialogs.decision && <ProposalDecision actor={dialogs.decision} sheet={parts.sheet} />}
      {dialogs.withdrawal && <Withdraw actor={dialogs.withdrawal} />}
    </Page>
  );
}
