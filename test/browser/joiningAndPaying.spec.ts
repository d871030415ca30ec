import { expect } from '@playwright/test';
import { test } from './support/fixtures';
import { PHONE, proof } from './support/person';
import { ADMIN_PASSWORD } from './support/savers';

test('a member joins and pays four months, staff decide, and the balances outlive a restart', async ({
  serve,
  visit,
}) => {
  const server = await serve('start');
  const officer = await visit(server.url);
  const member = await visit(server.url, PHONE);

  await test.step('the superadmin adds a member and verifies the e-mail', async () => {
    await officer.signIn('superadmin', ADMIN_PASSWORD);
    await officer.goTo('Users');
    await officer.sees('No users found for this category.');
    await officer.press('Add User');
    await officer.fill({
      'First Name': 'Adéọlá',
      'Last Name': 'Bello',
      Username: 'adeola',
      'Email Address': 'adeola@example.com',
      'Phone Number': '+234 803 123 4567',
      Password: 'her-own-password',
    });
    await officer.confirm('Create User', 'User created successfully!');
    await expect(officer.row('Adéọlá Bello')).toContainText('08031234567');

    await officer.goTo('Approval');
    await officer.press('Verify Email of Adéọlá Bello');
    await officer.confirm('Verify Email', 'Email verified successfully!');
    await officer.sees('No users are currently awaiting approval.');
  });

  await test.step('the member sets a mandate on a phone', async () => {
    await member.signIn('Adeola ', 'her-own-password');
    await member.sees('Membership Code: COOP0001');
    await member.goTo('Mandates');
    await member.sees('You have no contribution mandates for this profile.');
    await member.press('Add Mandate');
    await member.fill({ 'Mandate Name': 'Monthly savings', 'Start Date': '2025-01-01' });
    await member.press('₦20,000');
    await member.fitsTheScreen();
    await member.confirm('Create Mandate', 'Mandate submitted for approval.');
    await member.sees('Pending Approval');
  });

  await test.step('staff approve it', async () => {
    await officer.goTo('Members');
    await officer.press('View Details of Adéọlá Bello');
    await officer.tab('Mandates');
    await officer.press('Approve Monthly savings');
    await officer.confirm('Approve', 'Mandate approved successfully!');
    await officer.sees('Active', officer.page.getByRole('article'));
    await officer.press('Close');
  });

  await test.step('the member pays four months, each with its proof', async () => {
    await member.goTo('Contributions');
    await member.press('Make Contribution');
    await member.fill({ 'Contribution Date': '2025-01-10', 'Additional Amount': '5,000.15' });
    await member.press('Review');
    await member.sees('Proof of payment is required for Month 1.');
    await member.field('Proof of Payment').setInputFiles(await proof(member, 'january.png'));
    await expect(member.page.getByAltText('Preview of january.png')).toHaveJSProperty('naturalWidth', 200);

    const further = [
      ['February', '0.10'],
      ['March', ''],
      ['April', '0.20'],
    ];
    for (const [month, additional] of further) {
      await member.press('Add Month');
      await member.sees(`Mandate for ${month} 2025`);
      await member.fill({ 'Additional Amount': additional });
      await member.field('Proof of Payment').setInputFiles(await proof(member, `${month}.png`));
    }
    await member.fitsTheScreen();
    await member.press('Review');
    await member.sees('₦85,000.45', member.dialog);
    await member.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    for (const [detail, copied] of Object.entries({ 'amount to send': '85000.45', 'membership code': 'COOP0001' })) {
      await member.press(`Copy ${detail}`);
      await expect(member.button(`Copied ${detail}`)).toBeVisible();
      expect(await member.page.evaluate(() => navigator.clipboard.readText())).toBe(copied);
    }
    await member.confirm('Confirm & Send', 'Contribution submitted successfully for review!');
    await member.page.getByRole('button', { name: '4 in review' }).click();
    await member.sees(
      'You have 4 contribution(s) that are still under review. Reach out to support if you have any questions.',
    );
    await member.hasBalances({ Savings: '₦0.00', Uncleared: '₦85,000.45' });
  });

  await test.step('staff look at a proof, approve three and decline one', async () => {
    await officer.goTo('Dashboard');
    await officer.sees('You have 4 contribution(s) that require your attention.');
    await officer.press('View');
    await officer.row('Jan 10, 2025').getByRole('button', { name: 'View proof' }).click();
    await expect(officer.dialog.getByRole('img')).toHaveJSProperty('naturalWidth', 200);
    await officer.press('Close');

    for (const month of ['Jan', 'Feb', 'Apr']) await officer.row(`${month} 10, 2025`).getByRole('checkbox').check();
    await officer.press('Approve (3)');
    await officer.sees('₦65,000.45', officer.dialog);
    await officer.confirm('Approve', '3 contributions approved.');
    await officer.row('Mar 10, 2025').getByRole('button', { name: 'Decline' }).click();
    await officer.fill({ 'Comment (Required)': 'Not on the bank statement.' });
    await officer.confirm('Decline', '1 contribution declined.');
    await officer.sees('No contributions found.');
  });

  // A member's first three months go wholly to savings.
  const balances = { Savings: '₦65,000.45', Investment: '₦0.00', Cleared: '₦65,000.45', Uncleared: '₦0.00' };

  await test.step('the member sees the exact balances, and why March was declined', async () => {
    await member.goTo('Contributions');
    await expect(member.row('Jan 10, 2025')).toContainText('Saved: ₦25,000.15');
    await expect(member.row('Mar 10, 2025')).toContainText(/Declined\s*Not on the bank statement\./);
    await member.fitsTheScreen();
    await member.hasBalances(balances);
  });

  await test.step('they are still there after a restart', async () => {
    await server.restart();
    await member.page.reload();
    await member.hasBalances(balances);
  });

  await test.step('March is paid again, and is split now that three months are behind it', async () => {
    await member.page.getByRole('button', { name: /^Pay Contributions for \d+ months/ }).click();
    await expect(member.dialog.getByRole('tab').first()).toHaveText('Mar 2025');
    await member.press('Close dialog');
    await member.tab('Outstanding');
    await member.field('All months').uncheck();
    await member.field('March 2025').check();
    await member.press('Pay 1 Month');
    await member.fill({ 'Additional Amount': '0.01', 'Fund Savings': '1,000' });
    await member.field('Proof of Payment').setInputFiles(await proof(member, 'march-again.png'));
    await member.press('Review');
    await member.confirm('Confirm & Send', 'Contribution submitted successfully for review!');

    await officer.page.reload();
    await officer.field('Select all pending on this page').check();
    await officer.press('Approve (2)');
    await officer.confirm('Approve', '2 contributions approved.');
    await member.hasBalances({ Savings: '₦76,000.46', Investment: '₦10,000.00', Cleared: '₦86,000.46' });
  });
});
