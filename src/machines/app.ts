import {
  assertEvent,
  assign,
  enqueueActions,
  forwardTo,
  fromPromise,
  raise,
  sendTo,
  setup,
  stateIn,
  stopChild,
} from 'xstate';
import type { AnyMachineSnapshot } from 'xstate';
import { mustExist } from '../domain/mustExist';
import { connection } from './connection';
import { invoking, output, unsavedIn, type AppEvent, type Child, type Intent } from './env';
import { hasDialog, navigation } from './navigation';
import type { LoadedPage, Ports } from './ports';
import { session } from './session';
import { toasts } from './toasts';
import type { Viewer } from './viewer';

interface Context {
  ports: Ports;
  navigation: Child;
  viewer: Viewer | null;
  /** The shell's machine and view, which no visitor has to fetch. */
  shellScript: LoadedPage | null;
  shell: Child | null;
  /** What the user last asked for. It is carried out once the write succeeds, or the unsaved work is discarded. */
  held: Intent | null;
}

type Children = { session: 'session'; navigation: 'navigation'; toasts: 'toasts'; connection: 'connection' };

const ASK_FIRST = { guard: 'wouldLoseWork', target: 'askingToDiscard', actions: 'hold' } as const;
const PASS_ON_SESSION = ['setViewer', 'tellNavigation'] as const;

export const chartWithUnsavedWork = (context: Context): string | undefined =>
  (unsavedIn(context.navigation)?.getSnapshot() as AnyMachineSnapshot | undefined)?.machine.id as string | undefined;

/** The root actor. It carries events between the others, and keeps a page alive while it has work to lose. */
export const app = setup({
  types: {} as { input: Ports; context: Context; events: AppEvent | { type: 'retry' }; children: Children },
  actors: {
    session,
    navigation,
    toasts,
    connection,
    loadShell: fromPromise<LoadedPage, Context>(({ input }) => input.ports.loadShell()),
  },
  guards: {
    hasShell: stateIn({ frame: { signedIn: 'framed' } }),
    shellIsFetched: ({ context }) => context.shellScript !== null,
    overlayIsOpen: stateIn({ overlay: 'open' }),
    // Back goes to an open dialog, which asks for itself.
    wouldLoseWork: ({ context, event }) =>
      unsavedIn(context.navigation) !== undefined && !(event.type === 'history.moved' && hasDialog(context.navigation)),
    wentBack: ({ context }) => context.held?.type === 'history.moved',
  },
  actions: {
    tellSession: forwardTo('session'),
    tellNavigation: forwardTo('navigation'),
    tellToasts: forwardTo('toasts'),
    tellShell: forwardTo('shell'),
    setViewer: assign({ viewer: ({ event }) => ('viewer' in event ? event.viewer : null) }),
    keepShellScript: assign((_, shellScript: LoadedPage) => ({ shellScript })),
    startShell: assign(({ context: { ports, viewer, shellScript }, spawn }) => ({
      shell: spawn(mustExist(shellScript).machine, {
        id: 'shell' as never,
        input: { api: ports.api, clock: ports.clock, kept: ports.kept, viewer },
      }),
    })),
    stopShell: stopChild('shell'),
    forgetShell: assign({ shell: null }),
    refreshSession: sendTo('session', { type: 'refresh' }),
    // Each ignores it unless its own read has failed.
    retryReads: enqueueActions(({ enqueue }) => {
      for (const child of ['session', 'navigation']) enqueue.sendTo(child, { type: 'retry' });
      enqueue.raise({ type: 'retry' });
    }),
    tellShellOfEnd: enqueueActions(({ context, enqueue }) => {
      if (context.shell) enqueue.sendTo(context.shell, { type: 'write.ended' });
    }),
    reloadEverything: raise({ type: 'reload' }),
    hold: assign(({ event }) => {
      assertEvent(event, ['navigate', 'history.moved', 'profile.switch', 'area.switch', 'logout']);
      return { held: event };
    }),
    carryOutHeld: enqueueActions(({ context, enqueue }) => {
      if (context.held) enqueue.raise(context.held);
    }),
    // The held event is sent and not raised, so that it arrives once the work has gone.
    discardAndGoOn: enqueueActions(({ context, self, enqueue }) => {
      const holder = unsavedIn(context.navigation);
      if (holder) enqueue.sendTo(holder, { type: 'discard' });
      if (context.held) enqueue.sendTo(self, context.held);
    }),
    forgetHeld: assign({ held: null }),
    dismissOverlay: sendTo('shell', { type: 'dismiss' }),
    undoBack: sendTo('navigation', { type: 'history.restore' }),
  },
}).createMachine({
  id: 'app',
  context: ({ input, spawn }) => ({
    ports: input,
    navigation: spawn('navigation', { id: 'navigation', input }) as Child,
    viewer: null,
    shellScript: null,
    shell: null,
    held: null,
  }),
  invoke: [
    { id: 'toasts', src: 'toasts' },
    { id: 'session', src: 'session', input: ({ context }) => context.ports },
    { id: 'connection', src: 'connection', input: ({ context }) => context.ports },
  ],
  on: { 'toast.show': { actions: 'tellToasts' }, 'network.returned': { actions: ['retryReads', 'reloadEverything'] } },
  type: 'parallel',
  states: {
    frame: {
      initial: 'restoring',
      on: {
        'session.started': [
          { guard: 'shellIsFetched', target: '.signedIn.framed', actions: PASS_ON_SESSION },
          { target: '.signedIn', actions: PASS_ON_SESSION },
        ],
        'session.ended': { target: '.visiting', actions: PASS_ON_SESSION },
      },
      states: {
        restoring: {},
        visiting: { on: { login: { actions: 'tellSession' } } },
        signedIn: {
          on: { 'token.renewed': { actions: 'tellSession' } },
          initial: 'fetchingShell',
          states: {
            fetchingShell: {
              invoke: {
                ...invoking('loadShell'),
                onDone: { target: 'framed', actions: { type: 'keepShellScript', params: output } },
                onError: 'unavailable',
              },
            },
            unavailable: { on: { retry: 'fetchingShell' } },
            framed: {
              entry: 'startShell',
              on: { reload: { actions: ['tellNavigation', 'tellShell', 'refreshSession'] } },
              exit: ['stopShell', 'forgetShell'],
            },
          },
        },
      },
    },
    // The drawer or the inbox. On Android, Back is how either is closed.
    overlay: {
      initial: 'none',
      states: {
        none: { on: { 'overlay.opened': { guard: 'hasShell', target: 'open' } } },
        open: { on: { 'overlay.closed': 'none', 'session.started': 'none', 'session.ended': 'none' } },
      },
    },
    writes: {
      initial: 'free',
      states: {
        free: {
          entry: 'forgetHeld',
          on: {
            // Each new page checks the viewer again, so a suspension or a lost permission shows without a reload.
            navigate: [ASK_FIRST, { actions: ['tellNavigation', 'refreshSession'] }],
            'history.moved': [
              { guard: 'overlayIsOpen', actions: ['undoBack', 'dismissOverlay'] },
              ASK_FIRST,
              { actions: 'tellNavigation' },
            ],
            'profile.switch': [ASK_FIRST, { actions: 'tellSession' }],
            'area.switch': [ASK_FIRST, { actions: 'tellSession' }],
            logout: [ASK_FIRST, { actions: 'tellSession' }],
            // A refreshed session may replace the page, so during a write this event is ignored.
            'session.refreshed': { actions: 'tellNavigation' },
            'write.started': 'waiting',
            'discard.ask': 'askingToDiscard',
          },
        },
        askingToDiscard: {
          on: {
            'discard.confirm': { target: 'free', actions: 'discardAndGoOn' },
            'discard.cancel': [{ guard: 'wentBack', target: 'free', actions: 'undoBack' }, { target: 'free' }],
            'history.moved': { target: 'free', actions: 'undoBack' },
            'session.ended': 'free',
          },
        },
        waiting: {
          on: {
            navigate: { actions: 'hold' },
            'history.moved': { actions: 'hold' },
            'profile.switch': { actions: 'hold' },
            'area.switch': { actions: 'hold' },
            logout: { actions: 'hold' },
            'write.succeeded': { target: 'free', actions: ['tellShellOfEnd', 'reloadEverything', 'carryOutHeld'] },
            // The page stays, with its error and everything typed.
            'write.failed': [
              { guard: 'wentBack', target: 'free', actions: ['tellShellOfEnd', 'undoBack'] },
              { target: 'free', actions: 'tellShellOfEnd' },
            ],
            'session.ended': 'free',
          },
        },
      },
    },
  },
});
