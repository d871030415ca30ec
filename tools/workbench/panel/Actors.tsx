import type { ReactNode } from 'react';
import type { Focus, Shown } from '../state/focus';
import { Pane, type Sends } from './Pane';

export function Actors({ focus, shown, send }: Sends & { focus: Focus; shown: Shown }): ReactNode {
  const isFollowing = focus.choice === null;
  const follow = (
    <button
      aria-pressed={isFollowing}
      title="Show the open dialog, or else the page"
      onClick={() => send({ type: 'actor.choose', actor: isFollowing ? (shown.actor ?? null) : null })}
    >
      Follow the app
    </button>
  );
  return (
    <Pane name="Actors" tools={follow}>
      <ul className="rows">
        {focus.running.map((actor) => (
          <li key={actor.path}>
            <button
              aria-current={actor.path === shown.actor?.path}
              title={`${actor.name}, on the ${actor.chart} chart, in ${actor.leaves.join(' and ')}`}
              style={{ paddingLeft: 10 + 12 * actor.depth }}
              onClick={() => send({ type: 'actor.choose', actor })}
            >
              <b>{actor.name}</b>{' '}
              <span className="note">{actor.leaves.map((state) => state.split('.').at(-1)).join(', ')}</span>
            </button>
          </li>
        ))}
      </ul>
    </Pane>
  );
}
