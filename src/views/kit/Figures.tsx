import { Box, Grid, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { CARD } from './Page';

/** A row of headline figures, each under its name. A value of `false` is left out. */
export function Figures({ figures }: { figures: Record<string, ReactNode> }): ReactNode {
  return (
    <Grid templateColumns="repeat(auto-fit, minmax(min(100%, 13.5rem), 1fr))" gap={{ base: '2', md: '4' }}>
      {Object.entries(figures)
        .filter(([, figure]) => figure !== false)
        .map(([name, figure]) => (
          <Box key={name} role="group" aria-label={name} {...CARD} py={{ base: '3', md: '4' }}>
            <Text textStyle="sm" color="fg.muted">
              {name}
            </Text>
            <Box textStyle="xl" fontWeight="bold" letterSpacing="tight">
              {figure}
            </Box>
          </Box>
        ))}
    </Grid>
  );
}
