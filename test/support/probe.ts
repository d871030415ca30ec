import { setup, type AnyActorRef } from 'xstate';
import type { Opened } from '../../src/machines/env';
import type { World } from './world';

/** Stands in for a page, a part or a dialog, and echoes each reload that reaches it. */
export const probe = setup({
  types: { input: {} as Opened, context: {} as Opened },
}).createMachine({
  id: 'probe',
  context: ({ input }) => input,
  initial: 'open',
  states: {
    open: {
      on: { reload: { actions: ({ context }) => context.env.send({ type: 'reload' }) }, close: 'closed' },
    },
    closed: { type: 'final' },
  },
});

export const runningProbes = (world: World): AnyActorRef[] =>
  world.running().filter((actor) => actor.getSnapshot().machine === probe);
