// Each list and resource: its first request, and what it says when that fails.
import { describe, expect, it } from 'vitest';
import { contributionHistory } from '../../../src/machines/member/contributions';
import { ownProfile } from '../../../src/machines/member/ownProfile';
import { unverifiedUsers } from '../../../src/machines/staff/approval';
import { contributionList } from '../../../src/machines/staff/contributions';
import { recentContributions } from '../../../src/machines/staff/dashboard';
import { mandateList, memberList, memberSummary } from '../../../src/machines/staff/members';
import { userCategories, userList, userRecord } from '../../../src/machines/staff/users';
import {
  aContribution,
  ada,
  admin,
  aMember,
  aRole,
  aUser,
  inOffice,
  inPortal,
  OFFLINE,
  pageOf,
  superadmin,
} from '../../support/samples';
import { open } from '../harness/configuration';

const officer = inOffice(admin);
const member = inPortal(ada, 1);
const firstTen = (sort: string) => ({ page: 1, per_page: 10, sort });

it.for([
  {
    name: 'contributionHistory',
    start: () => open(contributionHistory, member),
    request: ['contributions.pageOf', 'FARM0009', firstTen('contributionDate')],
    failure: 'Failed to fetch contribution history.',
  },
  {
    name: 'ownProfile',
    start: () => open(ownProfile, member),
    request: ['members.get', 'FARM0009'],
    failure: 'Could not load member details.',
  },
  {
    name: 'unverifiedUsers',
    start: () => open(unverifiedUsers, officer),
    request: ['users.unverified'],
    failure: 'Failed to fetch users awaiting approval.',
  },
  {
    name: 'contributionList',
    start: () => open(contributionList, officer),
    request: ['contributions.page', firstTen('contributionDate')],
    failure: 'Failed to fetch contributions.',
  },
  {
    name: 'recentContributions',
    start: () => open(recentContributions, officer),
    request: ['contributions.page', { page: 1, per_page: 5 }],
    failure: 'Could not load recent contributions.',
  },
  {
    name: 'memberList',
    start: () => open(memberList, officer),
    request: ['members.page', firstTen('firstName')],
    failure: 'Failed to fetch members.',
  },
  {
    name: 'memberSummary',
    start: () => open(memberSummary, officer, aMember()),
    request: ['members.get', 'COOP0001'],
    failure: 'Could not load member details.',
  },
  {
    name: 'mandateList',
    start: () => open(mandateList, officer, aMember()),
    request: ['mandates.page', 'COOP0001', { page: 1, per_page: 3 }],
    failure: 'Could not load member details.',
  },
  {
    name: 'userList',
    start: () => open(userList, officer),
    request: ['users.page', { ...firstTen('firstName'), role: 'member' }],
    failure: 'Failed to fetch users.',
  },
  {
    name: 'userRecord',
    start: () => open(userRecord, officer, ada),
    request: ['users.get', 7],
    failure: 'Could not load user details.',
  },
])('$name makes its request, and fails with $failure', async ({ start, request, failure }) => {
  const read = start();
  expect(read.requests()).toEqual([request]);
  await read.fail(request[0] as string, OFFLINE);
  expect(read.context().failure).toEqual({ message: failure });
});

describe('contributionList', () => {
  const rows = [
    aContribution({ id: 1 }),
    aContribution({ id: 2, contributionStatus: 'APPROVED' }),
    aContribution({ id: 3, contributionStatus: 'DECLINED' }),
    aContribution({ id: 4, membershipCode: 'COOP0005' }),
  ];

  it("selects only pending rows, and not the officer's own", async () => {
    const list = open(contributionList, officer);
    await list.answer('contributions.page', pageOf(rows));
    list.actor.send({ type: 'all.toggle' });
    expect(list.context().selected).toEqual([rows[0]]);
  });

  it('selects nothing without contributions:update', async () => {
    const list = open(contributionList, inOffice(aUser({ members: [], roles: [aRole('secretary', [])] })));
    await list.answer('contributions.page', pageOf(rows));
    expect(list.context().selectable).toEqual([]);
  });
});

it.for([
  { name: 'contributionList', machine: contributionList, call: 'contributions.page', sort: 'contributionDate' },
  { name: 'memberList', machine: memberList, call: 'members.page', sort: 'firstName' },
])("$name opens on a banner's filter, which Reset clears", ({ machine, call, sort }) => {
  const list = open(machine, officer, { status: 'PENDING' });
  list.actor.send({ type: 'reset' });
  expect(list.sent(call)).toEqual([[{ ...firstTen(sort), status: 'PENDING' }], [firstTen(sort)]]);
});

describe('userList', () => {
  it('stays in its category on Reset', () => {
    const list = open(userList, officer);
    list.actor.send({ type: 'filter.change', filters: { role: 'secretary', sort: 'username' } });
    list.actor.send({ type: 'reset' });
    expect(list.sent('users.page').at(-1)).toEqual([{ ...firstTen('firstName'), role: 'secretary' }]);
  });

  it('offers the Admin and Super Admin categories to a superadmin alone', () => {
    expect(userCategories(officer)).toEqual(['member', 'secretary']);
    expect(userCategories(inOffice(superadmin))).toEqual(['member', 'secretary', 'admin', 'superadmin']);
  });
});

it('userRecord fails on a reply with no user', async () => {
  const record = open(userRecord, officer, ada);
  await record.answer('users.get', undefined);
  expect(record.context().failure).toEqual({ message: 'Could not load user details.', detail: 'User not found.' });
});

it('recentContributions asks nothing without contributions:view', () => {
  expect(open(recentContributions, inOffice(aUser({ roles: [aRole('secretary', [])] }))).requests()).toEqual([]);
});
