import { Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Correction } from '../../../contract/corrections';
import { formatInstant } from '../../../domain/days';
import { fullName } from '../../../domain/text';
import { books } from '../../../machines/staff/books';
import { correctionLeftToAnother } from '../../../machines/staff/corrections';
import { useViewer, type ViewOf } from '../../kit/actors';
import { DataTable, type Column } from '../../kit/DataTable';
import { OpenVerdicts } from '../../kit/DecisionDialog';
import { List, ListFilters, REQUEST_FILTERS } from '../../kit/List';
import { Money } from '../../kit/Money';
import { OpenButton } from '../../kit/OpenButton';
import { TwoLines } from '../../kit/Person';
import { useScreen } from '../../kit/useScreen';
import { Outcome, Reference } from '../../records/requests';
import { Withdraw } from '../Withdraw';
import { CorrectionDecision } from './CorrectionDecision';

const COLUMNS: Column<Correction>[] = [
  {
    header: 'Correction',
    kind: 'title',
    cell: (row) => <Reference reference={row.summary} detail={`${row.reference} · ${row.reason}`} />,
  },
  {
    header: 'Asked By',
    cell: (row) => <TwoLines first={fullName(row.requestedBy)} second={formatInstant(row.createdAt)} />,
  },
  { header: 'Amount', kind: 'amount', cell: (row) => <Money naira={row.amount} fontWeight="semibold" /> },
];

export function Corrections({ actor }: ViewOf<typeof books>): ReactNode {
  const { parts, dialogs } = useScreen(actor);
  const viewer = useViewer();
  const columns: Column<Correction>[] = [
    ...COLUMNS,
    {
      header: 'Status',
      cell: (row) => (
        <Outcome status={row.status} comment={correctionLeftToAnother(viewer, row) ?? row.processingComment} />
      ),
    },
    {
      header: 'Action',
      kind: 'actions',
      cell: (request) => (
        <>
          <OpenButton screen={actor} opens={books.open('withdrawal', request)} about={request.reference}>
            Withdraw
          </OpenButton>
          <OpenVerdicts
            screen={actor}
            about={request.reference}
            opens={(verdict) => books.open('decision', { request, verdict })}
          />
        </>
      ),
    },
  ];
  return (
    <Stack gap="4">
      <ListFilters actor={parts.corrections} placeholder="Reference or reason" statuses={REQUEST_FILTERS} />
      <List actor={parts.corrections} empty="No corrections found.">
        {(rows) => <DataTable label="Corrections" columns={columns} rows={rows} />}
      </List>
      {dialogs.withdrawal && <Withdraw actor={dialogs.withdrawal} />}
      {dialogs.decision && <CorrectionDecision actor={dialogs.decision} />}
    </Stack>
  );
}
