import { Box, HStack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { sum, type Kobo } from '../../domain/money';
import type { Decision } from '../../machines/kit/decision';
import type { ViewOf } from './actors';
import { DecisionDialog } from './DecisionDialog';
import { Money } from './Money';
import { TwoLines } from './Person';
import { StatusBadge } from './StatusBadge';
import { Warnings } from './Warnings';

export interface Item {
  reference: string;
  payer: string;
  detail: string;
  amount: Kobo;
  /** Shown once it is no longer pending, as after a conflict. */
  status: string;
  warning?: string;
}

/** The payments that one decision covers, under their total. A long list scrolls, so that the comment stays in view. */
function Itemised({ items }: { items: Item[] }): ReactNode {
  return (
    <Box borderWidth="1px" borderRadius="l2" overflow="hidden">
      <HStack justify="space-between" p="3" bg="bg.subtle" fontWeight="semibold">
        <Text>Total</Text>
        <Money kobo={sum(items.map((item) => item.amount))} textStyle="lg" />
      </HStack>
      <Box as="ul" aria-label="Payments" tabIndex={0} maxH="64" overflowY="auto" focusVisibleRing="inside">
        {items.map(({ reference, payer, detail, amount, status }) => (
          <HStack as="li" key={reference} justify="space-between" gap="3" px="3" py="2" borderTopWidth="1px">
            <TwoLines first={payer} second={detail} />
            <Box textAlign="end" flex="none">
              <TwoLines first={<Money kobo={amount} />} second={reference} />
              {status !== 'PENDING' && <StatusBadge status={status} />}
            </Box>
          </HStack>
        ))}
      </Box>
    </Box>
  );
}

interface Props<Row> extends ViewOf<Decision<Row[]>> {
  noun: string;
  itemOf: (row: Row) => Item;
}

/** Confirms one verdict on one or many payments. */
export function ItemisedDecision<Row>({ actor, noun, itemOf }: Props<Row>): ReactNode {
  return (
    <DecisionDialog actor={actor} noun={({ length }) => (length === 1 ? noun : `${length} ${noun}s`)}>
      {(rows) => (
        <>
          <Warnings
            title="Check before you approve"
            items={rows.map(itemOf).flatMap(({ reference, warning }) => (warning ? `${reference}: ${warning}` : []))}
          />
          <Itemised items={rows.map(itemOf)} />
        </>
      )}
    </DecisionDialog>
  );
}
