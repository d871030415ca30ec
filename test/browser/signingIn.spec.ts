import { expect } from '@playwright/test';
import { test } from './support/fixtures';

const LINK = /http\S+\/resetpassword\/\S+/;

async function choosePassword(person, account, password) {
  await person.fill({ 'Email or Username': account, 'New Password': password, 'Confirm Password': password });
  await person.press('Reset Password');
}

test("the first start's link sets the superadmin's password, and a mailed link resets another's", async ({
  serve,
  visit,
}) => {
  const server = await serve('start', {});
  const officer = await visit(LINK.exec(server.output)[0]);
  await choosePassword(officer, 'superadmin', 'chosen-password');
  await officer.sees('Your password has been reset. You can now log in.');
  await officer.press('Back to Login');
  await expect(officer.page).toHaveURL(`${server.url}/`);
  await officer.fill({ Username: 'superadmin', Password: 'chosen-password' });
  await officer.field('Password').press('Enter');

  await officer.goTo('Users');
  await officer.press('Add User');
  await officer.fill({
    'First Name': '<b>Ade</b>',
    'Last Name': '=1+1',
    Username: 'ade',
    'Email Address': 'ade@example.com',
    Password: 'forgotten-soon',
  });
  await officer.confirm('Create User', 'User created successfully!');
  await officer.sees('<b>Ade</b> =1+1');

  const forgetful = await visit(server.url);
  await forgetful.press('Member Login');
  await forgetful.press('Forgot password?');
  await forgetful.fill({ 'Email Address': 'ade@example.com' });
  await forgetful.press('Send Reset Link');
  await forgetful.sees('If an account with that email exists, a password reset link has been sent.');
  await expect.poll(() => server.mail()).toMatch(LINK);
  const [link] = LINK.exec(await server.mail());

  await forgetful.page.goto(link);
  await choosePassword(forgetful, 'ade@example.com', 'remembered-now');
  await forgetful.sees('Your password has been reset. You can now log in.');

  await forgetful.page.goto(link);
  await choosePassword(forgetful, 'ade@example.com', 'a-second-try');
  await expect(forgetful.page.getByRole('alert')).toContainText('invalid, used or expired');

  await forgetful.press('Amana home');
  await forgetful.signIn('ade', 'remembered-now');
  await forgetful.isOn('Welcome, <b>Ade</b>');
});

test('Back moves between pages, a reload keeps the page, and after Logout Back shows nothing private', async ({
  demo,
}) => {
  const officer = await demo('admin');
  const { page } = officer;
  const address = page.url();
  await officer.goTo('Members');
  await officer.goTo('Users');
  await officer.isOn('Users');
  await page.goBack();
  await officer.isOn('All Members');
  await page.reload();
  await officer.isOn('All Members');
  await expect(page).toHaveURL(address);

  await page.getByRole('button', { name: 'User menu' }).click();
  await page.getByRole('menuitem', { name: 'Logout' }).click();
  await officer.isOn('Your Trusted Partner in Ethical Finance');
  await page.goBack();
  await officer.isOn('Your Trusted Partner in Ethical Finance');
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);
});

test('the keyboard alone opens the sidebar and decides, and a dialog gives the focus back', async ({ demo }) => {
  const officer = await demo('secretary');
  const { page } = officer;
  const sidebar = page.getByRole('navigation', { name: 'Main' });
  await officer.button('Desk', sidebar).focus();
  await page.keyboard.press('Tab');
  await officer.sees('Cooperative', sidebar);
  await page.keyboard.press('Enter');
  await officer.isOn('Contributions');
  await officer.sees('C', sidebar);

  const approve = page.getByRole('row').getByRole('button', { name: 'Approve' }).first();
  await approve.press('Enter');
  await expect(officer.button('Approve', officer.dialog)).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(approve).toBeFocused();

  await page.keyboard.press('Enter');
  await expect(officer.button('Approve', officer.dialog)).toBeFocused();
  await page.keyboard.press('Enter');
  await officer.sees('1 contribution approved.');
  await expect.poll(() => page.locator('main').evaluate((main) => main.contains(document.activeElement))).toBe(true);
});
