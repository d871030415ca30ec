import type { AnyStateMachine } from 'xstate';
import type { Viewer } from '../../../src/machines/viewer';
import { createWorld, settle } from '../../support/world';

/** Every machine that `open` has started, so that a configuration with no test can be named. */
export const opened = new Set<AnyStateMachine>();

/** Starts a configuration of a kit machine. Its chart has a model already, so a test asks only what it adds. */
export function open(machine: AnyStateMachine, viewer: Viewer | null, subject: unknown = {}) {
  opened.add(machine);
  const world = createWorld();
  const actor = world.start(machine, { env: world.env(viewer), subject });
  const { network, told } = world;
  return {
    actor,
    told,
    sent: network.sent,
    requests: () => network.calls.map(({ request }) => request),
    context: () => actor.getSnapshot().context,
    state: () => actor.getSnapshot().value,
    toasts: () => told.flatMap((event) => (event instanceof Object && 'toast' in event ? [event.toast] : [])),
    /** Fills a form and submits it. */
    submit(values: object = {}) {
      actor.send({ type: 'change', values });
      actor.send({ type: 'submit' });
    },
    async answer(call: string, reply?: unknown) {
      network.answer(call, reply);
      await settle();
    },
    async fail(call: string, error: unknown) {
      network.fail(call, error);
      await settle();
    },
  };
}
