import { screen } from '@testing-library/react';
import { describe, expect, it } from 'vitest';
import { aNotification, OUR_SETTINGS, SETTINGS, SUMMARIES } from '../../support/office';
import {
  aContribution,
  ada,
  admin,
  officerWith,
  OFFLINE,
  pageOf,
  refusal,
  secretary,
  superadmin,
  UNREACHABLE,
} from '../../support/samples';
import { happens } from '../harness/page';
import { showPage } from '../harness/showApp';
import { namesOf, rowsShown } from '../harness/tables';

describe('Dashboard Overview', () => {
  it('shows compact figures with the exact ones under them, and each card opens its section', async () => {
    const { page } = await showPage(secretary, 'dashboard');
    await page.shows(
      '1,250 users',
      '₦1.23M90 approved: ₦1,234,567.89',
      '₦2.50B',
      '₦33,333.33',
      'No recent activities found.',
    );
    await page.press(/^Loans Summary/);
    await page.shows('No loans found.');
  });

  it('tells its failures in one banner, and shows the rest', async () => {
    const { page, fail, world } = await showPage(secretary, 'dashboard', {
      'office.summary': (name) => (name === 'users' ? SUMMARIES.users : Promise.reject(OFFLINE)),
      'office.activities': null,
    });
    await fail('office.activities', OFFLINE);
    expect(namesOf('alert')).toEqual([
      `Could not load summary cards. Could not load recent activities. ${UNREACHABLE}Retry`,
    ]);
    await page.shows('1,250 users', 'No contributions found.');
    world.network.always('office.summary', (name) => SUMMARIES[name]);
    await page.press('Retry');
    await page.shows('₦1.23M');
    expect(namesOf('alert')).toEqual([]);
  });
});

describe('System Configuration', () => {
  const SIX = ['Loan Policy', 'Membership', 'Contributions', 'Mandates', 'Withdrawals', 'Loan Defaulter'];

  it('has six tabs on a base server, and cannot be saved without configurations:update', async () => {
    const { page } = await showPage(officerWith('configurations:view'), 'configurations', {
      'office.settings': () => SETTINGS,
    });
    expect(namesOf('tab')).toEqual(SIX);
    expect([
      await page.count('button', 'Save Changes'),
      await page.isEnabled('Number of Guarantors', 'textbox'),
    ]).toEqual([0, false]);
  });

  it('says that SMS is not set up, and leads to a refusal on another tab', async () => {
    const { page, fail } = await showPage(superadmin, 'configurations', { 'office.settings': () => OUR_SETTINGS });
    await page.fill('Tenor of Loan (Months)', '0');
    await page.press('Contributions', 'tab');
    await page.shows('SMS is not set up on this server');
    await page.press('Save Changes');
    await fail('office.saveSettings', refusal(422, 'A tenor of 0 cannot work.', 'loanPolicy.tenorOfLoan'));
    await page.press('Show');
    await page.shows('A tenor of 0 cannot work.');
    await page.holds('Tenor of Loan (Months)', '0');
  });

  it('says when the server has none', async () => {
    const { page } = await showPage(superadmin, 'configurations', { 'office.settings': () => null });
    await page.shows('No configuration data found on the server.', 'No configuration data to display.');
  });
});

it.for([
  [admin, ['All', 'Admins', 'Secretaries', 'Auditors'], 1],
  [superadmin, ['All', 'Admins', 'Secretaries', 'Super Admins', 'Auditors'], 2],
] as const)('Administrator Accounts shows superadmins to a superadmin alone (%#)', async ([user, tabs, rows]) => {
  await showPage(user, 'admins', { 'users.page': () => pageOf([superadmin, secretary]) });
  expect([namesOf('tab'), rowsShown().length]).toEqual([tabs, rows]);
});

it('User Approval verifies many at once', async () => {
  const { page, sent } = await showPage(admin, 'approval', { 'users.unverified': () => [ada, secretary] });
  await page.press(/^Select all/, 'checkbox');
  await page.press('Verify (2)');
  await page.press('Verify');
  expect(sent('access.verifyMany')).toEqual([[[7, 3], expect.any(String)]]);
});

it('the Audit Log shows old and new values, and offers no way to change them', async () => {
  const record = {
    id: 1,
    recordedAt: '2026-03-01T12:00:00',
    description: 'Changed the configuration',
    actor: '<b>Ade</b>',
    subject: null,
    changes: [{ field: 'Tenor', from: '12', to: '18' }],
  };
  await showPage(superadmin, 'audit-log', { 'office.auditLog': () => pageOf([record]) });
  expect(rowsShown()).toEqual([
    { What: 'Changed the configuration', Who: '<b>Ade</b>', When: 'Mar 1, 2026, 12:00 PM', Details: 'Tenor: 12 → 18' },
  ]);
  expect(screen.getByRole('table').querySelector('button, input')).toBeNull();
});

it('the Audit Log is filtered by member, officer, action and dates, and by none again', async () => {
  const { page, world, sent } = await showPage(superadmin, 'audit-log', {
    'office.auditLog': () => pageOf([]),
    'office.auditChoices': () => ({
      officers: [{ id: 7, firstName: 'Hauwa', lastName: 'Sani', username: 'hauwa' }],
      actions: [{ action: 'loans.decide', label: 'Loans: decide' }],
    }),
  });
  const asked = async () => {
    await happens(() => world.timers.increment(500));
    return sent('office.auditLog').at(-1)[0];
  };
  await page.fill('Membership Code', 'COOP001');
  await page.choose('Officer', 'Hauwa Sani (hauwa)');
  await page.choose('Action', 'Loans: decide');
  await page.fill('From', '2026-03-01');
  await page.fill('To', '2026-03-31');
  const rest = { page: 1, per_page: 25, membershipCode: 'COOP001', startDate: '2026-03-01', endDate: '2026-03-31' };
  expect(await asked()).toEqual({ ...rest, officerId: '7', action: 'loans.decide' });
  await page.choose('Officer', 'Anyone');
  await page.choose('Action', 'Any');
  expect(await asked()).toEqual(rest);
});

describe("the top bar's search", () => {
  const FIND = 'Find a member or reference';
  const hitOf = (id: string) => ({
    id,
    kind: 'LOAN',
    title: id,
    detail: 'Ada Okafor',
    target: { page: 'loans', search: id, tab: null },
  });
  async function typed() {
    const app = await showPage(admin, 'profile', { 'office.search': () => ['LN-1', 'LN-12'].map(hitOf) });
    await app.page.fill(FIND, 'ln-1');
    return app;
  }

  it("opens the result's page, filtered to it", async () => {
    const { page, world, sent } = await typed();
    await happens(() => world.timers.increment(500));
    await page.press(/^LN-12/);
    expect(sent('loans.page')).toMatchObject([[{ search: 'LN-12' }]]);
    await page.holds(FIND, '');
  });

  it('searches at once on Enter, and opens the first result on the next', async () => {
    const { page, sent } = await typed();
    await page.key('Enter');
    expect([await page.count('list', 'Results'), sent('loans.page')]).toEqual([1, []]);
    await page.key('Enter');
    expect(sent('loans.page')).toMatchObject([[{ search: 'LN-1' }]]);
    expect(await page.count('list', 'Results')).toBe(0);
  });

  it('closes its results on Escape and on a press elsewhere, but not as the focus moves into them', async () => {
    const { page } = await typed();
    for (const leave of [() => page.key('Escape'), () => page.press('My Profile', 'heading')]) {
      await page.fill(FIND, 'ln-1');
      await page.key('Enter');
      await happens(() => screen.getByRole('button', { name: /^LN-12/ }).focus());
      expect(await page.count('list', 'Results')).toBe(1);
      await leave();
      expect(await page.count('list', 'Results')).toBe(0);
    }
  });
});

it("a member's bell lists notifications as text, marks them read, and leads on", async () => {
  const { page, sent } = await showPage(ada, 'dashboard', {
    'notifications.countUnread': () => 1,
    'notifications.latest': () => [aNotification()],
  });
  await page.press('Show notifications, 1 unread');
  await page.shows('LN-1 was approved for <b>₦100,000.00</b>.');
  expect(sent('notifications.markRead')).toEqual([['COOP0001', 41, 41]]);
  await page.press(/^Your loan request was approved/);
  await page.shows('No one has asked you to guarantee a loan.');
});

it('a proof that pays several records says what they come to', async () => {
  const { page } = await showPage(secretary, 'contributions', {
    'contributions.page': () => pageOf([aContribution({ evidenceTotal: 38_000 })]),
  });
  await page.press('View proof of CON-101');
  await page.shows('CON-101, ₦20,000.00. The payments that carry this proof come to ₦38,000.00.');
});
