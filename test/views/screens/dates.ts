// Locked months, back-dating and unusual dates, as the screens tell of them.
import { expect, it } from 'vitest';
import { aBatch } from '../../support/batches';
import { aCorrection, aMonth, anEntry, aPlan, treasurer } from '../../support/books';
import { aContribution, ada, aMandate, aMember, pageOf, refusal, superadmin } from '../../support/samples';
import { showPage } from '../harness/showApp';

const KEY = expect.any(String);
const WAITING = { id: 'BAT1-000009', summary: 'A batch of contributions, 3 records', amount: 50_000.15 };

it('Lock Month lists what is still pending, and the difference from the bank', async () => {
  const { page } = await showPage(treasurer, 'books', {
    'books.months': () => [aMonth()],
    'books.pendingUpTo': () => [WAITING],
    'bank.reconciliation': (date) => ({
      date,
      bankBalance: 900,
      booksBalance: 1000,
      difference: -100,
      accounts: [],
      itemCount: 1,
      items: [],
    }),
  });
  await page.press('Months', 'tab');
  await page.press('Lock February 2026');
  await page.shows('Still pending in these months', 'BAT1-000009A batch of contributions, 3 records', '₦50,000.15');
  await page.shows('1 item stands between the bank and the books.', '₦900.00');
});

it('Post Distribution lists what is still pending, and gives an earlier excess a line of its own', async () => {
  const made = {
    adjustment: -60_000,
    shared: 0,
    carriedForward: -7200,
    toReserve: 0,
    toMembers: 0,
    pending: [WAITING],
  };
  const { page } = await showPage(treasurer, 'profit-sharing', { 'distributions.preview': () => aPlan(made) });
  await page.shows(
    'Surplus₦52,800.00Shared in Excess Earlier-₦60,000.00Excess Still to Make Good-₦7,200.00To Share₦0.00',
  );
  await page.press('Post Distribution');
  await page.shows('BAT1-000009', 'This changes no balance, and locks these months.');
});

it('a manual entry in a locked month is sent late only once the officer ticks that', async () => {
  const { page, sent, fail } = await showPage(treasurer, 'books', {
    'books.entries': () => pageOf([anEntry({ valueDay: '2026-01-10' })]),
  });
  await page.press('Journal', 'tab');
  await page.shows('Booked late, for Jan 10, 2026');
  await page.press('Manual Entry');
  await page.fill('Description', 'Hall');
  await page.fill('Amount', '500');
  await page.lacks('Book it late');
  await page.press('Save Entry');
  await fail(
    'corrections.enter',
    refusal(422, 'This entry would be booked in March 2026, which is locked.', 'bookLate'),
  );
  await page.shows('which is locked.');
  await page.press(/^Book it late/, 'checkbox');
  await page.press('Save Entry');
  expect(sent('corrections.enter').map(([{ bookLate }]) => bookLate)).toEqual([undefined, true]);
});

it.for([
  ['bulk-uploads', 'Batches', 'BAT-9', 'batches', aBatch({ lockedCount: 2 })],
  ['books', 'Corrections', 'COR1-000004', 'corrections', aCorrection({ inLockedMonth: true })],
] as const)(
  'in %s, what waits in a locked month is approved late, and says so first',
  async ([name, tab, reference, area, row]) => {
    const { page, sent } = await showPage(treasurer, name, { [`${area}.page`]: () => pageOf([row]) });
    await page.press(tab, 'tab');
    await page.press(`Decline ${reference}`);
    await page.lacks('This is dated in a locked month.');
    await page.press('Cancel');
    await page.press(`Approve ${reference}`);
    await page.shows('This is dated in a locked month.');
    await page.press('Approve and Book Late');
    expect(sent(`${area}.decide`)).toMatchObject([[row.id, { status: 'APPROVED', comment: '', bookLate: true }, KEY]]);
  },
);

it('an officer is shown a month before the membership in the list and in its decision', async () => {
  const early = aContribution({ beforeMembership: true, inLockedMonth: true });
  const { page, sent } = await showPage(superadmin, 'contributions', { 'contributions.page': () => pageOf([early]) });
  await page.shows('Before the membership: counts toward no loan or withdrawal');
  await page.press(`Approve ${early.referenceNumber}`);
  await page.shows(' · Before the membership');
  await page.press('Approve and Book Late');
  expect(sent('contributions.decide')).toMatchObject([[[{ bookLate: true }], KEY]]);
});

it('a member is warned of a month before their membership, and stopped at a slip', async () => {
  const { page } = await showPage(ada, 'contributions', {
    'members.get': () => aMember(),
    'contributions.paidMonthsOf': () => [],
    'wallets.of': () => [],
    'loans.outstandingOf': () => [],
    'schedules.of': () => [],
  });
  await page.press('Make Contribution');
  await page.fill('Contribution Date', '2024-03-10');
  await page.shows('March 2024 is before the membership and its first mandate began');
  await page.fill('Contribution Date', '2062-03-10');
  await page.press('Review');
  await page.shows('March 2062 is more than 10 years ahead. Check the year.');
});

it("a back-dated mandate's approval says how many months it opens, and they can be excused", async () => {
  const mandate = aMandate({ status: 'PENDING', opensMonths: 14 });
  const { page } = await showPage(superadmin, 'members', {
    'members.page': () => pageOf([aMember()]),
    'members.get': () => aMember(),
    'mandates.page': () => pageOf([mandate]),
    'contributions.outstandingOf': () => pageOf([{ month: '2026-02' }]),
    'contributions.excusedOf': () => [{ id: '2026-01', month: '2026-01', reason: 'On leave' }],
  });
  await page.press(/^View Details/);
  await page.press('Mandates', 'tab');
  await page.press(`Approve ${mandate.name}`);
  await page.shows('This mandate starts in the past, and makes 14 past months outstanding.');
  await page.press('Cancel');
  await page.press('Excuse Months');
  await page.shows('This excuses 1 outstanding month.', 'January 2026 is excusedOn leave');
});

it("an officer's paper form for a locked month says that it is booked late, and is", async () => {
  const { page, sent } = await showPage(superadmin, 'members', {
    'members.page': () => pageOf([aMember()]),
    'members.get': () => aMember(),
    'books.months': () => [aMonth(), aMonth({ month: '2026-01', locked: true })],
    'contributions.paidMonthsOf': () => [],
    'wallets.of': () => [],
    'loans.outstandingOf': () => [],
    'schedules.of': () => [],
  });
  await page.press(/^View Details/);
  await page.press('Contribution');
  await page.fill('Contribution Date', '2026-01-10');
  await page.press('Add Month');
  await page.press('Review');
  await page.shows('January 2026 is locked, so this is booked late, on the first open day.');
  await page.press('Confirm & Send');
  expect(sent('contributions.submit')[0][0].map(({ bookLate }) => bookLate)).toEqual([true, undefined]);
});
