import { expect } from '@playwright/test';
import { FAR_YEAR } from './support/dates';
import { test } from './support/fixtures';
import { PHONE, proof } from './support/person';

const SENT = 'Contribution submitted successfully for review!';

/** Fills months from March of a far year and counts what the browser then sends. */
async function readyToPay(demo, files, device = PHONE) {
  const member = await demo('member', device);
  const sent = { uploads: 0, payments: 0 };
  member.page.on('request', (request) => {
    if (request.url().endsWith('/uploads/image')) sent.uploads += 1;
    if (request.url().endsWith('/v1/contributions')) sent.payments += 1;
  });
  await member.goTo('Contributions');
  await member.press('Make Contribution');
  await member.fill({ 'Contribution Date': `${FAR_YEAR}-03-01`, 'Additional Amount': '250.50' });
  for (const [index, file] of files.entries()) {
    if (index > 0) await member.press('Add Month');
    await member
      .field('Proof of Payment')
      .setInputFiles(typeof file === 'string' ? await proof(member, file) : await file(member));
  }
  return { member, sent };
}

test('a failed upload keeps what was typed, and sends only the proof that did not arrive', async ({ demo }) => {
  const { member, sent } = await readyToPay(demo, ['march.png', 'april.png']);
  let seen = 0;
  await member.page.route('**/uploads/image', (route) => (++seen === 2 ? route.abort() : route.continue()));
  await member.press('Review');
  await member.press('Confirm & Send');
  await member.sees('Contribution Failed');
  await member.sees('Image failed to upload. Please try again.');

  await member.press('Back to Edit');
  await member.tab(`Mar ${FAR_YEAR}`);
  await expect(member.field('Additional Amount')).toHaveValue('250.50');
  await member.press('Review');
  await member.confirm('Confirm & Send', SENT);
  await expect(member.row(`, ${FAR_YEAR}`)).toHaveCount(2);
  expect(sent).toEqual({ uploads: 3, payments: 1 });
});

test('Double click, and Leaving mid-write: one request, and Back waits for its reply', async ({ demo }) => {
  const { member, sent } = await readyToPay(demo, ['march.png']);
  const held = new Promise((resolve) => void member.page.route('**/v1/contributions', resolve));
  // The second tap lands on Confirm & Send.
  await member.button('Review').dblclick();
  await expect(member.button('Confirm & Send')).toBeEnabled();
  expect(sent).toEqual({ uploads: 0, payments: 0 });

  await member.button('Confirm & Send').dblclick();
  const route = await held;
  await member.page.keyboard.press('Escape');
  await member.page.goBack();
  await member.sees('Sending your contribution…');
  await route.continue();
  await member.sees(SENT);
  await member.isOn(/^Welcome/);
  expect(sent).toEqual({ uploads: 1, payments: 1 });
});

test("the phone's Back button asks before it throws a filled wizard away", async ({ demo }) => {
  const { member } = await readyToPay(demo, ['march.png']);
  await member.page.goBack();
  await member.press('Keep Editing');
  await expect(member.field('Additional Amount')).toHaveValue('250.50');
  await member.page.goBack();
  await member.press('Discard');
  await member.isOn('Contributions');
  await member.page.goBack();
  await member.isOn(/^Welcome/);
});

test('a large photo is shrunk before it goes up', async ({ demo }) => {
  let original;
  async function photo({ page }) {
    const encoded = await page.evaluate(() => {
      const canvas = Object.assign(document.createElement('canvas'), { width: 4000, height: 3000 });
      const pen = canvas.getContext('2d');
      const grain = pen.createImageData(4000, 3000);
      grain.data.set(grain.data.map((_, index) => (index % 4 === 3 ? 255 : 110 + Math.random() * 30)));
      pen.putImageData(grain, 0, 0);
      return canvas.toDataURL('image/jpeg', 0.95).split(',')[1];
    });
    original = Buffer.from(encoded, 'base64');
    return { name: 'teller.jpg', mimeType: 'image/jpeg', buffer: original };
  }
  const { member } = await readyToPay(demo, [photo]);
  const upload = member.page.waitForResponse('**/uploads/image');
  await member.press('Review');
  await member.confirm('Confirm & Send', SENT);
  const stored = await member.page.request.get((await (await upload).json()).data);
  expect(stored.headers()['content-type']).toBe('image/jpeg');
  expect((await stored.body()).length).toBeLessThan(original.length / 3);
});

for (const timezoneId of ['America/Los_Angeles', 'Pacific/Auckland']) {
  test(`Time zones: the first of March is Mar 1 in ${timezoneId}`, async ({ demo }) => {
    const { member } = await readyToPay(demo, ['march.png'], { ...PHONE, timezoneId });
    await member.press('Review');
    await member.sees(`Mar 1, ${FAR_YEAR}`, member.dialog);
    await member.confirm('Confirm & Send', SENT);
    await expect(member.row(`Mar 1, ${FAR_YEAR}`)).toHaveCount(1);
  });
}

test("the phone's Back button closes the drawer or the inbox, and only then leaves the page", async ({ demo }) => {
  const member = await demo('member', PHONE);
  await member.goTo('Loans');
  for (const name of [/^Open menu/, /^Show notifications/]) {
    await member.page.getByRole('button', { name }).click();
    await expect(member.dialog).toBeVisible();
    await member.page.goBack();
    await expect(member.page.getByRole('dialog')).toHaveCount(0);
    await expect(member.page.getByRole('heading', { level: 1 })).toHaveText(/Loan/);
  }
  await member.page.goBack();
  await expect(member.page.getByRole('group', { name: 'Savings Balance' })).toBeVisible();
});

test('a member who loses the network stays signed in, and the page mends itself when it returns', async ({
  readOnlyDemo,
}) => {
  const member = await readOnlyDemo('member', PHONE);
  const { page } = member;
  await member.goTo('Withdrawals');
  await member.isOn('Withdrawals');
  await member.goTo('Dashboard');
  await page.context().setOffline(true);
  await member.goTo('Withdrawals');
  await member.sees('You are offline.');
  await expect(page.getByRole('alert').last()).toContainText('The server could not be reached.');
  await page.context().setOffline(false);
  await expect(member.row('WDR1-').first()).toBeVisible();
  await expect(page.getByText('You are offline.')).toHaveCount(0);

  await page.route('**/v1/**', (route) => route.fulfill({ status: 502, body: '<h1>Bad Gateway</h1>' }));
  await page.reload();
  await member.sees('Recent Activity');
  await expect(page.getByText(/^As of /)).toBeVisible();
  await page.unrouteAll();
  await member.press('Retry');
  await expect(page.getByText(/^As of /)).toHaveCount(0);
});
