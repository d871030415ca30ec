// Only the financial report imports this, so no other page loads nivo.
import { Box, Flex, HStack } from '@chakra-ui/react';
import { ResponsiveBar } from '@nivo/bar';
import { ResponsiveLine } from '@nivo/line';
import type { ReactNode } from 'react';
import type { FinancialReport } from '../../../contract/reports';
import { formatMonth, parseMonth, type Month } from '../../../domain/days';
import { formatMoney, toKobo, type Naira } from '../../../domain/money';

export const SERIES = {
  totalIn: 'Total In (Contributions, Repayments)',
  totalOut: 'Total Out (Loans, Withdrawals)',
  newMembers: 'New Members Joined',
};

// Dark against light, so that the two bars differ without colour.
const [DARK, LIGHT] = ['#0f5a42', '#d9a441'];
const THEME = { text: { fontFamily: 'inherit', fontSize: 12, fill: '#5a554c' }, grid: { line: { stroke: '#e5e1d8' } } };
const FRAME = { theme: THEME, margin: { top: 12, right: 24, bottom: 28, left: 52 }, animate: false, role: 'img' };
const compact = new Intl.NumberFormat('en-US', { notation: 'compact' });

/** Another server may name its months in its own way. */
export const monthName = (month: string): string => (parseMonth(month) ? formatMonth(month as Month) : month);

/** At most five labels, which is what a phone has room for. */
function monthAxis(rows: readonly { month: string }[]) {
  const every = Math.ceil(rows.length / 5);
  return {
    tickSize: 0,
    tickPadding: 10,
    tickValues: rows.filter((_, index) => index % every === 0).map(({ month }) => month),
    format: (month: string) => monthName(month).replace(/^(\w{3})\w* \d\d(\d\d)$/, '$1 ’$2'),
  };
}

function Frame({ legend, children }: { legend: Record<string, string>; children: ReactNode }): ReactNode {
  return (
    <>
      <Flex wrap="wrap" columnGap="4" rowGap="1" textStyle="xs">
        {Object.entries(legend).map(([name, colour]) => (
          <HStack key={name} gap="1.5">
            <Box boxSize="3" borderRadius="xs" bg={colour} /> {name}
          </HStack>
        ))}
      </Flex>
      <Box h="72">{children}</Box>
    </>
  );
}

function Tip({ month, children }: { month: string; children: ReactNode }): ReactNode {
  return (
    <Box layerStyle="card" px="2.5" py="1.5" textStyle="xs" shadow="md" whiteSpace="nowrap">
      {monthName(month)}: <b>{children}</b>
    </Box>
  );
}

export function CashFlowChart({ months }: { months: FinancialReport['cashFlow'] }): ReactNode {
  return (
    <Frame legend={{ [SERIES.totalIn]: DARK, [SERIES.totalOut]: LIGHT }}>
      <ResponsiveBar
        {...FRAME}
        ariaLabel="Bar chart of the money in and out by month. Its figures follow as a table."
        data={months}
        indexBy="month"
        keys={['totalIn', 'totalOut']}
        groupMode="grouped"
        // A month can be negative, after a reversal. With the usual floor of zero its bar would hang over the labels.
        valueScale={{
          type: 'linear',
          min: Math.min(0, ...months.flatMap(({ totalIn, totalOut }) => [totalIn, totalOut])),
          nice: true,
        }}
        colors={[DARK, LIGHT]}
        padding={0.25}
        enableLabel={false}
        gridYValues={5}
        axisBottom={monthAxis(months)}
        axisLeft={{
          tickSize: 0,
          tickValues: 5,
          format: (naira: number) => `${naira < 0 ? '-' : ''}₦${compact.format(Math.abs(naira))}`,
        }}
        tooltip={({ data, value }) => <Tip month={data.month}>{formatMoney(toKobo(value as Naira))}</Tip>}
      />
    </Frame>
  );
}

export function GrowthChart({ months }: { months: FinancialReport['memberGrowth'] }): ReactNode {
  // People come in whole numbers, and so do the marks on the axis.
  const step = Math.ceil(Math.max(1, ...months.map(({ newMembers }) => newMembers)) / 4);
  const marks = [0, 1, 2, 3, 4].map((mark) => mark * step);
  return (
    <Frame legend={{ [SERIES.newMembers]: DARK }}>
      <ResponsiveLine
        {...FRAME}
        ariaLabel="Line chart of the new members by month. Its figures follow as a table."
        data={[{ id: SERIES.newMembers, data: months.map(({ month, newMembers }) => ({ x: month, y: newMembers })) }]}
        colors={[DARK]}
        yScale={{ type: 'linear', min: 0, max: 4 * step, nice: false }}
        enableGridX={false}
        gridYValues={marks}
        axisBottom={monthAxis(months)}
        axisLeft={{ tickSize: 0, tickValues: marks }}
        useMesh
        tooltip={({ point }) => <Tip month={point.data.x}>{point.data.y}</Tip>}
      />
    </Frame>
  );
}
