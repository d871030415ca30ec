import { expect } from 'vitest';
import type { User } from '../../../src/contract/users';
import { model, NEW_TOKEN, type Facts } from '../../model/models/session';
import { ada, admin, aMember, TOKEN_LIFE } from '../../support/samples';
import type { Driver } from '../harness/drive';
import { happens } from '../harness/page';
import { showApp, type Shown } from '../harness/showApp';
import { fromUserMenu, signIn } from './common';

const HEADLINE = 'Your Trusted Partner in Ethical Finance';

const fromLanding = (user: User) => async (app: Shown) => {
  await app.page.press('Member Login');
  await signIn(app, user);
};

export const sessionDriver: Driver<Facts> = {
  model,
  begin: ({ start }) =>
    showApp(null, start.browser ?? {}, {
      'users.get': null,
      'members.get': (membershipCode) => aMember({ membershipCode }),
    }),
  actions: {
    'Sign in as a member with two profiles': fromLanding(ada),
    'Sign in as an officer who is also a member': fromLanding(admin),
    'Press Logout': (app) => fromUserMenu(app, 'Logout'),
    'Switch to the second profile': ({ page }) => page.choose('Switch profile', 'FARM0009'),
    'Switch between the back office and the portal': (app, { viewer }) =>
      fromUserMenu(app, viewer?.area === 'staff' ? 'Switch to Member Portal' : 'Switch to Back Office'),
    async 'Change the password'(app) {
      await fromUserMenu(app, 'My Profile');
      await app.page.press('Change Password');
      for (const label of ['Current Password', 'New Password', 'Confirm Password'])
        await app.page.fill(label, 'a-password');
      await app.page.press('Change Password');
      await app.answer('access.changePassword', NEW_TOKEN);
      expect(app.world.ports.storage.stored.authToken).toBe(NEW_TOKEN);
      await app.page.press('Dashboard');
    },
    'Open a page': ({ page }) => page.press('Dashboard'),
    async 'Twelve hours later, open a page'({ page, world }) {
      await happens(() => world.timers.increment(TOKEN_LIFE));
      await page.press('Dashboard');
    },
  },
  async verify(page, { facts: { state, viewer }, tells }) {
    for (const { toast } of tells) if (toast) await page.shows(toast.message, toast.detail ?? '');
    if (state === 'loading') {
      expect([await page.count('status', 'Loading'), await page.count('button')]).toEqual([1, 0]);
    } else if (!viewer) {
      await page.shows(HEADLINE);
      await page.lacks('Logout');
    } else if (viewer.area === 'staff') {
      await page.shows('Dashboard Overview', viewer.user.firstName);
    } else {
      await page.shows('Unity Cooperative', `Membership Code: ${viewer.member?.membershipCode}`);
      await page.lacks('Dashboard Overview');
      expect(await page.count('combobox', 'Switch profile')).toBe(viewer.user.members.length > 1 ? 1 : 0);
    }
  },
};
