import { Box, type BoxProps } from '@chakra-ui/react';
import { useEffect, useRef, type ReactNode } from 'react';

/** A new page starts at its top, and takes the keyboard's focus as a loaded document would. */
export function Main({ page, ...rest }: { page: string } & BoxProps): ReactNode {
  const main = useRef<HTMLElement>(null);
  useEffect(() => {
    document.documentElement.scrollTop = 0;
    main.current?.focus({ preventScroll: true });
  }, [page]);
  return <Box as="main" ref={main} tabIndex={-1} outline="none" {...rest} />;
}
