import { Box } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Notice } from './Notice';

/** Several things to know, or nothing if there are none. */
export function Warnings({
  items,
  tone = 'warning',
  title,
}: {
  items: string[];
  tone?: 'warning' | 'info';
  title: string;
}): ReactNode {
  if (items.length === 0) return null;
  return (
    <Notice tone={tone} title={title}>
      <Box as="ul" listStyleType="disc" ps="4">
        {items.map((item) => (
          <li key={item}>{item}</li>
        ))}
      </Box>
    </Notice>
  );
}
