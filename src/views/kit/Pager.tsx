import { Flex, Text } from '@chakra-ui/react';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { QuietButton } from './QuietButton';

interface Turn {
  type: 'page.previous' | 'page.next';
}

interface Props {
  page: number;
  lastPage: number;
  can: (event: Turn) => boolean;
  send: (event: Turn) => void;
}

export function Pager({ page, lastPage, can, send }: Props): ReactNode {
  const turn = (type: Turn['type']) => ({ disabled: !can({ type }), onClick: () => send({ type }) });
  return (
    <Flex as="nav" aria-label="Pages" justify={{ base: 'space-between', md: 'flex-end' }} align="center" gap="4">
      <QuietButton size="sm" bg="bg" {...turn('page.previous')}>
        <ChevronLeft /> Prev
      </QuietButton>
      <Text textStyle="sm" color="fg.muted" aria-live="polite">
        Page {page} of {lastPage}
      </Text>
      <QuietButton size="sm" bg="bg" {...turn('page.next')}>
        Next <ChevronRight />
      </QuietButton>
    </Flex>
  );
}
