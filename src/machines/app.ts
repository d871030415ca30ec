import { assertEvent, assign, enqueueActions, forwardTo, raise, sendTo, setup, stateIn } from 'xstate';
import type { AppEvent, Intent, Send } from './env';
import { navigation } from './navigation';
import type { Ports } from './ports';
import { session } from './session';
import { shell } from './shell';
import { toasts } from './toasts';

interface Context {
  ports: Ports;
  /** What the user last asked for during a write. It is carried out once the write succeeds. */
  held: Intent | null;
}

/** Delivers an event only after the sender's transition has finished, since the event may reload or stop the sender. */
function postTo(root: { send: Send }): Send {
  return (event) => queueMicrotask(() => root.send(event));
}

/** The root actor. It carries events between the others, and keeps a page alive until its write has an answer. */
export const app = setup({
  types: {
    input: {} as Ports,
    context: {} as Context,
    events: {} as AppEvent,
    children: {} as { session: 'session'; navigation: 'navigation'; toasts: 'toasts'; shell: 'shell' },
  },
  actors: { session, navigation, toasts, shell },
  guards: {
    hasShell: stateIn({ frame: 'signedIn' }),
    sheetIsOpen: stateIn({ sheet: 'open' }),
    wentBack: ({ context }) => context.held?.type === 'history.moved',
  },
  actions: {
    tellSession: forwardTo('session'),
    tellNavigation: forwardTo('navigation'),
    tellToasts: forwardTo('toasts'),
    tellShell: forwardTo('shell'),
    refreshSession: sendTo('session', { type: 'refresh' }),
    reloadEverything: raise({ type: 'reload' }),
    hold: assign(({ event }) => {
      assertEvent(event, ['navigate', 'history.moved', 'profile.switch', 'area.switch', 'logout']);
      return { held: event };
    }),
    carryOutHeld: enqueueActions(({ context, enqueue }) => {
      if (context.held) enqueue.raise(context.held);
    }),
    forgetHeld: assign({ held: null }),
    dismissSheet: sendTo('shell', { type: 'dismiss' }),
    undoBack: sendTo('navigation', { type: 'history.restore' }),
  },
}).createMachine({
  id: 'app',
  context: ({ input }) => ({ ports: input, held: null }),
  invoke: [
    { id: 'toasts', src: 'toasts' },
    {
      id: 'navigation',
      src: 'navigation',
      input: ({ context, self }) => ({ ports: context.ports, send: postTo(self) }),
    },
    { id: 'session', src: 'session', input: ({ context, self }) => ({ ports: context.ports, send: postTo(self) }) },
  ],
  on: { 'toast.show': { actions: 'tellToasts' } },
  type: 'parallel',
  states: {
    frame: {
      initial: 'restoring',
      on: {
        'session.started': { target: '.signedIn', actions: 'tellNavigation' },
        'session.ended': { target: '.visiting', actions: 'tellNavigation' },
      },
      states: {
        restoring: {},
        visiting: { on: { login: { actions: 'tellSession' } } },
        signedIn: {
          invoke: {
            id: 'shell',
            src: 'shell',
            input: ({ context: { ports }, event, self }) => {
              assertEvent(event, 'session.started');
              return { api: ports.api, clock: ports.clock, viewer: event.viewer, send: postTo(self) };
            },
          },
          on: {
            'token.renewed': { actions: 'tellSession' },
            reload: { actions: ['tellNavigation', 'tellShell', 'refreshSession'] },
          },
        },
      },
    },
    // The drawer or the inbox. On Android, Back is how either is closed.
    sheet: {
      initial: 'none',
      states: {
        none: { on: { 'sheet.opened': { guard: 'hasShell', target: 'open' } } },
        open: { on: { 'sheet.closed': 'none', 'session.started': 'none', 'session.ended': 'none' } },
      },
    },
    writes: {
      initial: 'free',
      states: {
        free: {
          entry: 'forgetHeld',
          on: {
            // Each new page checks the viewer again, so a suspension or a lost permission shows without a reload.
            navigate: { actions: ['tellNavigation', 'refreshSession'] },
            'history.moved': [
              { guard: 'sheetIsOpen', actions: ['undoBack', 'dismissSheet'] },
              { actions: 'tellNavigation' },
            ],
            'profile.switch': { actions: 'tellSession' },
            'area.switch': { actions: 'tellSession' },
            logout: { actions: 'tellSession' },
            // A refreshed session may replace the page, so during a write this event is ignored.
            'session.refreshed': { actions: 'tellNavigation' },
            'write.started': 'waiting',
          },
        },
        waiting: {
          on: {
            navigate: { actions: 'hold' },
            'history.moved': { actions: 'hold' },
            'profile.switch': { actions: 'hold' },
            'area.switch': { actions: 'hold' },
            logout: { actions: 'hold' },
            'write.succeeded': { target: 'free', actions: ['reloadEverything', 'carryOutHeld'] },
            // The page stays, with its error and everything typed.
            'write.failed': [{ guard: 'wentBack', target: 'free', actions: 'undoBack' }, { target: 'free' }],
            'session.ended': 'free',
          },
        },
      },
    },
  },
});
