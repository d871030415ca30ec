import { loanStatus } from '../../records/loans';
import type { ReactNode } from 'react';
import type { LoanDetails as Loan } from '../../../contract/loans';
import { formatMoney, toKobo } from '../../../domain/money';
import { markedName } from '../../../domain/members';
import { plural } from '../../../domain/text';
import { guarantorsYetToAccept } from '../../../machines/staff/loanDecision';
import { filtersByStatus, staffLoans } from '../../../machines/staff/loans';
import { useSnapshot, type ViewOf } from '../../kit/actors';
import { DataTable, type Column } from '../../kit/DataTable';
import { detailsColumn } from '../../kit/detailsColumn';
import { List, ListFilters, REQUEST_FILTERS, Total } from '../../kit/List';
import { Money } from '../../kit/Money';
import { OpenButton } from '../../kit/OpenButton';
import { Page } from '../../kit/Page';
import { TwoLines } from '../../kit/Person';
import { useScreen } from '../../kit/useScreen';
import { DayCell, Outcome, Reference } from '../../records/requests';
import { PendingOnly } from '../Queue';
import { LoanDecision } from './LoanDecision';
import { LoanDetails } from './LoanDetails';

const SORTS = { loanReferenceNumber: 'Ref ID', requestStatus: 'Status' };
const STATUSES = { ...REQUEST_FILTERS, '': 'All Statuses', CLOSED: 'Closed' };

function waitingFor(loan: Loan): string | null {
  if (loan.pendingChange) return 'A change awaits a decision';
  const { length } = guarantorsYetToAccept(loan);
  return loan.requestStatus === 'PENDING' && length > 0 ? `${plural(length, 'guarantor')} yet to accept` : null;
}

const partApproved = ({ approvedLoanAmount: approved, requestAmount }: Loan): string | null =>
  approved > 0 && approved < requestAmount ? `${formatMoney(toKobo(approved))} approved` : null;

const COLUMNS: Column<Loan>[] = [
  {
    header: 'Ref ID',
    kind: 'title',
    cell: (loan) => (
      <Reference
        reference={loan.loanReferenceNumber}
        detail={[loan.goods?.item ?? loan.kind?.name, loan.priority === 'HIGH' && 'High priority']
          .filter(Boolean)
          .join(' · ')}
      />
    ),
  },
  { header: 'Requested Date', cell: (loan) => <DayCell day={loan.requestDate} /> },
  {
    header: 'Amount Applied',
    kind: 'amount',
    cell: (loan) => (
      <TwoLines first={<Money naira={loan.requestAmount} fontWeight="semibold" />} second={partApproved(loan)} />
    ),
  },
  {
    header: 'Requested By',
    cell: ({ loanRequester }) => <TwoLines first={markedName(loanRequester)} second={loanRequester.membershipCode} />,
  },
  {
    header: 'Status',
    cell: (loan) => (
      <Outcome status={loanStatus(loan)} comment={waitingFor(loan)} interests={loan.interests} payout={loan.payout} />
    ),
  },
];

export default function Loans({ actor }: ViewOf<typeof staffLoans>): ReactNode {
  const { parts, dialogs } = useScreen(actor);
  const { request } = useSnapshot(parts.list).context;
  const action = detailsColumn<Loan>(
    (loan) => loan.loanReferenceNumber,
    (loan) => actor.send(staffLoans.open('details', loan)),
    (loan) => (
      <OpenButton
        variant="surface"
        quiet={false}
        screen={actor}
        opens={staffLoans.open('decision', { request: loan })}
        about={loan.loanReferenceNumber}
      >
        Decide
      </OpenButton>
    ),
  );
  return (
    <Page title="Loans" subtitle={<Total actor={parts.list} />} action={<PendingOnly actor={parts.list} />}>
      <ListFilters
        actor={parts.list}
        sorts={SORTS}
        {...(filtersByStatus(request) ? { statuses: STATUSES } : { placeholder: 'Name, code or reference' })}
      />
      <List actor={parts.list} empty="No loans found.">
        {(rows) => <DataTable label="Loans" columns={[...COLUMNS, action]} rows={rows} />}
      </List>
      {dialogs.details && <LoanDetails actor={dialogs.details} />}
      {dialogs.decision && <LoanDecision actor={dialogs.decision} />}
    </Page>
  );
}
