import { Box } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { connection } from '../machines/connection';
import { useSnapshot, type ViewOf } from './kit/actors';

/** It lies over the top edge of the screen, so that nothing moves under a finger when it comes or goes. */
export function ConnectionLine({ actor }: ViewOf<typeof connection>): ReactNode {
  const snapshot = useSnapshot(actor);
  return (
    <Box
      aria-live="polite"
      position="fixed"
      top="0"
      insetX="0"
      zIndex="toast"
      textAlign="center"
      textStyle="xs"
      bg="gray.700"
      color="white"
    >
      {snapshot.matches('offline') && 'You are offline.'}
      {snapshot.matches('struggling') && 'The connection is weak. Trying again…'}
    </Box>
  );
}
