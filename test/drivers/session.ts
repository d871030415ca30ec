import assert from 'node:assert/strict';
import type { User } from '../../src/contract/users';
import { model, NEW_TOKEN, type Facts } from '../model/models/session';
import { ada, admin, TOKEN_LIFE } from '../support/samples';
import { fromUserMenu, has, PASSWORD, signIn } from './common';
import type { Driver } from './drive';
import type { Stage } from './stage';

const HEADLINE = 'Your Trusted Partner in Ethical Finance';

const fromLanding =
  (user: User) =>
  async (stage: Stage, { state }: Facts) => {
    await stage.page.press(state === 'setAside' ? 'Back to Login' : 'Member Login');
    await signIn(stage, user);
  };

export async function changePassword(stage: Stage): Promise<void> {
  await fromUserMenu(stage, 'My Profile');
  await stage.page.press('Change Password');
  await stage.page.fill('Current Password', PASSWORD);
  for (const label of ['New Password', 'Confirm Password']) await stage.page.fill(label, 'another-password');
  await stage.page.press('Change Password');
}

export const sessionDriver: Driver<Facts> = {
  model,
  actions: {
    'Sign in as a member with two profiles': fromLanding(ada),
    'Sign in as an officer who is also a member': fromLanding(admin),
    'Press Retry': ({ page }) => page.press('Retry'),
    'Press Logout': (stage) => fromUserMenu(stage, 'Logout'),
    'Switch to the second profile': ({ page }) => page.choose('Switch profile', 'FARM0009'),
    'Switch between the back office and the portal': (stage, { viewer }) =>
      fromUserMenu(stage, viewer?.area === 'staff' ? 'Switch to Member Portal' : 'Switch to Back Office'),
    async 'Change the password'(stage) {
      await changePassword(stage);
      const token = await stage.answer('access.changePassword', NEW_TOKEN);
      await stage.eventually(async () => assert.equal(await stage.stored('authToken'), token));
      await stage.page.press('Dashboard');
    },
    'Open a page': ({ page }) => page.press('Dashboard'),
    async 'Twelve hours later, open a page'({ page, sleep }) {
      await sleep(TOKEN_LIFE);
      await page.press('Dashboard');
    },
  },
  async verify({ page, stored }, { facts, tells }) {
    const { state, viewer } = facts;
    for (const { toast } of tells) if (toast) await page.shows(toast.message, toast.detail ?? '');
    for (const key of ['userId', 'activeMemberCode', 'activeArea']) assert.equal(await stored(key), facts.stored[key]);
    assert.equal(Boolean(await stored('authToken')), Boolean(facts.stored.authToken), 'Whether a token is stored');
    if (state === 'loading') {
      await has(page, 1, 'status', 'Loading');
      await has(page, 0, 'button');
    } else if (state === 'unreachable') {
      await page.shows('The server could not be reached');
    } else if (state === 'setAside') {
      await page.holds('Verification Code', 'c0de');
    } else if (!viewer) {
      await page.shows(HEADLINE);
      await page.lacks('Logout');
    } else if (viewer.area === 'staff') {
      await page.shows('Dashboard Overview', viewer.user.firstName);
    } else {
      await page.shows('Unity Cooperative', `Membership Code: ${viewer.member?.membershipCode}`);
      await page.lacks('Dashboard Overview');
      await has(page, viewer.user.members.length > 1 ? 1 : 0, 'combobox', 'Switch profile');
    }
  },
};
