import { chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { encode } from 'uqr';

/** The blank margin that a scanner needs, in squares. */
const QUIET_ZONE = 4;

export function QrCode({ text, label }: { text: string; label: string }): ReactNode {
  const { size, data } = encode(text, { border: QUIET_ZONE });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <chakra.svg role="img" aria-label={label} viewBox={`0 0 ${size} ${size}`} boxSize="48" flex="none" bg="white">
      <path d={squares.join('')} fill="black" shapeRendering="crispEdges" />
    </chakra.svg>
  );
}
