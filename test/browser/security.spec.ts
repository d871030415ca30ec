import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { codeAt, STEP, wrongCodeAt } from '../support/server/authenticator';
import { test } from './support/fixtures';
import { personAt } from './support/person';
import { ADMIN_PASSWORD, SAVER_PASSWORD } from './support/savers';
import { tourOf } from './support/tour';

async function fromUserMenu({ page }, item) {
  await page.getByRole('button', { name: 'User menu' }).click();
  await page.getByRole('menuitem', { name: item }).click();
}

async function openSecurity(person) {
  await fromUserMenu(person, 'My Profile');
  await person.press('Security & Email');
  await person.isOn('Security');
}

const tokenOf = ({ page }) => page.evaluate(() => localStorage.getItem('authToken'));
const callWith = (token, url, init = {}) =>
  fetch(url, { ...init, headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' } });

const LANDING = 'Your Trusted Partner in Ethical Finance';

test('an officer who must have a second factor is led to set one up, and then signs in with it', async ({
  society,
}) => {
  const { server, officer } = await society([]);
  const { inspect } = tourOf(officer, { meetsRefusals: true });
  const token = await tokenOf(officer);
  const [settings] = (await (await callWith(token, `${server.url}/v1/configurations`)).json()).data;
  const body = JSON.stringify({ ...settings, requireSecondFactor: true });
  await callWith(token, `${server.url}/v1/configurations/${settings.id}`, { method: 'PUT', body });

  await officer.goTo('Members');
  await officer.sees('Set up a second factor to continue');
  await expect(officer.button('Loans')).toBeDisabled();
  await inspect('security: Required');
  await officer.press('Set Up');
  const secret = await officer.field('Key').inputValue();
  await officer.fill({ Code: wrongCodeAt(secret, Date.now()), 'Current Password': ADMIN_PASSWORD });
  await officer.press('Turn On');
  await expect(officer.field('Code')).toHaveAccessibleDescription(/not the app's code/);
  await officer.fill({ Code: codeAt(secret, Date.now()) });
  await officer.button('Turn On').dblclick();

  const saving = officer.page.waitForEvent('download');
  await officer.page.getByRole('link', { name: 'Save as File' }).click();
  const codes = await officer.dialog.getByRole('listitem').allTextContents();
  expect(codes).toHaveLength(10);
  expect(await readFile(await (await saving).path(), 'utf8')).toContain(codes.join('\n'));
  await inspect('security: Recovery Codes');
  await officer.press('Done');
  await officer.reads({ Status: 'On, and required of officers', 'Recovery Codes Left': '10' });
  await expect(officer.button('Turn Off')).toHaveCount(0);
  await officer.goTo('Members');
  await officer.isOn('All Members');

  await fromUserMenu(officer, 'Logout');
  await officer.press('Login');
  await officer.fill({ Username: 'superadmin', Password: ADMIN_PASSWORD });
  await officer.press('Sign In');
  await expect(officer.field('Code')).toBeFocused();
  await inspect('public: Second Factor');
  await officer.fill({ Code: codeAt(secret, Date.now() + STEP) });
  await officer.field('Code').press('Enter');
  await officer.isOn('Dashboard Overview');
});

test('a member ends another sign-in, and Logout with no network ends every tab at once and the token later', async ({
  society,
}) => {
  const { server, saver } = await society(['Ada Okafor']);
  const [phone, lost] = [await saver('ada'), await saver('ada')];
  await openSecurity(phone);
  await phone.page.getByRole('button', { name: /^Sign Out .* on / }).click();
  await phone.confirm('Sign Out', 'That device has been signed out.');
  await expect(phone.page.getByRole('main').getByRole('listitem')).toHaveText([/This device$/]);
  await lost.page.reload();
  await lost.sees('Invalid session. Please log in again.');

  const context = phone.page.context();
  const tab = personAt(await context.newPage());
  await tab.page.goto(server.url);
  await tab.isOn('Security');
  const token = await tokenOf(phone);
  const status = async () => (await callWith(token, `${server.url}/v1/auth/sign-ins`)).status;
  await context.setOffline(true);
  await fromUserMenu(phone, 'Logout');
  await phone.isOn(LANDING);
  await expect(tab.page.getByRole('button', { name: 'User menu' })).toHaveCount(0);
  expect([await tokenOf(tab), await status()]).toEqual([null, 200]);
  await context.setOffline(false);
  await expect.poll(status).toBe(401);
});

test('an officer gives a member an address, and its links work on a phone where someone else is signed in', async ({
  society,
}) => {
  const { server, officer, saver } = await society(['Ada Okafor', 'Obi Eze']);
  const phone = await saver('obi');
  await officer.goTo('Users');
  await officer
    .row('Okafor')
    .getByRole('button', { name: /^View Details/ })
    .click();
  await officer.press('Change Email');
  await officer.fill({ 'New Email Address': 'ada.new@example.org' });
  await officer.confirm('Send Link', 'A link has been mailed to the new address.');

  async function follow(pattern) {
    await expect.poll(() => server.mail()).toMatch(pattern);
    await phone.page.goto(pattern.exec(await server.mail())[0]);
  }
  await follow(/http\S+\/confirmemail\/\S+/);
  await phone.press('Confirm Address');
  await phone.sees('Your email address has been confirmed.');
  await phone.page.getByRole('link', { name: 'Go to Amana' }).click();
  await phone.isOn('Welcome, Obi');

  const body = JSON.stringify({ identifier: 'ada.new@example.org' });
  await callWith('', `${server.url}/v1/auth/password/request/email`, { method: 'POST', body });
  await follow(/http\S+\/resetpassword\/\S+/);
  const password = `${SAVER_PASSWORD}-2`;
  await phone.fill({ 'Email or Username': 'ada', 'New Password': password, 'Confirm Password': password });
  await phone.press('Reset Password');
  await phone.sees('Your password has been reset. You can now log in.');
  await phone.press('Back to Login');
  await phone.fill({ Username: 'ada.new@example.org', Password: password });
  await phone.press('Sign In');
  await phone.isOn('Welcome, Ada');
});
