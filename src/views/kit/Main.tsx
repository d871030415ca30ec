import { Box, type BoxProps } from '@chakra-ui/react';
import { useEffect, useRef, type ReactNode } from 'react';

/** When the focused button goes, as Approve does after a decision, the focus stays at that place in the page. */
function keepFocusWithin(main: HTMLElement): () => void {
  let around: EventTarget[] = [];
  const note = (event: FocusEvent): void => void (around = event.composedPath());
  const observer = new MutationObserver(() => {
    const [last] = around;
    if (document.activeElement !== document.body || !(last instanceof Node) || last.isConnected) return;
    const nearest = around.find((each): each is HTMLElement => each instanceof HTMLElement && each.isConnected);
    nearest?.setAttribute('tabindex', '-1');
    nearest?.focus({ preventScroll: true });
  });
  main.addEventListener('focusin', note);
  observer.observe(main, { childList: true, subtree: true });
  return () => {
    main.removeEventListener('focusin', note);
    observer.disconnect();
  };
}

/** A new page starts at its top, and takes the keyboard's focus as a loaded document would. */
export function Main({ page, ...rest }: { page: string } & BoxProps): ReactNode {
  const main = useRef<HTMLElement>(null);
  useEffect(() => {
    document.documentElement.scrollTop = 0;
    main.current?.focus({ preventScroll: true });
  }, [page]);
  useEffect(() => (main.current ? keepFocusWithin(main.current) : undefined), []);
  return <Box as="main" ref={main} tabIndex={-1} outline="none" {...rest} />;
}
