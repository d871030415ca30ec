import { Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Run } from '../../../contract/payouts';
import { formatInstant } from '../../../domain/days';
import { fullName, plural } from '../../../domain/text';
import { payouts, paysOut, runLeftToAnother } from '../../../machines/staff/payouts';
import { useViewer, type ViewOf } from '../../kit/actors';
import { Actions } from '../../kit/Card';
import { DataTable, type Column } from '../../kit/DataTable';
import { DownloadButton } from '../../kit/DownloadButton';
import { List } from '../../kit/List';
import { Money } from '../../kit/Money';
import { OpenButton } from '../../kit/OpenButton';
import { TwoLines } from '../../kit/Person';
import { useScreen } from '../../kit/useScreen';
import { Outcome, Reference } from '../../records/requests';
import { FileLayout } from './FileLayout';
import { CancelRun, ReleaseRun } from './RunForms';

function Standing({ run }: { run: Run }): ReactNode {
  const released =
    run.releasedBy &&
    `By ${fullName(run.releasedBy)}. ${run.unpaidCount > 0 ? `${run.unpaidCount} not yet paid` : 'None is left to pay'}`;
  return <Outcome status={run.status} comment={runLeftToAnother(useViewer(), run) ?? released} />;
}

const COLUMNS: Column<Run>[] = [
  {
    header: 'Run',
    kind: 'title',
    cell: (run) => <Reference reference={run.reference} detail={plural(run.count, 'payout')} />,
  },
  { header: 'Made', cell: (run) => <TwoLines first={formatInstant(run.createdAt)} second={fullName(run.createdBy)} /> },
  { header: 'Total', kind: 'amount', cell: (run) => <Money naira={run.total} fontWeight="semibold" /> },
  { header: 'Status', cell: (run) => <Standing run={run} /> },
];

export function Runs({ actor }: ViewOf<typeof payouts>): ReactNode {
  const { env, parts, dialogs } = useScreen(actor);
  const download = ({ id, reference }: Run, file: 'saveTransfers' | 'saveSchedule', text: string): ReactNode => (
    <DownloadButton
      size="sm"
      aria-label={`${text} of ${reference}`}
      actor={parts.file}
      values={{ id, reference, file }}
    >
      {text}
    </DownloadButton>
  );
  const action: Column<Run> = {
    header: 'Action',
    kind: 'actions',
    cell: (run) => (
      <>
        <OpenButton
          variant="surface"
          quiet={false}
          screen={actor}
          opens={payouts.open('releaseRun', run)}
          about={run.reference}
        >
          Review
        </OpenButton>
        <OpenButton screen={actor} opens={payouts.open('cancelRun', run)} about={run.reference}>
          Cancel Run
        </OpenButton>
        {run.unpaidCount > 0 && paysOut({ env }) && download(run, 'saveTransfers', 'Transfer File')}
        {run.status === 'RELEASED' && download(run, 'saveSchedule', 'Schedule')}
      </>
    ),
  };
  return (
    <Stack gap="4">
      <List actor={parts.runs} empty="No run has been made.">
        {(rows) => <DataTable label="Runs" columns={[...COLUMNS, action]} rows={rows} />}
      </List>
      <Actions>
        <OpenButton quiet bg="bg" screen={actor} opens={payouts.open('fileLayout', undefined)}>
          Transfer File Layout
        </OpenButton>
      </Actions>
      {dialogs.releaseRun && <ReleaseRun actor={dialogs.releaseRun} />}
      {dialogs.cancelRun && <CancelRun actor={dialogs.cancelRun} />}
      {dialogs.fileLayout && <FileLayout actor={dialogs.fileLayout} />}
    </Stack>
  );
}
