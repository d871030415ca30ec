import { assign, fromPromise, setup } from 'xstate';
import type { Notification } from '../contract/notices';
import type { Route } from '../domain/pages';
import { invoking, output, tellApp, type Env, type Opened } from './env';

interface Context {
  env: Env;
  unread: number;
  notifications: Notification[];
}

type Event = { type: 'open' | 'dismiss' | 'retry' | 'reload' } | { type: 'follow'; route: Route };

const ownerOf = ({ viewer }: Env): string | null =>
  (viewer?.area === 'member' && viewer.member?.membershipCode) || null;

/** The bell. Whatever has been shown counts as read. */
export const inbox = setup({
  types: { input: {} as Opened, context: {} as Context, events: {} as Event },
  actors: {
    count: fromPromise<number, Env>(({ input, signal }) => input.api.notifications.countUnread(ownerOf(input), signal)),
    load: fromPromise<Notification[], Env>(({ input, signal }) =>
      input.api.notifications.latest(ownerOf(input), signal),
    ),
    markRead: fromPromise<unknown, Context>(({ input: { env, notifications } }) => {
      const ids = notifications.filter(({ read }) => !read).map(({ id }) => id);
      return env.api.notifications.markRead(ownerOf(env), Math.min(...ids), Math.max(...ids));
    }),
  },
  guards: { anyUnread: (_, notifications: Notification[]) => notifications.some(({ read }) => !read) },
  actions: {
    setUnread: assign((_, unread: number) => ({ unread })),
    show: assign((_, notifications: Notification[]) => ({ notifications })),
    reportOpened: tellApp({ type: 'overlay.opened' }),
    reportClosed: tellApp({ type: 'overlay.closed' }),
    navigate: tellApp((_, route: Route) => ({ type: 'navigate', route })),
  },
}).createMachine({
  id: 'inbox',
  context: ({ input }) => ({ env: input.env, unread: 0, notifications: [] }),
  initial: 'closed',
  states: {
    closed: {
      on: { open: 'open', reload: '.counting' },
      initial: 'counting',
      states: {
        counting: {
          invoke: {
            id: 'count',
            src: 'count',
            input: ({ context }) => context.env,
            onDone: { target: 'counted', actions: { type: 'setUnread', params: output } },
            onError: 'counted',
          },
        },
        counted: {},
      },
    },
    open: {
      entry: 'reportOpened',
      exit: 'reportClosed',
      on: {
        dismiss: 'closed',
        follow: { target: 'closed', actions: { type: 'navigate', params: ({ event }) => event.route } },
      },
      initial: 'loading',
      states: {
        loading: {
          invoke: {
            id: 'load',
            src: 'load',
            input: ({ context }) => context.env,
            onDone: [
              {
                guard: { type: 'anyUnread', params: output },
                target: 'marking',
                actions: { type: 'show', params: output },
              },
              { target: 'shown', actions: { type: 'show', params: output } },
            ],
            onError: 'failed',
          },
        },
        // Marking as read moves no money, so navigation does not wait for it. If it fails, the notifications stay
        // unread.
        marking: {
          invoke: { ...invoking('markRead'), onDone: 'shown', onError: 'shown' },
        },
        shown: {},
        failed: { on: { retry: 'loading' } },
      },
    },
  },
});
