import { screen, within } from '@testing-library/react';
import { describe, expect, it } from 'vitest';
import {
  aContribution,
  ada,
  admin,
  aMandate,
  aMember,
  aRole,
  officerWith,
  pageOf,
  refusal,
  secretary,
  superadmin,
} from '../../support/samples';
import { aRunningLoan } from '../../support/requests';
import { showPage } from '../harness/showApp';
import { factShown, namesOf, rowsShown } from '../harness/tables';

it.for([
  [
    'a superadmin',
    superadmin,
    [
      'Dashboard',
      'Desk',
      'Contributions',
      'Loans',
      'Repayments',
      'Arrears',
      'Goods',
      'Admins',
      'Users',
      'Members',
      'Approval',
      'Investment',
      'Withdrawal',
      'Wallets',
      'Payouts',
      'Bank',
      'Financial Reports',
      'Books',
      'Profit Sharing',
      'Configurations',
      'Bulk Uploads',
      'Audit Log',
    ],
  ],
  ['an officer with members:view alone', officerWith('members:view'), ['Dashboard', 'Desk', 'Members']],
] as const)('the sidebar of %s lists what they may open', async ([, user, entries]) => {
  await showPage(user, 'profile');
  const sidebar = within(screen.getAllByRole('navigation', { name: 'Main' })[0]);
  expect(sidebar.getAllByRole('button').map(({ textContent }) => textContent)).toEqual(entries);
});

it("the dashboard greets the officer, and its banner opens what's pending", async () => {
  const { page } = await showPage(secretary, 'dashboard', { 'contributions.countPending': () => 3 });
  await page.shows('Dashboard Overview', 'Ngozi', 'You have 3 contribution(s) that require your attention.');
  await page.press('View');
  await page.holds('Status', 'PENDING');
});

describe('Contributions', () => {
  const rows = [
    aContribution(),
    aContribution({ id: 102, referenceNumber: 'CON-102', refund: true, amountContributed: 5000.15 }),
    aContribution({
      id: 103,
      referenceNumber: 'CON-103',
      contributionDate: '2026-02-01',
      contributionStatus: 'APPROVED',
    }),
  ];
  const replies = { 'contributions.page': () => pageOf(rows) };

  it('shows the rows and their proof, and no way to decide, without contributions:update', async () => {
    const { page } = await showPage(officerWith('contributions:view'), 'contributions', replies);
    expect(namesOf('columnheader')).toEqual(['Reference', 'Type', 'Amount', 'Breakdown', 'Date', 'Status', 'Proof']);
    expect(rowsShown()).toMatchObject([
      { Type: 'Contribution', Amount: '₦20,000.00', Date: 'Mar 1, 2026', Status: 'Pending' },
      { Type: 'Extra Savings', Amount: '₦5,000.15' },
      { Status: 'Approved' },
    ]);
    expect([await page.count('checkbox'), await page.count('button', /^(Approve|Decline)/)]).toEqual([0, 0]);
    await page.press('View proof of CON-101');
    expect(screen.getByAltText(/^Proof of payment/)).toHaveAttribute('src', '/v1/files/teller');
  });

  it('approves the pending rows in bulk, and says so only after the server has', async () => {
    const { page, sent, answer } = await showPage(secretary, 'contributions', replies);
    expect(await page.isEnabled('Approve (0)')).toBe(false);
    await page.press(/^Select all/, 'checkbox');
    await page.press('Approve (2)');
    await page.shows('Total₦25,000.15');
    await page.press('Approve');
    expect(sent('contributions.decide')[0][0]).toMatchObject([
      { contributionReferenceNumber: 'CON-101', contributionStatus: 'APPROVED' },
      { contributionReferenceNumber: 'CON-102', contributionStatus: 'APPROVED' },
    ]);
    await page.lacks('2 contributions approved.');
    await answer('contributions.decide');
    await page.shows('2 contributions approved.');
  });

  it('declines one row with a comment, which a refusal keeps', async () => {
    const { page, sent, fail, world } = await showPage(secretary, 'contributions', replies);
    await page.press('Decline CON-102');
    await page.fill('Comment (Required)', 'Unreadable');
    await page.press('Decline');
    expect(sent('contributions.decide')[0][0]).toEqual([
      { contributionReferenceNumber: 'CON-102', contributionStatus: 'DECLINED', comment: 'Unreadable' },
    ]);
    await fail('contributions.decide', refusal(422, 'The comment is too long.'));
    expect(namesOf('alert')).toEqual(['The comment is too long.']);
    await page.holds('Comment (Required)', 'Unreadable');
    await page.press('Decline');
    const approved = aContribution({ referenceNumber: 'CON-102', contributionStatus: 'APPROVED' });
    world.network.always('contributions.page', () => pageOf([approved]));
    await fail('contributions.decide', refusal(409, 'CON-102 has been decided.'));
    expect(namesOf('alert')).toEqual(['CON-102 has been decided.']);
    expect(await page.count('button', /^(Approve|Decline)$/)).toBe(0);
    expect(document.querySelector('[aria-label=Payments]').textContent).toMatch(/CON-102Approved$/i);
  });
});

describe('Users', () => {
  const replies = { 'users.page': () => pageOf([ada]), 'users.roles': () => [aRole('admin'), aRole('secretary')] };
  const usersFor = (officer) => ({ ...replies, 'users.get': (id) => (id === ada.id ? ada : officer) });

  it('offers a secretary no senior category, and neither Add User nor Edit Profile', async () => {
    const { page } = await showPage(secretary, 'users', usersFor(secretary));
    expect(namesOf('tab')).toEqual(['Member', 'Secretary', 'Auditor']);
    expect(namesOf('columnheader')).toEqual(['Name', 'Contact', 'Role', 'Status', 'Action']);
    await page.press('View Details of Ada Okafor');
    expect(factShown('Username')).toBe('ada');
    await page.press('Membership', 'tab');
    await page.shows('COOP0001', 'FARM0009');
    await page.lacks('Add User', 'Edit Profile');
  });

  it('lets a superadmin add an admin', async () => {
    const { page, sent } = await showPage(superadmin, 'users', replies);
    expect(namesOf('tab')).toEqual(['Member', 'Secretary', 'Admin', 'Super Admin', 'Auditor']);
    await page.press('Admin', 'tab');
    await page.press('Add User');
    const fields = {
      firstName: ['First Name', 'Bisi'],
      lastName: ['Last Name', 'Adeyemi'],
      username: ['Username', 'bisi'],
      emailAddress: ['Email Address', 'bisi@example.com'],
      phoneNumber: ['Phone Number', '08031234567'],
      password: ['Password', 'long-enough'],
    };
    for (const [label, text] of Object.values(fields)) await page.fill(label, text);
    await page.press('Secretary', 'checkbox');
    await page.press('Create User');
    const typed = Object.fromEntries(Object.entries(fields).map(([name, [, text]]) => [name, text]));
    expect(sent('users.register')).toEqual([[{ ...typed, roleNames: ['admin', 'secretary'] }, 'key-1']]);
  });

  it('says why Manage Access was refused', async () => {
    const offered = { 'users.roles': () => [], 'access.permissions': () => [] };
    const { page, fail } = await showPage(admin, 'users', { ...usersFor(admin), ...offered });
    await page.press('View Details of Ada Okafor');
    await page.press('Manage Roles');
    await page.press('Save Changes');
    await fail('access.change', refusal(422, 'Ada Okafor would have no role left.', 'roleIds'));
    await page.shows('Ada Okafor would have no role left.');
  });

  it('offers a plain member no permission until a staff role is ticked', async () => {
    const { page } = await showPage(superadmin, 'users', {
      ...usersFor(superadmin),
      'users.roles': () => [aRole('secretary')],
      'access.permissions': () => aRole('admin', ['loans:view', 'loans:update']).permissions,
    });
    await page.press('View Details of Ada Okafor');
    await page.press('Manage Roles');
    await page.press('Permissions', 'tab');
    await page.shows('Permissions are for staff. Choose a staff role first.');
    expect(await page.count('checkbox')).toBe(0);
    await page.press('Roles', 'tab');
    await page.press('Secretary', 'checkbox');
    await page.press('Permissions', 'tab');
    expect([await page.count('checkbox'), await page.count('checkbox', /^loans:update/)]).toEqual([1, 1]);
  });

  it('leads to Edit User Profile, where only the names can change, and back', async () => {
    const { page, sent, answer } = await showPage(admin, 'users', usersFor(admin));
    await page.press('View Details of Ada Okafor');
    await page.press('Edit Profile');
    for (const label of ['Email Address', 'Phone Number']) expect(screen.getByLabelText(label)).toBeDisabled();
    await page.holds('First Name', 'Ada');
    await page.fill('Last Name', 'Eze');
    await page.press('Save Changes');
    expect(sent('users.updateProfile')).toMatchObject([[{ id: 7, firstName: 'Ada', lastName: 'Eze' }, 'key-1']]);
    await answer('users.updateProfile');
    await page.shows('Profile updated successfully!', 'Add User');
  });
});

describe('Member Details', () => {
  async function openDetails(officer, mandates) {
    const app = await showPage(officer, 'members', {
      'members.page': () => pageOf([aMember()]),
      'members.get': () => aMember(),
      'mandates.page': () => pageOf(mandates),
    });
    await app.page.press('View Details of Ada Okafor');
    return app;
  }
  const mandates = [aMandate({ id: 32, name: 'Raise', status: 'PENDING' }), aMandate()];

  it('has a summary, and says when there are no mandates', async () => {
    const { page } = await openDetails(secretary, []);
    expect(['Status', 'Savings Balance'].map(factShown)).toEqual(['Active', '₦1,250,000.15']);
    await page.press('Mandates', 'tab');
    await page.shows('This member has no contribution mandates.');
  });

  it('approves a pending mandate, and no other', async () => {
    const { page, sent, answer } = await openDetails(secretary, mandates);
    await page.press('Mandates', 'tab');
    expect(await page.count('button', /^Approve/)).toBe(1);
    await page.press('Approve Raise');
    await page.press('Approve');
    await answer('mandates.approve');
    expect(sent('mandates.approve')).toEqual([
      [32, { comment: '', expected: { amount: mandates[0].amount, startDate: mandates[0].startDate } }, 'key-1'],
    ]);
    await page.shows('Mandate approved successfully!', 'Member Details');
  });

  it('offers no decision without mandates:update', async () => {
    const { page } = await openDetails(officerWith('members:view'), mandates);
    await page.press('Mandates', 'tab');
    await page.shows('Raise');
    expect(await page.count('button', /^(Approve|Decline)/)).toBe(0);
  });
});

it('a loan approved in part shows the approved amount, on the dashboard and in the list', async () => {
  const activity = {
    id: 'LN-1',
    amount: 50_000,
    approvedAmount: 20_000,
    requestBy: ada,
    requestStatus: 'APPROVED',
    requestedDate: '2026-03-01T09:00:00Z',
  };
  const { page } = await showPage(admin, 'dashboard', {
    'office.activities': () => pageOf([activity]),
    'loans.page': () => pageOf([aRunningLoan({ requestAmount: 50_000, approvedLoanAmount: 20_000 })]),
  });
  await page.shows('₦20,000.00of ₦50,000.00Approved');
  await page.press('Loans');
  await page.shows('₦50,000.00₦20,000.00 approved');
});
