// Each screen: what it reads on opening, its first tab, and the chart behind each dialog.
import { describe, expect, it } from 'vitest';
import { memberContributions } from '../../../src/machines/member/contributions';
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
import { loanDetails, staffLoans } from '../../../src/machines/staff/loans';
import { memberDetails, staffMembers } from '../../../src/machines/staff/members';
import { staffRepayments } from '../../../src/machines/staff/repayments';
import { staffUsers, userDetails } from '../../../src/machines/staff/users';
import { staffWallets } from '../../../src/machines/staff/wallets';
import { staffWithdrawals } from '../../../src/machines/staff/withdrawals';
import { arrearDetails, arrears } from '../../../src/machines/staff/arrears';
import { audit } from '../../../src/machines/staff/audit';
import { accountDetails, books } from '../../../src/machines/staff/books';
import { distributionDetails, profitSharing } from '../../../src/machines/staff/distributions';
import { paperWallets } from '../../../src/machines/staff/paperWallets';
import { statementPage } from '../../../src/machines/statement';
import { aBatch } from '../../support/batches';
import { aCorrection, anArrear, aPlan } from '../../support/books';
import { aLoan, aRepayment, aSchedule, aTransaction, aWallet, aWithdrawal } from '../../support/requests';
import { aContribution, ada, admin, aMandate, aMember, inOffice, inPortal, superadmin } from '../../support/samples';
import { open } from '../harness/configuration';

const officer = inOffice(admin);
const member = inPortal(ada);
const proof = { subject: { url: '/v1/files/teller', caption: 'CON-101' }, chart: 'proofViewer' };
const form = { subject: { member: aMember(), wallet: aWallet() }, chart: 'form' };
const schedule = { subject: aSchedule(), chart: 'form' };
const wizard = { subject: { member: aMember() }, chart: 'contributionWizard' };
const user = { subject: ada, chart: 'form' };
const COUNTS = [
  ...['repayments', 'contributions', 'loans', 'withdrawals', 'wallets'].map((area) => `${area}.countPending`),
  'members.countWaiting',
  'users.unverified',
  'members.countWaiting',
  'batches.countPending',
  'corrections.countPending',
];
const deciding = (request: unknown, chart = 'decision') => ({ subject: { request }, chart });

describe.for([
  {
    name: 'books',
    start: () => open(books, officer),
    reads: [
      'books.trialBalance',
      'books.incomeAndExpenditure',
      'books.balanceSheet',
      'books.memberBalances',
      'books.entries',
      'corrections.page',
      'books.months',
    ],
    tab: 'Trial Balance',
    dialogs: {
      account: { subject: {}, chart: 'screen' },
      reversal: form,
      manualEntry: form,
      decision: deciding(aCorrection()),
      lock: form,
    },
  },
  {
    name: 'accountDetails',
    start: () => open(accountDetails, officer),
    reads: ['books.entries'],
    dialogs: { reversal: form },
  },
  {
    name: 'arrears',
    start: () => open(arrears, officer),
    reads: ['arrears.page'],
    dialogs: { details: { subject: anArrear(), chart: 'screen' }, warning: form, recovery: form },
  },
  { name: 'audit', start: () => open(audit, officer), reads: ['office.auditLog', 'office.auditChoices'] },
  { name: 'arrearDetails', start: () => open(arrearDetails, officer, anArrear()), reads: ['arrears.installmentsOf'] },
  {
    name: 'profitSharing',
    start: () => open(profitSharing, officer),
    reads: ['distributions.preview', 'distributions.page'],
    tab: 'New Distribution',
    dialogs: { details: { subject: aPlan(), chart: 'screen' }, post: form, reversal: form },
  },
  {
    name: 'distributionDetails',
    start: () => open(distributionDetails, officer, aPlan()),
    reads: ['distributions.previewShares'],
  },
  {
    name: 'statementPage',
    start: () => open(statementPage, member),
    reads: ['statements.get', 'distributions.sharesOf'],
    tab: 'Statement',
  },
  {
    name: 'bulkUploads',
    start: () => open(bulkUploads, officer),
    reads: ['batches.page'],
    tab: 'upload',
    dialogs: { decision: deciding(aBatch()), details: { subject: aBatch(), chart: 'screen' }, reversal: form },
  },
  { name: 'batchDetails', start: () => open(batchDetails, officer, aBatch()), reads: ['batches.recordsOf'] },
  {
    name: 'staffInvestments',
    start: () => open(staffInvestments, officer),
    reads: ['investments.page'],
    dialogs: { add: form, result: form },
  },
  {
    name: 'staffProfile',
    start: () => open(staffProfile, officer),
    reads: [],
    dialogs: { edit: user, password: form },
  },
  {
    name: 'memberProfile',
    start: () => open(memberProfile, member),
    reads: ['members.get'],
    tab: 'Personal',
    dialogs: { edit: form, password: form, closure: form },
  },
  {
    name: 'staffAdmins',
    start: () => open(staffAdmins, officer),
    reads: ['users.page'],
    dialogs: { details: { subject: ada, chart: 'screen' } },
  },
  { name: 'dashboardBanners', start: () => open(dashboardBanners, inOffice(superadmin)), reads: COUNTS },
  {
    name: 'memberContributions',
    start: () => open(memberContributions, member),
    reads: ['contributions.pageOf', 'schedules.of', 'contributions.outstandingOf'],
    tab: 'History',
    dialogs: { wizard, proof, schedule: form, editSchedule: schedule, deleteSchedule: schedule, takeBack: form },
  },
  {
    name: 'memberLoans',
    start: () => open(memberLoans, member),
    reads: ['loans.pageOf', 'loans.guaranteesOf'],
    tab: 'My Loans',
    dialogs: { request: form, repay: form, answer: form, takeBack: form, proof },
  },
  {
    name: 'memberWithdrawals',
    start: () => open(memberWithdrawals, member),
    reads: ['members.get', 'withdrawals.pageOf'],
    dialogs: { request: form, takeBack: form },
  },
  {
    name: 'memberWallets',
    start: () => open(memberWallets, member),
    reads: ['wallets.of'],
    dialogs: { create: form, deposit: form, debit: form, takeBack: form, proof },
  },
  {
    name: 'memberMandates',
    start: () => open(memberMandates, member),
    reads: ['members.get'],
    dialogs: { mandate: form, takeBack: form },
  },
  {
    name: 'staffDashboard',
    start: () => open(staffDashboard, inOffice(superadmin)),
    reads: [
      ...COUNTS,
      ...Array.from({ length: 4 }, () => 'office.summary'),
      'users.page',
      'contributions.page',
      'office.activities',
    ],
  },
  {
    name: 'staffApproval',
    start: () => open(staffApproval, officer),
    reads: ['users.unverified'],
    dialogs: { verify: user, verifyMany: { subject: [ada], chart: 'form' } },
  },
  {
    name: 'staffContributions',
    start: () => open(staffContributions, officer),
    reads: ['contributions.page'],
    dialogs: { decision: deciding([aContribution()]), proof },
  },
  {
    name: 'staffLoans',
    start: () => open(staffLoans, officer),
    reads: ['loans.page'],
    dialogs: { details: { subject: aLoan(), chart: 'screen' }, decision: deciding(aLoan(), 'loanDecision') },
  },
  {
    name: 'loanDetails',
    start: () => open(loanDetails, officer, aLoan()),
    reads: ['loans.get', 'repayments.ofLoan', 'arrears.installmentsOf'],
    tab: 'Request',
    dialogs: { decision: deciding(aLoan(), 'loanDecision'), answer: form, replace: form, proof },
  },
  {
    name: 'staffRepayments',
    start: () => open(staffRepayments, officer),
    reads: ['repayments.page'],
    dialogs: { decision: deciding([aRepayment()]), proof },
  },
  {
    name: 'staffWithdrawals',
    start: () => open(staffWithdrawals, officer),
    reads: ['withdrawals.page'],
    dialogs: { decision: deciding(aWithdrawal(), 'withdrawalDecision') },
  },
  {
    name: 'staffWallets',
    start: () => open(staffWallets, officer),
    reads: ['wallets.page'],
    dialogs: { transaction: deciding(aTransaction()) },
  },
  {
    name: 'staffMembers',
    start: () => open(staffMembers, officer),
    reads: ['members.page'],
    dialogs: { details: { subject: aMember(), chart: 'screen' } },
  },
  {
    name: 'memberDetails',
    start: () => open(memberDetails, officer, aMember()),
    reads: ['members.get', 'mandates.page'],
    tab: 'Summary',
    dialogs: {
      decision: deciding(aMandate()),
      contribution: wizard,
      repayment: form,
      loan: form,
      withdrawal: form,
      wallet: { ...form, chart: 'screen' },
      action: form,
      mandate: form,
      profile: form,
    },
  },
  {
    name: 'paperWallets',
    start: () => open(paperWallets, officer, form.subject),
    reads: ['wallets.of'],
    dialogs: { create: form, deposit: form, debit: form },
  },
  {
    name: 'staffUsers',
    start: () => open(staffUsers, officer),
    reads: ['users.page'],
    dialogs: { add: { subject: 'member', chart: 'form' }, details: { subject: ada, chart: 'screen' }, links: form },
  },
  {
    name: 'userDetails',
    start: () => open(userDetails, officer, ada),
    reads: ['users.get'],
    tab: 'Personal',
    dialogs: { action: form, access: user, toggleActive: user, mailLink: user, copyLink: user },
  },
])('$name', ({ start, reads, tab, dialogs = {} }) => {
  it('reads its parts on opening, and again after a write', () => {
    const screen = start();
    screen.actor.send({ type: 'reload' });
    expect(screen.requests().map(([call]) => call)).toEqual([...reads, ...reads]);
    expect([screen.state(), screen.context().tab]).toEqual(['browsing', tab]);
  });

  it.for(Object.entries(dialogs))('opens and closes its %s dialog', ([dialog, { subject, chart }]) => {
    const screen = start();
    screen.actor.send({ type: 'open', dialog, subject });
    const actor = screen.context().dialogs[dialog];
    expect(actor.getSnapshot().machine.id).toBe(chart);
    actor.send({ type: 'close' });
    expect(screen.state()).toBe('browsing');
  });
});

it('staffConfiguration reads once, so that a reload never overwrites what is typed', () => {
  const screen = open(staffConfiguration, officer);
  screen.actor.send({ type: 'reload' });
  expect([screen.requests(), screen.context().tab]).toEqual([[['office.settings']], 'Loan Policy']);
});
