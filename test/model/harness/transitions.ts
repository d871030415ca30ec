import type { AnyStateMachine, AnyTransitionDefinition } from 'xstate';
import { getStateNodes } from 'xstate/graph';

/** Source, event and branch, such as `form.editing: submit #2`. The object won't do: `provide` makes new ones. */
export function keyOf(transition: AnyTransitionDefinition): string {
  const { source, eventType } = transition;
  const branches = (eventType ? source.transitions.get(eventType) : source.always) ?? [];
  const state = [source.machine.id, ...source.path].join('.');
  return `${state}: ${eventType || 'always'} #${branches.indexOf(transition) + 1}`;
}

export const declaredBy = (machine: AnyStateMachine): string[] =>
  [machine.root, ...getStateNodes(machine.root)]
    .flatMap((node) => [...node.transitions.values(), node.always ?? []].flat())
    .map(keyOf);

/** Leaves out the transitions of other charts, such as the machine's children. */
export const takenBy = (machine: AnyStateMachine, transitions: AnyTransitionDefinition[]): string[] =>
  transitions.filter(({ source }) => source.machine.id === machine.id).map(keyOf);
