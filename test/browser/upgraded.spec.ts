// The books that a released Amana left, in today's application. test/released/63cbbfe/make.ts tells their story.
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { fileOf } from '../released/files';
import { test as base } from './support/fixtures';
import { PHONE, proof } from './support/person';
import { textFile } from './support/sheets';

const test = base.extend({
  signIn: async ({ serve, visit }, provide, { outputDir: dataDir }) => {
    await mkdir(dataDir, { recursive: true });
    await writeFile(join(dataDir, 'amana.db'), fileOf('63cbbfe', 'amana.db'));
    const server = await serve('start', {}, { dataDir });
    await provide(async (username, device) => {
      const person = await visit(server.url, device);
      await person.signIn(username, 'correct horse');
      return person;
    });
  },
});

test('a member pays two months, and an officer approves them with what was already waiting', async ({ signIn }) => {
  const [member, admin] = [await signIn('member1', PHONE), await signIn('admin')];
  await member.hasBalances({ Savings: '₦120,001.00', Investment: '₦115,000.00', Uncleared: '₦12,500.50' });
  await member.goTo('Contributions');
  await member.press('Make Contribution');
  await member.fill({ 'Contribution Date': '2026-06-10' });
  await member.field('Proof of Payment').setInputFiles(await proof(member, 'transfer.png'));
  await member.press('Add Month');
  await member.field('Proof of Payment').setInputFiles(await proof(member, 'another.png'));
  await member.press('Review');
  await member.sees('₦20,000.00', member.dialog);
  await member.confirm('Confirm & Send', 'Contribution submitted successfully for review!');

  await admin.goTo('Contributions');
  await admin.press('Pending Only');
  await expect(admin.page.getByRole('row')).toHaveCount(8);
  await admin.field('Select all pending on this page').check();
  await admin.press('Approve (7)');
  await admin.confirm('Approve', '7 contributions approved.');

  await member.page.reload();
  await member.hasBalances({ Savings: '₦137,501.50', Investment: '₦130,000.00', Uncleared: '₦0.00' });
});

test('a treasurer locks May, books late, uploads March again, and makes good what was shared in excess', async ({
  signIn,
}) => {
  const [admin, superadmin] = [await signIn('admin'), await signIn('superadmin', PHONE)];

  await test.step('Lock Month lists what is pending, which is then approved late', async () => {
    await admin.goTo('Books');
    await admin.tab('Months');
    const may = admin.button('Lock May 2026');
    const firstMonth = admin.page.getByRole('button', { name: /^(Lock|Unlock) \w+ \d{4}$/ }).first();
    await firstMonth.waitFor();
    // Twelve months make a page, and the list grows with the calendar.
    while (!(await may.isVisible())) {
      const before = await firstMonth.getAttribute('aria-label');
      await admin.press('Next');
      await expect(firstMonth).not.toHaveAttribute('aria-label', before);
    }
    await may.click();
    await expect(admin.dialog.getByRole('listitem')).toHaveText([/5 records₦40,000\.50$/, /Bank charges₦1,250\.75$/]);
    await admin.confirm('Lock', 'May 2026 is locked.');
    await admin.goTo('Bulk Uploads');
    await admin.tab('Batches');
    await admin.page.getByRole('button', { name: /^Approve BAT/ }).click();
    await admin.confirm('Approve and Book Late', 'Batch approved.');
  });

  await test.step("March's sheet comes again with one repayment added, and only that goes in", async () => {
    await admin.tab('Upload');
    await admin.press('Upload Contributions');
    const sheet = [
      'Membership Code,Contribution Date,Amount Deducted,Loan Repayment',
      'COOP0002,10/03/2026,7500,3000',
      'COOP0003,10/03/2026,10000,10000',
    ];
    await admin.field('Spreadsheet').setInputFiles(textFile('march.csv', sheet.join('\n')));
    await admin.press('Review Skipped Rows (2)');
    await admin.sees('March 2026 already has a contribution for COOP0003.');
    await admin.press('Book Late');
    await expect(admin.row('COOP0002')).toContainText(
      'COOP0002 has nothing left to repay, so ₦3,000.00 goes to extra savings.',
    );
    await admin.press('Submit Contributions');
    await expect(admin.page.getByText('1 row submitted.')).toBeVisible();
  });

  await test.step('income of a locked month is entered late from a phone', async () => {
    await superadmin.goTo('Books');
    await superadmin.press('Manual Entry');
    await superadmin.fill({ Description: 'Rent', Amount: '1,000,000', Date: '2026-05-20' });
    await superadmin.field('Debit').selectOption('bank');
    await superadmin.field('Credit').selectOption('income');
    await superadmin.press('Save Entry');
    await superadmin.sees('This entry would be booked in May 2026, which is locked.');
    await superadmin.page.getByRole('checkbox', { name: /^Book it late/ }).check();
    await superadmin.fitsTheScreen();
    await superadmin.confirm('Save Entry', 'COR1-000007 is waiting for approval.');
    await admin.goTo('Books');
    await admin.tab('Corrections');
    await admin.press('Approve COR1-000007');
    await admin.confirm('Approve', 'Correction approved.');
    await admin.tab('Journal');
    await expect(admin.row('COR1-000007')).toContainText(/Booked late, for May 20, 2026.*Jun 1, 2026/);
  });

  await test.step('the next distribution takes the ₦900,000 that 2025 never earned', async () => {
    await admin.goTo('Profit Sharing');
    await admin.reads({
      Surplus: '₦1,000,000.00',
      'Shared in Excess Earlier': '-₦900,000.00',
      'To Share': '₦100,000.00',
      'For Members': '₦75,000.00',
    });
    await admin.press('Post Distribution');
    await expect(admin.dialog.getByRole('listitem')).toHaveText([/1 record₦3,000\.00$/, /Bank charges/]);
    await admin.confirm('Post', 'The distribution is posted.');
  });
});
