// The two accounts that go before the general meeting.
import { Grid, HStack, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Figure } from '../../../contract/books';
import { sum, toKobo, type Naira } from '../../../domain/money';
import type { books } from '../../../machines/staff/books';
import type { ViewOf } from '../../kit/actors';
import { Figures } from '../../kit/Figures';
import { Line, Lines } from '../../kit/Lines';
import { Money } from '../../kit/Money';
import { CARD, Section } from '../../kit/Page';
import { RANGE_LABELS, Report } from '../../kit/Report';
import { useScreen } from '../../kit/useScreen';
import { BookFile } from './BookFile';

const SIDE_BY_SIDE = { templateColumns: { base: '100%', lg: '1fr 1fr' }, gap: '4', alignItems: 'start' };

function Side({ title, figures, total }: { title: string; figures: Figure[]; total: Naira }): ReactNode {
  return (
    <Section title={title} {...CARD} gap="0">
      <Lines label={title}>
        {figures.map(({ name, amount }) => (
          <Line key={name} title={name} amount={<Money naira={amount} fontWeight="normal" />} />
        ))}
      </Lines>
      <HStack justify="space-between" pt="2.5" borderTopWidth="1px" borderColor="fg" textStyle="sm" fontWeight="bold">
        <Text>Total</Text>
        <Money naira={total} />
      </HStack>
    </Section>
  );
}

export function IncomeAndExpenditure({ actor }: ViewOf<typeof books>): ReactNode {
  const { parts } = useScreen(actor);
  return (
    <Report
      actor={parts.incomeAndExpenditure}
      labels={RANGE_LABELS}
      actions={(query) => <BookFile actor={parts.file} book="income-and-expenditure" query={query} />}
    >
      {({ income, expenses, totalIncome, totalExpenses, surplus }) => (
        <>
          <Figures figures={{ [surplus < 0 ? 'Deficit' : 'Surplus']: <Money naira={surplus} /> }} />
          <Grid {...SIDE_BY_SIDE}>
            <Side title="Income" figures={income} total={totalIncome} />
            <Side title="Expenditure" figures={expenses} total={totalExpenses} />
          </Grid>
        </>
      )}
    </Report>
  );
}

export function BalanceSheet({ actor }: ViewOf<typeof books>): ReactNode {
  const { parts } = useScreen(actor);
  return (
    <Report
      actor={parts.balanceSheet}
      labels={{ date: 'At the Close of' }}
      actions={(query) => <BookFile actor={parts.file} book="balance-sheet" query={query} />}
    >
      {({ assets, liabilities, funds, totalAssets, totalLiabilities, totalFunds }) => (
        <>
          <Figures
            figures={{
              'Total Assets': <Money naira={totalAssets} />,
              'Liabilities and Funds': <Money kobo={sum([totalLiabilities, totalFunds].map(toKobo))} />,
            }}
          />
          <Grid {...SIDE_BY_SIDE}>
            <Side title="Assets" figures={assets} total={totalAssets} />
            <Stack gap="4">
              <Side title="Held for Members" figures={liabilities} total={totalLiabilities} />
              <Side title="Funds" figures={funds} total={totalFunds} />
            </Stack>
          </Grid>
        </>
      )}
    </Report>
  );
}
