import type { ReactNode } from 'react';
import type { TrialBalance as Figures } from '../../../contract/books';
import type { AccountKind } from '../../../domain/books';
import { books } from '../../../machines/staff/books';
import type { ViewOf } from '../../kit/actors';
import { DataTable, type Column } from '../../kit/DataTable';
import { Money } from '../../kit/Money';
import { Report } from '../../kit/Report';
import { RowButton } from '../../kit/RowButton';
import { useScreen } from '../../kit/useScreen';
import { Reference } from '../../records/requests';
import { BookFile } from './BookFile';

type Row = Omit<Figures['accounts'][number], 'account'> & { id: AccountKind | 'total' };

const side = (header: string, name: 'debit' | 'credit'): Column<Row> => ({
  header,
  kind: 'amount',
  cell: (row) =>
    row.id === 'total' ? <Money naira={row[name]} fontWeight="bold" /> : row[name] > 0 && <Money naira={row[name]} />,
});

const COLUMNS: Column<Row>[] = [
  { header: 'Account', kind: 'title', cell: (row) => <Reference reference={row.name} /> },
  side('Debit', 'debit'),
  side('Credit', 'credit'),
];

const rowsOf = ({ accounts, totalDebit, totalCredit }: Figures): Row[] => [
  ...accounts.map(({ account, ...row }) => ({ id: row.part ?? account, ...row })),
  { id: 'total', name: 'Total', debit: totalDebit, credit: totalCredit },
];

export function TrialBalance({ actor }: ViewOf<typeof books>): ReactNode {
  const { parts } = useScreen(actor);
  const entries = (date: string): Column<Row> => ({
    header: 'Action',
    kind: 'actions',
    cell: ({ id: account, name }) =>
      account !== 'total' && (
        <RowButton about={`of ${name}`} onClick={() => actor.send(books.open('account', { account, date }))}>
          View Entries
        </RowButton>
      ),
  });
  return (
    <Report
      actor={parts.trialBalance}
      labels={{ date: 'At the Close of' }}
      actions={(query) => <BookFile actor={parts.file} book="trial-balance" query={query} />}
    >
      {(figures, { date }) => (
        <DataTable label="Trial balance" columns={[...COLUMNS, entries(date)]} rows={rowsOf(figures)} />
      )}
    </Report>
  );
}
