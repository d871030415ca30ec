import { expect } from '@playwright/test';
import { test } from './support/fixtures';
import { SAVER_PASSWORD } from './support/savers';

async function openActions(officer, name) {
  await officer.goTo('Members');
  await officer.press(`View Details of ${name}`);
  await officer.tab('Actions');
}

/** Presses an action and confirms it. */
async function act(officer, button, toast, status) {
  await officer.press(button, officer.dialog);
  await expect(officer.page.getByRole('dialog', { name: button })).toBeVisible();
  await officer.confirm(button, toast);
  await officer.reads({ Status: status });
}

test('a member is closed and reopened, and each of those is also declined', async ({ society }) => {
  const { officer, saver } = await society(['Ada Okafor']);
  const member = await saver('ada');

  await test.step('the member asks for closure, and it is declined', async () => {
    await member.goTo('Profile');
    await member.press('Request Account Closure');
    await member.reads({ Payout: '₦130,000.00' });
    await member.confirm('Request Account Closure', 'Account closure requested.');
    await member.sees('Account Closure Pending');
    await member.goTo('Withdrawals');
    await expect(member.button('Request Withdrawal')).toBeDisabled();

    await openActions(officer, 'Ada Okafor');
    await officer.reads({ Status: 'Closure Requested' });
    await act(officer, 'Decline Closure', 'Closure declined. The account stays active.', 'Cancelled Request');
    await member.hasBalances({ Savings: '₦100,000.00' });
    await expect(member.page.getByText('Account Closure Pending')).toHaveCount(0);
  });

  await test.step('a closure shows its payout, and empties the account', async () => {
    await act(officer, 'Request Account Closure', 'Account closure requested.', 'Closure Requested');
    await officer.press('Confirm Closure');
    await officer.reads({ Savings: '₦100,000.00', Investment: '₦30,000.00', Payout: '₦130,000.00' });
    await officer.confirm('Confirm Closure', 'Account closed.');
    await officer.reads({ Status: 'Closed' });
    await member.hasBalances({ Savings: '₦0.00', Investment: '₦0.00' });
    await member.sees('Account Closed');
  });

  await test.step('after a declined reopening the member is still closed, and is offered Reopen', async () => {
    await act(officer, 'Reopen', 'Reopening requested.', 'Re-open RequestedClosed');
    await act(officer, 'Decline Reopening', 'Reopening declined. The account stays closed.', 'Cancelled RequestClosed');
    await expect(officer.page.getByRole('tabpanel').getByRole('button')).toHaveText(['Reopen']);
  });

  await test.step('a confirmed reopening lets the member pay in again', async () => {
    await act(officer, 'Reopen', 'Reopening requested.', 'Re-open RequestedClosed');
    await act(officer, 'Confirm Reopening', 'Account reopened.', 'Active');
    await member.goTo('Contributions');
    await expect(member.button('Make Contribution')).toBeEnabled();
  });
});

test('a suspended member can reach only the profile page', async ({ society }) => {
  const { officer, saver } = await society(['Ada Okafor']);
  const member = await saver('ada');
  await openActions(officer, 'Ada Okafor');
  await act(officer, 'Suspend', 'Member suspended.', 'Suspended');

  await member.goTo('Loans');
  await member.isOn('Account Suspended');
  await member.press('Open menu');
  const sidebar = member.page.getByRole('navigation', { name: 'Main' });
  await expect(sidebar.getByRole('button', { disabled: false })).toHaveText(['Profile', 'Logout']);
  await member.sees('Your account is currently suspended. Please contact an administrator.', sidebar);
  await member.press('Profile', sidebar);
  await member.isOn('My Profile');
  await expect(member.button('Edit Profile')).toBeDisabled();
  await member.page.goBack();
  await member.isOn('Account Suspended');

  await act(officer, 'Unsuspend', 'Member unsuspended.', 'Active');
  await member.page.reload();
  await member.isOn('Loans');
});

test('deleting a closed account ends its sign-in, and leaves the totals as they were', async ({ society, visit }) => {
  const { server, officer } = await society(['Ada Okafor']);
  const total = '7 approved: ₦130,000.00';
  await officer.sees(total);
  await openActions(officer, 'Ada Okafor');
  await act(officer, 'Request Account Closure', 'Account closure requested.', 'Closure Requested');
  await officer.press('Confirm Closure');
  await officer.field('Delete the account permanently').check();
  await officer.confirm('Close and Delete', 'Account closed.');
  await officer.sees('This account has been permanently deleted.');
  await officer.press('Close');
  await officer.goTo('Dashboard');
  await officer.sees(total);
  await expect(officer.page.getByText('Okafor')).toHaveCount(0);

  const former = await visit(server.url);
  await former.press('Login');
  await former.fill({ Username: 'ada', Password: SAVER_PASSWORD });
  await former.press('Sign In');
  await former.sees('Invalid username or password.');
});
