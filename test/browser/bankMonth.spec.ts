import { expect } from '@playwright/test';
import { test } from './support/fixtures';
import { addAdmin, addSavers, SAVER_PASSWORD } from './support/savers';
import { saved, textFile } from './support/sheets';
import { tourOf } from './support/tour';

const GIVEN = 'Adéọlá Aisha Chidi Emeka Fatima Hauwa Ibrahim Kehinde Musa Ngozi Sadiq Taiwo Uche Yusuf Zainab'.split(
  ' ',
);
const FAMILY = 'Abubakar Bello Ekanem Garba Idris Lawal Nwosu Okafor Salami Yakubu'.split(' ');
const TODAY = new Date(Date.now() + 3_600_000).toISOString().slice(0, 10);

const firstOf = (monthsAgo) =>
  new Date(Date.UTC(+TODAY.slice(0, 4), +TODAY.slice(5, 7) - 1 - monthsAgo, 1)).toISOString().slice(0, 10);

// Most pay 10,000 or 20,000 a month, and the first 35 pay three months at once.
// Every thirtieth pays cash, of an amount that nobody else does.
const MEMBERS = Array.from({ length: 150 }, (_, at) => ({
  membershipCode: `UNI/${100 + at}`,
  firstName: GIVEN[at % 15],
  lastName: FAMILY[Math.floor(at / 15)],
  amount: at % 30 === 0 ? 25_000 + (at / 30) * 5000 : 10_000 * ((at % 2) + 1),
  months: at < 35 ? [2, 1, 0] : [0],
}));

function narrationOf({ firstName, lastName, membershipCode }, at) {
  if (at % 30 === 0) return 'CASH DEPOSIT';
  if (at % 10 === 1) return `NIP/GTB/GRACE KALU/${membershipCode}`;
  return `NIP TFR FROM ${lastName} ${firstName.normalize('NFD').replace(/\p{M}/gu, '')}`.toUpperCase();
}

function statementOf(lines) {
  let balance = 0;
  const rows = lines.map(([narration, naira]) =>
    [TODAY, narration, naira < 0 ? -naira : '', naira > 0 ? naira : '', (balance += naira)].join(),
  );
  return textFile('statement.csv', ['Trans Date,Narration,Debit,Credit,Balance', ...rows].join('\n'));
}

/** Registers the members, each with a mandate and a pending contribution. */
async function withClaims(server, members) {
  const call = await addSavers(server, []);
  await call(
    'auth/register/bulk',
    members.map(({ membershipCode, firstName, lastName }) => ({ membershipCode, firstName, lastName })),
  );
  const [{ batchId }] = await call(
    'mandates/bulk',
    members.map(({ membershipCode, amount }) => ({ membershipCode, amount, startDate: firstOf(2) })),
  );
  await call(`batches/${batchId}/status`, { status: 'APPROVED' });
  for (const { membershipCode, months } of members)
    await call(
      'contributions',
      months.map((ago) => ({ membershipCode, contributionDate: firstOf(ago) })),
    );
  return call;
}

/** Counts what the browser itself sees of the clicks and key presses of these people. */
async function effortOf(...people) {
  const effort = { count: 0 };
  for (const { page } of people) {
    await page.exposeFunction('counted', () => effort.count++);
    await page.evaluate(() => {
      for (const type of ['pointerdown', 'keydown']) addEventListener(type, () => globalThis.counted(), true);
    });
  }
  return effort;
}

test('a month of 150 transfers and 35 payouts is reconciled in under 80 clicks and keys', async ({
  society,
  visit,
}) => {
  const { server, officer } = await society([]);
  const { page } = officer;
  const call = await withClaims(server, MEMBERS);
  await addAdmin(server, 'Tunde Obi');
  const second = await visit(server.url);
  await second.signIn('tunde', SAVER_PASSWORD);
  const asSecond = await addSavers(server, [], ['tunde', SAVER_PASSWORD]);
  const effort = await effortOf(officer, second);
  const { inspect } = tourOf(officer);

  async function upload(lines, added) {
    await officer.goTo('Bank');
    await officer.press('Add Statement');
    await officer.field('Statement').setInputFiles(statementOf(lines));
    // Opening the file chooser, and picking the file.
    effort.count += 2;
    await officer.press(`Add ${added} Lines`);
    await expect(page.getByRole('dialog')).toHaveCount(0);
  }
  async function many(button, submit) {
    await officer.press(button);
    await officer.press(submit, officer.dialog);
    await expect(page.getByRole('dialog')).toHaveCount(0);
  }

  const credits = MEMBERS.map((member, at) => [narrationOf(member, at), member.amount * member.months.length]);
  await upload(credits, 150);
  await many('Accept Sure Matches (145)', 'Accept');
  await officer.press('Work Through the Rest (5)');
  for (let left = 5; left > 0; left--) {
    await expect(officer.dialog).toContainText(left > 1 ? `${left - 1} more line` : /Match a Line(?!.*more line)/);
    await expect(officer.dialog.getByRole('checkbox', { checked: true })).toHaveCount(1);
    await officer.press('Confirm', officer.dialog);
  }
  await officer.sees('No lines found.');

  const paidOut = MEMBERS.slice(0, 35).map(({ membershipCode, firstName, lastName }, at) => ({
    membershipCode,
    requestAmount: 2000,
    accountInfo: {
      bankName: 'First Bank',
      accountNumber: `30000000${10 + at}`,
      accountName: `${firstName} ${lastName}`,
    },
  }));
  for (const request of paidOut) {
    const { withdrawalReferenceNumber } = await call('withdrawals/request', request);
    await asSecond('withdrawals/status', {
      withdrawalReferenceNumber,
      requestStatus: 'APPROVED',
      approvedAmount: 2000,
    });
  }
  await officer.goTo('Payouts');
  await many('New Run', 'Make Run');
  await second.goTo('Payouts');
  await second.tab('Runs');
  await second.page.getByRole('button', { name: /^Review/ }).click();
  await second.reads({ Total: '₦70,000.00' }, second.dialog);
  await second.press('Release', second.dialog);
  const transfers = await second.page.getByRole('button', { name: /^Transfer File of/ }).getAttribute('aria-label');
  expect((await saved(second, transfers)).name).toMatch(/\.xlsx$/);

  // The second statement repeats the first.
  const debits = paidOut.flatMap(({ accountInfo }) => [
    [`NIP TRF TO ${accountInfo.accountName.toUpperCase()}`, -2000],
    ['NIP TRANSFER COMMISSION', -10],
  ]);
  await upload([...credits, ...debits], 70);
  await many('Accept Sure Matches (35)', 'Accept');
  await many('Enter Charges (35)', 'Enter');
  await second.goTo('Desk');
  await second.press('Go Through All');
  await second.page.keyboard.press('a');
  await second.press('Approve', second.dialog);
  await second.sees('Nothing awaits you.');

  await officer.tab('Reconciliation');
  await officer.sees('The books agree with the bank.');
  const balance = credits.reduce((total, [, naira]) => total + naira, 0) - 35 * 2010;
  for (const [name, naira] of Object.entries({ 'By the Bank': balance, 'By the Books': balance, Difference: 0 }))
    await officer.sees(`₦${naira.toLocaleString('en-US')}.00`, page.getByRole('group', { name, exact: true }));
  expect((await call('payouts/pagination?status=PAID')).total).toBe(35);
  expect(effort.count).toBeGreaterThan(20);
  expect(effort.count).toBeLessThan(80);
  await inspect('bank: Reconciled');
});

test('the desk takes thirty payments in at most thirty-five clicks and keys', async ({ society }) => {
  const { server, officer } = await society([]);
  const members = MEMBERS.slice(35, 65);
  const call = await withClaims(server, members);
  const effort = await effortOf(officer);
  await officer.goTo('Desk');
  await officer.press('Go Through All');
  for (const [at, { membershipCode }] of members.entries()) {
    await expect(officer.page.getByRole('article')).toContainText(membershipCode);
    if (at === 0) await tourOf(officer).inspect('desk: Payment');
    await officer.page.keyboard.press('a');
  }
  await officer.sees('Nothing awaits you.');
  expect((await call('contributions/pagination?status=APPROVED')).total).toBe(30);
  expect(effort.count).toBeGreaterThanOrEqual(30);
  expect(effort.count).toBeLessThanOrEqual(35);
});
