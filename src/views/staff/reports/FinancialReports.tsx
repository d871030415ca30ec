import { Button, Grid, Text } from '@chakra-ui/react';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import type { FinancialReport } from '../../../contract/reports';
import { formatDay } from '../../../domain/days';
import { formatMoney, toKobo, type Naira } from '../../../domain/money';
import type { financialReport } from '../../../machines/staff/reports';
import { useNavigate, type ViewOf } from '../../kit/actors';
import { Collapsible } from '../../kit/Collapsible';
import { DataTable, type Column } from '../../kit/DataTable';
import { Figures } from '../../kit/Figures';
import { Money } from '../../kit/Money';
import { CARD, Page, Section } from '../../kit/Page';
import { RANGE_LABELS, Report } from '../../kit/Report';
import { CashFlowChart, GrowthChart, monthName, SERIES } from './charts';

const inNgn = (naira: Naira): string => `NGN ${formatMoney(toKobo(naira)).replace('₦', '')}`;

interface ChartProps<Row> {
  title: string;
  months: Row[];
  columns: Column<Row>[];
  children: ReactNode;
}

function Chart<Row extends { month: string }>({ title, months, columns, children }: ChartProps<Row>): ReactNode {
  return (
    <Section title={title} {...CARD} minW="0">
      {children}
      <Collapsible title={`${title} as a Table`} closed>
        <DataTable
          label={title}
          columns={[{ header: 'Month', kind: 'title', cell: (row) => monthName(row.month) }, ...columns]}
          rows={months.map((row) => ({ ...row, id: row.month }))}
        />
      </Collapsible>
    </Section>
  );
}

function Findings({ report, asOf }: { report: FinancialReport; asOf: string }): ReactNode {
  const { trialBalance, cashFlow, memberGrowth } = report;
  return (
    <>
      <Section title="Cooperative Trial Balance (Snapshot)">
        <Text textStyle="sm" color="fg.muted" mt="-2">
          At the close of {formatDay(asOf)}
        </Text>
        <Figures
          figures={{
            'Total Member Savings': inNgn(trialBalance.totalMemberSavings),
            'Total Member Investments': inNgn(trialBalance.totalMemberInvestments),
            'Total Member Profits': inNgn(trialBalance.totalMemberProfits),
            'Total Outstanding Loans': inNgn(trialBalance.totalOutstandingLoans),
          }}
        />
      </Section>
      <Grid templateColumns={{ base: '100%', xl: '3fr 2fr' }} gap="4" alignItems="start">
        <Chart
          title="Cash Flow"
          months={cashFlow}
          columns={[
            { header: 'Total In', kind: 'amount', cell: (row) => <Money naira={row.totalIn} /> },
            { header: 'Total Out', kind: 'amount', cell: (row) => <Money naira={row.totalOut} /> },
          ]}
        >
          <CashFlowChart months={cashFlow} />
        </Chart>
        <Chart
          title="Member Growth"
          months={memberGrowth}
          columns={[{ header: SERIES.newMembers, kind: 'amount', cell: (row) => row.newMembers }]}
        >
          <GrowthChart months={memberGrowth} />
        </Chart>
      </Grid>
    </>
  );
}

export default function FinancialReports({ actor }: ViewOf<typeof financialReport>): ReactNode {
  const navigate = useNavigate();
  const generate = (
    <Button onClick={() => navigate('report-generator')}>
      <Download /> Generate & Download Report
    </Button>
  );
  return (
    <Page title="Financial Reports" action={generate}>
      <Report actor={actor} labels={RANGE_LABELS}>
        {(report, { endDate }) => <Findings report={report} asOf={endDate} />}
      </Report>
    </Page>
  );
}
