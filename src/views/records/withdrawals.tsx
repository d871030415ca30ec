import type { Withdrawal } from '../../contract/withdrawals';
import type { Column } from '../kit/DataTable';
import { Money } from '../kit/Money';
import { DayCell, Outcome } from './requests';

/** The columns that follow the reference, in the portal and the back office alike. */
export const WITHDRAWAL_COLUMNS: Column<Withdrawal>[] = [
  { header: 'Amount Requested', kind: 'amount', cell: (row) => <Money naira={row.requestAmount} /> },
  {
    header: 'Amount Approved',
    kind: 'amount',
    cell: (row) =>
      row.requestStatus === 'APPROVED' && <Money naira={row.approvedWithdrawalAmount} fontWeight="semibold" />,
  },
  { header: 'Date', cell: (row) => <DayCell day={row.requestDate} /> },
  {
    header: 'Status',
    cell: (row) => (
      <Outcome
        status={row.requestStatus}
        comment={row.processingComment}
        interests={row.interests}
        payout={row.payout}
      />
    ),
  },
];
