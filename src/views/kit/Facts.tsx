import { Box, Flex, type BoxProps } from '@chakra-ui/react';
import type { ReactNode } from 'react';

/** Labelled values, one to a line. A value of `false` is left out, and an empty one shows a dash. */
export function Facts({ facts, ...rest }: { facts: Record<string, ReactNode> } & BoxProps): ReactNode {
  return (
    <Box as="dl" textStyle="sm" divideY="1px" {...rest}>
      {Object.entries(facts)
        .filter(([, value]) => value !== false)
        .map(([label, value]) => (
          <Flex
            key={label}
            justify="space-between"
            align="center"
            wrap="wrap"
            columnGap="4"
            py="2.5"
            borderColor="border.muted"
          >
            <Box as="dt" color="fg.muted" flex="none">
              {label}
            </Box>
            <Box as="dd" ms="auto" minW="0" fontWeight="medium" textAlign="end">
              {value ?? '—'}
            </Box>
          </Flex>
        ))}
    </Box>
  );
}

export const yesOrNo = (value: boolean): string => (value ? 'Yes' : 'No');

/** For the figures that a form is about. */
export const HIGHLIGHT = { px: '3', bg: 'green.50', borderRadius: 'l2' } as const;
