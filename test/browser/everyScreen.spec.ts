import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { PAGES } from '../../src/domain/pages';
import { test } from './support/fixtures';
import { DESK, PHONE, proof } from './support/person';
import { textFile } from './support/sheets';
import { tourOf } from './support/tour';

/** What the tour must find, so that it cannot pass by finding less. A new screen is inspected even before it is listed. */
const SCREENS = readFileSync(new URL('screens.txt', import.meta.url), 'utf8').split('\n');

// A failure names its screen, and a trace of so many steps takes longer than the steps.
test.use({ trace: 'off' });

function expectWhole(tour, name) {
  const listed = SCREENS.filter((screen) => `${screen} `.startsWith(`${name} `));
  expect(listed).not.toEqual([]);
  expect(listed.filter((screen) => !tour.seen.includes(screen))).toEqual([]);
}

for (const [area, username] of [
  ['staff', 'admin'],
  ['member', 'member'],
]) {
  for (const { title, setting } of Object.values(PAGES[area]).filter(({ unlisted }) => !unlisted)) {
    test(`every screen: ${area} ${title}`, async ({ readOnlyDemo }) => {
      // Only the demo's second cooperative has dual control on.
      const person = await readOnlyDemo(setting === 'dualControl' ? 'unity' : username);
      const tour = tourOf(person);
      await person.goTo(title);
      await tour.explore(`${area}: ${title}`);
      expectWhole(tour, `${area}: ${title}`);
    });
  }
}

test('every screen: a visitor', async ({ readOnlyDemo }) => {
  const visitor = await readOnlyDemo();
  const { inspect } = tourOf(visitor);
  await inspect('public: Landing');
  await visitor.press('Login');
  await visitor.isOn('Login');
  await inspect('public: Login');
  await visitor.press('Forgot password?');
  await visitor.isOn('Forgot Password?');
  await inspect('public: Forgot Password');
  await visitor.page.goto(new URL('/resetpassword/a-code', visitor.page.url()).href);
  await visitor.isOn('Reset Password');
  await inspect('public: Reset Password');
  await visitor.page.goto(new URL('/confirmemail/a-code', visitor.page.url()).href);
  await visitor.isOn('Confirm Email Address');
  await inspect('public: Confirm Email Address');
});

test('every screen: the frame, and the pages that the sidebar does not list', async ({ readOnlyDemo }) => {
  const officer = await readOnlyDemo('admin');
  const { page } = officer;
  const tour = tourOf(officer);
  await page.setViewportSize(PHONE.viewport);
  await officer.press('Open menu');
  await tour.inspect('frame: Drawer', [PHONE]);
  await officer.press('Close menu');
  await page.getByRole('button', { name: /^Show notifications/ }).click();
  await tour.inspect('frame: Notifications');
  await officer.press('Close dialog');
  // axe takes a button that the results half cover for one that is too small, and this page has none there.
  await officer.goTo('Admins');
  await officer.fill({ 'Find a member or reference': 'ade' });
  await expect(page.getByRole('list', { name: 'Results' })).toBeVisible();
  await tour.inspect('frame: Search', [DESK]);
  await officer.fill({ 'Find a member or reference': '' });
  await page.getByRole('button', { name: 'User menu' }).click();
  await tour.inspect('frame: User Menu');
  await page.getByRole('menuitem', { name: 'My Profile' }).click();
  await tour.explore('frame: My Profile');
  await officer.press('Security & Email');
  await officer.isOn('Security');
  await tour.explore('frame: Security');
  await page.goBack();
  await officer.press('Edit Profile');
  await tour.inspect('frame: My Profile > Edit');
  await officer.goTo('Financial Reports');
  await officer.press('Generate & Download Report');
  await tour.explore('frame: Generate Report');
  await officer.goTo('Users');
  await page
    .getByRole('button', { name: /^View Details/ })
    .first()
    .click();
  await officer.press('Edit Profile');
  await tour.explore('frame: Edit User');
  await officer.goTo('Members');
  await page
    .getByRole('button', { name: /^View Details/ })
    .first()
    .click();
  await officer.press('Statement');
  await tour.explore('frame: Statement');
  expectWhole(tour, 'frame:');
});

test('every screen: the widest tables beside a pinned sidebar', async ({ readOnlyDemo }) => {
  const officer = await readOnlyDemo('admin');
  const { settle, fits } = tourOf(officer);
  await officer.page.getByRole('navigation', { name: 'Main' }).hover();
  await officer.press('Keep the menu open');
  for (const [title, tab] of [['Contributions'], ['Audit Log'], ['Bulk Uploads', 'Batches']]) {
    await officer.goTo(title);
    if (tab) await officer.tab(tab);
    await settle();
    // The usual widths, and those from which each size of table is first drawn as one.
    for (const width of [820, 928, 1024, 1184, 1280, 1440]) {
      await officer.page.setViewportSize({ width, height: 800 });
      await fits(`${title}, at ${width} px`);
    }
    await expect(officer.page.getByRole('columnheader').last()).toBeVisible();
  }
});

test('a month of negative cash flow keeps its bar off the labels', async ({ readOnlyDemo }) => {
  const { page, goTo } = await readOnlyDemo('admin');
  const cashFlow = [
    { month: '2026-01', totalIn: 50_000, totalOut: 20_000 },
    { month: '2026-02', totalIn: -30_000, totalOut: 10_000 },
  ];
  await page.route('**/v1/reports/financial*', async (route) => {
    const { data } = await (await route.fetch()).json();
    await route.fulfill({ json: { data: { ...data, cashFlow } } });
  });
  await goTo('Financial Reports');
  const chart = page.getByRole('img', { name: /^Bar chart/ });
  const bars = chart.locator('rect:not([fill=transparent])');
  await expect(bars).toHaveCount(4);
  const bottoms = await bars.evaluateAll((all) => all.map((bar) => bar.getBoundingClientRect().bottom));
  expect(Math.max(...bottoms)).toBeGreaterThan(Math.min(...bottoms));
  expect(Math.max(...bottoms)).toBeLessThanOrEqual((await chart.getByText('Feb ’26').boundingBox()).y);
  await expect(chart.getByText(/^-₦/).first()).toBeVisible();
});

test('every screen: members in other standings', async ({ readOnlyDemo }) => {
  for (const username of ['suspended', 'twoprofiles']) {
    await tourOf(await readOnlyDemo(username)).inspect(`standing: ${username}`);
  }
  const officer = await readOnlyDemo('admin');
  const tour = tourOf(officer);
  await officer.goTo('Members');
  for (const name of ['Grace Ekanem', 'Umar Jibril', 'Lukman Sanusi']) {
    await officer.fill({ Search: name });
    await officer.press(`View Details of ${name}`);
    await officer.tab('Actions');
    await officer.dialog.getByRole('button', { name: /^Confirm/ }).click();
    await tour.inspect(`standing: ${name}`);
    await officer.press('Cancel');
    await officer.press('Close');
  }
});

test('every screen: the later steps of both wizards, and forms that lie deeper', async ({ readOnlyDemo }) => {
  const member = await readOnlyDemo('member');
  const { inspect, explore } = tourOf(member);
  await member.goTo('Profile');
  await member.press('Edit Profile');
  await explore('steps: Edit Profile');
  await member.goTo('Loans');
  await member.press('Request New Loan');
  await member.press('Submit Request');
  await expect(member.dialog.getByRole('alert').first()).toBeVisible();
  await inspect('steps: Loan Request with problems');
  await member.press('Cancel');
  await member.goTo('Contributions');
  await member.press('Make Contribution');
  await member.field('Proof of Payment').setInputFiles(await proof(member, 'first.png'));
  await member.press('Add Month');
  await member.field('Proof of Payment').setInputFiles(await proof(member, 'second.png'));
  await inspect('steps: Two Months');
  await member.press('Review');
  await expect(member.button('Review')).toHaveCount(0);
  await inspect('steps: Review');

  const officer = await readOnlyDemo('admin');
  const tour = tourOf(officer);
  await officer.goTo('Loans');
  await officer.fill({ Search: 'Olúṣẹ́gun Àjàyí' });
  await expect(officer.page.getByRole('button', { name: /^View Details/ })).toHaveCount(1);
  await officer.page.getByRole('button', { name: /^View Details/ }).click();
  await tour.explore('steps: Loan with Guarantors');
  await officer.press('Close');
  await officer.goTo('Approval');
  await officer.field('Select all pending on this page').check();
  await officer.press('Verify (3)');
  await tour.inspect('steps: Verify Several');
  await officer.press('Cancel');
  await officer.goTo('Users');
  await officer.fill({ Search: 'Comfort Adeyemi' });
  await officer.press('View Details of Comfort Adeyemi');
  await officer.press('Copy Password Link');
  await tour.inspect('steps: Copy Password Link');
  await officer.page.keyboard.press('Escape');
  await officer.press('Close');
  await officer.goTo('Bulk Uploads');
  await officer.press('Upload Members');
  await tour.inspect('steps: Choose File');
  const rows = 'firstName,lastName,phoneNumber\nAdé,Bello,08030000001\nHauwa,Musa,0803';
  await officer.field('Spreadsheet').setInputFiles(textFile('members.csv', rows));
  await officer.press('Correct Phone Number in row 3: 0803');
  await tour.inspect('steps: Preview');
});

test('every screen: credit and leaving', async ({ readOnlyDemo }) => {
  const borrower = await readOnlyDemo('borrower');
  await borrower.goTo('Loans');
  await borrower.page.getByRole('button', { name: /^Changes/ }).click();
  await tourOf(borrower).inspect('credit: Changed Loan');
  for (const username of ['guarantor', 'debtor']) {
    const person = await readOnlyDemo(username);
    await person.goTo('Loans');
    if (username === 'guarantor') await person.tab('Guarantees');
    await tourOf(person).inspect(`credit: ${username}`);
  }

  const member = await readOnlyDemo('member');
  await member.goTo('Loans');
  await member.page
    .getByRole('button', { name: /^Change This Loan/ })
    .first()
    .click();
  await member.field('Reschedule').check();
  await member.fill({ Months: '24', Reason: 'School fees' });
  await member.press('Preview');
  await expect(member.button('Ask for This')).toBeVisible();
  await tourOf(member).inspect('credit: Before and After');

  const officer = await readOnlyDemo('admin');
  const tour = tourOf(officer);
  await officer.goTo('Configurations');
  await officer.press('Kinds of Loan');
  await tour.explore('credit: Kinds of Loan');
  await officer.goTo('Loans');
  for (const name of ['Rahma Sulaiman', 'Dauda Mshelia']) {
    await officer.fill({ Search: name });
    await expect(officer.page.getByRole('button', { name: /^View Details/ })).toHaveCount(1);
    await officer.page.getByRole('button', { name: /^View Details/ }).click();
    await officer.tab('Changes');
    await tour.inspect(`credit: Changes of ${name}`);
    await officer.press('Close');
  }
  await officer.goTo('Members');
  await officer.fill({ Search: 'Okon Inyang' });
  await officer.press('View Details of Okon Inyang');
  await officer.tab('Actions');
  await tour.inspect('credit: A Recorded Death');
  await officer.press('Confirm Death');
  await tour.inspect('credit: Confirm Death');
  expectWhole(tour, 'credit: Kinds of Loan');
});
