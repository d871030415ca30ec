// The shortest way to a transition, read from the chart alone. Guards depend on data, so any branch may be taken.
import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { getStateNodes } from 'xstate/graph';
import { keyOf, nameOf, transitionsOf } from '../../harness/transitions';

const lineageOf = (state: AnyStateNode | undefined): AnyStateNode[] =>
  state ? [state, ...lineageOf(state.parent)] : [];

/** The active states from `state` down: every region, and the wanted child or else the initial one. */
function activeUnder(state: AnyStateNode, wanted: AnyStateNode[]): AnyStateNode[] {
  const children = Object.values(state.states);
  const chosen = children.filter((child) => wanted.includes(child));
  const entered =
    state.type === 'parallel'
      ? children
      : chosen.length > 0
        ? chosen
        : children.filter(({ key }) => key === state.config.initial);
  return [state, ...entered.flatMap((child) => activeUnder(child, wanted))];
}

function activeAfter(active: AnyStateNode[], { source, target, reenter }: AnyTransitionDefinition): AnyStateNode[] {
  const [goal] = target ?? [];
  if (!goal) return active;
  // Everything inside the nearest state that holds both ends is left.
  const around = lineageOf(reenter ? source.parent : source).find((state) => lineageOf(goal).includes(state));
  const kept = active.filter((state) => around && !lineageOf(state.parent).includes(around));
  return activeUnder(source.machine.root, [...kept, ...lineageOf(goal)]);
}

function possibleIn(active: AnyStateNode[]): AnyTransitionDefinition[] {
  if (active.some(({ type, path }) => type === 'final' && path.length === 1)) return [];
  const all = active.flatMap(transitionsOf);
  // A state with an unguarded `always` is left before any event can arrive.
  const eventless = all.filter(({ eventType }) => !eventType);
  if (eventless.some(({ guard }) => !guard)) return eventless;
  // An inner state that always takes an event hides it from the states around it.
  const isHidden = ({ source, eventType }: AnyTransitionDefinition): boolean =>
    all.some(
      (inner) => inner.eventType === eventType && !inner.guard && lineageOf(inner.source.parent).includes(source),
    );
  return all.filter((transition) => !isHidden(transition));
}

/** The transitions to take, ending with the one that has this key. `from` names the active states; none means the start. */
export function routeTo(
  machine: AnyStateMachine,
  key: string,
  from: readonly string[] = [],
): AnyTransitionDefinition[] | undefined {
  const start = activeUnder(
    machine.root,
    getStateNodes(machine.root).filter((state) => from.includes(nameOf(state))),
  );
  const idOf = (active: AnyStateNode[]): string => active.map(nameOf).join();
  const reached = new Map([[idOf(start), { active: start, route: [] as AnyTransitionDefinition[] }]]);
  // A map's loop also visits what is added during it, which makes this a breadth-first search.
  for (const { active, route } of reached.values()) {
    for (const transition of possibleIn(active)) {
      if (keyOf(transition) === key) return [...route, transition];
      const next = activeAfter(active, transition);
      if (!reached.has(idOf(next))) reached.set(idOf(next), { active: next, route: [...route, transition] });
    }
  }
  return undefined;
}
