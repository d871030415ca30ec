import { and, assertEvent, assign, fromCallback, fromPromise, setup } from 'xstate';
import type { Api } from '../api/api';
import type { User } from '../contract/users';
import { isUnreachable, statusOf } from '../domain/failure';
import { DRAFTS, keep, recall } from '../domain/kept';
import { routeOfLink } from '../domain/pages';
import { tokenState, type TokenState } from '../domain/token';
import { errorIn, invoking, output, tellApp, toast, type AppEvent } from './env';
import { STORED_KEYS, type Ports, type TabNews } from './ports';
import { isOfficerAndMember, ownsProfile, viewerOf, type Viewer } from './viewer';

interface Context {
  ports: Ports;
  token: string | null;
  userId: string | null;
  viewer: Viewer | null;
}

type Event =
  | Extract<AppEvent, { type: 'login' | 'token.renewed' | 'logout' | 'profile.switch' | 'area.switch' }>
  | TabNews
  | { type: 'refresh' | 'retry' | 'token.refused' };

const EXPIRED = { message: 'Your session has expired. Please log in again.' };
const REFUSED = { message: 'Invalid session. Please log in again.' };
const UNDECODABLE = { message: 'An invalid token was detected. Please log in again.' };
const UNVERIFIED = { message: 'Could not verify your session.' };
const NO_USER = { ...UNVERIFIED, detail: 'User data not found.' };

const explaining = (reason: { message: string; detail?: string }) =>
  ({ target: '#unauthenticated', actions: { type: 'explain', params: reason } }) as const;

const LOGGED_OUT_ELSEWHERE = { guard: 'isSameUser', target: '#unauthenticated', actions: 'endOnServer' } as const;

const stateOfToken = ({ token, ports }: Context): TokenState => tokenState(token ?? '', ports.clock.now());

const keptUser = ({ ports }: Context): User | undefined => recall(ports.kept, 'user');

/** The viewer with `change` applied. Before sign-in, the profile and area come from storage. */
const revised = ({ viewer, ports }: Context, user: User, change = {}): Viewer =>
  viewerOf(user, {
    membershipCode: viewer?.member?.membershipCode ?? ports.storage.get('activeMemberCode'),
    area: viewer?.area ?? ports.storage.get('activeArea'),
    ...change,
  });

export const session = setup({
  types: { input: {} as Ports, context: {} as Context, events: {} as Event },
  actors: {
    fetchUser: fromPromise<User | undefined, Context>(({ input: { ports, userId, viewer }, signal }) => {
      const reading = viewer ? undefined : ports.kept.refresh();
      return ports.api.users.get(userId ?? '', signal).finally(() => reading);
    }),
    watchReplies: fromCallback<Event, Api>(({ input, sendBack }) =>
      input.onUnauthorized(() => sendBack({ type: 'token.refused' })),
    ),
    watchTabs: fromCallback<Event, Context>(({ input, sendBack }) => input.ports.tabs.listen(sendBack)),
  },
  guards: {
    nothingStored: ({ context }) => !context.token || !context.userId,
    openedByLink: ({ context }) => routeOfLink(context.ports.history.path()) !== undefined,
    isSameUser: ({ context, event }) => 'userId' in event && event.userId === context.userId,
    tokenUndecodable: ({ context }) => stateOfToken(context) === 'undecodable',
    tokenExpired: ({ context }) => stateOfToken(context) === 'expired',
    tokenRefused: ({ event }) => statusOf(errorIn(event)) === 401,
    noAnswer: ({ event }) => isUnreachable(errorIn(event)),
    userIsKept: ({ context }) => keptUser(context) !== undefined,
    userMissing: (_, user: User | undefined) => !user,
    holdsProfile: ({ context: { viewer }, event }) =>
      event.type === 'profile.switch' && viewer !== null && ownsProfile(viewer, event.membershipCode),
    isOfficerAndMember: ({ context: { viewer } }) => viewer !== null && isOfficerAndMember(viewer),
  },
  actions: {
    acceptLogin: assign(({ event }) => {
      assertEvent(event, 'login');
      return { token: event.token, userId: String(event.user.id), viewer: viewerOf(event.user) };
    }),
    acceptToken: assign((_, token: string) => ({ token })),
    acceptUser: assign(({ context }, user: User | undefined) => ({ viewer: user ? revised(context, user) : null })),
    keepUser({ context: { ports, viewer } }) {
      // The back office has nothing to show without the server.
      if (viewer?.area !== 'member') ports.kept.remove('user');
      else void keep(ports.kept, 'user', { keptAt: ports.clock.now().toISOString(), ...viewer.user });
    },
    // Only the dashboard has anything to show. Whoever has a draft stays with it, until the server answers.
    openDashboard: tellApp(
      ({ context }) =>
        context.ports.kept.names(DRAFTS).length === 0 && { type: 'navigate', route: { page: 'dashboard' } },
    ),
    switchViewer: assign(({ context, event }) => ({
      viewer: context.viewer && revised(context, context.viewer.user, event),
    })),
    store: ({ context: { ports, token, userId, viewer } }) => {
      const values = {
        authToken: token,
        userId,
        activeMemberCode: viewer?.member?.membershipCode,
        activeArea: viewer?.area,
      };
      for (const key of Object.keys(values) as (keyof typeof values)[]) {
        if (values[key]) ports.storage.set(key, values[key]);
      }
    },
    endOnServer: ({ context: { ports, token } }) => void ports.api.auth.logout(token ?? ''),
    tellTabsOfLogout: ({ context: { ports, userId } }) => ports.tabs.tell({ type: 'tab.loggedOut', userId }),
    tellTabsOfToken: ({ context: { ports, userId, token } }) =>
      ports.tabs.tell({ type: 'tab.renewed', userId, token: token ?? '' }),
    forget: assign({ token: null, userId: null, viewer: null }),
    clearStorage: ({ context }) => {
      for (const key of STORED_KEYS) context.ports.storage.remove(key);
      context.ports.kept.clear();
    },
    explain: tellApp((_, reason: { message: string; detail?: string }) => toast('error', reason.message, reason)),
    announce: tellApp(
      ({ context: { viewer } }, type: 'session.started' | 'session.refreshed') => !!viewer && { type, viewer },
    ),
    announceEnd: tellApp({ type: 'session.ended' }),
  },
}).createMachine({
  id: 'session',
  context: ({ input }) => ({
    ports: input,
    token: input.storage.get('authToken'),
    userId: input.storage.get('userId'),
    viewer: null,
  }),
  invoke: invoking('watchTabs'),
  initial: 'loading',
  states: {
    loading: {
      description: 'A stored sign-in is being restored.',
      on: { 'tab.loggedOut': LOGGED_OUT_ELSEWHERE },
      initial: 'checkingToken',
      states: {
        checkingToken: {
          description: 'The stored token is read.',
          always: [
            { guard: 'nothingStored', target: '#unauthenticated' },
            { guard: 'openedByLink', target: '#session.setAside' },
            { guard: 'tokenUndecodable', ...explaining(UNDECODABLE) },
            { guard: 'tokenExpired', ...explaining(EXPIRED) },
            { target: 'fetchingUser' },
          ],
        },
        fetchingUser: {
          description: 'The server is asked who this is.',
          invoke: {
            ...invoking('fetchUser', 'restoreUser'),
            onDone: [
              { guard: { type: 'userMissing', params: output }, ...explaining(NO_USER) },
              { target: '#authenticated', actions: { type: 'acceptUser', params: output } },
            ],
            onError: [
              { guard: 'tokenRefused', ...explaining(REFUSED) },
              {
                guard: and(['noAnswer', 'userIsKept']),
                target: '#authenticated.remembered',
                actions: { type: 'acceptUser', params: ({ context }) => keptUser(context) },
              },
              { guard: 'noAnswer', target: '#session.unreachable' },
              explaining(UNVERIFIED),
            ],
          },
        },
      },
    },
    unreachable: {
      description: 'The server did not answer, which is no refusal. The stored sign-in is kept.',
      on: { retry: 'loading', 'tab.loggedOut': LOGGED_OUT_ELSEWHERE },
    },
    unauthenticated: {
      description: 'No one is signed in.',
      id: 'unauthenticated',
      entry: ['forget', 'clearStorage', 'announceEnd'],
      on: { login: { target: 'authenticated', actions: 'acceptLogin' } },
    },
    setAside: {
      description: 'A mailed link may be for someone else, so the stored sign-in is kept but not used.',
      entry: ['forget', 'announceEnd'],
      on: { login: { target: 'authenticated', actions: ['clearStorage', 'acceptLogin'] } },
    },
    // Switching profile re-enters this state, and the event that it sends stops every actor of the old profile.
    authenticated: {
      description: 'Someone is signed in, as one profile.',
      id: 'authenticated',
      entry: ['store', 'keepUser', { type: 'announce', params: 'session.started' }],
      invoke: { id: 'watchReplies', src: 'watchReplies', input: ({ context }) => context.ports.api },
      on: {
        logout: { target: 'unauthenticated', actions: ['endOnServer', 'tellTabsOfLogout'] },
        'tab.loggedOut': LOGGED_OUT_ELSEWHERE,
        'token.renewed': {
          actions: [{ type: 'acceptToken', params: ({ event }) => event.token }, 'store', 'tellTabsOfToken'],
        },
        'tab.renewed': {
          guard: 'isSameUser',
          actions: [{ type: 'acceptToken', params: ({ event }) => event.token }, 'store'],
        },
        'profile.switch': { guard: 'holdsProfile', target: 'authenticated', reenter: true, actions: 'switchViewer' },
        'area.switch': { guard: 'isOfficerAndMember', target: 'authenticated', reenter: true, actions: 'switchViewer' },
        'token.refused': [{ guard: 'tokenExpired', ...explaining(EXPIRED) }, explaining(REFUSED)],
        refresh: [{ guard: 'tokenExpired', ...explaining(EXPIRED) }, { target: '.refreshing' }],
      },
      initial: 'current',
      states: {
        current: { description: 'The user is as last fetched.' },
        remembered: {
          description: 'The server did not answer, so the member is as this device last knew them.',
          entry: 'openDashboard',
        },
        refreshing: {
          description: 'The user is fetched again.',
          invoke: {
            ...invoking('fetchUser', 'refreshUser'),
            onDone: [
              { guard: { type: 'userMissing', params: output }, ...explaining(NO_USER) },
              {
                target: 'current',
                actions: [
                  { type: 'acceptUser', params: output },
                  'store',
                  'keepUser',
                  { type: 'announce', params: 'session.refreshed' },
                ],
              },
            ],
            // A network failure keeps the session. Only a 401 ends it, through `token.refused`.
            onError: 'current',
          },
        },
      },
    },
  },
});
