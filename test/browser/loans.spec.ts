import { expect } from '@playwright/test';
import { test } from './support/fixtures';
import { proof } from './support/person';

const LOAN = 'LN1-000001';

test('a guaranteed loan goes from request to fully repaid', async ({ society }) => {
  const { server, officer, saver } = await society(['Ada Okafor', 'Bello Musa', 'Chidi Eze', 'Dupe Ajayi']);
  const borrower = await saver('ada');

  await test.step('the form shows the limit and the plan, and asks for guarantors', async () => {
    await borrower.goTo('Loans');
    await borrower.sees('You have no loan history.');
    await borrower.press('Request New Loan');
    await borrower.reads({ 'Loan Limit': '₦200,000.00' });
    await borrower.fill({ 'Loan Amount': '200,000.01' });
    await borrower.press('Submit Request');
    await borrower.sees('The requested amount exceeds your maximum loanable limit of NGN 200,000.');

    await borrower.fill({ 'Loan Amount': '100,000' });
    await borrower.sees('12 installments of ₦8,333.33, the last ₦8,333.37');
    await expect(borrower.field('Guarantor 1')).toHaveCount(0);
    await borrower.fill({ 'Loan Amount': '160,000', 'Guarantor 1': 'COOP0002', 'Guarantor 2': 'coop0004 ' });
    await borrower.field('Quarterly').check();
    await borrower.sees('4 installments of ₦40,000.00');

    await borrower.fill({ 'Bank Name': 'GTBank', 'Account Number': '0016563229', 'Account Name': 'Ada Okafor' });
    const warning = borrower.page.getByText('This does not look like an account number of GTBank');
    await expect(warning).toBeVisible();
    await borrower.fill({ 'Account Number': '0016563228' });
    await expect(warning).toHaveCount(0);
    await borrower.fitsTheScreen();
    await borrower.confirm('Submit Request', 'Loan request submitted successfully for review!');
    await expect.poll(() => server.mail()).toContain(`asks you to guarantee loan ${LOAN}, for ₦160,000.00`);
  });

  const guarantor = await saver('bello');

  await test.step('one guarantor accepts in the portal', async () => {
    const banner = guarantor.page
      .getByRole('status')
      .filter({ hasText: 'You have been asked to guarantee 1 loan(s).' });
    await guarantor.press('View', banner);
    await guarantor.reads({ 'Held If Approved': '₦30,000.00' });
    await guarantor.press(`Accept ${LOAN}`);
    await guarantor.confirm('Accept', 'Guarantee accepted.');
    await expect(banner).toHaveCount(0);
  });

  await test.step('approval waits for the other, whom the officer replaces with one who agreed on paper', async () => {
    await officer.goTo('Loans');
    await officer.press(`Decide ${LOAN}`);
    await officer.reads({ Savings: '₦100,000.00', 'Owed on Loans': '₦0.00' });
    await expect(officer.dialog).toContainText('Approval waits for');
    await expect(officer.button('Approve', officer.dialog)).toHaveCount(0);
    await expect(officer.button('Decline', officer.dialog)).toBeVisible();
    await officer.press('Close');

    await officer.press(`View Details of ${LOAN}`);
    await officer.press('Replace for COOP0004');
    await officer.fill({ 'Membership Code': 'coop0003' });
    await officer.confirm('Replace', 'The new guarantor has been asked.');
    await officer.press('Accept for COOP0003');
    await officer.confirm('Accept', 'Guarantee accepted.');
    await expect(officer.button('Accept for COOP0003')).toHaveCount(0);
    await officer.press('Approve', officer.dialog);
    await officer.fill({ 'Comment (Optional)': 'Paid to your account today.' });
    await officer.confirm('Approve', 'Loan approved.');
    await officer.press('Close');
  });

  async function guarantorHas(available) {
    await guarantor.goTo('Withdrawals');
    await guarantor.reads(available);
  }

  async function repay(installments, total) {
    await borrower.goTo('Loans');
    await borrower.press('Make Repayment');
    await borrower.fill({ 'Number of Installments': installments });
    await borrower.reads({ Total: total }, borrower.dialog);
    await borrower.press('Submit Repayment');
    await borrower.sees('Please upload your evidence of payment.');
    await borrower.field('Evidence of Payment').setInputFiles(await proof(borrower, 'transfer.png'));
    await borrower.confirm('Submit Repayment', 'Repayment submitted successfully for review!');

    await officer.goTo('Repayments');
    await officer.field('Select all pending on this page').check();
    await officer.press('Approve (1)');
    await officer.sees(total, officer.dialog);
    await officer.confirm('Approve', '1 repayment approved.');
  }

  await test.step('30,000 of each guarantor is held, and the borrower has nothing available', async () => {
    await guarantorHas({ 'Held for guarantees': '− ₦30,000.00', 'Available Savings': '₦70,000.00' });
    await borrower.goTo('Withdrawals');
    await borrower.reads({ 'Owed on loans': '− ₦160,000.00', 'Available Savings': '₦0.00' });
    await borrower.goTo('Loans');
    await borrower.sees('Paid to your account today.');
    await borrower.reads({ Balance: '₦160,000.00', 'Next Due': /^₦40,000\.00 on / });
    await borrower.fitsTheScreen();
  });

  await test.step('after 40,000 is repaid, 10,000 of each is held', async () => {
    await repay('1', '₦40,000.00');
    await guarantorHas({ 'Held for guarantees': '− ₦10,000.00', 'Available Savings': '₦90,000.00' });
  });

  await test.step('the last three installments close the loan', async () => {
    await repay('3', '₦120,000.00');
    await guarantorHas({ 'Available Savings': '₦100,000.00' });
    await borrower.goTo('Loans');
    await borrower.sees('Loan Fully Repaid');
    await borrower.sees('Closed', borrower.card(LOAN));
    await expect(borrower.button('Make Repayment')).toHaveCount(0);
    await borrower.press(`Repayment History of ${LOAN}`);
    await expect(borrower.card(LOAN).getByRole('listitem')).toHaveText([/Balance ₦0\.00/, /Balance ₦120,000\.00/]);
  });
});
