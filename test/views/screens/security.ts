import { expect, it } from 'vitest';
import { STANDINGS } from '../../support/office';
import { ada, admin, aMember, aUser, OFFLINE, pageOf } from '../../support/samples';
import { loadShell } from '../../../src/pages';
import { showPage } from '../harness/showApp';
import { factShown } from '../harness/tables';

const WITH_A_FACTOR = {
  'security.factor': () => ({ enabled: true, required: false, recoveryCodesLeft: 0 }),
  'security.signIns': () => [
    { id: 'a', current: true, device: null, address: null, startedAt: '2026-03-15T08:00:00Z' },
  ],
};

it('a suspended member reaches Security, and replaces recovery codes that have run out', async () => {
  const user = aUser({ emailAddress: null, members: [aMember(STANDINGS.suspended)] });
  const { page, answer } = await showPage(user, 'profile', WITH_A_FACTOR);
  await page.press('Security & Email');
  expect([factShown('Recovery Codes Left'), factShown('Address')]).toEqual(['0', 'None']);
  await page.shows('Add Email', 'Unknown device', 'This device');
  await page.press('New Recovery Codes');
  await page.fill('Current Password', 'her-password');
  await page.press('Make New Codes');
  await answer('security.renewRecoveryCodes', ['AAAA-BBBB']);
  await page.shows('Your Recovery Codes', 'AAAA-BBBB');
  await page.press('Done');
  await page.lacks('AAAA-BBBB');
});

it('an officer who lacks a required second factor still has their own portal', async () => {
  const configuration = { ...admin.configuration, requireSecondFactor: true };
  const { page } = await showPage({ ...admin, hasSecondFactor: false, configuration }, 'loans');
  await page.shows('Set up a second factor to continue');
  await page.press(/^User menu/);
  await page.press('Switch to Member Portal', 'menuitem');
  await page.shows('Welcome, ');
});

it('a server with only the base API gets no way to Security or to a change of address', async () => {
  const base = {
    offers: () => false,
    'users.page': () => pageOf([ada]),
    'users.get': (id) => (id === ada.id ? ada : admin),
  };
  const { page } = await showPage(admin, 'profile', base);
  await page.shows('Edit Profile');
  await page.lacks('Security & Email');
  await page.press('Users');
  await page.press(/^View Details/);
  await page.shows(ada.username);
  await page.lacks('Change Email');
});

it("Retry fetches the shell's script again after it failed to load", async () => {
  const { page, fail, answer } = await showPage(ada, 'dashboard', { loadShell: null });
  await fail('loadShell', OFFLINE);
  await page.shows('Could not load this page');
  await page.press('Retry');
  await answer('loadShell', await loadShell());
  await page.shows('Welcome, Ada');
});
