import type { ReactNode } from 'react';
import type { Withdrawal } from '../../contract/withdrawals';
import { staffWithdrawals } from '../../machines/staff/withdrawals';
import type { ViewOf } from '../kit/actors';
import { DataTable, type Column } from '../kit/DataTable';
import { OpenVerdicts } from '../kit/DecisionDialog';
import { detailsColumn } from '../kit/detailsColumn';
import { List, ListFilters, REQUEST_FILTERS, Total } from '../kit/List';
import { Page } from '../kit/Page';
import { useScreen } from '../kit/useScreen';
import { nameAndCode, Reference } from '../records/requests';
import { WITHDRAWAL_COLUMNS } from '../records/withdrawals';
import { PendingOnly } from './Queue';
import { WithdrawalDecision } from './WithdrawalDecision';

const SORTS = { withdrawalReferenceNumber: 'Reference', requestStatus: 'Status' };

const REFERENCE: Column<Withdrawal> = {
  header: 'Reference',
  kind: 'title',
  cell: (row) => <Reference reference={row.withdrawalReferenceNumber} detail={nameAndCode(row.withdrawalRequester)} />,
};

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
          <DataTable
            fitsFrom="xl"
            label="Withdrawal requests"
            columns={[REFERENCE, ...WITHDRAWAL_COLUMNS, action]}
            rows={rows}
          />
        )}
      </List>
      {dialogs.decision && <WithdrawalDecision actor={dialogs.decision} />}
    </Page>
  );
}
