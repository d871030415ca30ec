import { Box, Flex, Grid, Heading, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { StatusBadge } from './StatusBadge';

interface Props {
  title: string;
  subtitle?: ReactNode;
  status?: string;
  /** A second badge. */
  beside?: string;
  /** The heading's level where the card stands. */
  level?: 'h2' | 'h3';
  children: ReactNode;
}

/** One record, where a table row would be too little. */
export function Card({ title, subtitle, status, beside, level = 'h2', children }: Props): ReactNode {
  return (
    <Stack as="article" aria-label={title} layerStyle="card" p="4" gap="2" minW="0">
      <Flex justify="space-between" align="flex-start" gap="3">
        <Box minW="0">
          <Heading as={level} size="md">
            {title}
          </Heading>
          {subtitle && (
            <Text color="fg.muted" textStyle="xs">
              {subtitle}
            </Text>
          )}
        </Box>
        {status && (
          <Flex gap="1">
            <StatusBadge status={status} />
            {beside && <StatusBadge status={beside} />}
          </Flex>
        )}
      </Flex>
      {children}
    </Stack>
  );
}

/** A row of buttons that share the width on a phone. */
export function Actions({ children }: { children: ReactNode }): ReactNode {
  return (
    <Flex gap="2" wrap="wrap" _empty={{ display: 'none' }} mdDown={{ '& > *': { flex: '1 1 auto' } }}>
      {children}
    </Flex>
  );
}

export function Cards({ children }: { children: ReactNode }): ReactNode {
  return (
    <Grid templateColumns={{ md: 'repeat(2, 1fr)' }} gap={{ base: '3', md: '4' }} alignItems="start">
      {children}
    </Grid>
  );
}
