import assert from 'node:assert/strict';
import type { User } from '../../../src/contract/users';
import { recall } from '../../../src/domain/kept';
import type { TabNews } from '../../../src/machines/ports';
import { session } from '../../../src/machines/session';
import type { Viewer } from '../../../src/machines/viewer';
import type { Stored } from '../../../tools/harness/fakePorts';
import {
  ada,
  admin,
  EXPIRED_TOKEN,
  inOffice,
  inPortal,
  OFFLINE,
  refusal,
  storedFor,
  TOKEN,
  TOKEN_LIFE,
} from '../../support/samples';
import type { Model, Outcome, Run, Start, Step } from '../../../tools/harness/model';
import { at, failure, reply } from '../harness/steps';
import { PURPOSES } from '../purposes/session';

export interface Facts {
  state: string;
  /** Who is signed in, or is about to be once the server confirms it. */
  viewer: Viewer | null;
  stored: Stored;
  /** The device has kept the member from an earlier visit. */
  isKept?: boolean;
  /** What this tab has told the browser's others. */
  toldTabs?: unknown[];
}

export const NEW_TOKEN = `${TOKEN}-renewed`;
const CALL = 'users.get';
const EXPIRED = 'Your session has expired. Please log in again.';
const REFUSED = 'Invalid session. Please log in again.';
const UNDECODABLE = 'An invalid token was detected. Please log in again.';
const UNVERIFIED = 'Could not verify your session.';
const NO_USER = 'User data not found.';

function signedOut(message?: string, detail?: string) {
  const toasts = message ? [{ type: 'toast.show', toast: { kind: 'error', message, ...(detail && { detail }) } }] : [];
  return {
    state: 'unauthenticated',
    viewer: null,
    stored: {},
    tells: [...toasts, { type: 'session.ended' }],
    result: `The landing page is shown${message ? `, with the toast "${message}"` : '.'} Nothing is stored.`,
  };
}

function signedIn(viewer: Viewer, stored: Stored, type = 'session.started'): Outcome<Facts> {
  const code = viewer.member?.membershipCode;
  return {
    state: 'authenticated.current',
    viewer,
    stored: { ...storedFor(viewer.user), ...stored, activeMemberCode: code, activeArea: viewer.area },
    tells: [{ type, viewer }],
    result: viewer.area === 'staff' ? 'The back office is shown.' : `The member portal is shown, for ${code}.`,
  };
}

const loggedOut = ({ stored }: Facts): Outcome<Facts> => ({
  ...signedOut(),
  requests: [['auth.logout', stored.authToken]],
  result: 'The landing page is shown at once, and nothing is stored. The server is asked to end the token.',
});

const userIdOf = ({ viewer }: Facts): string => String(viewer?.user.id);

const fromAnotherTab = (news: (facts: Facts) => TabNews) => ({
  event: news,
  perform: ({ world }: Run, facts: Facts) => world.ports.tabs.hear(news(facts)),
});

const OF_A_MEMBER = { ...storedFor(ada), activeMemberCode: 'COOP0001', activeArea: 'member', lastVisitedPage: 'loans' };

const opens = (name: string, stored: Stored, outcome: Start<Facts>['outcome']): Start<Facts> => ({
  name,
  browser: { stored },
  input: ({ ports }) => ports,
  outcome,
});

const restores = (name: string, stored: Stored, viewer: Viewer): Start<Facts> =>
  opens(name, stored, {
    state: 'loading',
    viewer,
    stored,
    requests: [[CALL, String(viewer.user.id)]],
    result: 'The screen is dimmed, with a spinner.',
  });

const logsIn = (name: string, viewer: Viewer): Step<Facts> => ({
  name,
  event: { type: 'login', token: TOKEN, user: viewer.user },
  when: at('unauthenticated', 'setAside'),
  outcome: signedIn(viewer, {}),
});

const is = (user: User) => (facts: Facts) => at('authenticated')(facts) && facts.viewer?.user.id === user.id;
const otherArea = ({ viewer }: Facts): Viewer => (viewer?.area === 'staff' ? inPortal(admin) : inOffice(admin));

/** The server's reply is the user that was asked for. */
const confirms = (id: string) => ({
  event: ({ viewer }: Facts) => ({ type: `xstate.done.actor.${id}`, output: viewer?.user }),
  perform: ({ world }: Run, { viewer }: Facts) => world.network.answer(CALL, viewer?.user),
});

const KEPT_ADA = { ...ada, keptAt: '2026-03-15T08:00:00.000Z' };

const withOneProfile = { ...ada, members: ada.members.slice(0, 1) };

export const model: Model<Facts> = {
  machine: session,
  who: 'a user of the cooperative',
  purposes: PURPOSES,
  starts: [
    opens('Open the application for the first time', {}, signedOut()),
    opens('Open it with a token but no user id', { authToken: TOKEN }, signedOut()),
    opens('Open it with an expired token', { authToken: EXPIRED_TOKEN, userId: '7' }, signedOut(EXPIRED)),
    opens('Open it with a damaged token', { authToken: 'damaged', userId: '7' }, signedOut(UNDECODABLE)),
    restores(
      'Open it as a member who last used her second profile',
      { ...storedFor(ada), activeMemberCode: 'FARM0009', lastVisitedPage: 'dashboard' },
      inPortal(ada, 1),
    ),
    restores(
      'Open it as a member whose last profile is no longer hers',
      { ...storedFor(ada), activeMemberCode: 'GONE0001' },
      inPortal(ada),
    ),
    restores(
      'Open it as an officer who last used the portal',
      { ...storedFor(admin), activeArea: 'member' },
      inPortal(admin),
    ),
    {
      ...opens('Follow a reset link on a phone where a member is signed in', OF_A_MEMBER, {
        state: 'setAside',
        viewer: null,
        stored: OF_A_MEMBER,
        tells: [{ type: 'session.ended' }],
        result: "Reset Password is shown, with the link's code. The member's sign-in stays stored.",
      }),
      browser: { stored: OF_A_MEMBER, path: '/resetpassword/c0de' },
    },
    {
      ...opens('Open it as a member who has used it on this phone before', OF_A_MEMBER, {
        ...restores('', OF_A_MEMBER, inPortal(KEPT_ADA)).outcome,
        isKept: true,
      }),
      browser: { stored: OF_A_MEMBER, kept: { user: KEPT_ADA } },
    },
  ],
  steps: [
    {
      name: 'The server confirms the user',
      ...confirms('restoreUser'),
      when: at('loading'),
      outcome: ({ viewer, stored }) => signedIn(viewer as Viewer, stored),
    },
    {
      name: 'The server sends no user',
      ...reply('restoreUser', CALL, undefined),
      when: at('loading'),
      outcome: signedOut(UNVERIFIED, NO_USER),
    },
    {
      name: 'The server refuses the stored token',
      ...failure('restoreUser', CALL, refusal(401)),
      when: at('loading'),
      outcome: signedOut(REFUSED),
    },
    {
      name: 'The server cannot be reached',
      ...failure('restoreUser', CALL, OFFLINE),
      when: at('loading'),
      outcome: ({ isKept, viewer }) =>
        isKept
          ? {
              state: 'authenticated.remembered',
              tells: [
                { type: 'session.started', viewer },
                { type: 'navigate', route: { page: 'dashboard' } },
              ],
              result: 'The dashboard is shown, as the device has kept it.',
            }
          : {
              state: 'unreachable',
              result: '"The server could not be reached" is shown, with Retry. The sign-in is kept.',
            },
    },
    {
      name: 'The server refuses for another reason',
      ...failure('restoreUser', CALL, refusal(403)),
      when: at('loading'),
      outcome: signedOut(UNVERIFIED),
    },
    {
      name: 'Press Retry',
      event: { type: 'retry' },
      when: at('unreachable'),
      outcome: (facts) => ({
        state: 'loading',
        requests: [[CALL, userIdOf(facts)]],
        result: 'The screen is dimmed, with a spinner.',
      }),
    },
    logsIn('Sign in as a member with two profiles', inPortal(ada)),
    logsIn('Sign in as an officer who is also a member', inOffice(admin)),
    {
      name: 'Change the password',
      event: { type: 'token.renewed', token: NEW_TOKEN },
      when: at('authenticated'),
      outcome: (facts) => ({
        stored: { ...facts.stored, authToken: NEW_TOKEN },
        toldTabs: [...(facts.toldTabs ?? []), { type: 'tab.renewed', userId: userIdOf(facts), token: NEW_TOKEN }],
        result: 'The user stays signed in, with the new token.',
      }),
    },
    {
      name: 'Change the password in another tab',
      ...fromAnotherTab((facts) => ({ type: 'tab.renewed', userId: userIdOf(facts), token: NEW_TOKEN })),
      when: at('authenticated'),
      outcome: ({ stored }) => ({
        stored: { ...stored, authToken: NEW_TOKEN },
        result: 'This tab stays signed in too, with the new token.',
      }),
    },
    {
      name: 'Press Logout',
      event: { type: 'logout' },
      when: at('authenticated'),
      outcome: (facts) => ({
        ...loggedOut(facts),
        toldTabs: [...(facts.toldTabs ?? []), { type: 'tab.loggedOut', userId: userIdOf(facts) }],
      }),
    },
    {
      name: 'Press Logout in another tab',
      ...fromAnotherTab((facts) => ({ type: 'tab.loggedOut', userId: userIdOf(facts) })),
      when: at('loading', 'unreachable', 'authenticated'),
      outcome: loggedOut,
    },
    {
      name: 'Switch to the second profile',
      event: { type: 'profile.switch', membershipCode: 'FARM0009' },
      when: (facts) => is(ada)(facts) && facts.viewer.user.members.length > 1,
      worthTrying: ({ viewer }) => viewer?.member?.membershipCode !== 'FARM0009',
      outcome: ({ viewer, stored }) => signedIn(inPortal(viewer.user, 1), stored),
    },
    {
      name: 'Switch between the back office and the portal',
      event: (facts) => ({ type: 'area.switch', area: otherArea(facts).area }),
      when: is(admin),
      outcome: (facts) => signedIn(otherArea(facts), facts.stored),
    },
    {
      name: 'Open a page',
      event: { type: 'refresh' },
      when: at('authenticated'),
      outcome: ({ viewer }) => ({
        state: 'authenticated.refreshing',
        requests: [[CALL, String(viewer?.user.id)]],
        result: 'The user is fetched again, and the screen is not dimmed.',
      }),
    },
    {
      name: 'The server confirms the user again',
      ...confirms('refreshUser'),
      when: at('authenticated.refreshing'),
      outcome: ({ viewer, stored }) => signedIn(viewer as Viewer, stored, 'session.refreshed'),
    },
    {
      name: 'The server says that the second profile is gone',
      ...reply('refreshUser', CALL, withOneProfile),
      when: (facts) => at('authenticated.refreshing')(facts) && facts.viewer?.member?.membershipCode === 'FARM0009',
      outcome: ({ stored }) => signedIn(inPortal(withOneProfile), stored, 'session.refreshed'),
    },
    {
      name: 'The server no longer has the user',
      ...reply('refreshUser', CALL, undefined),
      when: at('authenticated.refreshing'),
      outcome: signedOut(UNVERIFIED, NO_USER),
    },
    {
      name: 'The network drops',
      ...failure('refreshUser', CALL, OFFLINE),
      when: at('authenticated.refreshing'),
      outcome: { state: 'authenticated.current', result: 'The user stays signed in.' },
    },
    {
      name: 'A call comes back 401',
      event: { type: 'token.refused' },
      perform: ({ world }) => world.ports.api.refuseToken(),
      when: at('authenticated'),
      outcome: signedOut(REFUSED),
    },
    {
      name: 'Twelve hours later, a call comes back 401',
      event: { type: 'token.refused' },
      perform({ world }) {
        world.timers.increment(TOKEN_LIFE);
        world.ports.api.refuseToken();
      },
      when: at('authenticated'),
      outcome: signedOut(EXPIRED),
    },
    {
      name: 'Twelve hours later, open a page',
      event: { type: 'refresh' },
      perform({ actor, world }) {
        world.timers.increment(TOKEN_LIFE);
        actor.send({ type: 'refresh' });
      },
      when: at('authenticated'),
      outcome: signedOut(EXPIRED),
    },
  ],
  // On screen the change also fetches the user again, which the model does not expect of any later step.
  // So does opening the dashboard of a remembered member.
  canTake: (_step, { state }, earlier) => !earlier.includes('Change the password') && !state.endsWith('remembered'),
  forbidden: [
    { type: 'profile.switch', membershipCode: 'COOP0042' },
    // Someone else, in another tab.
    { type: 'tab.loggedOut', userId: '42' },
    { type: 'tab.renewed', userId: '42', token: NEW_TOKEN },
  ],
  situation: ({ viewer }) => [viewer?.member?.membershipCode, viewer?.area, viewer?.user.members.length],
  check({ context }, facts, { ports }) {
    assert.deepEqual(ports.storage.stored, facts.stored);
    if (at('unauthenticated')(facts)) assert.deepEqual(ports.kept.names(''), []);
    if (at('authenticated')(facts)) {
      const kept =
        facts.viewer.area === 'member' ? { keptAt: ports.clock.now().toISOString(), ...facts.viewer.user } : undefined;
      assert.deepEqual(recall(ports.kept, 'user'), kept);
    }
    assert.deepEqual(ports.tabs.told, facts.toldTabs ?? []);
    assert.deepEqual(context.viewer, at('loading', 'unreachable')(facts) ? null : facts.viewer);
  },
};
