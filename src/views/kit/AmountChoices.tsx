import { Button, Grid, Stack } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { formatPlain, parseAmount, type Kobo } from '../../domain/money';
import type { Bound } from './Field';

const SHOWN_FIRST = 6;

/** Buttons that fill an amount field. */
export function AmountChoices({ choices, value, onChange }: { choices: Kobo[] } & Required<Bound>): ReactNode {
  const [expanded, setExpanded] = useState(false);
  const chosen = parseAmount(value).amount;
  return (
    <Stack role="group" aria-label="Amounts to choose from" gap="1">
      <Grid templateColumns="repeat(3, 1fr)" gap="2">
        {(expanded ? choices : choices.slice(0, SHOWN_FIRST)).map((amount) => (
          <Button
            key={amount}
            variant={amount === chosen ? 'solid' : 'outline'}
            aria-pressed={amount === chosen}
            px="1"
            onClick={() => onChange(formatPlain(amount))}
          >
            ₦{formatPlain(amount)}
          </Button>
        ))}
      </Grid>
      {choices.length > SHOWN_FIRST && (
        <Button variant="ghost" aria-expanded={expanded} onClick={() => setExpanded(!expanded)}>
          {expanded ? 'Show Less' : 'Show More'}
        </Button>
      )}
    </Stack>
  );
}
