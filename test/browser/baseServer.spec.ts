import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect } from '@playwright/test';
import { preview } from 'vite';
import { startBaseServer } from './support/baseServer';
import { FAR_YEAR } from './support/dates';
import { test } from './support/fixtures';
import { proof } from './support/person';

const STAFF_PAGES = [
  'Dashboard',
  'Contributions',
  'Loans',
  'Repayments',
  'Admins',
  'Users',
  'Members',
  'Approval',
  'Investment',
  'Withdrawal',
  'Wallets',
  'Financial Reports',
  'Configurations',
  'Bulk Uploads',
];
const MEMBER_PAGES = ['Dashboard', 'Contributions', 'Loans', 'Withdrawals', 'Wallets', 'Mandates', 'Profile'];
const ADDED =
  /^(Receipt|Statement|Take Back|Due Dates|Password Links|Record Result|Change Password|Notifications|Search)/;

/** Every page, with its tabs and the details of its first record. */
async function readEveryPage(person, titles) {
  const { page } = person;
  async function isSound(within) {
    await expect(page.getByRole('status', { name: 'Loading' })).toHaveCount(0);
    await expect(within).not.toContainText(/undefined|NaN|Invalid Date|Retry|Something went wrong/);
    await expect(page.getByRole('button', { name: ADDED })).toHaveCount(0);
  }
  async function readTabs(within) {
    await isSound(within);
    for (const tab of (await within.getByRole('tab').all()).reverse()) await tab.click().then(() => isSound(within));
  }
  for (const title of titles.toReversed()) {
    const before = await page.locator('main h1').innerText();
    await person.goTo(title);
    await expect(page.locator('main h1')).not.toHaveText(before);
    await readTabs(page.getByRole('main'));
    for (const details of (await page.getByRole('button', { name: /^View Details/ }).all()).slice(0, 1)) {
      await details.click();
      await readTabs(person.dialog);
      await person.press('Close');
    }
  }
}

test('the SPA works alone against a server of the base API, with the added features hidden', async ({
  serve,
  freshDemo,
  visit,
}, info) => {
  const api = await startBaseServer(await serve('demo', {}, freshDemo));
  const outDir = info.outputPath('site');
  const env = { ...process.env, VITE_API_URL: api.url };
  await promisify(execFile)('npx', ['vite', 'build', '--outDir', outDir], { env });
  const site = await preview({ configFile: false, build: { outDir }, preview: { host: '127.0.0.1', port: 0 } });
  async function signedIn(username, entries) {
    const person = await visit(site.resolvedUrls.local[0]);
    await person.signIn(username, 'demo-password');
    await expect(person.page.getByRole('navigation', { name: 'Main' }).getByRole('button')).toHaveText(entries);
    return person;
  }

  try {
    const member = await signedIn('member', [...MEMBER_PAGES, 'Logout']);
    await readEveryPage(member, MEMBER_PAGES);
    await member.goTo('Contributions');
    await member.press('Make Contribution');
    await member.fill({ 'Contribution Date': `${FAR_YEAR}-01-10`, 'Additional Amount': '1,234.56' });
    await member.field('Proof of Payment').setInputFiles(await proof(member, 'teller.png'));
    await member.press('Review');
    await member.press('Confirm & Send');
    await expect(member.row(`Jan 10, ${FAR_YEAR}`)).toContainText('Pending');

    const officer = await signedIn('admin', STAFF_PAGES);
    await readEveryPage(officer, STAFF_PAGES);
    await officer.goTo('Contributions');
    await officer
      .row(`Jan 10, ${FAR_YEAR}`)
      .getByRole('button', { name: /^Approve/ })
      .click();
    await officer.press('Approve', officer.dialog);
    await expect(officer.row(`Jan 10, ${FAR_YEAR}`)).toContainText('Approved');

    expect([...api.unknown]).toEqual(['GET /v1/health']);
  } finally {
    await site.close();
    api.close();
  }
});
