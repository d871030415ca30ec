import type { ReactNode } from 'react';
import type { Arrear } from '../../../contract/arrears';
import { AGES } from '../../../domain/books';
import { formatDay, formatInstant } from '../../../domain/days';
import { markedName } from '../../../domain/members';
import { plural } from '../../../domain/text';
import { arrears, hasLetters, remediesOff, type arrearDetails } from '../../../machines/staff/arrears';
import { useSnapshot, type ViewOf } from '../../kit/actors';
import { DataTable, type Column } from '../../kit/DataTable';
import { detailsColumn } from '../../kit/detailsColumn';
import { DetailsDialog } from '../../kit/DetailsDialog';
import { DownloadButton } from '../../kit/DownloadButton';
import { Facts } from '../../kit/Facts';
import { Figures } from '../../kit/Figures';
import { List, ListFilters, Total } from '../../kit/List';
import { Money } from '../../kit/Money';
import { Notice } from '../../kit/Notice';
import { OpenButton } from '../../kit/OpenButton';
import { Page } from '../../kit/Page';
import { TwoLines } from '../../kit/Person';
import { useScreen } from '../../kit/useScreen';
import { DueDates } from '../../records/DueDates';
import { Reference } from '../../records/requests';
import { aboutOf, RecoveryForm, WarningForm } from './Remedies';

const COLUMNS: Column<Arrear>[] = [
  {
    header: 'Borrower',
    kind: 'title',
    cell: ({ member, loanReferenceNumber }) => (
      <Reference reference={markedName(member)} detail={`${member.membershipCode} · ${loanReferenceNumber}`} />
    ),
  },
  {
    header: 'Late By',
    cell: (row) => <TwoLines first={plural(row.daysOverdue, 'day')} second={`Since ${formatDay(row.oldestDueDate)}`} />,
  },
  { header: 'Overdue', kind: 'amount', cell: (row) => <Money naira={row.overdueAmount} fontWeight="semibold" /> },
  { header: 'Loan Balance', kind: 'amount', cell: (row) => <Money naira={row.outstandingLoanBalance} /> },
];

function Details({ actor }: ViewOf<typeof arrearDetails>): ReactNode {
  const { env, subject: arrear, parts } = useScreen(actor);
  const letter = hasLetters(env) && (
    <DownloadButton actor={parts.letter} values={{}}>
      Warning Letter
    </DownloadButton>
  );
  return (
    <DetailsDialog actor={actor} title="Arrears" subtitle={aboutOf(arrear)} actions={letter}>
      <Facts
        facts={{
          Overdue: <Money naira={arrear.overdueAmount} fontWeight="bold" />,
          'Loan Balance': <Money naira={arrear.outstandingLoanBalance} />,
          'Last Warned': arrear.warnedAt ? formatInstant(arrear.warnedAt) : 'Never',
        }}
      />
      <DueDates actor={parts.installments} />
    </DetailsDialog>
  );
}

export default function Arrears({ actor }: ViewOf<typeof arrears>): ReactNode {
  const { env, parts, dialogs } = useScreen(actor);
  const off = remediesOff(env);
  const totals = useSnapshot(parts.list).context.result?.totals;
  const remedy = (arrear: Arrear, label: string, dialog: 'warning' | 'recovery'): ReactNode => (
    <OpenButton screen={actor} opens={arrears.open(dialog, arrear)} about={arrear.loanReferenceNumber}>
      {label}
    </OpenButton>
  );
  const action = detailsColumn<Arrear>(
    (arrear) => arrear.loanReferenceNumber,
    (arrear) => actor.send(arrears.open('details', arrear)),
    (arrear) => (
      <>
        {remedy(arrear, 'Warn', 'warning')}
        {remedy(arrear, 'Recover', 'recovery')}
      </>
    ),
  );
  return (
    <Page title="Arrears" subtitle={<Total actor={parts.list} />}>
      {totals && (
        <Figures
          figures={Object.fromEntries(
            Object.entries(AGES).map(([age, name]) => [name, <Money key={age} naira={totals[age]} />]),
          )}
        />
      )}
      {off.length > 0 && (
        <Notice tone="info">
          {off.join(' and ')} {off.length > 1 ? 'are' : 'is'} turned off. An admin can change that under Configurations,
          Loan Defaulter.
        </Notice>
      )}
      <ListFilters actor={parts.list} placeholder="Name, code or reference" statuses={{ '': 'All Ages', ...AGES }} />
      <List actor={parts.list} empty="No overdue loans found.">
        {(rows) => <DataTable label="Arrears" columns={[...COLUMNS, action]} rows={rows} />}
      </List>
      {dialogs.details && <Details actor={dialogs.details} />}
      {dialogs.warning && <WarningForm actor={dialogs.warning} />}
      {dialogs.recovery && <RecoveryForm actor={dialogs.recovery} />}
    </Page>
  );
}
