import { chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';

/** A notification or a search result, which leads to its page where it has one. */
export function Entry({ onClick, children }: { onClick: (() => void) | null; children: ReactNode }): ReactNode {
  const look = {
    display: 'block',
    w: 'full',
    px: '3',
    py: '2.5',
    textAlign: 'start',
    textStyle: 'sm',
    borderRadius: 'l2',
  };
  return (
    <li>
      {onClick ? (
        <chakra.button
          type="button"
          {...look}
          cursor="pointer"
          focusVisibleRing="inside"
          _hover={{ bg: 'bg.muted' }}
          onClick={onClick}
        >
          {children}
        </chakra.button>
      ) : (
        <chakra.div {...look}>{children}</chakra.div>
      )}
    </li>
  );
}
