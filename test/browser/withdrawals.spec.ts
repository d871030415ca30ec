import { expect } from '@playwright/test';
import { test } from './support/fixtures';

const ACCOUNT = { 'Bank Name': 'First Bank', 'Account Number': '0000014579', 'Account Name': 'Ada Okafor' };
const SENT = 'Withdrawal request submitted successfully for review!';

test('a withdrawal is reserved, one is taken back, and one is approved in part', async ({ society }) => {
  const { officer, saver } = await society(['Ada Okafor']);
  const member = await saver('ada');
  await member.goTo('Withdrawals');
  await member.sees('You have no withdrawal history.');

  for (const amount of ['60,000', '25,000.50']) {
    await member.press('Request Withdrawal');
    await member.fill({ 'Withdrawal Amount': amount, ...ACCOUNT });
    await member.confirm('Submit Request', SENT);
    await expect(member.page.getByRole('dialog')).toHaveCount(0);
  }
  await member.reads({
    Savings: '₦100,000.00',
    'Pending withdrawals': '− ₦85,000.50',
    'Available Savings': '₦14,999.50',
  });
  await member.press('Request Withdrawal');
  await member.fill({ 'Withdrawal Amount': '15,000' });
  await member.press('Submit Request');
  await member.sees('The requested amount exceeds your available savings balance of NGN 14,999.50.');
  await member.press('Cancel');

  await member.press('Take Back WDR1-000002');
  await member.confirm('Take Back', 'Your withdrawal request has been taken back.');
  await expect(member.row('WDR1-000002')).toContainText(/Declined\s*Taken back by the member\./);
  await member.reads({ 'Available Savings': '₦40,000.00' });

  await officer.goTo('Withdrawal');
  await officer.press('Pending Only');
  await officer.press('Approve WDR1-000001');
  await officer.reads({ 'Account Number': '0000014579' });
  await officer.fill({ 'Approved Amount': '0' });
  await officer.page.keyboard.press('Enter');
  await officer.sees('Approved amount must be greater than zero.');
  await officer.fill({ 'Approved Amount': '45,000.25', 'Comment (Optional)': 'The rest next month.' });
  await officer.page.keyboard.press('Enter');
  await officer.sees('Withdrawal approved.');
  await officer.sees('No withdrawal requests found.');

  await member.hasBalances({ Savings: '₦54,999.75', Investment: '₦30,000.00' });
  await member.goTo('Withdrawals');
  await expect(member.row('WDR1-000001')).toContainText(/₦60,000\.00\s*₦45,000\.25.*Approved\s*The rest next month\./);
  await member.reads({ 'Available Savings': '₦54,999.75' });
  await member.fitsTheScreen();
});

test('an officer enters a paper withdrawal, and must leave it to another officer', async ({ society }) => {
  const { officer } = await society(['Ada Okafor']);
  await officer.goTo('Members');
  await officer.press('View Details of Ada Okafor');
  await officer.press('Withdrawal', officer.dialog);
  await officer.fill({ 'Withdrawal Amount': '20,000', ...ACCOUNT });
  await officer.confirm('Submit Request', SENT);
  await officer.reads({ 'Available Savings': '₦80,000.00' });
  await officer.press('Close');

  await officer.goTo('Withdrawal');
  await officer.press('View Details of WDR1-000001');
  await officer.sees('You entered this, so another officer must decide it.');
  await expect(officer.page.getByRole('button', { name: 'Approve' })).toHaveCount(0);
});
