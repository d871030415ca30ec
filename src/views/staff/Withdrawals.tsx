import type { ReactNode } from 'react';
import type { Withdrawal } from '../../contract/withdrawals';
import { formatDay } from '../../domain/days';
import { decidableWithdrawal, staffWithdrawals, type withdrawalDecision } from '../../machines/staff/withdrawals';
import type { ViewOf } from '../kit/actors';
import { DataTable, type Column } from '../kit/DataTable';
import { DecisionDialog, OpenVerdicts } from '../kit/DecisionDialog';
import { detailsColumn } from '../kit/detailsColumn';
import { Facts } from '../kit/Facts';
import { List, ListFilters, REQUEST_FILTERS, Total } from '../kit/List';
import { Money } from '../kit/Money';
import { Page } from '../kit/Page';
import { useScreen } from '../kit/useScreen';
import { AccountWarning } from '../records/AccountFields';
import { accountFacts, inWords, nameAndCode, Outcome, Reference } from '../records/requests';
import { WITHDRAWAL_COLUMNS } from '../records/withdrawals';
import { PayoutFlags, standingFacts } from './PayoutReview';
import { LeftToAnother, PendingOnly } from './Queue';

const SORTS = { withdrawalReferenceNumber: 'Reference', requestStatus: 'Status' };

const REFERENCE: Column<Withdrawal> = {
  header: 'Reference',
  kind: 'title',
  cell: (row) => <Reference reference={row.withdrawalReferenceNumber} detail={nameAndCode(row.withdrawalRequester)} />,
};

function Summary({ row }: { row: Withdrawal }): ReactNode {
  return (
    <>
      <PayoutFlags review={row.review} />
      <Facts
        facts={{
          'Amount Requested': <Money naira={row.requestAmount} fontWeight="bold" />,
          'Amount Approved': row.requestStatus === 'APPROVED' && <Money naira={row.approvedWithdrawalAmount} />,
          From: row.source === 'PROFIT' && 'Profit',
          Date: formatDay(row.requestDate),
          Priority: row.priority !== 'MEDIUM' && row.priority && inWords(row.priority),
          "Member's Comment": row.request?.comment || false,
          ...(row.accountInfo ? accountFacts(row.accountInfo) : { Account: 'No bank account information available.' }),
          ...standingFacts(row.review),
          Status: row.requestStatus !== 'PENDING' && (
            <Outcome status={row.requestStatus} comment={row.processingComment} interests={row.interests} />
          ),
        }}
      />
      <AccountWarning account={row.accountInfo} />
      <LeftToAnother request={decidableWithdrawal(row)} />
    </>
  );
}

function WithdrawalDecision({ actor }: ViewOf<typeof withdrawalDecision>): ReactNode {
  return (
    <DecisionDialog
      actor={actor}
      noun={() => 'Withdrawal Request'}
      about={(row) => `${row.withdrawalReferenceNumber} · ${nameAndCode(row.withdrawalRequester)}`}
      takesAmount
    >
      {(row) => <Summary row={row} />}
    </DecisionDialog>
  );
}

export default function Withdrawals({ actor }: ViewOf<typeof staffWithdrawals>): ReactNode {
  const { parts, dialogs } = useScreen(actor);
  const action = detailsColumn<Withdrawal>(
    (row) => row.withdrawalReferenceNumber,
    (request) => actor.send(staffWithdrawals.open('decision', { request })),
    (request) => (
      <OpenVerdicts
        screen={actor}
        about={request.withdrawalReferenceNumber}
        opens={(verdict) => staffWithdrawals.open('decision', { request, verdict })}
      />
    ),
  );
  return (
    <Page
      title="Withdrawal Requests"
      subtitle={<Total actor={parts.list} />}
      action={<PendingOnly actor={parts.list} />}
    >
      <ListFilters actor={parts.list} placeholder="Name, code or reference" sorts={SORTS} statuses={REQUEST_FILTERS} />
      <List actor={parts.list} empty="No withdrawal requests found.">
        {(rows) => (
          <DataTable label="Withdrawal requests" columns={[REFERENCE, ...WITHDRAWAL_COLUMNS, action]} rows={rows} />
        )}
      </List>
      {dialogs.decision && <WithdrawalDecision actor={dialogs.decision} />}
    </Page>
  );
}
