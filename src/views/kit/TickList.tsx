import { Box, HStack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { sum, type Kobo } from '../../domain/money';
import { Checkbox } from './Checkbox';
import { Money } from './Money';

export interface Tick<Id> {
  id: Id;
  label: string;
  detail: string;
  amount: Kobo;
  isTicked: boolean;
  disabled?: boolean;
}

interface Props<Id> {
  label: string;
  ticks: readonly Tick<Id>[];
  onToggle: (id: Id) => void;
}

/** Amounts to choose among, under the total of those that are ticked. */
export function TickList<Id extends string | number>({ label, ticks, onToggle }: Props<Id>): ReactNode {
  const ticked = ticks.filter(({ isTicked }) => isTicked);
  return (
    <Box borderWidth="1px" borderRadius="l2" overflow="hidden">
      <HStack justify="space-between" p="3" bg="bg.subtle" fontWeight="semibold">
        <Text>{ticked.length} ticked</Text>
        <Money kobo={sum(ticked.map(({ amount }) => amount))} textStyle="lg" />
      </HStack>
      <Box
        as="ul"
        aria-label={label}
        tabIndex={0}
        maxH="80"
        overflowY="auto"
        position="relative"
        focusVisibleRing="inside"
      >
        {ticks.map(({ id, amount, isTicked, ...words }) => (
          <HStack
            as="li"
            key={id}
            justify="space-between"
            gap="3"
            px="3"
            py="1"
            borderTopWidth="1px"
            overflowWrap="anywhere"
          >
            <Checkbox {...words} checked={isTicked} onChange={() => onToggle(id)} />
            <Money kobo={amount} flex="none" />
          </HStack>
        ))}
      </Box>
    </Box>
  );
}

export const toggled = <Id,>(ids: readonly Id[], id: Id): Id[] =>
  ids.includes(id) ? ids.filter((each) => each !== id) : [...ids, id];
