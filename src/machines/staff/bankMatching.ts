import { assign, fromPromise, setup } from 'xstate';
import type { LineChoices } from '../../contract/bank';
import { causeOfWrite, loadFailure, type LoadFailure } from '../../domain/failure';
import { mustExist } from '../../domain/mustExist';
import { errorIn, invoking, output, tellApp, type Opened } from '../env';
import {
  askByKey,
  DELAYS,
  DOUBTS,
  NOT_SAVED,
  patiently,
  reporting,
  succeeded,
  unsure,
  type WriteTag,
} from '../kit/writing';
import { claimsOf, NO_ANSWER, problemOf, sendAnswer, type Answer, type Answering } from './lineAnswer';

interface Context extends Answering {
  failure?: LoadFailure;
  problem?: string;
}

type Event =
  | { type: 'claim.toggle'; id: string }
  | { type: 'search.change'; search: string }
  | { type: 'change'; answer: Partial<Answer> }
  | { type: 'confirm' | 'skip' | 'retry' | 'postpone' | 'dismiss' };

/** An officer works through the lines that no sure match explains, one after another. */
export const bankMatching = setup({
  types: {} as { input: Opened<number[]>; context: Context; events: Event; tags: WriteTag },
  actors: {
    askByKey,
    load: fromPromise<LineChoices, Context>(({ input: { env, ahead, search }, signal }) =>
      env.api.bank.choices(mustExist(ahead[0]), search.trim(), signal),
    ),
    send: fromPromise<unknown, Context>(({ input }) => sendAnswer(input)),
  },
  delays: { ...DELAYS, debounce: 500 },
  guards: {
    ...DOUBTS,
    isMatched: (_, { line }: LineChoices) => line.status === 'MATCHED',
    hasMore: ({ context }) => context.ahead.length > 0,
    hasProblem: ({ context }) => problemOf(context) !== undefined,
  },
  actions: {
    startAfresh: assign({ choices: undefined, search: '', failure: undefined, problem: undefined }),
    showLine: assign((_, choices: LineChoices) => {
      const { references = [], membershipCode = '' } = choices.line.suggestion ?? {};
      return {
        choices,
        chosen: choices.claims.filter(({ id }) => references.includes(id)),
        answer: { ...NO_ANSWER, membershipCode },
      };
    }),
    showFound: assign((_, choices: LineChoices) => ({ choices })),
    showLoadFailure: assign(({ event }) => ({ failure: loadFailure('Could not load this line.', errorIn(event)) })),
    setSearch: assign((_, search: string) => ({ search, problem: undefined })),
    setAnswer: assign(({ context }, answer: Partial<Answer>) => ({
      answer: { ...context.answer, ...answer },
      problem: undefined,
    })),
    toggle: assign(({ context }, id: string) => ({
      chosen: claimsOf(context).filter(
        (claim) => context.chosen.some((each) => each.id === claim.id) !== (claim.id === id),
      ),
      problem: undefined,
    })),
    say: assign((_, problem: string | undefined) => ({ problem })),
    showProblem: assign(({ context }) => ({ problem: problemOf(context) })),
    showRefusal: assign(({ event }) => ({ problem: causeOfWrite(errorIn(event)) ?? 'Could not match this line.' })),
    dropLine: assign(({ context }) => ({ ahead: context.ahead.slice(1) })),
    renewKey: assign(({ context }) => ({ key: context.env.api.newKey() })),
    reportSuccess: tellApp(() => succeeded('Line matched.')),
    ...reporting<Context, Event>(),
  },
}).createMachine({
  id: 'bankMatching',
  context: ({ input }) => ({
    ...input,
    ahead: input.subject,
    search: '',
    chosen: [],
    answer: NO_ANSWER,
    key: input.env.api.newKey(),
  }),
  initial: 'loading',
  states: {
    loading: {
      description: 'The line is read afresh. One that is wholly matched by now is passed over.',
      entry: 'startAfresh',
      invoke: {
        ...invoking('load'),
        onDone: [
          { guard: { type: 'isMatched', params: output }, target: 'movingOn' },
          { target: 'choosing', actions: { type: 'showLine', params: output } },
        ],
        onError: { target: 'unavailable', actions: 'showLoadFailure' },
      },
      on: { dismiss: 'closed' },
    },
    unavailable: { description: 'The line could not be read.', on: { retry: 'loading', dismiss: 'closed' } },
    choosing: {
      description: 'The officer ticks what it paid, gives it to a member, or enters it in the books.',
      on: {
        'claim.toggle': { actions: { type: 'toggle', params: ({ event }) => event.id } },
        change: { actions: { type: 'setAnswer', params: ({ event }) => event.answer } },
        'search.change': { target: '.typing', actions: { type: 'setSearch', params: ({ event }) => event.search } },
        confirm: [{ guard: 'hasProblem', actions: 'showProblem' }, { target: 'sending' }],
        skip: 'movingOn',
        dismiss: 'closed',
      },
      initial: 'idle',
      states: {
        idle: { description: 'What is suggested starts ticked.' },
        typing: { description: 'For half a second after the last key.', after: { debounce: 'searching' } },
        searching: {
          description: 'Other payments are looked for.',
          invoke: {
            ...invoking('load', 'search'),
            onDone: { target: 'idle', actions: { type: 'showFound', params: output } },
            onError: { target: 'idle', actions: { type: 'say', params: 'Could not search.' } },
          },
        },
      },
    },
    sending: {
      description: 'The answer is with the server. It cannot be repeated or abandoned.',
      tags: 'writing',
      entry: [{ type: 'say', params: undefined }, 'reportStart'],
      invoke: {
        ...invoking('send'),
        onDone: 'saved',
        onError: [
          { guard: 'noReply', target: 'unsure' },
          { target: 'choosing', actions: ['showRefusal', 'reportFailure'] },
        ],
      },
      ...patiently('#bankMatching.sending'),
    },
    unsure: unsure({
      saved: { target: '#bankMatching.saved' },
      notSaved: { target: '#bankMatching.choosing', actions: [{ type: 'say', params: NOT_SAVED }, 'reportEnd'] },
      postponed: { target: 'closed', actions: 'reportEnd' },
    }),
    saved: {
      description: 'The same line is read again, since some of its money may be left.',
      entry: ['renewKey', 'reportSuccess'],
      always: 'loading',
    },
    movingOn: {
      description: 'On to the next line, if there is one.',
      entry: 'dropLine',
      always: [{ guard: 'hasMore', target: 'loading' }, { target: 'closed' }],
    },
    closed: { description: 'Whatever was skipped stays unmatched.', type: 'final' },
  },
});
