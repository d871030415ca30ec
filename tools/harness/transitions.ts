import type { AnyMachineSnapshot, AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { getStateNodes } from 'xstate/graph';

/** Source, event and branch, such as `form.editing: submit #2`. The object won't do: `provide` makes new ones. */
export function keyOf(transition: AnyTransitionDefinition): string {
  const [source, eventType] = [transition.source, String(transition.eventType)];
  const branches = (eventType ? source.transitions.get(eventType) : source.always) ?? [];
  const state = [source.machine.id, ...source.path].join('.');
  return `${state}: ${eventType || 'always'} #${branches.indexOf(transition) + 1}`;
}

export const transitionsOf = (node: AnyStateNode): AnyTransitionDefinition[] =>
  [...node.transitions.values(), node.always ?? []].flat();

export const declaredBy = (machine: AnyStateMachine): string[] =>
  [machine.root, ...getStateNodes(machine.root)].flatMap(transitionsOf).map(keyOf);

export const nameOf = (node: AnyStateNode): string => node.path.join('.');

export const statesOf = (machine: AnyStateMachine): string[] => getStateNodes(machine.root).map(nameOf);

/** Where the chart now rests, and the states that it only passed through, which an eventless transition left. */
export function statesReached(snapshot: AnyMachineSnapshot, transitions: AnyTransitionDefinition[]): string[] {
  const passed = transitions
    .filter(({ source, eventType }) => !eventType && source.machine.id === snapshot.machine.id)
    .map(({ source }) => nameOf(source));
  return statesOf(snapshot.machine).filter((state) => snapshot.matches(state) || passed.includes(state));
}

/** Leaves out the transitions of other charts, such as the machine's children. */
export const takenBy = (machine: AnyStateMachine, transitions: AnyTransitionDefinition[]): string[] =>
  transitions.filter(({ source }) => source.machine.id === machine.id).map(keyOf);
