import { Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Batch, BatchRecord } from '../../../contract/batches';
import { formatDay, formatInstant } from '../../../domain/days';
import { formatMoney, toKobo } from '../../../domain/money';
import { SHEETS } from '../../../domain/sheets';
import { fullName, plural } from '../../../domain/text';
import {
  batchLeftToAnother,
  bulkUploads,
  type batchDecision,
  type batchDetails,
} from '../../../machines/staff/batches';
import { useViewer, type ViewOf } from '../../kit/actors';
import { DataTable, type Column } from '../../kit/DataTable';
import { DecisionDialog, OpenVerdicts } from '../../kit/DecisionDialog';
import { detailsColumn } from '../../kit/detailsColumn';
import { DetailsDialog } from '../../kit/DetailsDialog';
import { Facts } from '../../kit/Facts';
import { Line, Lines } from '../../kit/Lines';
import { List, ListFilters, REQUEST_FILTERS, SearchInput } from '../../kit/List';
import { Money } from '../../kit/Money';
import { Notice } from '../../kit/Notice';
import { TwoLines } from '../../kit/Person';
import { StatusBadge } from '../../kit/StatusBadge';
import { useScreen } from '../../kit/useScreen';
import { nameAndCode, Outcome, Reference } from '../../records/requests';
import { ReversalForm, ReverseButton } from '../books/CorrectionForms';

const titleOf = (batch: Batch): string => SHEETS[batch.type].title;
const aboutOf = (batch: Batch): string => `${batch.reference} · ${titleOf(batch)}`;
const uploaderOf = ({ uploadedBy }: Batch): string | null => uploadedBy && fullName(uploadedBy);
const statusOf = ({ status, reversed }: Batch | BatchRecord): string => (reversed ? 'Reversed' : status);

const approvedPartOf = (batch: Batch) => ({
  reference: batch.reference,
  description: batch.approvedTotal < batch.total ? `${titleOf(batch)}: the approved records only` : titleOf(batch),
  amount: batch.approvedTotal,
});

function Standing({ batch }: { batch: Batch }): ReactNode {
  return (
    <Outcome status={statusOf(batch)} comment={batchLeftToAnother(useViewer(), batch) ?? batch.processingComment} />
  );
}

const COLUMNS: Column<Batch>[] = [
  { header: 'Batch', kind: 'title', cell: (row) => <Reference reference={row.reference} detail={titleOf(row)} /> },
  { header: 'Uploaded', cell: (row) => <TwoLines first={formatInstant(row.createdAt)} second={uploaderOf(row)} /> },
  { header: 'Records', kind: 'amount', cell: (row) => row.count.toLocaleString('en-US') },
  { header: 'Total', kind: 'amount', cell: (row) => <Money naira={row.total} fontWeight="semibold" /> },
  { header: 'Status', cell: (row) => <Standing batch={row} /> },
];

export function BatchSummary({ batch }: { batch: Batch }): ReactNode {
  const { count, parts, pendingCount, ownPendingCount } = batch;
  const isPartlyDecided = pendingCount > 0 && pendingCount < count;
  return (
    <>
      <Facts
        facts={{
          'Uploaded By': uploaderOf(batch),
          'Day Received': !!batch.receivedOn && formatDay(batch.receivedOn),
          Records: count.toLocaleString('en-US'),
          ...Object.fromEntries(
            parts.map(({ name, amount }) => [name, parts.length > 1 && formatMoney(toKobo(amount))]),
          ),
          Total: <Money naira={batch.total} fontWeight="bold" textStyle="lg" />,
          Status: batch.status !== 'PENDING' && <Outcome status={statusOf(batch)} comment={batch.processingComment} />,
          'Still Pending':
            isPartlyDecided && `${plural(pendingCount, 'record')}, ${formatMoney(toKobo(batch.pendingTotal))}`,
          Reversed: batch.reversedTotal > 0 && formatMoney(toKobo(batch.reversedTotal)),
        }}
      />
      {batch.opensMonths > 0 && (
        <Notice tone="warning">
          These mandates start in the past, and make {plural(batch.opensMonths, 'past month')} outstanding in all.
          Opening balances would cover them.
        </Notice>
      )}
      {ownPendingCount > 0 && (
        <Notice tone="info">
          Another officer must decide what is on your own membership: {plural(ownPendingCount, 'record')},{' '}
          <Money naira={batch.ownPendingTotal} />.
        </Notice>
      )}
    </>
  );
}

export function BatchDecision({ actor }: ViewOf<typeof batchDecision>): ReactNode {
  return (
    <DecisionDialog actor={actor} noun={() => 'Batch'} about={aboutOf}>
      {(batch) => <BatchSummary batch={batch} />}
    </DecisionDialog>
  );
}

function BatchDetails({ actor }: ViewOf<typeof batchDetails>): ReactNode {
  const { parts, subject: batch } = useScreen(actor);
  return (
    <DetailsDialog actor={actor} title="Batch Details" subtitle={aboutOf(batch)}>
      <BatchSummary batch={batch} />
      <SearchInput actor={parts.records} label="Search the records" placeholder="Name or code" />
      <List actor={parts.records} empty="No records to display.">
        {(records) => (
          <Lines label="Records">
            {records.map((record) => (
              <Line
                key={record.id}
                title={nameAndCode(record.member)}
                detail={`${record.kind} · ${formatDay(record.date)}`}
                amount={<Money naira={record.amount} />}
                status={<StatusBadge status={statusOf(record)} />}
              />
            ))}
          </Lines>
        )}
      </List>
    </DetailsDialog>
  );
}

export function Batches({ actor }: ViewOf<typeof bulkUploads>): ReactNode {
  const { parts, dialogs, offer } = useScreen(actor);
  const action = detailsColumn<Batch>(
    (batch) => batch.reference,
    (batch) => actor.send(bulkUploads.open('details', batch)),
    (request) => (
      <>
        <OpenVerdicts
          screen={actor}
          about={request.reference}
          opens={(verdict) => bulkUploads.open('decision', { request, verdict })}
        />
        {request.reversible && !offer(bulkUploads.open('decision', { request, verdict: 'APPROVED' })) && (
          <ReverseButton screen={actor} of={approvedPartOf(request)} />
        )}
      </>
    ),
  );
  return (
    <Stack gap="4">
      <ListFilters actor={parts.batches} placeholder="Reference" statuses={REQUEST_FILTERS} />
      <List actor={parts.batches} empty="No batches found.">
        {(rows) => <DataTable label="Batches" columns={[...COLUMNS, action]} rows={rows} />}
      </List>
      {dialogs.decision && <BatchDecision actor={dialogs.decision} />}
      {dialogs.reversal && <ReversalForm actor={dialogs.reversal} />}
      {dialogs.details && <BatchDetails actor={dialogs.details} />}
    </Stack>
  );
}
