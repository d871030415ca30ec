import { expect } from '@playwright/test';
import { FAR_YEAR } from './support/dates';
import { test } from './support/fixtures';
import { proof } from './support/person';

test('a wallet goes from its first deposit to paying a scheduled contribution', async ({ society }) => {
  const { officer, saver } = await society(['Ada Okafor']);
  const member = await saver('ada');
  const wallet = member.card('Rainy day');

  await test.step('a deposit counts once it is approved', async () => {
    await member.goTo('Wallets');
    await member.sees('You have not created any wallets yet.');
    await member.press('Create New Wallet');
    await member.fill({ 'Wallet Name': 'Rainy day' });
    await member.confirm('Create Wallet', 'Wallet created successfully!');
    await member.press('Deposit');
    await member.fill({ Amount: '30,000.15' });
    await member.press('Submit Deposit');
    await member.sees('Proof of payment is required for deposits.');
    await member.field('Proof of Payment').setInputFiles(await proof(member, 'transfer.png'));
    await member.confirm('Submit Deposit', 'Deposit submitted successfully for review!');
    await member.sees('1 transaction pending', wallet);
    await member.sees('₦0.00', wallet);

    await officer.goTo('Wallets');
    await officer.press('History of Rainy day');
    await officer.page.getByRole('button', { name: 'View Details' }).click();
    await expect(officer.dialog.getByRole('img', { name: 'Proof' })).toHaveJSProperty('naturalWidth', 200);
    await officer.press('Approve', officer.dialog);
    await officer.confirm('Approve', 'Transaction approved.');
    await officer.sees('₦30,000.15', officer.card('Rainy day'));
  });

  await test.step('a schedule fills in the wizard, and the wallet pays without proof', async () => {
    await member.goTo('Contributions');
    await member.tab('Schedules');
    await member.press('Schedule Contributions');
    await member.fill({ 'Start Date': `${FAR_YEAR}-01-31`, 'Number of Months': '3' });
    await member.confirm('Schedule', 'Contributions scheduled successfully!');
    await expect(member.row(`, ${FAR_YEAR}`)).toHaveText([
      new RegExp(`^Jan 31, ${FAR_YEAR}`),
      new RegExp(`^Feb 28, ${FAR_YEAR}`),
      new RegExp(`^Mar 31, ${FAR_YEAR}`),
    ]);
    await member.press(`Edit Jan 31, ${FAR_YEAR}`);
    await member.fill({ 'Fund Savings': '10,000.16' });
    await member.confirm('Save Changes', 'Schedule updated successfully!');
    await expect(member.row(`Jan 31, ${FAR_YEAR}`)).toContainText('₦10,000.16');

    await member.press(`Pay Jan 31, ${FAR_YEAR}`);
    await member.field('From Wallet').check();
    await member.press('Review');
    await member.sees('Rainy day has only ₦30,000.15 available.');
    await member.fill({ 'Fund Savings': '5,000.10' });
    await member.fitsTheScreen();
    await member.press('Review');
    await member.reads({ 'Paid From': 'Rainy day', Total: '₦25,000.10' });
    await member.confirm('Confirm & Send', 'Contribution submitted successfully for review!');
    await expect(member.row(`Jan 31, ${FAR_YEAR}`)).toContainText('Pending');

    await member.goTo('Wallets');
    await member.sees('₦30,000.15', wallet);
    await member.sees('₦5,000.05 available', wallet);
  });

  await test.step('approval moves the money from the wallet to savings and investment', async () => {
    await officer.goTo('Contributions');
    await officer.field('Select all pending on this page').check();
    await officer.press('Approve (2)');
    await officer.confirm('Approve', '2 contributions approved.');

    await member.hasBalances({ Savings: '₦115,000.10', Investment: '₦40,000.00', Uncleared: '₦0.00' });
    await member.goTo('Wallets');
    await member.sees('₦5,000.05', wallet);
    await member.press('History of Rainy day');
    await expect(wallet.getByRole('listitem')).toHaveCount(3);
    await member.fitsTheScreen();
  });
});

test('an officer opens a wallet and enters a deposit from a paper form', async ({ society }) => {
  const { officer } = await society(['Ada Okafor']);
  await officer.goTo('Members');
  await officer.press('View Details of Ada Okafor');
  await officer.press('Wallet');
  await officer.press('Create New Wallet');
  await officer.fill({ 'Wallet Name': 'School fees' });
  await officer.confirm('Create Wallet', 'Wallet created successfully!');
  await officer.press('Deposit to School fees');
  await officer.fill({ Amount: '5,000.15' });
  await officer.confirm('Submit Deposit', 'Deposit submitted successfully for review!');
  await officer.page.reload();
  await officer.goTo('Wallets');
  await officer.sees('1 transaction pending', officer.card('School fees'));
});
