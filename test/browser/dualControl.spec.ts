import { expect } from '@playwright/test';
import { test } from './support/fixtures';
import { PHONE } from './support/person';
import { tourOf } from './support/tour';

const waits = (number: number) => `Nothing has changed yet. This waits for a second officer, as PRP2-00000${number}.`;

test("the demo's second cooperative has two officers agree", async ({ demo }) => {
  const [treasurer, chair] = [await demo('unity.treasurer', PHONE), await demo('unity')];

  await test.step('the chair approves a bank account, and declines an investment', async () => {
    await chair.sees('2 For a second officer');
    await chair.goTo('Second Officer');
    await chair.press('Review PRP2-000001');
    await chair.reads({ 'Present Account': 'None', 'Asked By': 'Halima Garba (unity.treasurer)' });
    await chair.press('Approve', chair.dialog);
    await chair.confirm('Approve', 'Proposal approved.');
    await chair.press('Review PRP2-000002');
    await chair.press('Decline', chair.dialog);
    await chair.confirm('Decline', 'Proposal declined.');
    await chair.sees('Nothing awaits a second officer.');
  });

  await test.step('the treasurer cannot turn it off alone, and withdraws that while the chair looks at it', async () => {
    await treasurer.goTo('Configurations');
    await treasurer.tab('Cooperative');
    const dualControl = treasurer.page.getByRole('checkbox', { name: 'Dual control' });
    await dualControl.uncheck();
    await treasurer.press('Save Changes');
    await treasurer.sees(waits(3));
    await expect(dualControl).toBeChecked();

    await chair.tab('Proposals');
    await chair.press('Review PRP2-000003');
    await chair.reads({ 'Dual control': 'on → off' });
    await treasurer.goTo('Second Officer');
    await treasurer.press('Withdraw PRP2-000003');
    await treasurer.confirm('Withdraw', 'Proposal withdrawn.');
    await chair.press('Approve', chair.dialog);
    await chair.press('Approve', chair.dialog);
    await chair.sees('PRP2-000003 has already been declined.');
    await chair.reads({ Status: 'Withdrawn' }, chair.dialog);
    await chair.press('Close', chair.dialog);
  });
});

test('without dual control, a payout shows what an officer did to it, before and after', async ({ society }) => {
  const { officer, saver } = await society(['Ada Okafor']);
  await officer.sees('Dual control is off, so one admin alone could take money.');
  await officer.goTo('Members');
  await officer.page.getByRole('button', { name: /^View Details/ }).click();
  await officer.tab('Account Info');
  await officer.press('Edit Details');
  await officer.fill({ 'Bank Name': 'First Bank', 'Account Number': '0000014579', 'Account Name': 'Sani Ventures' });
  await officer.confirm('Save', 'Profile updated successfully!');
  await officer.press('Close', officer.dialog);

  const member = await saver('ada');
  await member.goTo('Withdrawals');
  await member.press('Request Withdrawal');
  await member.fill({ 'Withdrawal Amount': '60,000' });
  await member.confirm('Submit Request', 'Withdrawal request submitted successfully for review!');

  await officer.goTo('Withdrawal');
  await officer.press('Approve WDR1-000001');
  await expect(officer.dialog.getByRole('listitem')).toHaveText([
    /^An officer changed the profile's account on /,
    'This member has never been paid into this account.',
  ]);
  await officer.sees('You set the account that it is paid to. If you approve it, the other admins are told.');
  await officer.reads({ Savings: '₦100,000.00', 'Owed on Loans': '₦0.00', 'Account Name': 'Sani Ventures' });
  await tourOf(officer).inspect('Withdrawal > Flags');
  await officer.confirm('Approve', 'Withdrawal approved.');
  await expect(officer.row('WDR1-000001')).toContainText(
    'Approved by superadmin, who set the account that it is paid to.',
  );
});
