// A transition as an instruction to a tester.
import type { AnyStateMachine, AnyTransitionDefinition } from 'xstate';
import { guardName, labelOf } from '../../harness/labels';
import { nameOf } from '../../harness/transitions';

export interface Instruction {
  action: string;
  /** What the guards need. */
  condition?: string;
  /** The state that it leads to. */
  result?: string;
}

/** Such as `editing: submit [hasProblems]`. */
export const titleOf = (transition: AnyTransitionDefinition): string =>
  `${nameOf(transition.source) || 'anywhere'}: ${labelOf(transition)}`;

/** How long the machine waits before this event, if it is a delay's. */
export function secondsBefore(machine: AnyStateMachine, eventType: string): number | undefined {
  const [, name] = /^xstate\.after\.([^.]+)/.exec(eventType) ?? [];
  const delay: unknown = name && machine.implementations.delays[name];
  return typeof delay === 'number' ? delay / 1000 : undefined;
}

function actionOf(machine: AnyStateMachine, eventType: string): string {
  const [, outcome, actor] = /^xstate\.(done|error)\.actor\.(.+)/.exec(eventType) ?? [];
  if (outcome) return outcome === 'done' ? `Let “${actor}” finish` : `Make “${actor}” fail`;
  const seconds = secondsBefore(machine, eventType);
  if (seconds) return `Keep it there for ${seconds} seconds`;
  return eventType ? `Cause “${eventType}”` : 'It goes on by itself';
}

/** A branch is taken when its own guard holds, and that of no branch before it. */
function conditionOf(transition: AnyTransitionDefinition): string | undefined {
  const { source, guard } = transition;
  const branches = (transition.eventType ? source.transitions.get(String(transition.eventType)) : source.always) ?? [];
  const earlier = branches.slice(0, branches.indexOf(transition)).map((branch) => guardName(branch.guard));
  const parts = [guard && `if ${guardName(guard)}`, earlier.length > 0 && `unless ${earlier.join(', or ')}`];
  return parts.filter(Boolean).join(', ') || undefined;
}

export const instructionFor = (transition: AnyTransitionDefinition): Instruction => ({
  action: actionOf(transition.source.machine, String(transition.eventType)),
  condition: conditionOf(transition),
  result: transition.target?.map(nameOf).join(', '),
});
