import { expect } from '@playwright/test';
import { test } from './support/fixtures';
import { PHONE, proof } from './support/person';

const fromUserMenu = async ({ page }, name) => {
  await page.getByRole('button', { name: 'User menu' }).click();
  await page.getByRole('menuitem', { name }).click();
};

test('a setting reaches the member, and the audit log has its old and new values', async ({ society }) => {
  const { officer, saver } = await society(['Ada Okafor']);
  await officer.goTo('Configurations');
  await officer.fill({ 'Tenor of Loan (Months)': '0' });
  await officer.press('Save Changes');
  await expect(officer.field('Tenor of Loan (Months)')).toHaveAttribute('aria-invalid', 'true');
  await officer.fill({ 'Tenor of Loan (Months)': '3' });
  await officer.tab('Cooperative');
  await officer.fill({
    'Cooperative Name': 'Unity Society',
    'Bank Name': 'Jaiz Bank',
    'Account Number': '0000014579',
    'Account Name': 'Unity Society',
  });
  await officer.press('Save Changes');
  await officer.sees('Configuration updated successfully!');
  await officer.goTo('Audit Log');
  await expect(officer.page.getByRole('row').nth(1)).toContainText('12 → 3');
  await officer.field('Action').selectOption('Users: verify');
  await expect(officer.page.getByRole('row').nth(1)).toContainText('Verified a user');
  await expect(officer.row('12 → 3')).toHaveCount(0);

  const member = await saver('ada');
  await member.sees('Unity Society');
  await member.goTo('Loans');
  await member.press('Request New Loan');
  await member.fill({ 'Loan Amount': '100,000' });
  await member.sees('3 installments of ₦33,333.33, the last ₦33,333.34');
  await member.press('Cancel');
  await member.goTo('Contributions');
  await member.press('Make Contribution');
  await member.sees('Pay to Jaiz Bank 0000014579');
});

test('a member edits the profile, changes the password and stays signed in', async ({ society, visit }) => {
  const { server, saver } = await society(['Ada Okafor']);
  const member = await saver('ada');
  await member.goTo('Profile');
  await member.press('Edit Profile');
  await member.fill({ 'Phone Number': '0803-123-4567' });
  await member.field('Profile Picture').setInputFiles(await proof(member, 'me.png'));
  await member.tab('Account');
  await member.fill({ 'Bank Name': 'First Bank', 'Account Number': '0000014579', 'Account Name': 'Ada Okafor' });
  await member.field('Mode of Contribution').selectOption('Bank Transfer');
  await member.fitsTheScreen();
  await member.press('Save');
  await member.reads({ 'Account Number': '0000014579', 'Mode of Contribution': 'Bank Transfer' });
  await member.tab('Personal');
  await member.reads({ 'Phone Number': '08031234567' });
  await expect(member.page.getByRole('main').locator('img')).toHaveJSProperty('naturalWidth', 200);

  await member.press('Change Password');
  await member.fill({
    'Current Password': 'a-savers-password',
    'New Password': 'a-better-one',
    'Confirm Password': 'a-better-one',
  });
  await member.confirm('Change Password', 'Password changed. Your other devices have been signed out.');
  await member.page.reload();
  await member.hasBalances({ Savings: '₦100,000.00' });
  await (await visit(server.url)).signIn('ada', 'a-better-one');
});

test('a member is elected secretary, switches between both areas, and is deactivated', async ({ society }) => {
  const { officer, saver } = await society(['Ada Okafor']);
  await officer.goTo('Users');
  await officer.press('View Details of Ada Okafor');
  await officer.press('Manage Roles');
  await officer.field('Secretary').check();
  await officer.confirm('Save Changes', 'Access updated successfully!');

  const secretary = await saver('ada');
  await secretary.isOn('Dashboard Overview');
  await fromUserMenu(secretary, 'Switch to Member Portal');
  await secretary.isOn('Welcome, Ada');

  await officer.press('Deactivate');
  await officer.confirm('Deactivate', 'User deactivated.');
  await secretary.goTo('Loans');
  await secretary.sees('Invalid session. Please log in again.');
});

test('an officer copies a link for a member without e-mail, who is told of it', async ({ society, visit }) => {
  const { officer } = await society([]);
  await officer.goTo('Users');
  await officer.press('Add User');
  await officer.fill({ 'First Name': 'Bala', 'Last Name': 'Sani', Username: 'bala', Password: 'soon-forgotten' });
  await officer.confirm('Create User', 'User created successfully!');
  await officer.press('View Details of Bala Sani');
  await officer.press('Copy Password Link');
  await officer.press('Make Link');

  const member = await visit(await officer.field('Link').inputValue(), PHONE);
  await member.fill({
    'Email or Username': 'bala',
    'New Password': 'his-own-password',
    'Confirm Password': 'his-own-password',
  });
  await member.press('Reset Password');
  await member.sees('Your password has been reset. You can now log in.');
  await member.press('Amana home');
  await member.signIn('bala', 'his-own-password');
  await member.press('Show notifications, 1 unread');
  await expect(member.dialog.getByRole('listitem')).toContainText(/link/);
});

test('the search finds a member of the demo, and a member with two profiles switches between them', async ({
  demo,
}) => {
  const officer = await demo('admin');
  await officer.fill({ 'Find a member or reference': 'coop0001' });
  await officer.page.getByRole('list', { name: 'Results' }).getByRole('button').first().click();
  await officer.isOn('All Members');
  await expect(officer.row('COOP')).toHaveCount(1);

  const member = await demo('twoprofiles', PHONE);
  const second = await member.field('Switch profile').locator('option').nth(1).getAttribute('value');
  await member.field('Switch profile').selectOption(second);
  await member.sees(`Membership Code: ${second}`);
  await member.sees(second, member.page.getByRole('banner'));
  await member.fitsTheScreen();
});
