import type { ReactNode } from 'react';
import { QuietButton } from './QuietButton';

interface Props {
  /** What a screen reader hears after the text, since a list has many such buttons. */
  about: string;
  onClick: () => void;
  children: string;
}

export function RowButton({ about, onClick, children }: Props): ReactNode {
  return (
    <QuietButton size="sm" aria-label={`${children} ${about}`} onClick={onClick}>
      {children}
    </QuietButton>
  );
}
