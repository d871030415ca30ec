import { screen, within } from '@testing-library/react';
import { describe, expect, it } from 'vitest';
import { lastOn } from '../../support/application';
import { aContribution, ada, aMandate, aMember, aRole, aUser, pageOf } from '../../support/samples';
import { showApp } from '../harness/showApp';
import { factShown, namesOf, rowsShown, tabsOf } from '../harness/tables';

const showMember = (change: object, first: string, replies = {}) => {
  const user = aUser({ members: [aMember(change)] });
  return showApp(user, lastOn(user, first), replies);
};

it("the member's dashboard shows exact balances and the account's status", async () => {
  const { page } = await showMember({}, 'dashboard');
  await page.shows('Welcome, Ada', 'COOP0001');
  const balances = {
    Savings: '₦1,250,000.15',
    Investment: '₦30,000.00',
    Cleared: '₦1,280,000.15',
    Uncleared: '₦20,000.00',
  };
  for (const [name, amount] of Object.entries(balances)) {
    expect(screen.getByLabelText(`${name} Balance`)).toHaveTextContent(amount);
  }
  expect(['Membership', 'Loan Status', 'Can Invest', 'Profile Suspended'].map(factShown)).toEqual([
    'Approved',
    'No Outstanding Loans',
    'Yes',
    'No',
  ]);
});

describe('the member shell', () => {
  it('shows a banner while its count is above zero, until it is dismissed', async () => {
    const OUTSTANDING = 'You have 2 outstanding contribution(s) that require your attention.';
    const { page } = await showMember({}, 'dashboard', { 'contributions.countOutstandingOf': () => 2 });
    await page.shows(OUTSTANDING);
    await page.lacks('still under review');
    await page.press('Dismiss');
    await page.lacks(OUTSTANDING);
  });

  it('has one line in place of the banners on any other page, which leads to them', async () => {
    const counts = { 'contributions.countOutstandingOf': () => 2, 'contributions.countPendingOf': () => 4 };
    const { page } = await showMember({}, 'wallets', counts);
    await page.lacks('require your attention', 'to guarantee');
    await page.press(/^2 overdue · 4 in review/);
    await page.shows('require your attention', 'still under review');
  });

  it('leaves a suspended member only the profile', async () => {
    const { page } = await showMember({ suspended: true }, 'mandates');
    await page.shows('Account Suspended');
    const entries = within(screen.getAllByRole('navigation', { name: 'Main' })[0]).getAllByRole('button');
    expect(entries.filter((entry) => !entry.disabled).map(({ textContent }) => textContent)).toEqual([
      'Profile',
      'Logout',
    ]);
    await page.press('Open menu');
    await page.shows('Your account is currently suspended. Please contact an administrator.');
    await page.press('Profile');
    expect([factShown('Username'), factShown('Joined')]).toEqual(['ada', 'Nov 3, 2025']);
  });

  it('tells a closing member so, and takes no contribution', async () => {
    const { page } = await showMember({ closureStatus: 'REQUEST_ACCOUNT_CLOSE' }, 'contributions');
    await page.shows(
      'Account Closure Pending',
      'Your request to close this account is under review. Most actions are disabled during this time.',
    );
    expect(await page.isEnabled('Make Contribution')).toBe(false);
  });
});

it('the history merges extra savings into their contribution as a Fund line, and totals what was sent with it', async () => {
  const approved = { contributionStatus: 'APPROVED' };
  const repayments = [
    { referenceNumber: 'REP-1', paymentAmount: 1000, repaymentStatus: 'APPROVED' },
    { referenceNumber: 'REP-2', paymentAmount: 700, repaymentStatus: 'DECLINED' },
  ];
  const extra = aContribution({ ...approved, id: 102, refund: true, amountContributed: 5000.15 });
  await showMember({}, 'contributions', {
    'contributions.pageOf': () => pageOf([extra, aContribution({ ...approved, repayments })]),
  });
  expect(rowsShown()).toMatchObject([
    {
      Reference: 'CON-101',
      'Total Amount':
        '₦26,000.15₦20,000.00 Contribution+ ₦5,000.15 Fund+ ₦1,000.00 Loan Repayment+ ₦700.00 Loan Repayment (declined)',
      Breakdown: 'Saved: ₦10,000.00Invested: ₦10,000.00',
      Date: 'Mar 1, 2026',
      Status: 'Approved',
    },
  ]);
});

it('Outstanding pays the ticked months oldest first, whichever pages the server lists them on', async () => {
  const pages = [['2026-02', '2026-01'], ['2025-12']];
  const { page } = await showMember({}, 'contributions', {
    'contributions.outstandingOf': (_code, { page: number }) =>
      pageOf(
        pages[number - 1].map((month) => ({ month, amount: 20_000 })),
        { last_page: 2 },
      ),
  });
  await page.press('Outstanding', 'tab');
  await page.press('January 2026', 'checkbox');
  await page.shows('Chosen₦40,000.00');
  await page.press('Pay 2 Months');
  expect(tabsOf('Months')).toEqual(['Dec 2025', 'Feb 2026']);
});

describe('Mandates', () => {
  it('labels each mandate, and offers neither Add nor Edit without mandates:create', async () => {
    const mandates = [
      aMandate({ id: 1, status: 'PENDING' }),
      aMandate({ id: 2 }),
      aMandate({ id: 3, status: 'DECLINED', active: false }),
      aMandate({ id: 4, active: false, discontinuedDate: '2026-02-01' }),
    ];
    const user = aUser({ roles: [aRole('member', [])], members: [aMember({ mandates })] });
    const { page } = await showApp(user, lastOn(user, 'mandates'));
    expect(namesOf('article')).toEqual(
      [/Pending Approval/, /Active.*₦20,000\.00.*Jan 1, 2026/, /Declined/, /Inactive.*Feb 1, 2026/].map((text) =>
        expect.stringMatching(text),
      ),
    );
    await page.lacks('Add Mandate', 'View / Edit');
  });

  it('creates one from six preset amounts, with more on request', async () => {
    const { page, sent, answer } = await showApp(ada, lastOn(ada, 'mandates'));
    await page.press('Add Mandate');
    await page.shows('Create New Mandate', '₦30,000');
    await page.lacks('₦35,000');
    await page.press('₦30,000');
    await page.press('Create Mandate');
    expect(namesOf('alert')).toEqual(['Please fill in all fields with valid values.']);
    await page.fill('Mandate Name', 'School fees');
    await page.press('Create Mandate');
    expect(sent('mandates.create')).toMatchObject([
      [{ name: 'School fees', amount: 30_000, startDate: '15-03-2026' }, 'key-1'],
    ]);
    await answer('mandates.create');
    await page.lacks('Create New Mandate');

    await page.press('View / Edit');
    await page.holds('Amount', '20,000');
    await page.press('Show More');
    await page.shows('₦35,000', '₦500,000');
  });
});
