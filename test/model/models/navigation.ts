import assert from 'node:assert/strict';
import type { Route } from '../../../src/domain/pages';
import { navigation } from '../../../src/machines/navigation';
import type { Viewer } from '../../../src/machines/viewer';
import { probe, RESULT, runningProbes } from '../../support/probe';
import { ada, admin, aMember, aUser, inOffice, inPortal, OFFLINE, secretary } from '../../support/samples';
import type { Browser } from '../../../tools/harness/world';
import type { Model, Outcome, Start, Step } from '../../../tools/harness/model';
import { at, failure, RELOAD, reply } from '../harness/steps';
import { PURPOSES } from '../purposes/navigation';

export const PEOPLE = {
  'a visitor': null,
  'a member': inPortal(ada),
  'a member in her second profile': inPortal(ada, 1),
  'a suspended member': inPortal({ ...ada, members: [aMember({ suspended: true })] }),
  'a user with no profile': inPortal(aUser({ members: [] })),
  'a secretary': inOffice(secretary),
  'an admin': inOffice(admin),
  'an admin who lacks a required second factor': inOffice({
    ...admin,
    hasSecondFactor: false,
    configuration: { ...admin.configuration, requireSecondFactor: true },
  }),
  'an admin in the portal': inPortal(admin),
} satisfies Record<string, Viewer | null>;

export type Who = keyof typeof PEOPLE;

export interface Facts {
  state: string;
  who: Who;
  route: Route;
  /** Where Back leads, nearest last. */
  behind: Route[];
  lastVisitedPage?: string;
}

const PUBLIC = ['landing', 'login', 'forgot-password', 'reset-password'];
const PORTAL = ['dashboard', 'contributions', 'mandates', 'profile', 'security'];
const OFFICE = ['dashboard', 'contributions', 'users', 'members', 'approval', 'edit-user', 'profile', 'security'];
const NEED_USERS_UPDATE = ['approval', 'edit-user'];

export const NOTICES: Record<string, string> = {
  'browsing.forbidden': 'You do not have permission to view this page.',
  'browsing.suspended':
    'Your account is currently suspended. Most actions are disabled. Please contact an administrator for assistance.',
  'browsing.noProfile': 'No membership profiles found for this user.',
};

export const BARRED = 'an admin who lacks a required second factor';

export const areaFor = (who: Who): string => PEOPLE[who]?.area ?? 'public';

function redirected(who: Who, route: Route): Route {
  if (who === 'a visitor') return PUBLIC.includes(route.page) ? route : { page: 'landing' };
  if (who === BARRED && route.page !== 'profile') return { page: 'security' };
  const isLost = areaFor(who) === 'member' && !PORTAL.includes(route.page);
  return isLost || PUBLIC.includes(route.page) ? { page: 'dashboard' } : route;
}

function barrier(who: Who, page: string): string | undefined {
  if (areaFor(who) === 'staff' && !OFFICE.includes(page)) return 'browsing.fallback';
  if (who === 'a secretary' && NEED_USERS_UPDATE.includes(page)) return 'browsing.forbidden';
  if (who === 'a suspended member' && page !== 'profile') return 'browsing.suspended';
  if (who === 'a user with no profile') return 'browsing.noProfile';
  return undefined;
}

function asksFor(who: Who, wanted: Route): Outcome<Facts> {
  const route = redirected(who, wanted);
  const state = barrier(who, route.page);
  const facts = { who, route, ...(who !== 'a visitor' && { lastVisitedPage: route.page }) };
  if (state) return { ...facts, state, result: NOTICES[state] ? `"${NOTICES[state]}"` : 'The fallback page is shown.' };
  const result = `The ${route.page} page starts to load.`;
  return { ...facts, state: 'browsing.opening', requests: [['loadPage', areaFor(who), route.page]], result };
}

const opens = (name: string, browser: Browser, route: Route): Start<Facts> => ({
  name,
  browser,
  input: ({ ports }) => ports,
  outcome: {
    state: 'awaitingSession',
    who: 'a visitor',
    route,
    behind: [],
    lastVisitedPage: browser.stored?.lastVisitedPage,
    result: 'No page is shown until the session is known.',
  },
});

const lastOn = (page: string): Start<Facts> =>
  opens(`Open the application, last left on "${page}"`, { stored: { lastVisitedPage: page } }, { page });

const browsing = at('browsing');
const sessionOf = (who: Who, type = 'session.started') =>
  who === 'a visitor' ? { type: 'session.ended' } : { type, viewer: PEOPLE[who] };

/** The session may announce anyone at any time, so these steps are never refused: only their place is chosen. */
const becomes = (name: string, who: Who, worthTrying: (facts: Facts) => boolean): Step<Facts> => ({
  name,
  event: sessionOf(who),
  when: () => true,
  worthTrying,
  outcome(facts) {
    const changesArea = facts.who !== 'a visitor' && who !== 'a visitor' && areaFor(facts.who) !== areaFor(who);
    return asksFor(who, changesArea ? { page: 'dashboard' } : facts.route);
  },
});

const restored = (who: Who): Step<Facts> => becomes(`The session turns out to be ${who}'s`, who, at('awaitingSession'));

const goesTo = (page: string, ...people: Who[]): Step<Facts> => ({
  name: `Go to ${page}`,
  event: { type: 'navigate', route: { page } },
  when: browsing,
  worthTrying: ({ who, route }) => people.includes(who) && route.page !== page,
  outcome: ({ who, route, behind }) => ({ ...asksFor(who, { page }), behind: [...behind, route] }),
});

const back = ({ behind }: Facts) => ({ type: 'history.moved', route: behind.at(-1) as Route });
const canGoBack = (facts: Facts): boolean => browsing(facts) && facts.behind.length > 0;
const EDIT_USER = { page: 'edit-user', params: { userId: 7 } };

const isOn = (page: string) => (facts: Facts) => facts.state === 'browsing.open' && facts.route.page === page;

/** The user is fetched again after a choice of page, and at no other time on these paths. */
const followsChoice = (_: Facts, earlier: string[]): boolean =>
  earlier.findLast((name) => !name.startsWith('The page'))?.startsWith('Go to') ?? false;

/** Where the screen has a way to each step that it does not always offer. */
const WAYS: Record<string, (before: Facts, earlier: string[]) => boolean> = {
  'Sign in as a member': isOn('login'),
  'Go to login': isOn('landing'),
  'Go to contributions': ({ who }) => who === 'a member' || who === 'an admin',
  'Go to approval': ({ who }) => who === 'an admin',
  'Something is saved': isOn('approval'),
  'Open a dialog, and press Back': isOn('approval'),
  'Press Back during a write, which then fails': isOn('approval'),
  'The server confirms the user, unchanged': followsChoice,
  'The server says that the member is suspended': followsChoice,
};

export const model: Model<Facts> = {
  machine: navigation,
  who: 'a user of the cooperative',
  purposes: PURPOSES,
  starts: [
    opens('Open the application', {}, { page: 'landing' }),
    opens(
      'Follow a reset link',
      { path: '/resetpassword/c0de', stored: { lastVisitedPage: 'contributions' } },
      { page: 'reset-password', params: { verificationCode: 'c0de' } },
    ),
    opens('Reload Edit User Profile', { stored: { lastVisitedPage: 'edit-user' }, entry: EDIT_USER }, EDIT_USER),
    lastOn('no-such-page'),
  ],
  steps: [
    restored('a visitor'),
    restored('a member'),
    restored('a suspended member'),
    restored('a user with no profile'),
    restored('a secretary'),
    restored('an admin'),
    { ...restored(BARRED), name: 'The session turns out to be that of an admin who lacks a required second factor' },
    {
      ...becomes('Sign in as a member', 'a member', (facts) => facts.who === 'a visitor' && isOn('login')(facts)),
      perform({ actor }) {
        actor.getSnapshot().context.page.actor.send({ type: 'finish' });
        actor.send(sessionOf('a member'));
      },
      outcome: ({ route }) => ({ ...asksFor('a member', route), tells: [RESULT] }),
    },
    becomes('Press Logout', 'a visitor', ({ who }) => who === 'a member' || who === 'a secretary'),
    becomes('Switch to the second profile', 'a member in her second profile', ({ who }) => who === 'a member'),
    becomes('Switch to the portal', 'an admin in the portal', ({ who }) => who === 'an admin'),
    goesTo('login', 'a visitor', 'a member'),
    goesTo('contributions', 'a visitor', 'a member', 'an admin', 'a suspended member'),
    goesTo('approval', 'a secretary', 'an admin'),
    goesTo('profile', 'a suspended member', 'a user with no profile', BARRED),
    {
      name: 'The page arrives',
      ...reply('loadPage', 'loadPage', { machine: probe, view: 'its view' }),
      when: at('browsing.opening'),
      outcome: ({ route }) => ({ state: 'browsing.open', result: `The ${route.page} page is shown.` }),
    },
    {
      name: 'The page fails to load',
      ...failure('loadPage', 'loadPage', OFFLINE),
      when: at('browsing.opening'),
      outcome: { state: 'browsing.unavailable', result: 'An error is shown, with Retry.' },
    },
    {
      name: 'Press Retry',
      event: { type: 'retry' },
      when: at('browsing.unavailable'),
      outcome: ({ who, route }) => asksFor(who, route),
    },
    {
      name: 'Something is saved',
      event: RELOAD,
      when: at('browsing.open'),
      outcome: { tells: [RELOAD], result: 'The open page reloads.' },
    },
    {
      name: "Press the browser's Back button",
      event: back,
      perform({ actor, world }, facts) {
        world.ports.history.back();
        actor.send(back(facts));
      },
      when: canGoBack,
      outcome: (facts) => ({
        ...asksFor(facts.who, back(facts).route),
        behind: facts.behind.slice(0, -1),
        tells: [back(facts)],
      }),
    },
    {
      name: 'Open a dialog, and press Back',
      event: back,
      perform({ actor, world }, facts) {
        actor.getSnapshot().context.page.actor.send({ type: 'open' });
        world.ports.history.back();
        actor.send(back(facts));
      },
      when: (facts) => at('browsing.open')(facts) && canGoBack(facts),
      outcome: (facts) => ({
        tells: [back(facts)],
        result: 'The dialog closes, the page stays, and Back still leads where it did.',
      }),
    },
    {
      name: 'Press Back during a write, which then fails',
      event: { type: 'history.restore' },
      perform({ actor, world }) {
        world.ports.history.back();
        actor.send({ type: 'history.restore' });
      },
      when: (facts) => at('browsing.open')(facts) && canGoBack(facts),
      outcome: (facts) => ({ tells: [back(facts)], result: 'The page stays, and Back still leads where it did.' }),
    },
    {
      name: 'The server confirms the user, unchanged',
      event: ({ who }) => ({ type: 'session.refreshed', viewer: PEOPLE[who] }),
      when: browsing,
      worthTrying: ({ who }) => who !== 'a visitor',
      outcome: { result: 'The page stays as it is.' },
    },
    {
      name: 'The server says that the member is suspended',
      event: sessionOf('a suspended member', 'session.refreshed'),
      when: browsing,
      worthTrying: ({ who }) => who === 'a member',
      outcome: ({ route }) => asksFor('a suspended member', route),
    },
  ],
  // A link opens for a visitor at once, whoever is signed in. The session's paths follow one.
  canBegin: ({ name }) => name !== 'Follow a reset link',
  canTake: (step, before, earlier) => WAYS[step]?.(before, earlier) ?? true,
  situation: ({ who, route, behind }) => [who, route.page, behind.length > 0],
  check({ context, children }, { state, who, route, behind, lastVisitedPage }, world) {
    const { storage, history } = world.ports;
    assert.deepEqual([context.route, context.viewer], [route, PEOPLE[who]]);
    assert.equal(storage.stored.lastVisitedPage, lastVisitedPage);
    if (state !== 'awaitingSession') assert.deepEqual(history.entries, [...behind, route]);

    const pages = runningProbes(world).map((actor) => actor.getSnapshot().context);
    const isOpen = state === 'browsing.open';
    assert.deepEqual(
      pages.map(({ env, subject }) => [env.viewer, subject]),
      isOpen ? [[PEOPLE[who], route.params ?? {}]] : [],
    );
    assert.equal(context.page?.actor.getSnapshot().value, isOpen ? 'open' : undefined);
    assert.equal('page' in children, isOpen);
    assert.equal(context.page?.view, isOpen ? 'its view' : undefined);
  },
};
