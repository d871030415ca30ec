import {
  assertEvent,
  assign,
  enqueueActions,
  fromCallback,
  fromPromise,
  isMachineSnapshot,
  sendTo,
  setup,
  stopChild,
} from 'xstate';
import { findPage, routeOfLink, type Route } from '../domain/pages';
import { invoking, newsIn, output, tellApp, type Child, type Env, type Intent, type SessionNews } from './env';
import type { Open } from './kit/screen';
import type { LoadedPage, Ports } from './ports';
import { accessTo, areaOf, type Access, type Viewer } from './viewer';

interface Context {
  ports: Ports;
  viewer: Viewer | null;
  route: Route;
  /** The dialog to open on the page that is being fetched. */
  opens?: Open;
  page: { actor: Child; view: unknown } | null;
}

type Event =
  | SessionNews
  | Extract<Intent, { route: Route }>
  | { type: 'xstate.done.actor.page' | 'history.restore' | 'reload' | 'retry' };

/** The first page: a mailed link's, else the last one visited. After a reload, history still has its params. */
function firstRoute({ history, storage }: Ports): Route {
  const entry = history.current();
  const page = storage.get('lastVisitedPage') ?? entry?.page ?? 'landing';
  return routeOfLink(history.path()) ?? (entry?.page === page ? entry : { page });
}

const isPublic = ({ page }: Route): boolean => findPage('public', page) !== undefined;

/** A key for the open page's area, profile and access. When it changes, the page is started again. */
const profileAndAccess = (viewer: Viewer | null, { page }: Route): string =>
  [areaOf(viewer), viewer?.member?.membershipCode, accessTo(viewer, page)].join();

function isInDialog({ page }: Context): boolean {
  const snapshot = page?.actor.getSnapshot();
  return isMachineSnapshot(snapshot) && snapshot.hasTag('inDialog');
}

export const hasDialog = (actor: Child): boolean =>
  isInDialog((actor.getSnapshot() as unknown as { context: Context }).context);

export const navigation = setup({
  types: { input: {} as Ports, context: {} as Context, events: {} as Event },
  actors: {
    watchHistory: fromCallback<Event, Ports>(({ input, system }) =>
      input.history.listen((route) => (system.get('app') as Child).send({ type: 'history.moved', route })),
    ),
    loadPage: fromPromise<LoadedPage, Context>(async ({ input: { ports, viewer, route } }) => {
      // Another tab may have sent or discarded a draft of this page's.
      const [page] = await Promise.all([ports.loadPage(areaOf(viewer), route.page), viewer && ports.kept.refresh()]);
      return page;
    }),
  },
  guards: {
    visitorWantsPrivatePage: ({ context }) => !context.viewer && !isPublic(context.route),
    userWantsPublicPage: ({ context }) => context.viewer !== null && isPublic(context.route),
    portalLacksPage: ({ context: { viewer, route } }) =>
      viewer?.area === 'member' && accessTo(viewer, route.page) === 'unknown',
    accessIs: ({ context }, access: Access) => accessTo(context.viewer, context.route.page) === access,
    changesArea: ({ context: { viewer }, event }) =>
      event.type === 'session.started' && viewer !== null && viewer.area !== event.viewer.area,
    needsFreshPage: ({ context: { viewer, route }, event }) =>
      event.type === 'session.refreshed' && profileAndAccess(viewer, route) !== profileAndAccess(event.viewer, route),
    pageHasDialog: ({ context }) => isInDialog(context),
  },
  actions: {
    setViewer: assign({ viewer: ({ event }) => ('viewer' in event ? event.viewer : null) }),
    setRoute: assign(({ event }) => {
      assertEvent(event, ['navigate', 'history.moved']);
      return { route: event.route, opens: 'opens' in event ? event.opens : undefined };
    }),
    redirect: assign((_, page: 'landing' | 'dashboard' | 'security') => ({ route: { page } })),
    addHistoryEntry: ({ context }) => context.ports.history.push(context.route),
    remember: ({ context: { ports, viewer, route } }) => {
      ports.history.replace(route);
      if (viewer) ports.storage.set('lastVisitedPage', route.page);
    },
    startPage: assign(({ context: { ports, route }, self, spawn }, { machine, view }: LoadedPage) => {
      const env: Env = {
        api: ports.api,
        clock: ports.clock,
        kept: ports.kept,
        page: route.page,
        // As last fetched, so that a lost permission or a changed setting shows on the page that is open.
        get viewer() {
          return (self.getSnapshot().context as Context).viewer;
        },
      };
      return {
        page: { view, actor: spawn(machine, { id: 'page' as never, input: { env, subject: route.params ?? {} } }) },
      };
    }),
    openDialog: enqueueActions<Context, Event, undefined, Event, never, never, never>(({ context, enqueue }) => {
      if (context.opens && context.page) enqueue.sendTo(context.page.actor, context.opens);
    }),
    forgetDialog: assign({ opens: undefined }),
    stopPage: stopChild('page'),
    forgetPage: assign({ page: null }),
    dismissDialog: sendTo('page', { type: 'dismiss' }),
    passOn: tellApp<Context, Event, undefined>(newsIn),
    reloadPage: enqueueActions<Context, Event, undefined, Event, never, never, never>(
      ({ context: { page }, enqueue }) => {
        if (page?.actor.getSnapshot().status === 'active') enqueue.sendTo(page.actor, { type: 'reload' });
      },
    ),
  },
}).createMachine({
  id: 'navigation',
  context: ({ input }) => ({ ports: input, viewer: null, route: firstRoute(input), page: null }),
  on: {
    'session.started': [
      {
        guard: 'changesArea',
        target: '.browsing.routing',
        actions: ['setViewer', 'forgetDialog', { type: 'redirect', params: 'dashboard' }],
      },
      { target: '.browsing.routing', actions: ['setViewer', 'forgetDialog'] },
    ],
    'session.ended': { target: '.browsing.routing', actions: ['setViewer', 'forgetDialog'] },
  },
  initial: 'awaitingSession',
  states: {
    awaitingSession: { description: 'No page opens until the session is known.' },
    browsing: {
      description: 'The menu and Back choose the page.',
      invoke: { id: 'watchHistory', src: 'watchHistory', input: ({ context }) => context.ports },
      on: {
        navigate: { target: '.routing', actions: ['setRoute', 'addHistoryEntry'] },
        'history.moved': { target: '.routing', actions: 'setRoute' },
        'history.restore': { actions: 'addHistoryEntry' },
        'session.refreshed': [
          { guard: 'needsFreshPage', target: '.routing', actions: 'setViewer' },
          { actions: 'setViewer' },
        ],
      },
      initial: 'routing',
      states: {
        // A redirect stays in this state, so the guards run again for the new page.
        routing: {
          description: 'May this viewer see this page?',
          always: [
            { guard: 'visitorWantsPrivatePage', actions: { type: 'redirect', params: 'landing' } },
            { guard: 'userWantsPublicPage', actions: { type: 'redirect', params: 'dashboard' } },
            { guard: 'portalLacksPage', actions: { type: 'redirect', params: 'dashboard' } },
            { guard: { type: 'accessIs', params: 'needsFactor' }, actions: { type: 'redirect', params: 'security' } },
            { guard: { type: 'accessIs', params: 'unknown' }, target: 'fallback' },
            { guard: { type: 'accessIs', params: 'forbidden' }, target: 'forbidden' },
            { guard: { type: 'accessIs', params: 'suspended' }, target: 'suspended' },
            { guard: { type: 'accessIs', params: 'noProfile' }, target: 'noProfile' },
            { target: 'opening' },
          ],
          exit: 'remember',
        },
        opening: {
          description: "The page's script is fetched.",
          invoke: {
            ...invoking('loadPage'),
            onDone: { target: 'open', actions: [{ type: 'startPage', params: output }, 'openDialog', 'forgetDialog'] },
            onError: 'unavailable',
          },
        },
        open: {
          description: 'The page is shown.',
          on: {
            reload: { actions: 'reloadPage' },
            'xstate.done.actor.page': { actions: 'passOn' },
            // Back closes an open dialog, as is usual on Android. Leaving the page would lose what was typed.
            'history.moved': { guard: 'pageHasDialog', actions: ['addHistoryEntry', 'dismissDialog'] },
          },
          exit: ['stopPage', 'forgetPage'],
        },
        unavailable: { description: 'The script failed to load.', on: { retry: 'opening' } },
        fallback: { description: 'There is no such page.' },
        forbidden: { description: 'A permission is lacking.' },
        suspended: { description: 'The member is suspended.' },
        noProfile: { description: 'The user has no member profile.' },
      },
    },
  },
});
