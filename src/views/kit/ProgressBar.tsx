import { Box } from '@chakra-ui/react';
import type { ReactNode } from 'react';

export function ProgressBar({ label, fraction }: { label: string; fraction: number }): ReactNode {
  const percent = Math.round(fraction * 100);
  return (
    <Box role="progressbar" aria-label={label} aria-valuenow={percent} h="2" bg="bg.emphasized" borderRadius="full">
      <Box h="full" bg="green.600" borderRadius="full" transition="width 0.2s" style={{ width: `${percent}%` }} />
    </Box>
  );
}
