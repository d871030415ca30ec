import { expect } from '@playwright/test';
import { test } from './support/fixtures';
import { PHONE } from './support/person';
import { inLibreOffice, saved } from './support/sheets';

const first = (person, name) => person.page.getByRole('button', { name }).first();

test('an expense waits for a second officer, is traced from the trial balance, and is reversed', async ({ demo }) => {
  const [treasurer, admin] = [await demo('treasurer'), await demo('admin')];
  async function approve(reason) {
    await admin.goTo('Dashboard');
    await admin.sees('2 Corrections');
    await admin.press('Go to Desk');
    await first(admin, new RegExp(`^Start with .*${reason}`)).click();
    await admin.press('Approve');
    await admin.confirm('Approve', 'Correction approved.');
  }

  await treasurer.goTo('Books');
  const expenses = await treasurer.row('Expenses').innerText();
  await treasurer.press('Manual Entry');
  await treasurer.fill({ Description: 'Fuel for the <generator>', Amount: '12,345.67' });
  await treasurer.press('Save Entry');
  await treasurer.tab('Corrections');
  await expect(treasurer.row('Fuel')).toContainText('You asked for this, so another officer must decide it.');
  await approve('Fuel');

  await treasurer.page.reload();
  await expect(treasurer.row('Expenses')).not.toHaveText(expenses, { useInnerText: true });
  await treasurer.press('View Entries of Expenses');
  await expect(treasurer.dialog.getByRole('listitem').first()).toContainText(
    /^Fuel for the <generator>.*₦12,345\.67debit$/,
  );
  await first(treasurer, /^Reverse /).click();
  await treasurer.fill({ Reason: 'Paid by a donor' });
  await treasurer.press('Reverse');
  await expect(treasurer.page.getByRole('button', { name: 'Reverse', exact: true })).toHaveCount(0);
  await approve('Paid by a donor');

  await admin.goTo('Books');
  await expect(admin.row('Expenses')).toHaveText(expenses, { useInnerText: true });
});

test('the surplus is shared, arrears are recovered, and a member finds the share on a statement', async ({ demo }) => {
  const admin = await demo('admin');
  await admin.goTo('Profit Sharing');
  await admin.press('View Shares');
  const line = await admin.dialog.getByRole('listitem').filter({ hasText: 'COOP0001' }).innerText();
  const share = line.split('\n').at(-1);
  await admin.press('Close');
  await admin.press('Post Distribution');
  await admin.confirm('Post', 'The distribution is posted.');
  await expect(admin.page.getByText('is already covered by distribution')).toBeVisible();

  await admin.goTo('Arrears');
  const over90 = admin.page.getByRole('group', { name: 'Over 90 days' });
  await expect(over90).not.toContainText('₦0.00');
  await first(admin, /^View Details/).click();
  expect((await saved(admin, 'Warning Letter')).buffer.toString('latin1')).toMatch(/^%PDF/);
  await admin.press('Close');
  await first(admin, /^Recover/).click();
  await admin.reads({ 'Still Overdue Afterwards': '₦0.00' });
  await admin.confirm('Recover', 'The recovery is in the books.');
  await expect(over90).toContainText('₦0.00');

  const member = await demo('member', PHONE);
  await member.goTo('Statement');
  await expect(member.page.getByRole('row').last()).toContainText(`Profit${share}`);
  const receipt = await first(member, /^Receipt for/).getAttribute('aria-label');
  for (const button of ['PDF', receipt])
    expect((await saved(member, button)).buffer.toString('latin1')).toMatch(/^%PDF/);
  await member.tab('Profit Shares');
  await member.reads({ 'Share of the Profit': share }, member.page.getByRole('article').first());
});

test('an auditor is offered no change, and each book opens in LibreOffice with the figures on screen', async ({
  readOnlyDemo,
}) => {
  const auditor = await readOnlyDemo('auditor');
  const { page } = auditor;
  const files = [];
  const figures = [];
  async function read(figure) {
    figures.push(/[\d,]+\.\d\d/.exec(await figure.first().innerText())[0]);
    files.push(await saved(auditor, 'Excel'));
    await expect(page.getByRole('button', { name: /^(Manual Entry|Reverse|Approve|Decline)/ })).toHaveCount(0);
  }
  await auditor.goTo('Books');
  for (const [tab, figure] of Object.entries({
    'Trial Balance': auditor.row('Total'),
    'Income & Expenditure': page.getByRole('group', { name: /Surplus|Deficit/ }),
    'Balance Sheet': page.getByRole('group', { name: 'Total Assets' }),
    'Members’ Balances': page.locator('main').getByRole('group', { name: 'Savings' }),
    Journal: auditor.row('₦'),
  })) {
    await auditor.tab(tab);
    await read(figure);
  }
  await auditor.goTo('Members');
  await auditor.fill({ Search: 'COOP0001' });
  await auditor.press('View Details of Aisha Balogun');
  await auditor.press('Statement');
  await read(page.getByRole('region', { name: /^Closing Balances/ }));

  for (const [at, lines] of (await inLibreOffice(files)).entries()) expect(lines.join('\n')).toContain(figures[at]);
});
