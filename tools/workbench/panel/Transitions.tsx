import type { ReactNode } from 'react';
import { titleOf } from '../charts/wording';
import { Pane, type InChart } from './Pane';
import { Route } from './Route';

const reveal = (element: HTMLElement | null): void => element?.scrollIntoView({ block: 'nearest' });

export function Transitions({ chart, shown, taken, chosen, send }: InChart): ReactNode {
  const rows = [...chart.transitions].map(([key, transition]) => ({ key, transition, isTaken: taken.includes(key) }));
  const count = rows.filter(({ isTaken }) => isTaken).length;
  return (
    <Pane name="Transitions" note={`${count} of ${rows.length} taken in ${chart.id}`}>
      <ul className="rows wrapping">
        {rows.map(({ key, transition, isTaken }) => (
          <li key={key} ref={key === chosen ? reveal : undefined}>
            <button aria-current={key === chosen} title={key} onClick={() => send({ type: 'transition.choose', key })}>
              <span className={isTaken ? undefined : 'red'}>
                {isTaken ? '✓' : '✗'} {titleOf(transition)}
              </span>
            </button>
            {key === chosen && <Route chart={chart} shown={shown} goal={key} />}
          </li>
        ))}
      </ul>
    </Pane>
  );
}
