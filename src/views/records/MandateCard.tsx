import { Flex, Heading, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Mandate } from '../../contract/mandates';
import { formatDay } from '../../domain/days';
import { mandateLabel } from '../../domain/mandates';
import { Facts } from '../kit/Facts';
import { Money } from '../kit/Money';
import { StatusBadge } from '../kit/StatusBadge';

interface Props {
  mandate: Mandate;
  /** The heading's level where the card stands. */
  level: 'h2' | 'h3';
  children?: ReactNode;
}

export function MandateCard({ mandate, level, children }: Props): ReactNode {
  return (
    <Stack as="article" aria-label={mandate.name} layerStyle="card" p="4" gap="1">
      <Flex justify="space-between" align="flex-start" gap="3">
        <Heading as={level} size="md">
          {mandate.name}
        </Heading>
        <StatusBadge status={mandateLabel(mandate)} />
      </Flex>
      <Facts
        flex="1"
        facts={{
          'Monthly Amount': <Money naira={mandate.amount} fontWeight="semibold" />,
          'Start Date': formatDay(mandate.startDate),
          'Discontinued Date': mandate.discontinuedDate ? formatDay(mandate.discontinuedDate) : false,
        }}
      />
      {children && (
        <Flex gap="2" css={{ '& > *': { flex: '1' } }}>
          {children}
        </Flex>
      )}
    </Stack>
  );
}
