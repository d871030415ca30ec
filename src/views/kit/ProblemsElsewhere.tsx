import type { ReactNode } from 'react';
import { Notice } from './Notice';

interface Props<Tab> {
  /** Those that hold a problem. */
  tabs: readonly Tab[];
  open: Tab | undefined;
  onOpen: (tab: Tab) => void;
}

/** A form that spans several tabs must not be refused out of sight. */
export function ProblemsElsewhere<Tab extends string>({ tabs, open, onOpen }: Props<Tab>): ReactNode {
  return tabs
    .filter((tab) => tab !== open)
    .map((tab) => (
      <Notice key={tab} tone="error" action={{ label: 'Show', onClick: () => onOpen(tab) }}>
        Something under {tab} needs correcting.
      </Notice>
    ));
}
