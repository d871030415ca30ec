import { Grid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { ActorRefFrom } from 'xstate';
import type { MemberBalances, Statement, StatementLine } from '../../contract/statements';
import { MEMBER_BALANCES } from '../../domain/books';
import { formatDay } from '../../domain/days';
import type { receipt as receiptMachine } from '../../machines/receipt';
import { DataTable, type Column } from '../kit/DataTable';
import { Facts } from '../kit/Facts';
import { Empty } from '../kit/Loaded';
import { Money } from '../kit/Money';
import { CARD, Section } from '../kit/Page';
import { balancesByName } from '../records/balances';
import { ReceiptButton } from '../records/ReceiptButton';
import { DayCell, Reference } from '../records/requests';

const COLUMNS: Column<StatementLine>[] = [
  {
    header: 'Details',
    kind: 'title',
    cell: (line) => <Reference reference={line.description} detail={line.reference} />,
  },
  { header: 'Date', cell: (line) => <DayCell day={line.date} /> },
  { header: 'Account', cell: (line) => MEMBER_BALANCES[line.account] },
  { header: 'Amount', kind: 'amount', cell: (line) => <Money naira={line.amount} fontWeight="semibold" /> },
  { header: 'Balance', kind: 'amount', cell: (line) => <Money naira={line.balance} /> },
];

function Balances({ title, balances }: { title: string; balances: MemberBalances }): ReactNode {
  return (
    <Section title={title} {...CARD}>
      <Facts facts={balancesByName(balances)} />
    </Section>
  );
}

interface Props {
  statement: Statement;
  receipt: ActorRefFrom<typeof receiptMachine>;
}

export function Movements({ statement, receipt }: Props): ReactNode {
  const { lines } = statement;
  // A payment that was split has several lines, and one receipt.
  const continues = (line: StatementLine): boolean => lines[lines.indexOf(line) - 1]?.reference === line.reference;
  const receipts: Column<StatementLine> = {
    header: 'Receipt',
    kind: 'actions',
    cell: (line) => line.hasReceipt && !continues(line) && <ReceiptButton actor={receipt} reference={line.reference} />,
  };
  return (
    <>
      <Grid templateColumns={{ md: '1fr 1fr' }} gap="4">
        <Balances title={`Opening Balances, ${formatDay(statement.startDate)}`} balances={statement.openingBalances} />
        <Balances title={`Closing Balances, ${formatDay(statement.endDate)}`} balances={statement.closingBalances} />
      </Grid>
      {lines.length > 0 ? (
        <DataTable label="Statement lines" columns={[...COLUMNS, receipts]} rows={lines} joinsPrevious={continues} />
      ) : (
        <Empty text="No money moved between these dates." />
      )}
    </>
  );
}
