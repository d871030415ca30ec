import { expect } from 'vitest';
import { areaFor, model, NOTICES, PEOPLE, type Facts, type Who } from '../../model/models/navigation';
import { ada, OFFLINE, refusal, storedFor } from '../../support/samples';
import type { Driver } from '../harness/drive';
import { happens } from '../harness/page';
import { loadedPage, showApp, type Shown } from '../harness/showApp';
import { fromUserMenu, signIn } from './common';

const HEADINGS: Record<string, string | RegExp> = {
  landing: 'Your Trusted Partner in Ethical Finance',
  login: 'Login',
  'reset-password': 'Reset Password',
  dashboard: /^(Dashboard Overview|Welcome, \w+)$/,
  contributions: 'Contributions',
  approval: 'User Approval',
  'edit-user': 'Edit User Profile',
  profile: 'My Profile',
};

const serverSends =
  (who: Who) =>
  ({ answer, fail }: Shown) =>
    PEOPLE[who] ? answer('users.get', PEOPLE[who].user) : fail('users.get', refusal(401));

async function startWrite({ page }: Shown): Promise<void> {
  await page.press(/^Verify Email of/);
  await page.press('Verify Email');
}

export const navigationDriver: Driver<Facts> = {
  model,
  begin: ({ start: { browser } }) =>
    showApp(
      ada,
      { ...browser, stored: { ...browser?.stored, ...storedFor(ada) } },
      { loadPage: null, 'users.get': null, 'users.unverified': () => [{ ...ada, emailVerificationCode: 'c0de' }] },
    ),
  actions: {
    ...Object.fromEntries(
      Object.keys(PEOPLE).map((who) => [`The session turns out to be ${who}'s`, serverSends(who as Who)]),
    ),
    'Sign in as a member': (app) => signIn(app, ada),
    'Press Logout': (app) => fromUserMenu(app, 'Logout'),
    'Switch to the second profile': ({ page }) => page.choose('Switch profile', 'FARM0009'),
    'Switch to the portal': (app) => fromUserMenu(app, 'Switch to Member Portal'),
    'Go to login': ({ page }) => page.press('Login'),
    'Go to contributions': ({ page }) => page.press('Contributions'),
    'Go to approval': ({ page }) => page.press('Approval'),
    'Go to profile': (app) => fromUserMenu(app, 'My Profile'),
    'The page arrives': ({ answer }, { who, route }) => answer('loadPage', loadedPage(areaFor(who), route.page)),
    'Press Retry': ({ page }) => page.press('Retry'),
    "Press the browser's Back button": ({ world }) => happens(() => world.ports.history.back()),
    async 'Something is saved'(app) {
      await startWrite(app);
      app.world.network.always('users.unverified', () => []);
      await app.answer('users.verifyEmail');
      await app.page.shows('No users are currently awaiting approval.');
    },
    async 'Open a dialog, and press Back'({ page, world }) {
      await page.press(/^Verify Email of/);
      expect(await page.count('button', 'Cancel')).toBe(1);
      await happens(() => world.ports.history.back());
      expect(await page.count('button', 'Cancel')).toBe(0);
    },
    async 'Press Back during a write, which then fails'(app) {
      await startWrite(app);
      await happens(() => app.world.ports.history.back());
      await app.fail('users.verifyEmail', OFFLINE);
      await app.page.shows('Verification failed.');
      await app.page.press('Cancel');
    },
    'The server confirms the user, unchanged': (app, { who }) => serverSends(who)(app),
    'The server says that the member is suspended': serverSends('a suspended member'),
  },
  async verify(page, { facts: { state, route } }) {
    if (state === 'awaitingSession' || state === 'browsing.opening') {
      expect([await page.count('status', 'Loading'), await page.count('heading')]).toEqual([1, 0]);
    } else if (state === 'browsing.open') {
      expect(await page.count('heading', HEADINGS[route.page] ?? route.page)).toBe(1);
      if (route.params?.verificationCode) await page.holds('Verification Code', route.params.verificationCode);
    } else {
      const otherwise = state === 'browsing.fallback' ? 'Page Not Found' : 'Could not load this page';
      await page.shows(NOTICES[state] ?? otherwise);
    }
  },
};
