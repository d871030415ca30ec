import { Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Repayment } from '../../contract/repayments';
import { formatDay } from '../../domain/days';
import { toKobo } from '../../domain/money';
import type { Verdict } from '../../domain/statuses';
import { plural } from '../../domain/text';
import { staffRepayments } from '../../machines/staff/repayments';
import type { ViewOf } from '../kit/actors';
import { DataTable, type Column } from '../kit/DataTable';
import { Groups } from '../kit/Groups';
import { ItemisedDecision, type Item } from '../kit/Itemised';
import { List, ListFilters, REQUEST_FILTERS, Total } from '../kit/List';
import { Money } from '../kit/Money';
import { Page } from '../kit/Page';
import { TwoLines } from '../kit/Person';
import { ProofDialog } from '../kit/ProofDialog';
import { BulkActions, withDecisions } from '../kit/Selection';
import { useScreen } from '../kit/useScreen';
import { RepaymentEvidence } from '../records/loans';
import { cautionsOn, DayCell, Outcome, payerOf, Reference, sameProofWarning } from '../records/requests';
import { PendingOnly } from './Queue';

const SORTS = { referenceNumber: 'Reference Number', repaymentStatus: 'Status' };

const itemOf = (record: Repayment): Item => ({
  reference: record.referenceNumber,
  payer: payerOf(record),
  detail: `${record.loanReferenceNumber} · ${formatDay(record.transactionDate)}`,
  amount: toKobo(record.paymentAmount),
  status: record.repaymentStatus,
  warning: sameProofWarning(record.sameProofAs),
});

export default function Repayments({ actor }: ViewOf<typeof staffRepayments>): ReactNode {
  const { parts, dialogs } = useScreen(actor);
  const decide = (request: Repayment[], verdict: Verdict): void =>
    actor.send(staffRepayments.open('decision', { request, verdict }));

  const columns: Column<Repayment>[] = [
    { header: 'Reference', kind: 'title', cell: (record) => <Reference reference={record.referenceNumber} /> },
    {
      header: 'Amount',
      kind: 'amount',
      cell: (record) => <Money naira={record.paymentAmount} fontWeight="semibold" />,
    },
    { header: 'Loan Balance', kind: 'amount', cell: (record) => <Money naira={record.loanBalance} /> },
    { header: 'Date', cell: (record) => <DayCell day={record.transactionDate} /> },
    {
      header: 'Status',
      cell: (record) => (
        <Outcome status={record.repaymentStatus} comment={record.processingComment} interests={cautionsOn(record)} />
      ),
    },
    {
      header: 'Evidence',
      cell: (record) =>
        record.wallet ? (
          'From a wallet'
        ) : (
          <RepaymentEvidence record={record} onView={(proof) => actor.send(staffRepayments.open('proof', proof))} />
        ),
    },
  ];

  return (
    <Page title="Repayments" subtitle={<Total actor={parts.list} />} action={<PendingOnly actor={parts.list} />}>
      <ListFilters actor={parts.list} placeholder="Name, code or reference" sorts={SORTS} statuses={REQUEST_FILTERS} />
      <BulkActions actor={parts.list} onChoose={decide} />
      <List actor={parts.list} empty="No repayments found.">
        {(rows) => (
          <Stack gap="3">
            <Groups
              rows={rows}
              by={(record) => record.loanReferenceNumber}
              title={(group) => (
                <TwoLines
                  first={`${group[0].loanReferenceNumber} · ${payerOf(group[0])}`}
                  second={plural(group.length, 'installment')}
                />
              )}
            >
              {(group) => (
                <DataTable
                  label={`Repayments of ${group[0].loanReferenceNumber}`}
                  columns={withDecisions(columns, parts.list, decide)}
                  rows={group}
                  even
                />
              )}
            </Groups>
          </Stack>
        )}
      </List>
      {dialogs.decision && <ItemisedDecision actor={dialogs.decision} noun="Repayment" itemOf={itemOf} />}
      {dialogs.proof && <ProofDialog actor={dialogs.proof} />}
    </Page>
  );
}
