import { assign, setup } from 'xstate';
import { unansweredWrites, type SentWrite } from '../domain/journal';
import { tellApp, type Env } from './env';
import { pageOfDraft } from './kit/drafts';
import { askByKey, DELAYS, DOUBTS, findingOut } from './kit/writing';

type Context = SentWrite & { env: Env };

/** Finds out what became of a write that no form waits for: after a reload, or after Check Later. */
export const lostWrite = setup({
  types: {} as { input: Env; context: Context; events: { type: 'write.ended' | 'dismiss' | 'resume' } },
  actors: { askByKey },
  delays: DELAYS,
  guards: {
    ...DOUBTS,
    anyUnanswered: ({ context }) => unansweredWrites(context.env.kept).length > 0,
    hasDraft: ({ context: { env, key } }) => pageOfDraft(env, key) !== undefined,
  },
  actions: {
    takeWrite: assign(({ context }) => ({ ...unansweredWrites(context.env.kept)[0] })),
    reloadScreen: tellApp({ type: 'reload' }),
    openDraft: tellApp(({ context: { env, key } }) => {
      const page = pageOfDraft(env, key);
      return page !== undefined && { type: 'navigate', route: { page } };
    }),
  },
}).createMachine({
  id: 'lostWrite',
  context: ({ input }) => ({ env: input, key: '', attempt: '', noun: '', at: '' }),
  // That write may have been left for later, or may be the one that the notice says was not saved.
  on: { 'write.ended': '.looking' },
  initial: 'looking',
  states: {
    looking: {
      description: 'Is a write on this device still without an answer?',
      always: [{ guard: 'anyUnanswered', target: 'unsure', actions: 'takeWrite' }, { target: 'idle' }],
    },
    idle: { description: 'Nothing is shown.' },
    unsure: {
      description: 'It may or may not have been saved.',
      ...findingOut({ target: '#lostWrite.saved', actions: 'reloadScreen' }, '#lostWrite.notSaved'),
    },
    saved: { description: 'The notice says that it was saved. Its draft has gone.', on: { dismiss: 'looking' } },
    notSaved: {
      description: 'The notice says that it was not saved, and leads to its draft.',
      on: { dismiss: 'looking', resume: { guard: 'hasDraft', target: 'looking', actions: 'openDraft' } },
    },
  },
});
