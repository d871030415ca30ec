import { setup, type AnyActorRef } from 'xstate';
import type { Opened } from '../../src/machines/env';
import type { World } from '../../tools/harness/world';

/** Stands in for a page, a part or a dialog, and echoes each reload that reaches it. Its other states have other ways out. */
export const probe = setup({
  types: { input: {} as Opened, context: {} as Opened },
}).createMachine({
  id: 'probe',
  context: ({ input }) => input,
  initial: 'open',
  on: { reload: { actions: ({ context }) => context.env.send({ type: 'reload' }) } },
  states: {
    open: { on: { open: 'inDialog', ask: 'confirming', write: 'writing', close: 'closed' } },
    // It takes `close` too, as a screen does not, so that the wrong choice between the two shows.
    inDialog: { on: { dismiss: 'open', close: 'closed' } },
    confirming: { on: { cancel: 'open' } },
    writing: {},
    closed: { type: 'final' },
  },
});

export const runningProbes = (world: World): AnyActorRef[] =>
  world.running().filter((actor) => actor.getSnapshot().machine === probe);
