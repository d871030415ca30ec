import { expect } from '@playwright/test';
import { test } from './support/fixtures';
import { ADMIN_PASSWORD } from './support/savers';

const LOAN = 'LN1-000001';

test('an officer signs in and approves a loan by keyboard alone', async ({ society, visit }) => {
  const { server, saver } = await society(['Ada Okafor']);
  const borrower = await saver('ada');
  await borrower.goTo('Loans');
  await borrower.press('Request New Loan');
  await borrower.fill({
    'Loan Amount': '60,000',
    'Bank Name': 'GTBank',
    'Account Number': '0016563228',
    'Account Name': 'Ada Okafor',
  });
  await borrower.confirm('Submit Request', 'Loan request submitted successfully for review!');

  const officer = await visit(server.url);
  const { keyboard } = officer.page;
  /** Tabs until the focus is there, and shows that it is. */
  async function reach(target) {
    await expect(target).toBeVisible();
    const hasFocus = () => target.evaluate((element) => element.matches(':focus-visible'));
    for (let tabs = 0; tabs < 60 && !(await hasFocus()); tabs++) await keyboard.press('Tab');
    await expect(target).toBeFocused();
    await expect(target).not.toHaveCSS('outline-style', 'none');
  }
  async function use(target) {
    await reach(target);
    await keyboard.press('Enter');
  }

  await use(officer.button('Login'));
  await reach(officer.field('Username'));
  await keyboard.type('superadmin');
  await reach(officer.field('Password'));
  await keyboard.type(`${ADMIN_PASSWORD}\n`);
  await use(officer.button('Loans', officer.page.getByRole('navigation', { name: 'Main' })));

  const decide = officer.button(`Decide ${LOAN}`);
  await use(decide);
  await reach(officer.button('Close'));
  await keyboard.press('Escape');
  await expect(decide).toBeFocused();

  await keyboard.press('Space');
  await use(officer.button('Approve', officer.dialog));
  await reach(officer.field('Approved Amount'));
  await keyboard.press('ControlOrMeta+A');
  await keyboard.type('50,000\n');
  await expect(officer.row(LOAN)).toContainText('Approved');

  await borrower.page.reload();
  await borrower.reads({ 'Loan Amount': '₦50,000.00' });
});
