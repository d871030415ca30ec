import { Badge } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { capitalise } from '../../domain/text';

const PALETTES: [RegExp, string][] = [
  [/^(approved|active|accepted|paid|posted|returned|matched|released|open$)/, 'green'],
  [/^(pending|due|partly)|requested$/, 'yellow'],
  [/^(declined|suspended|refused|overdue|reversed|failed|written off|debtor)/, 'red'],
  [/^(scheduled|with payroll|sent|sure)/, 'blue'],
];

/** Takes a label, or a status as the API spells it. The word always stands beside the colour. */
export function StatusBadge({ status, palette }: { status: string; palette?: string }): ReactNode {
  const usual = PALETTES.find(([pattern]) => pattern.test(status.toLowerCase()))?.[1] ?? 'gray';
  return (
    <Badge colorPalette={palette ?? usual} size="md" textStyle="xs" fontWeight="semibold" borderRadius="full">
      {status === status.toUpperCase() ? capitalise(status.toLowerCase()) : status}
    </Badge>
  );
}
