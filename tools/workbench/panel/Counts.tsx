import type { ReactNode } from 'react';
import { CHARTS } from '../charts/catalogue';
import type { Shown } from '../state/focus';
import { Pane, type Sends } from './Pane';

const DECLARED = CHARTS.reduce((total, { transitions }) => total + transitions.size, 0);

export function Counts({ taken, shown, send }: Sends & { taken: string[]; shown: Shown }): ReactNode {
  const reset = <button onClick={() => send({ type: 'count.reset' })}>Reset</button>;
  return (
    <Pane name="Taken" note={`${taken.length} of ${DECLARED}`} tools={reset}>
      <ul className="rows">
        {CHARTS.map(({ id, transitions }) => {
          const count = taken.filter((key) => transitions.has(key)).length;
          return (
            <li key={id}>
              <button aria-current={id === shown.chart} onClick={() => send({ type: 'chart.choose', chart: id })}>
                <b>{id}</b> <span className="note">{`${count} of ${transitions.size}`}</span>
                <meter aria-hidden value={count} max={transitions.size} />
              </button>
            </li>
          );
        })}
      </ul>
    </Pane>
  );
}
