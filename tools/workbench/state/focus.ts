// Which actor, chart and transition the panel shows.
import type { ActorRow, BenchEvent } from './events';

export interface Focus {
  running: ActorRow[];
  /** A chosen actor is kept as it was last seen, so that its end can be looked at. Null follows the app. */
  choice: { actor: ActorRow } | { chart: string } | null;
  transition: string | null;
}

export const FOLLOWING: Focus = { running: [], choice: null, transition: null };

export function focusAfter(focus: Focus, event: BenchEvent): Focus {
  switch (event.type) {
    case 'actors.changed': {
      const { choice } = focus;
      const path = choice && 'actor' in choice && choice.actor.path;
      const actor = [...event.running, ...event.ended].find((each) => each.path === path);
      return { ...focus, running: event.running, choice: actor ? { actor } : choice };
    }
    case 'actor.choose':
      return { ...focus, choice: event.actor && { actor: event.actor } };
    case 'chart.choose':
      return { ...focus, choice: { chart: event.chart } };
    case 'transition.choose':
      return { ...focus, transition: event.key };
    default:
      return focus;
  }
}

/** The innermost open dialog, else the page, else whatever stands in for one. */
function inFront(running: ActorRow[]): ActorRow | undefined {
  const inPage = running.filter(({ path }) => path.startsWith('app/navigation'));
  return inPage.findLast(({ path }) => /\/dialog:[^/]+$/.test(path)) ?? inPage[1] ?? inPage[0];
}

export interface Shown {
  chart: string | undefined;
  actor: ActorRow | undefined;
  isRunning: boolean;
}

export function shownIn({ running, choice }: Focus): Shown {
  if (choice && 'chart' in choice) {
    const actor = running.findLast(({ chart }) => chart === choice.chart);
    return { chart: choice.chart, actor, isRunning: actor !== undefined };
  }
  const actor = choice?.actor ?? inFront(running);
  return { chart: actor?.chart, actor, isRunning: running.some(({ path }) => path === actor?.path) };
}
