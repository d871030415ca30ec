import { areaFor, BARRED, model, NOTICES, PEOPLE, type Facts, type Who } from '../model/models/navigation';
import { ada, refusal } from '../support/samples';
import { fromUserMenu, has, signIn } from './common';
import type { Driver } from './drive';
import type { Stage } from './stage';

const HEADINGS: Record<string, string | RegExp> = {
  landing: 'Your Trusted Partner in Ethical Finance',
  login: 'Login',
  dashboard: /^(Dashboard Overview|Welcome, \w+)$/,
  contributions: 'Contributions',
  approval: 'User Approval',
  'edit-user': 'Edit User Profile',
  profile: 'My Profile',
  security: 'Security',
};

const serverSends =
  (who: Who) =>
  ({ answer, fail }: Stage) =>
    PEOPLE[who] ? answer('users.get', PEOPLE[who].user) : fail('users.get', refusal(401));

async function startWrite({ page }: Stage): Promise<void> {
  await page.press(/^Verify Email of/);
  await page.press('Verify Email');
}

export const navigationDriver: Driver<Facts> = {
  model,
  actions: {
    ...Object.fromEntries(
      Object.keys(PEOPLE).map((who) => [`The session turns out to be ${who}'s`, serverSends(who as Who)]),
    ),
    [`The session turns out to be that of ${BARRED}`]: serverSends(BARRED),
    'Sign in as a member': (stage) => signIn(stage, ada),
    'Press Logout': (stage) => fromUserMenu(stage, 'Logout'),
    'Switch to the second profile': ({ page }) => page.choose('Switch profile', 'FARM0009'),
    'Switch to the portal': (stage) => fromUserMenu(stage, 'Switch to Member Portal'),
    'Go to login': ({ page }) => page.press('Login'),
    'Go to contributions': ({ page }) => page.press('Contributions'),
    'Go to approval': ({ page }) => page.press('Approval'),
    'Go to profile': (stage) => fromUserMenu(stage, 'My Profile'),
    'Press Retry': ({ page }) => page.press('Retry'),
    "Press the browser's Back button": ({ back }) => back(),
    async 'Something is saved'(stage) {
      await startWrite(stage);
      await stage.answer('users.verifyEmail');
      await stage.eventually(() => stage.page.shows('No users are currently awaiting approval.'));
    },
    async 'Open a dialog, and press Back'({ page, back, eventually }) {
      await page.press(/^Verify Email of/);
      await eventually(() => has(page, 1, 'button', 'Cancel'));
      await back();
      await eventually(() => has(page, 0, 'button', 'Cancel'));
    },
    async 'Press Back during a write, which then fails'(stage) {
      await startWrite(stage);
      await stage.back();
      await stage.fail('users.verifyEmail', refusal(400));
      await stage.eventually(() => stage.page.shows('Verification failed.'));
      await stage.page.press('Cancel');
    },
    'The server confirms the user, unchanged': (stage, { who }) => serverSends(who)(stage),
    'The server says that the member is suspended': serverSends('a suspended member'),
  },
  async verify({ page, hasScriptOf }, { facts }) {
    const { who, route } = facts;
    const isAtHand = facts.state === 'browsing.opening' && hasScriptOf(areaFor(who), route.page);
    const state = isAtHand ? 'browsing.open' : facts.state;
    if (state === 'awaitingSession' || state === 'browsing.opening') {
      await has(page, 1, 'status', 'Loading');
      await has(page, 0, 'heading');
    } else if (state === 'browsing.open') {
      await has(page, 1, 'heading', HEADINGS[route.page] ?? route.page);
      if (who === BARRED && route.page === 'security') await page.shows('Set up a second factor to continue');
    } else {
      const otherwise = state === 'browsing.fallback' ? 'Page Not Found' : 'Could not load this page';
      await page.shows(NOTICES[state] ?? otherwise);
    }
  },
};
