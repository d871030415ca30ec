import type { AnyStateMachine, EventFrom } from 'xstate';

/** The one question put to a lifecycle, by a screen before it offers a button and by the server before it writes. */
export const allows = <M extends AnyStateMachine>(lifecycle: M, status: string, type: EventFrom<M>['type']): boolean =>
  status in lifecycle.states && lifecycle.resolveState({ value: status, context: {} }).can({ type });
