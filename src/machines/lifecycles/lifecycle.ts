import { transition, type AnyStateMachine, type EventFrom } from 'xstate';

/**
 * Whether the lifecycle takes this event in this status. Screens ask before offering a button, the server before
 * writing.
 */
export const allows = <M extends AnyStateMachine>(lifecycle: M, status: string, type: EventFrom<M>['type']): boolean =>
  status in lifecycle.states && lifecycle.resolveState({ value: status, context: {} }).can({ type });

/** The state to which the event leads, for a lifecycle whose states have no children. */
export function stateAfter(lifecycle: AnyStateMachine, status: string, type: string): string {
  const [next] = transition(lifecycle, lifecycle.resolveState({ value: status, context: {} }), { type });
  return String(next.value);
}
