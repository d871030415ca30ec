// Each list and resource: its first request, and what it says when that fails.
import { describe, expect, it } from 'vitest';
import { changeHistory } from '../../../src/machines/loanChanges/history';
import { contributionHistory } from '../../../src/machines/member/contributions';
import { memberDashboard } from '../../../src/machines/member/dashboard';
import { openOffers } from '../../../src/machines/member/goods';
import { ownGuarantees, ownLoans } from '../../../src/machines/member/loans';
import { ownProfile } from '../../../src/machines/member/ownProfile';
import { ownSchedules } from '../../../src/machines/member/schedules';
import { ownWallets } from '../../../src/machines/member/wallets';
import { withdrawalHistory } from '../../../src/machines/member/withdrawals';
import { repaymentHistory } from '../../../src/machines/repaymentHistory';
import { unverifiedUsers } from '../../../src/machines/staff/approval';
import { batchList, batchRecords } from '../../../src/machines/staff/batches';
import { investmentList } from '../../../src/machines/staff/investments';
import { contributionList } from '../../../src/machines/staff/contributions';
import { offerList, offerRecord } from '../../../src/machines/staff/goods';
import { loanKindList } from '../../../src/machines/staff/loanKinds';
import { loanList, loanRecord } from '../../../src/machines/staff/loans';
import { mandateList, memberList, memberSummary } from '../../../src/machines/staff/members';
import { walletsOfMember } from '../../../src/machines/staff/paperWallets';
import { repaymentList } from '../../../src/machines/staff/repayments';
import { userCategories, userList, userRecord } from '../../../src/machines/staff/users';
import { walletList } from '../../../src/machines/staff/wallets';
import { withdrawalList } from '../../../src/machines/staff/withdrawals';
import { walletHistory } from '../../../src/machines/walletHistory';
import { aBatch } from '../../support/batches';
import { anOffer } from '../../support/credit';
import { aLoan, aWallet } from '../../support/requests';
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
  UNREACHABLE,
} from '../../support/samples';
import { createWorld } from '../../../tools/harness/world';
import { open } from '../harness/configuration';

const officer = inOffice(admin);
const member = inPortal(ada, 1);
const firstTen = (sort: string) => ({ page: 1, per_page: 10, sort });

it.for([
  {
    name: 'investmentList',
    start: () => open(investmentList, officer),
    request: ['investments.page', firstTen('investmentName')],
    failure: 'Failed to fetch investments. This feature might be under development.',
  },
  {
    name: 'batchList',
    start: () => open(batchList, officer, { status: 'PENDING' }),
    request: ['batches.page', { page: 1, per_page: 10, status: 'PENDING' }],
    failure: 'Failed to fetch batches.',
  },
  {
    name: 'walletsOfMember',
    start: () => open(walletsOfMember, officer, { member: aMember() }),
    request: ['wallets.of', 'COOP0001'],
    failure: 'Failed to fetch wallets.',
  },
  {
    name: 'batchRecords',
    start: () => open(batchRecords, officer, aBatch()),
    request: ['batches.recordsOf', 9, { page: 1, per_page: 10 }],
    failure: 'Failed to fetch the records of this batch.',
  },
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
  {
    name: 'memberDashboard',
    start: () => open(memberDashboard, member),
    request: ['members.overview', 'FARM0009'],
    failure: 'Could not load member details.',
  },
  {
    name: 'ownSchedules',
    start: () => open(ownSchedules, member),
    request: ['schedules.of', 'FARM0009'],
    failure: 'Failed to fetch scheduled contributions.',
  },
  {
    name: 'ownLoans',
    start: () => open(ownLoans, member),
    request: ['loans.pageOf', 'FARM0009', { page: 1, per_page: 10 }],
    failure: 'Failed to fetch loans.',
  },
  {
    name: 'ownGuarantees',
    start: () => open(ownGuarantees, member),
    request: ['loans.guaranteesOf', 'FARM0009'],
    failure: 'Failed to fetch guarantees.',
  },
  {
    name: 'repaymentHistory',
    start: () => open(repaymentHistory, member, aLoan()),
    request: ['repayments.ofLoan', 'LN-1'],
    failure: 'Could not load repayment history.',
  },
  {
    name: 'withdrawalHistory',
    start: () => open(withdrawalHistory, member),
    request: ['withdrawals.pageOf', 'FARM0009', { page: 1, per_page: 10 }],
    failure: 'Failed to fetch withdrawal history.',
  },
  {
    name: 'ownWallets',
    start: () => open(ownWallets, member),
    request: ['wallets.of', 'FARM0009'],
    failure: 'Failed to fetch wallets.',
  },
  {
    name: 'walletHistory',
    start: () => open(walletHistory, member, aWallet()),
    request: ['wallets.transactions', 'WAL-1', { page: 1, per_page: 5 }],
    failure: 'Could not load transaction history.',
  },
  {
    name: 'loanList',
    start: () => open(loanList, officer),
    request: ['loans.page', firstTen('loanReferenceNumber')],
    failure: 'Failed to fetch loans.',
  },
  {
    name: 'loanRecord',
    start: () => open(loanRecord, officer, aLoan()),
    request: ['loans.get', 'LN-1'],
    failure: 'Could not load loan details.',
  },
  {
    name: 'repaymentList',
    start: () => open(repaymentList, officer),
    request: ['repayments.page', { page: 1, per_page: 100, sort: 'referenceNumber' }],
    failure: 'Failed to fetch repayments.',
  },
  {
    name: 'withdrawalList',
    start: () => open(withdrawalList, officer),
    request: ['withdrawals.page', firstTen('withdrawalReferenceNumber')],
    failure: 'Failed to fetch withdrawal requests.',
  },
  {
    name: 'walletList',
    start: () => open(walletList, officer),
    request: ['wallets.page', firstTen('firstName')],
    failure: 'Failed to fetch wallets.',
  },
  {
    name: 'changeHistory',
    start: () => open(changeHistory, member, aLoan()),
    request: ['loanChanges.of', 'LN-1'],
    failure: 'Could not load the changes.',
  },
  {
    name: 'openOffers',
    start: () => open(openOffers, member),
    request: ['goods.openTo', 'FARM0009'],
    failure: 'Could not load the offers.',
  },
  {
    name: 'offerList',
    start: () => open(offerList, officer, { search: 'OFR-3' }),
    request: ['goods.page', { page: 1, per_page: 10, search: 'OFR-3' }],
    failure: 'Could not load the offers.',
  },
  {
    name: 'offerRecord',
    start: () => open(offerRecord, officer, anOffer()),
    request: ['goods.get', 3],
    failure: 'Could not load the offer.',
  },
  {
    name: 'loanKindList',
    start: () => open(loanKindList, officer),
    request: ['office.settings'],
    failure: 'Could not load the kinds of loan.',
  },
])('$name makes its request, and fails with $failure', async ({ start, request, failure }) => {
  const read = start();
  expect(read.requests()).toEqual([request]);
  await read.fail(request[0] as string, OFFLINE);
  expect(read.context().failure).toEqual({ message: failure, detail: UNREACHABLE });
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
  { name: 'repaymentList', machine: repaymentList, call: 'repayments.page', sort: 'referenceNumber', per_page: 100 },
  { name: 'withdrawalList', machine: withdrawalList, call: 'withdrawals.page', sort: 'withdrawalReferenceNumber' },
  { name: 'walletList', machine: walletList, call: 'wallets.page', sort: 'firstName' },
])("$name opens on a banner's filter, which Reset clears", ({ machine, call, sort, per_page = 10 }) => {
  const first = { page: 1, per_page, sort };
  const list = open(machine, officer, { status: 'PENDING' });
  list.actor.send({ type: 'reset' });
  expect(list.sent(call)).toEqual([[{ ...first, status: 'PENDING' }], [first]]);
});

describe('userList', () => {
  it('stays in its category on Reset', () => {
    const list = open(userList, officer);
    list.actor.send({ type: 'filter.change', filters: { role: 'secretary', sort: 'username' } });
    list.actor.send({ type: 'reset' });
    expect(list.sent('users.page').at(-1)).toEqual([{ ...firstTen('firstName'), role: 'secretary' }]);
  });

  it('offers the Admin and Super Admin categories to a superadmin alone', () => {
    const { env } = createWorld();
    expect(userCategories(env(officer))).toEqual(['member', 'secretary', 'auditor']);
    expect(userCategories(env(inOffice(superadmin)))).toEqual([
      'member',
      'secretary',
      'admin',
      'superadmin',
      'auditor',
    ]);
  });
});

it('userRecord fails on a reply with no user', async () => {
  const record = open(userRecord, officer, ada);
  await record.answer('users.get', undefined);
  expect(record.context().failure).toEqual({ message: 'Could not load user details.', detail: 'User not found.' });
});
