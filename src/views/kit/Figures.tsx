import { Box, Flex, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { CARD } from './Page';

/** A row of headline figures, each under its name. A value of `false` is left out. */
export function Figures({ figures }: { figures: Record<string, ReactNode> }): ReactNode {
  return (
    <Flex wrap="wrap" gap={{ base: '2', md: '4' }}>
      {Object.entries(figures)
        .filter(([, figure]) => figure !== false)
        .map(([name, figure]) => (
          <Box
            key={name}
            role="group"
            aria-label={name}
            {...CARD}
            flex="1 1 8.5rem"
            whiteSpace="nowrap"
            py={{ base: '3', md: '4' }}
          >
            <Text textStyle="sm" color="fg.muted">
              {name}
            </Text>
            <Box textStyle="xl" fontWeight="bold" letterSpacing="tight">
              {figure}
            </Box>
          </Box>
        ))}
    </Flex>
  );
}
