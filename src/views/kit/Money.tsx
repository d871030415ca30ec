import { chakra, type HTMLChakraProps } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { formatMoney, toKobo, ZERO, type Kobo, type Naira } from '../../domain/money';

type Props = HTMLChakraProps<'span'> & ({ naira: Naira | undefined; kobo?: never } | { kobo: Kobo; naira?: never });

/** An exact amount, never broken across lines. */
export function Money({ naira, kobo, ...rest }: Props): ReactNode {
  return (
    <chakra.span whiteSpace="nowrap" fontVariantNumeric="tabular-nums" {...rest}>
      {formatMoney(kobo ?? (naira ? toKobo(naira) : ZERO))}
    </chakra.span>
  );
}
