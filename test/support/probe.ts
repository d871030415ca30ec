import { setup, type AnyActorRef } from 'xstate';
import { tellApp, type Opened } from '../../src/machines/env';
import type { World } from '../../tools/harness/world';

/** What a probe gives as its output when it finishes. */
export const RESULT = { type: 'write.succeeded' };

/** Stands in for a page, a part or a dialog, and echoes each reload that reaches it. */
export const probe = setup({
  types: { input: {} as Opened, context: {} as Opened },
}).createMachine({
  id: 'probe',
  context: ({ input }) => input,
  output: ({ event }) => event.output,
  initial: 'open',
  on: { reload: { actions: tellApp({ type: 'reload' }) } },
  states: {
    open: { on: { open: 'inDialog', write: 'writing', finish: 'finished', dismiss: 'closed' } },
    inDialog: { tags: 'inDialog', on: { dismiss: 'open' } },
    writing: {},
    finished: { type: 'final', output: [RESULT] },
    closed: { type: 'final' },
  },
});

export const runningProbes = (world: World): AnyActorRef[] =>
  world.running().filter((actor) => actor.getSnapshot().machine === probe);
