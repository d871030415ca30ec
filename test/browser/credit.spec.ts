import { expect } from '@playwright/test';
import { FAR_YEAR } from './support/dates';
import { test } from './support/fixtures';
import { proof } from './support/person';
import { addAdmin, SAVER_PASSWORD } from './support/savers';

const ORDER = 'LN1-000001';

test('an order goes from offer to paid off', async ({ society }) => {
  const { officer, saver } = await society(['Ada Okafor', 'Bello Musa', 'Chidi Eze']);

  await test.step('an officer offers one ram', async () => {
    await officer.goTo('Goods');
    await officer.press('New Offer');
    await officer.fill({ Item: 'Sallah Ram', 'Cost of One': '150,000', 'Price of One': '165,000' });
    await officer.fill({ 'How Many': '1', Months: '6', 'Closing Day': `${FAR_YEAR}-01-31` });
    await officer.field('Picture (Optional)').setInputFiles(await proof(officer, 'ram.png'));
    await officer.confirm('Open Offer', 'The offer is open.');
  });

  const [ada, bello] = [await saver('ada'), await saver('bello')];
  await test.step('two members try for it, and the first gets it', async () => {
    for (const [member, guarantors] of [
      [ada, 'COOP0002, COOP0003'],
      [bello, 'COOP0001 COOP0003'],
    ]) {
      await member.goTo('Goods');
      await member.reads({ Cost: '₦150,000.00', Margin: '₦15,000.00', Installment: '₦27,500.00 for 6 months' });
      await member.press('Order Sallah Ram');
      await member.fill({ '2 Guarantors': guarantors });
      await member.fitsTheScreen();
    }
    await ada.confirm('Place Order', 'The order is placed. Follow it under Loans.');
    await bello.press('Place Order');
    await bello.sees('Sallah Ram is sold out.');
    await ada.goTo('Loans');
    await ada.reads({ Delivery: 'Nothing is owed until it is delivered' });
  });

  await test.step('it is guaranteed, bought, and only then delivered', async () => {
    await officer.goTo('Loans');
    await officer.press(`View Details of ${ORDER}`);
    for (const code of ['COOP0002', 'COOP0003']) {
      await officer.press(`Accept for ${code}`);
      await officer.confirm('Accept', 'Guarantee accepted.');
      await expect(officer.button(`Accept for ${code}`)).toHaveCount(0);
    }
    await officer.press('Close');
    await officer.goTo('Goods');
    await officer.press('View Details of Sallah Ram');
    await expect(officer.dialog).toContainText('Waits for stock');
    await expect(officer.button(`Deliver ${ORDER}`)).toHaveCount(0);
    await officer.press('Buy Stock');
    await officer.fill({ Supplier: 'Kara Livestock' });
    await officer.confirm('Buy Stock', 'The stock is in the books, and its payout is due.');
    await officer.press(`Deliver ${ORDER}`);
    await officer.press('Deliver', officer.dialog);
    await officer.reads({ 'In Stock': '0', Delivered: '1' });
    await officer.press('Close');
    await officer.goTo('Payouts');
    await expect(officer.row('Kara Livestock')).toContainText('₦150,000.00');
  });

  async function hasEarned(amount) {
    await officer.goTo('Books');
    await officer.tab('Trial Balance');
    await expect(officer.row(/^Income/)).toContainText(amount);
  }

  await test.step('four installments are paid in, and 2,500 of each is income', async () => {
    await ada.goTo('Loans');
    await ada.reads({ Balance: '₦165,000.00' });
    await ada.press('Make Repayment');
    await ada.fill({ 'Number of Installments': '4' });
    await ada.field('Evidence of Payment').setInputFiles(await proof(ada, 'transfer.png'));
    await ada.confirm('Submit Repayment', 'Repayment submitted successfully for review!');
    await officer.goTo('Repayments');
    await officer.field('Select all pending on this page').check();
    await officer.press('Approve (1)');
    await officer.confirm('Approve', '1 repayment approved.');
    await hasEarned('₦10,000.00');
  });

  await test.step('her savings pay the rest', async () => {
    await ada.goTo('Loans');
    await ada.page.getByRole('button', { name: /^Change This Loan/ }).click();
    await ada.fill({ Amount: '55,000', Reason: 'To owe nothing' });
    await ada.press('Preview');
    await expect(ada.row('Owed').getByRole('cell')).toHaveText(['₦55,000.00', '₦0.00']);
    await expect(ada.row('Savings').getByRole('cell')).toHaveText(['₦100,000.00', '₦45,000.00']);
    await ada.fitsTheScreen();
    await ada.confirm('Ask for This', 'The change has been asked for.');
    await officer.goTo('Loans');
    await officer.press(`View Details of ${ORDER}`);
    await officer.tab('Changes');
    await officer.press('Approve LCH1-000001');
    await officer.confirm('Approve', 'Change approved.');
    await officer.press('Close');
    await hasEarned('₦15,000.00');
    await ada.hasBalances({ Savings: '₦45,000.00' });
    await ada.goTo('Loans');
    await ada.sees('Loan Fully Repaid');
  });
});

test("a death goes from its record to its nominees' payouts", async ({ society, visit }) => {
  const { server, officer, saver } = await society(['Ada Okafor']);
  await addAdmin(server, 'Tunde Bakare');
  const [ada, second] = [await saver('ada'), await visit(server.url)];
  await second.signIn('tunde', SAVER_PASSWORD);
  async function openActions(person) {
    await person.goTo('Members');
    await person.press('View Details of Ada Okafor');
    await person.tab('Actions');
  }

  await test.step('she names two nominees, whose shares must make 100%', async () => {
    await ada.goTo('Profile');
    await ada.tab('Next of Kin');
    await ada.press('Name Nominees');
    await ada.press('Add a Nominee');
    const type = (at, label, text) =>
      ada.page
        .getByRole('group', { name: `Nominee ${at}` })
        .getByLabel(label, { exact: true })
        .fill(text);
    await type(1, 'Full Name', 'Amina Okafor');
    await type(1, 'Share (%)', '66.67');
    await type(1, 'Bank Name', 'GTBank');
    await type(1, 'Account Number', '0016563228');
    await type(1, 'Account Name', 'Amina Okafor');
    await type(2, 'Full Name', 'Bayo Okafor');
    await type(2, 'Share (%)', '30');
    await ada.press('Save', ada.dialog);
    await ada.sees('The shares make 96.67%, and must make 100%.');
    await ada.fitsTheScreen();
    await type(2, 'Share (%)', '33.33');
    await ada.confirm('Save', 'The nominees are saved.');
  });

  await test.step('one officer records the death with its document, and cannot confirm it', async () => {
    await openActions(officer);
    await officer.press('Record a Death');
    await officer.fill({ 'Day of Death': new Date(Date.now() - 2 * 86_400_000).toISOString().slice(0, 10) });
    await officer.press('Record Death');
    await officer.sees('Please attach a document, such as the death certificate.');
    await officer.field('Document').setInputFiles(await proof(officer, 'certificate.png'));
    await officer.confirm('Record Death', 'The death is recorded. Another officer must confirm it.');
    await officer.sees('You recorded this death, so another officer must confirm it.');
    await expect(officer.button('Confirm Death')).toHaveCount(0);
    await officer.press('Close');
  });

  await test.step('the second confirms it, which ends her sign-in', async () => {
    await openActions(second);
    await second.press('Confirm Death');
    await second.confirm('Confirm Death', 'The death is confirmed.');
    await ada.page.reload();
    await expect(ada.button('Login').or(ada.button('Sign In')).first()).toBeVisible();
  });

  await test.step('her 130,000 becomes one payout for each nominee', async () => {
    await second.press('Settle and Pay Nominees');
    await second.reads({ Payout: '₦130,000.00' });
    await second.confirm('Settle and Pay Nominees', 'Account closed.');
    await expect(second.button('Undo Death')).toHaveCount(0);
    await officer.goTo('Payouts');
    await expect(officer.row('Amina Okafor')).toContainText('₦86,671.00');
    await expect(officer.row('Amina Okafor')).toContainText('0016563228');
    await expect(officer.row('Bayo Okafor')).toContainText('₦43,329.00');
  });
});
