import { Box, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Contribution } from '../../../contract/contributions';
import { pairWithExtraSavings } from '../../../domain/contributions';
import { toKobo } from '../../../domain/money';
import { memberContributions } from '../../../machines/member/contributions';
import { addOnsOf, totalWith, type AddOn } from '../../../machines/member/paymentParts';
import type { ViewOf } from '../../kit/actors';
import { DataTable, type Column } from '../../kit/DataTable';
import { List, ListFilters } from '../../kit/List';
import { Money } from '../../kit/Money';
import { TwoLines } from '../../kit/Person';
import { useScreen } from '../../kit/useScreen';
import { Breakdown, DATE_COLUMN, proofColumn, STATUS_COLUMN, typeOf } from '../../records/contributions';
import { ReceiptButton } from '../../records/ReceiptButton';
import { Reference } from '../../records/requests';
import { TakeBackButton } from '../TakeBack';

type Row = Contribution & { extras: Contribution[] };

/** An add-on is decided apart from its month, so its line says where it stands when that differs. */
function AddOnLine({ addOn, main }: { addOn: AddOn; main: Contribution }): ReactNode {
  const status = addOn.status !== main.contributionStatus && ` (${addOn.status.toLowerCase()})`;
  return (
    <Box>
      + <Money kobo={addOn.amount} /> {addOn.name}
      {status}
      {addOn.comment && addOn.comment !== main.processingComment && <Box>{addOn.comment}</Box>}
    </Box>
  );
}

function TotalAmount({ row }: { row: Row }): ReactNode {
  const addOns = addOnsOf(row, row.extras);
  const parts = addOns.length > 0 && (
    <>
      <Box>
        <Money naira={row.amountContributed} /> {typeOf(row)}
      </Box>
      {addOns.map((addOn) => (
        <AddOnLine key={addOn.reference} addOn={addOn} main={row} />
      ))}
    </>
  );
  return <TwoLines first={<Money kobo={totalWith(row, addOns)} fontWeight="semibold" />} second={parts} />;
}

const COLUMNS: Column<Row>[] = [
  {
    header: 'Reference',
    kind: 'title',
    cell: (row) => <Reference reference={row.referenceNumber} detail={row.refund && typeOf(row)} />,
  },
  { header: 'Total Amount', kind: 'amount', cell: (row) => <TotalAmount row={row} /> },
  { header: 'Breakdown', kind: 'amount', cell: (row) => <Breakdown record={row} /> },
  DATE_COLUMN,
  STATUS_COLUMN,
];

export function History({ actor }: ViewOf<typeof memberContributions>): ReactNode {
  const { history, receipt } = useScreen(actor).parts;
  const takeBack: Column<Row> = {
    header: 'Action',
    kind: 'actions',
    cell: (row) => (
      <>
        {[row, ...row.extras].map((record) => (
          <ReceiptButton
            key={record.id}
            actor={receipt}
            label={record === row ? undefined : 'Fund Receipt'}
            reference={record.referenceNumber}
            status={record.contributionStatus}
          />
        ))}
        {[row, ...row.extras].map((record) => (
          <TakeBackButton
            key={record.id}
            screen={actor}
            label={record === row ? undefined : 'Take Back Fund'}
            noun={record.refund ? 'payment to extra savings' : 'contribution'}
            reference={record.referenceNumber}
            amount={toKobo(record.amountContributed)}
            status={record.contributionStatus}
          />
        ))}
      </>
    ),
  };
  return (
    <Stack gap="3">
      <ListFilters actor={history} placeholder="Reference or status" />
      <List actor={history} empty="No contribution history found.">
        {(records) => (
          <DataTable<Row>
            label="Contribution history"
            columns={[
              ...COLUMNS,
              proofColumn((proof) => actor.send(memberContributions.open('proof', proof))),
              takeBack,
            ]}
            rows={pairWithExtraSavings(records).map(({ main, extras }) => ({ ...main, extras }))}
          />
        )}
      </List>
    </Stack>
  );
}
