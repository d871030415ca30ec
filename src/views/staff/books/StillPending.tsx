import { Box, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { PendingItem } from '../../../contract/books';
import { Line, Lines } from '../../kit/Lines';
import { Money } from '../../kit/Money';
import { Notice } from '../../kit/Notice';

/** What should be decided before months are locked. `children` says what follows if it is not. */
export function StillPending({
  items = [],
  children,
}: {
  items: PendingItem[] | undefined;
  children: string;
}): ReactNode {
  if (items.length === 0) return null;
  return (
    <Stack gap="1">
      <Notice tone="warning" title="Still pending in these months">
        {children}
      </Notice>
      <Box px="1">
        <Lines label="Still pending">
          {items.map(({ id, summary, amount }) => (
            <Line key={id} title={id} detail={summary} amount={<Money naira={amount} />} />
          ))}
        </Lines>
      </Box>
    </Stack>
  );
}
