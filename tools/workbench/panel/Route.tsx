import type { ReactNode } from 'react';
import { homesOf, type Chart } from '../charts/catalogue';
import { routeTo } from '../charts/route';
import { instructionFor } from '../charts/wording';
import type { Shown } from '../state/focus';

const HOMES_NAMED = 4;

function startOf(chart: Chart, { actor, isRunning }: Shown): string {
  if (actor) return `${isRunning ? 'Nothing leads there from here. ' : ''}Start ${actor.name} again, and then:`;
  const homes = homesOf(chart);
  return `Open ${homes.length > HOMES_NAMED ? 'one such as ' : ''}${homes.slice(0, HOMES_NAMED).join(' or ')}, and then:`;
}

/** The steps to a transition: from the actor's present state if any lead there, and otherwise from the chart's start. */
export function Route({ chart, shown, goal }: { chart: Chart; shown: Shown; goal: string }): ReactNode {
  const fromHere = shown.isRunning ? routeTo(chart.machine, goal, shown.actor?.states) : undefined;
  const route = fromHere ?? routeTo(chart.machine, goal) ?? [];
  return (
    <div role="group" aria-label="Route" className="route">
      <p className="note">{fromHere ? 'From here:' : startOf(chart, shown)}</p>
      <ol>
        {route.map(instructionFor).map(({ action, condition, result }, at) => (
          <li key={at}>
            {action}
            {condition && <i>, {condition}</i>}
            {result && <span className="note"> → {result}</span>}
          </li>
        ))}
      </ol>
    </div>
  );
}
