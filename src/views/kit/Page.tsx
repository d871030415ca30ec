import { Box, Flex, Heading, Stack, Text, type StackProps } from '@chakra-ui/react';
import type { ReactNode } from 'react';

interface Props {
  title: string;
  subtitle?: ReactNode;
  action?: ReactNode;
  children: ReactNode;
}

export function Page({ title, subtitle, action, children }: Props): ReactNode {
  return (
    <Stack gap={{ base: '4', md: '5' }}>
      <Flex justify="space-between" align={{ sm: 'center' }} direction={{ base: 'column', sm: 'row' }} gap="3">
        <Box minW="0">
          <Heading as="h1" size="2xl" letterSpacing="tight">
            {title}
          </Heading>
          {subtitle && (
            <Text color="fg.muted" textStyle="sm" mt="0.5">
              {subtitle}
            </Text>
          )}
        </Box>
        {action}
      </Flex>
      {children}
    </Stack>
  );
}

export function Section({ title, action, children, ...rest }: Omit<Props, 'subtitle'> & StackProps): ReactNode {
  return (
    <Stack as="section" aria-label={title} gap="2" {...rest}>
      <Flex justify="space-between" align="center" gap="3">
        <Heading as="h2" size="md">
          {title}
        </Heading>
        {action}
      </Flex>
      {children}
    </Stack>
  );
}

export const CARD = { layerStyle: 'card', p: { base: '4', md: '5' } } as const;
