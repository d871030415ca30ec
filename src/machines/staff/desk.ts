import { assign, fromPromise, sendTo, setup, stopChild, type AnyStateMachine } from 'xstate';
import type { DeskItem, DeskReply } from '../../contract/desk';
import type { LoadFailure } from '../../domain/failure';
import { mustExist } from '../../domain/mustExist';
import { routeTo, type PageParams } from '../../domain/pages';
import type { Verdict } from '../../domain/statuses';
import { invoking, listOf, newsIn, output, tellApp, type Opened } from '../env';
import { failureOf } from '../kit/reading';
import { decisionOn, DECISIONS, needsNoConfirming, type OpenDecisions } from './deskDecisions';

interface Context extends Opened<PageParams> {
  /** The last list stays while the next one loads, and if that fails. */
  data?: DeskReply;
  failure?: LoadFailure;
  current?: DeskItem;
  /** The ids of the items that are still to come. */
  ahead: string[];
  /** Holds the open decision only, under its name. */
  dialogs: OpenDecisions;
  isAtOnce: boolean;
}

type Event =
  | { type: 'start'; id?: string }
  | { type: 'decide'; verdict: Verdict }
  | { type: 'skip' | 'open' | 'stop' | 'dismiss' | 'reload' | 'retry' | 'xstate.done.actor.dialog' };

const verdictOf = ({ event }: { event: { verdict: Verdict } }): Verdict => event.verdict;
const itemsOf = ({ data }: Context): DeskItem[] => data?.items ?? [];
const listed = (context: Context, id: string | undefined): DeskItem | undefined =>
  itemsOf(context).find((item) => item.id === id);

/** Everything that awaits an officer, and the walk through it. */
export const desk = setup({
  types: {} as { input: Opened<PageParams>; context: Context; events: Event; tags: 'inDialog' },
  actors: { load: fromPromise<DeskReply, Context>(({ input, signal }) => input.env.api.desk.get(signal)) },
  guards: {
    hasItems: ({ context }) => itemsOf(context).length > 0,
    hasCurrent: ({ context }) => context.current !== undefined,
    isGone: ({ context }) => !listed(context, context.current?.id),
    isOffered: ({ context }, verdict: Verdict) => decisionOn(context.env, context.current, verdict) !== undefined,
    approvesAtOnce: ({ context }, verdict: Verdict) =>
      verdict === 'APPROVED' && needsNoConfirming(mustExist(context.current)),
    wasDecided: ({ event }) => listOf(newsIn({ event })).length > 0,
  },
  actions: {
    showData: assign(({ context }, data: DeskReply) => ({
      data,
      current: data.items.find(({ id }) => id === context.current?.id) ?? context.current,
    })),
    showFailure: assign(({ event }) => failureOf('Could not load your desk.', event)),
    clearFailure: assign({ failure: undefined }),
    lineUp: assign(({ context }, first: string | undefined) => {
      const ids = itemsOf(context).map(({ id }) => id);
      return { ahead: ids.slice(first ? ids.indexOf(first) : 0) };
    }),
    takeNext: assign(({ context }) => {
      const [id, ...ahead] = context.ahead.filter((each) => listed(context, each));
      return { current: listed(context, id), ahead };
    }),
    startDecision: assign(({ context, spawn }, verdict: Verdict) => {
      const { name, input } = mustExist(decisionOn(context.env, context.current, verdict));
      return { dialogs: { [name]: spawn(DECISIONS[name] as AnyStateMachine, { id: 'dialog' as never, input }) } };
    }),
    noteAtOnce: assign({ isAtOnce: true }),
    confirmDecision: sendTo('dialog', { type: 'confirm' }),
    dismissDecision: sendTo('dialog', { type: 'dismiss' }),
    stopDecision: stopChild('dialog'),
    forgetDecision: assign({ dialogs: {}, isAtOnce: false }),
    dropCurrent: assign(({ context }) => ({
      data: { ...mustExist(context.data), items: itemsOf(context).filter(({ id }) => id !== context.current?.id) },
    })),
    passOn: tellApp<Context, Event, undefined>(newsIn),
    openPage: tellApp<Context, Event, undefined>(({ context }) => ({
      type: 'navigate',
      route: routeTo(mustExist(context.current).target),
    })),
  },
}).createMachine({
  id: 'desk',
  context: ({ input }) => ({ ...input, ahead: [], dialogs: {}, isAtOnce: false }),
  type: 'parallel',
  states: {
    list: {
      description: 'It is read again after every write, behind the walk.',
      on: { reload: '.loading' },
      initial: 'loading',
      states: {
        loading: {
          description: 'Every item comes with its record, so the next is never waited for.',
          invoke: {
            ...invoking('load'),
            onDone: { target: 'ready', actions: { type: 'showData', params: output } },
            onError: { target: 'failed', actions: 'showFailure' },
          },
        },
        ready: { description: 'It is as the server last had it.' },
        failed: { description: 'Whatever was on screen stays.', on: { retry: 'loading' }, exit: 'clearFailure' },
      },
    },
    walk: {
      description: 'One item at a time.',
      initial: 'listing',
      states: {
        listing: {
          description: 'All the items are shown, by kind.',
          on: {
            start: {
              guard: 'hasItems',
              target: 'movingOn',
              actions: { type: 'lineUp', params: ({ event }) => event.id },
            },
          },
        },
        movingOn: {
          description: 'It passes over whatever has been decided meanwhile.',
          entry: 'takeNext',
          always: [{ guard: 'hasCurrent', target: 'showing' }, { target: 'listing' }],
        },
        showing: {
          description: 'One key approves, declines or skips it.',
          always: { guard: 'isGone', target: 'overtaken' },
          on: {
            decide: [
              {
                guard: { type: 'approvesAtOnce', params: verdictOf },
                target: 'deciding',
                actions: [{ type: 'startDecision', params: verdictOf }, 'noteAtOnce', 'confirmDecision'],
              },
              {
                guard: { type: 'isOffered', params: verdictOf },
                target: 'deciding',
                actions: { type: 'startDecision', params: verdictOf },
              },
            ],
            open: { actions: 'openPage' },
            skip: 'movingOn',
            stop: 'listing',
          },
        },
        overtaken: {
          description:
            'Another officer has decided it. It stays on screen, so that a key meant for it cannot decide the next.',
          on: { skip: 'movingOn', stop: 'listing' },
        },
        deciding: {
          description: "The item's own decision chart runs.",
          tags: 'inDialog',
          on: {
            dismiss: { actions: 'dismissDecision' },
            'xstate.done.actor.dialog': [
              { guard: 'wasDecided', target: 'movingOn', actions: ['dropCurrent', 'passOn'] },
              { target: 'showing' },
            ],
          },
          exit: ['stopDecision', 'forgetDecision'],
        },
      },
    },
  },
});
