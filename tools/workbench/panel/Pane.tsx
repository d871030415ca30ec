import type { ReactNode } from 'react';
import type { Chart } from '../charts/catalogue';
import type { Command } from '../state/events';
import type { Shown } from '../state/focus';

export interface Sends {
  send: (command: Command) => void;
}

/** For the panes that are about the chart on show. */
export interface InChart extends Sends {
  chart: Chart;
  shown: Shown;
  taken: string[];
  chosen: string | null;
}

interface Props {
  /** Names it for a screen reader and, in lower case, its place in the grid. */
  name: string;
  note?: ReactNode;
  tools?: ReactNode;
  children: ReactNode;
}

export function Pane({ name, note, tools, children }: Props): ReactNode {
  return (
    <section aria-label={name} className="pane" style={{ gridArea: name.toLowerCase() }}>
      <header>
        <h2>{name}</h2>
        <span className="note">{note}</span>
        {tools}
      </header>
      {children}
    </section>
  );
}
