// What each screen does: what it asks the server under each tab, and what it lets each viewer open.
import { describe, expect, it } from 'vitest';
import { memberContributions } from '../../../src/machines/member/contributions';
import { memberGoods } from '../../../src/machines/member/goods';
import { memberLoans } from '../../../src/machines/member/loans';
import { memberMandates } from '../../../src/machines/member/mandates';
import { memberWallets } from '../../../src/machines/member/wallets';
import { memberWithdrawals } from '../../../src/machines/member/withdrawals';
import { memberProfile } from '../../../src/machines/member/profile';
import { staffAdmins } from '../../../src/machines/staff/admins';
import { staffConfiguration } from '../../../src/machines/staff/configuration';
import { staffProfile } from '../../../src/machines/staff/profile';
import { staffApproval } from '../../../src/machines/staff/approval';
import { batchDetails, bulkUploads } from '../../../src/machines/staff/batches';
import { staffInvestments } from '../../../src/machines/staff/investments';
import { staffContributions } from '../../../src/machines/staff/contributions';
import { dashboardBanners, staffDashboard } from '../../../src/machines/staff/dashboard';
import { offerDetails, staffGoods } from '../../../src/machines/staff/goods';
import { loanKinds } from '../../../src/machines/staff/loanKinds';
import { loanDetails, staffLoans } from '../../../src/machines/staff/loans';
import { memberDetails, staffMembers } from '../../../src/machines/staff/members';
import { staffRepayments } from '../../../src/machines/staff/repayments';
import { staffUsers, userDetails } from '../../../src/machines/staff/users';
import { staffWallets } from '../../../src/machines/staff/wallets';
import { staffWithdrawals } from '../../../src/machines/staff/withdrawals';
import { arrearDetails, arrears } from '../../../src/machines/staff/arrears';
import { audit } from '../../../src/machines/staff/audit';
import { bank } from '../../../src/machines/staff/bank';
import { payouts } from '../../../src/machines/staff/payouts';
import { accountDetails, books } from '../../../src/machines/staff/books';
import { distributionDetails, profitSharing } from '../../../src/machines/staff/distributions';
import { paperWallets } from '../../../src/machines/staff/paperWallets';
import { statementPage } from '../../../src/machines/statement';
import { aBatch } from '../../support/batches';
import { aCorrection, anArrear, aPlan } from '../../support/books';
import { aChange, anOffer, anOrder } from '../../support/credit';
import { aLoan, aRepayment, aRunningLoan, aSchedule, aTransaction, aWallet, aWithdrawal } from '../../support/requests';
import {
  aContribution,
  ada,
  admin,
  aMandate,
  aMember,
  aUser,
  inOffice,
  inPortal,
  officerWith,
  secretary,
  superadmin,
} from '../../support/samples';
import { offers, open } from '../harness/configuration';

const officer = inOffice(superadmin);
const member = inPortal(ada);
const byName = (one, other) => one.localeCompare(other);
const COUNTS = ['repayments.countPending', 'contributions.countPending'];
const OVERVIEW = [...Array(4).fill('office.summary'), 'users.page', 'contributions.page', 'office.activities'];

describe.for([
  {
    name: 'Books',
    start: () => open(books, officer),
    tabs: {
      'Trial Balance': ['books.trialBalance'],
      'Income & Expenditure': ['books.incomeAndExpenditure'],
      'Balance Sheet': ['books.balanceSheet'],
      'Members’ Balances': ['books.memberBalances'],
      Journal: ['books.entries'],
      Corrections: ['corrections.page'],
      Months: ['books.months'],
    },
  },
  { name: "An account's entries", start: () => open(accountDetails, officer), reads: ['books.entries'] },
  {
    name: 'Bank',
    start: () => open(bank, officer),
    tabs: {
      Lines: ['bank.lines', 'bank.work'],
      Statements: ['bank.statements'],
      Reconciliation: ['bank.reconciliation'],
    },
  },
  { name: 'Payouts', start: () => open(payouts, officer), tabs: { Payouts: ['payouts.page'], Runs: ['payouts.runs'] } },
  { name: 'Arrears', start: () => open(arrears, officer), reads: ['arrears.page'] },
  {
    name: 'Audit Log',
    start: () => open(audit, officer),
    tabs: { Actions: ['office.auditLog', 'office.auditChoices'], 'Unsent Messages': ['office.unsent'] },
  },
  {
    name: "A loan's arrears",
    start: () => open(arrearDetails, officer, anArrear()),
    reads: ['arrears.installmentsOf'],
  },
  {
    name: 'Profit Sharing',
    start: () => open(profitSharing, officer),
    tabs: { 'New Distribution': ['distributions.preview'], Posted: ['distributions.page'] },
  },
  { name: 'Shares', start: () => open(distributionDetails, officer, aPlan()), reads: ['distributions.previewShares'] },
  {
    name: 'Statement',
    start: () => open(statementPage, member),
    reads: ['statements.get'],
    tabs: { Statement: [], 'Profit Shares': ['distributions.sharesOf'] },
  },
  {
    name: 'Bulk Uploads',
    start: () => open(bulkUploads, officer),
    tabs: { upload: [], batches: ['batches.page'], payroll: ['payroll.month'] },
  },
  { name: 'Batch Details', start: () => open(batchDetails, officer, aBatch()), reads: ['batches.recordsOf'] },
  { name: 'Investments', start: () => open(staffInvestments, officer), reads: ['investments.page'] },
  { name: "An officer's profile", start: () => open(staffProfile, officer) },
  {
    name: "A member's profile",
    start: () => open(memberProfile, member),
    reads: ['members.get'],
    tabs: { Personal: [], 'Next of Kin': [], Account: [] },
  },
  { name: 'Admins', start: () => open(staffAdmins, officer), reads: ['users.page'] },
  { name: "The dashboard's banners", start: () => open(dashboardBanners, officer), reads: COUNTS },
  {
    name: 'The dashboard',
    start: () => open(staffDashboard, officer),
    reads: [...COUNTS, 'desk.summary', ...OVERVIEW],
  },
  {
    name: "A member's contributions",
    start: () => open(memberContributions, member),
    tabs: {
      History: ['contributions.pageOf'],
      Schedules: ['schedules.of'],
      Outstanding: ['contributions.outstandingOf'],
    },
  },
  {
    name: "A member's loans",
    start: () => open(memberLoans, member),
    tabs: { 'My Loans': ['loans.pageOf'], Guarantees: ['loans.guaranteesOf'] },
  },
  {
    name: "A member's withdrawals",
    start: () => open(memberWithdrawals, member),
    reads: ['members.get', 'withdrawals.pageOf'],
  },
  { name: "A member's wallets", start: () => open(memberWallets, member), reads: ['wallets.of'] },
  { name: "A member's mandates", start: () => open(memberMandates, member), reads: ['members.get'] },
  {
    name: 'Approval',
    start: () => open(staffApproval, officer),
    tabs: { 'Awaiting Approval': ['users.unverified'], 'Turned Down': ['access.turnedDown'] },
  },
  { name: 'Contributions', start: () => open(staffContributions, officer), reads: ['contributions.page'] },
  { name: 'Loans', start: () => open(staffLoans, officer), reads: ['loans.page'] },
  {
    name: 'Loan Details',
    start: () => open(loanDetails, officer, aLoan()),
    reads: ['loans.get'],
    tabs: {
      Request: [],
      Status: ['arrears.installmentsOf'],
      Repayments: ['repayments.ofLoan'],
      Changes: ['loanChanges.of'],
    },
  },
  { name: 'Kinds of Loan', start: () => open(loanKinds, officer), reads: ['office.settings'] },
  { name: 'Goods', start: () => open(staffGoods, officer), reads: ['goods.page'] },
  { name: "An offer's details", start: () => open(offerDetails, officer, anOffer()), reads: ['goods.get'] },
  { name: "A member's goods", start: () => open(memberGoods, member), reads: ['goods.openTo'] },
  { name: 'Repayments', start: () => open(staffRepayments, officer), reads: ['repayments.page'] },
  { name: 'Withdrawals', start: () => open(staffWithdrawals, officer), reads: ['withdrawals.page'] },
  { name: 'Wallets', start: () => open(staffWallets, officer), reads: ['wallets.page'] },
  { name: 'Members', start: () => open(staffMembers, officer), reads: ['members.page'] },
  {
    name: 'Member Details',
    start: () => open(memberDetails, officer, aMember()),
    reads: ['members.get'],
    tabs: { Summary: [], Mandates: ['mandates.page'], Actions: [] },
  },
  { name: 'Paper wallets', start: () => open(paperWallets, officer, { member: aMember() }), reads: ['wallets.of'] },
  { name: 'Users', start: () => open(staffUsers, officer), reads: ['users.page'] },
  {
    name: 'User Details',
    start: () => open(userDetails, officer, ada),
    reads: ['users.get'],
    tabs: { Personal: [], Standing: [] },
  },
])('$name', ({ start, reads = [], tabs = { '': [] } }) => {
  it('reads only what the open tab shows: on opening, on each choice of tab, and after a write', () => {
    const screen = start();
    const newReads = () =>
      screen.network.calls
        .splice(0)
        .map(({ request }) => request[0])
        .sort(byName);
    for (const [index, [tab, own]] of Object.entries(tabs).entries()) {
      if (index > 0) screen.actor.send({ type: 'tab.select', tab });
      expect([tab, newReads()]).toEqual([tab, [...(index === 0 ? reads : []), ...own].sort(byName)]);
      screen.actor.send({ type: 'reload' });
      expect([tab, newReads()]).toEqual([tab, [...reads, ...own].sort(byName)]);
    }
  });
});

it('Configurations reads once, so that a reload never overwrites what is typed', () => {
  const screen = open(staffConfiguration, officer);
  screen.actor.send({ type: 'reload' });
  screen.actor.send({ type: 'tab.select', tab: 'Cooperative' });
  expect(screen.requests()).toEqual([['office.settings']]);
});

it('a banner that leads to a tab reads that tab alone, and leaving the tab gives its read up', () => {
  const screen = open(books, officer, { tab: 'Corrections' });
  expect(screen.requests().map(([call]) => call)).toEqual(['corrections.page']);
  screen.actor.send({ type: 'tab.select', tab: 'Months' });
  expect(screen.network.waiting().map(({ request }) => request[0])).toEqual(['books.months']);
});

it('Payroll opens only with contributions:update', () => {
  const opens = (user) =>
    open(bulkUploads, inOffice(user)).actor.getSnapshot().can({ type: 'tab.select', tab: 'payroll' });
  expect([secretary, officerWith('loanrepays:update')].map(opens)).toEqual([true, false]);
});

const reader = inOffice(officerWith('users:view', 'reports:view'));
const closing = inPortal(aUser({ members: [aMember({ closureStatus: 'REQUEST_ACCOUNT_CLOSE' })] }));
const own = { member: aMember(), wallet: aWallet({ active: true }) };
const approving = (request) => ({ request, verdict: 'APPROVED' });

it.for([
  ['Add Statement', bank, 'upload', undefined, officer, reader],
  ['New Run', payouts, 'newRun', undefined, officer, reader],
  ['Manual Entry', books, 'manualEntry', undefined, officer, reader],
  ['Reverse', accountDetails, 'reversal', {}, officer, reader],
  ['Approve on a correction', books, 'decision', approving(aCorrection({ requestedBy: { id: 99 } })), officer, reader],
  ['Post Distribution', profitSharing, 'post', { startMonth: '', endMonth: '' }, officer, reader],
  ['Add Investment', staffInvestments, 'add', undefined, officer, reader],
  ['Record Result', staffInvestments, 'result', { status: 'ONGOING' }, officer, reader],
  ['Add User', staffUsers, 'add', 'member', officer, reader],
  ['Password Links', staffUsers, 'links', {}, officer, reader],
  ['Deactivate', userDetails, 'toggleActive', admin, officer, inOffice(admin)],
  ['Mail Password Link', userDetails, 'mailLink', ada, officer, reader],
  ['Approve on a batch', bulkUploads, 'decision', approving(aBatch()), officer, reader],
  ['Approve on a contribution', staffContributions, 'decision', approving([aContribution()]), officer, reader],
  ['Approve on a repayment', staffRepayments, 'decision', approving([aRepayment()]), officer, reader],
  ['Approve on a withdrawal', staffWithdrawals, 'decision', approving(aWithdrawal()), officer, reader],
  ['Approve on a deposit', staffWallets, 'transaction', approving(aTransaction()), officer, reader],
  ['Approve on a mandate', memberDetails, 'decision', approving(aMandate({ status: 'PENDING' })), officer, reader],
  ['Decide on a loan', staffLoans, 'decision', { request: aLoan() }, officer, reader],
  ['Change This Loan, in the office', loanDetails, 'change', aRunningLoan(), officer, reader],
  ['Approve on a change', loanDetails, 'changeDecision', approving(aChange()), officer, reader],
  ['Add Kind of Loan', loanKinds, 'edit', {}, officer, inOffice(admin)],
  ['New Offer', staffGoods, 'add', undefined, officer, reader],
  ['Buy Stock', offerDetails, 'stock', { offer: anOffer(), kind: 'PURCHASE' }, officer, reader],
  ['Enter an Order', offerDetails, 'order', { offer: anOffer() }, officer, reader],
  ['Deliver', offerDetails, 'decision', approving(anOrder(true)), officer, reader],
  ['Close Offer', offerDetails, 'closing', anOffer(), officer, reader],
  ['Record a Death', memberDetails, 'death', own, officer, inOffice(secretary)],
  ['Name Nominees, in the office', memberDetails, 'nominees', own, officer, inOffice(secretary)],
  ['Edit Details', memberDetails, 'profile', own, officer, inOffice(secretary)],
  ['Make Contribution', memberContributions, 'wizard', own, member, closing],
  ['Edit on a schedule', memberContributions, 'editSchedule', aSchedule(), member, closing],
  ['Delete on a schedule', memberContributions, 'deleteSchedule', aSchedule(), member, closing],
  ['Request New Loan', memberLoans, 'request', own, member, closing],
  ['Change This Loan', memberLoans, 'change', aRunningLoan(), member, closing],
  ['Order', memberGoods, 'order', { ...own, offer: anOffer() }, member, closing],
  ['Name Nominees', memberProfile, 'nominees', own, member, closing],
  ['Request Withdrawal', memberWithdrawals, 'request', own, member, closing],
  ['Deposit', memberWallets, 'deposit', own, member, closing],
  ['Edit Profile', memberProfile, 'edit', own, member, closing],
])(
  '%s opens for one viewer and not for another, and Back closes it',
  ([, machine, dialog, subject, allowed, refused]) => {
    expect(offers(machine, refused, dialog, subject)).toBe(false);
    const { actor } = open(machine, allowed, own);
    actor.send({ type: 'open', dialog, subject });
    expect(Object.keys(actor.getSnapshot().context.dialogs)).toEqual([dialog]);
    actor.send({ type: 'dismiss' });
    expect(actor.getSnapshot()).toMatchObject({ status: 'active', context: { dialogs: {} } });
    expect(actor.getSnapshot().hasTag('inDialog')).toBe(false);
  },
);
