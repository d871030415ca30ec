import { Box, Flex, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { TwoLines } from './Person';

export function Lines({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <Box as="ul" aria-label={label} textStyle="sm">
      {children}
    </Box>
  );
}

interface Props {
  title: ReactNode;
  detail?: ReactNode;
  amount?: ReactNode;
  status?: ReactNode;
  comment?: string | null;
  /** Buttons. */
  children?: ReactNode;
}

/** One entry of a short history inside a card or a dialog. */
export function Line({ title, detail, amount, status, comment, children }: Props): ReactNode {
  return (
    <Stack as="li" gap="1" py="2.5" borderTopWidth="1px" borderColor="border.muted">
      <Flex justify="space-between" gap="3">
        <Flex flex="1" justify="space-between" align="center" wrap="wrap" columnGap="3" rowGap="1.5">
          <TwoLines first={<Text fontWeight="medium">{title}</Text>} second={detail} />
          <Flex gap="2" wrap="wrap" _empty={{ display: 'none' }}>
            {children}
          </Flex>
        </Flex>
        <Stack flex="none" align="flex-end" gap="1" fontWeight="semibold">
          {amount}
          {status}
        </Stack>
      </Flex>
      {comment && <Comment>{comment}</Comment>}
    </Stack>
  );
}

/** An officer's comment on a decision. */
export function Comment({ children }: { children: string }): ReactNode {
  return (
    <Text px="3" py="2" bg="bg.muted" borderRadius="l1" textStyle="sm">
      {children}
    </Text>
  );
}
