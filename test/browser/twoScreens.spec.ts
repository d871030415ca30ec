// What one screen saves while another has changed the same records, or while the network answers in the server's place.
import { expect } from '@playwright/test';
import { test } from './support/fixtures';
import { personAt, proof } from './support/person';

const BOTH_CHANGED = 'Nothing was saved, because these details were changed after you opened them.';

test('an officer and a member edit one profile at once, and each keeps what they changed', async ({ society }) => {
  const { officer, saver } = await society(['Ada Okafor']);
  const ada = await saver('ada');
  await officer.goTo('Members');
  await officer.page.getByRole('button', { name: /^View Details/ }).click();
  await officer.tab('Next of Kin');
  await officer.press('Edit Details');

  async function adaBanksWith(bank: string): Promise<void> {
    await ada.press('Edit Profile');
    await ada.tab('Account');
    await ada.fill({ 'Bank Name': bank, 'Account Number': '0123456789', 'Account Name': 'Ada Okafor' });
    await ada.press('Save');
    await ada.reads({ 'Bank Name': bank });
  }
  await ada.goTo('Profile');
  await adaBanksWith('Kuda');

  await officer.field('First Name').first().fill('Obi');
  await officer.field('Last Name').first().fill('Okafor');
  await officer.field('Relationship').first().selectOption('SON');
  await officer.confirm('Save', 'Profile updated successfully!');
  await officer.reads({ Relationship: 'Son' });
  await officer.tab('Account Info');
  await officer.reads({ 'Bank Name': 'Kuda' });

  await officer.press('Edit Details');
  await adaBanksWith('Wema');
  await officer.fill({ 'Bank Name': 'Zenith' });
  await officer.press('Save');
  await officer.sees(BOTH_CHANGED);
  await officer.sees('This was meanwhile changed to “Wema”. Save again to replace that.');
  await officer.press('Save');
  await officer.reads({ 'Bank Name': 'Zenith' });
});

test('Configurations shows what the server holds after a save, from either of two tabs', async ({ society }) => {
  const { officer, server } = await society([]);
  const other = personAt(await officer.page.context().newPage());
  await other.page.goto(server.url);
  for (const tab of [officer, other]) await tab.goTo('Configurations');
  await expect(officer.field('Number of Guarantors')).toHaveValue('2');
  await other.fill({ 'Number of Guarantors': '3' });
  await other.press('Save Changes');
  await other.sees('Configuration updated successfully!');

  await officer.fill({ 'Tenor of Loan (Months)': '18' });
  await officer.press('Save Changes');
  await expect(officer.field('Number of Guarantors')).toHaveValue('3');

  await other.fill({ 'Tenor of Loan (Months)': '24' });
  await other.press('Save Changes');
  await other.sees('This was meanwhile changed to “18”. Save again to replace that.');
});

test("a carrier's page is no success, and what is then sent is taken back together", async ({ society }) => {
  const { saver } = await society(['Ada Okafor']);
  const ada = await saver('ada');
  await ada.goTo('Contributions');
  await ada.press('Make Contribution');
  await ada.fill({ 'Fund Savings': '5,000' });
  await ada.field('Proof of Payment').setInputFiles(await proof(ada, 'teller.png'));
  await ada.press('Review');
  const topUp = { contentType: 'text/html', body: '<h1>Top up to go on</h1>' };
  await ada.page.route('**/v1/contributions', (route) => route.fulfill(topUp), { times: 1 });
  await ada.press('Confirm & Send');
  await ada.sees('The connection failed, and this was not saved. You can send it again.');
  await ada.confirm('Try Again', 'Contribution submitted successfully for review!');

  await ada.page.getByRole('button', { name: /^Take Back CTB/ }).click();
  await expect(ada.dialog).toContainText('These 2 payments, a total of ₦25,000.00');
  await ada.confirm('Take Back', '2 payments have been taken back.');
  await expect(ada.page.getByRole('button', { name: /^Take Back/ })).toHaveCount(0);
});
