// Another server may send none of the fields, and list none of the features, that this one adds.
import { describe, it } from 'vitest';
import { aLoan, aRepayment, aRunningLoan, aTransaction, aWallet, aWithdrawal } from '../../support/requests';
import { ada, admin, aMember, pageOf } from '../../support/samples';
import { showPage } from '../harness/showApp';

const only = (record: object, fields: string) =>
  Object.fromEntries(fields.split(' ').map((name) => [name, record[name]]));

const OWN_LOAN =
  'id loanReferenceNumber requestDate requestStatus approvedLoanAmount outstandingLoanBalance installmentAmount tenorOfLoan';
const loanWith = (record: object) =>
  only(
    record,
    'id loanReferenceNumber requestAmount approvedLoanAmount requestDate tenorOfLoan installmentAmount repaymentOption requestStatus processingComment request loanRequester accountInfo',
  );
const ownWithdrawal = only(
  aWithdrawal(),
  'id withdrawalReferenceNumber requestAmount approvedWithdrawalAmount requestDate requestStatus',
);
const wallet = only(aWallet(), 'id walletID memberId name purpose balance active startDate expectedEndDate');

const server = (loan: object = aLoan()) => ({
  offers: () => false,
  'members.get': () => aMember(),
  'loans.pageOf': () =>
    pageOf([aRunningLoan(), aLoan({ id: 2, loanReferenceNumber: 'LN-2' })].map((each) => only(each, OWN_LOAN))),
  'loans.page': () => pageOf([loanWith(loan)]),
  'loans.get': () => loanWith(loan),
  'repayments.ofLoan': () => [only(aRepayment(), 'id paymentAmount loanBalance transactionDate repaymentStatus')],
  'repayments.page': () =>
    pageOf([
      only(
        aRepayment(),
        'id referenceNumber loanReferenceNumber paymentAmount transactionDate loanBalance repaymentStatus evidenceOfPaymentUrl',
      ),
    ]),
  'withdrawals.pageOf': () => pageOf([ownWithdrawal]),
  'withdrawals.page': () =>
    pageOf([{ ...ownWithdrawal, withdrawalRequester: { firstName: 'Ada', lastName: 'Okafor' } }]),
  'wallets.of': () => [wallet],
  'wallets.page': () => pageOf([wallet]),
  'wallets.transactions': () =>
    pageOf([
      only(
        aTransaction(),
        'id referenceNumber entryType paymentAmount transactionDate transactionStatus performedBy imageUrl accountInfo',
      ),
    ]),
});

describe('with only the base API', () => {
  it.for([
    {
      name: "a member's loans",
      user: ada,
      first: 'loans',
      way: ['Repayment History of LN-1', 'Make Repayment'],
      shows: ['Total₦33,333.33', '₦10,000.00'],
      lacks: ['Another amount', 'Amount Requested'],
    },
    {
      name: "a member's withdrawals",
      user: ada,
      first: 'withdrawals',
      way: ['Request Withdrawal'],
      shows: ['Up to ₦1,250,000.15'],
      lacks: ['Withdraw From'],
    },
    {
      name: "a member's wallets",
      user: ada,
      first: 'wallets',
      way: ['History of School fees', 'Withdraw'],
      shows: ['Up to ₦250,000.00', 'TX-1'],
    },
    {
      name: 'a loan decision',
      user: admin,
      first: 'loans',
      way: ['View Details of LN-1', 'Approve'],
      shows: ['Approve Loan', 'For the roof'],
    },
    {
      name: "a loan's status",
      user: admin,
      first: 'loans',
      loan: aRunningLoan(),
      way: ['View Details of LN-1'],
      tab: 'Status',
      shows: ['Approved Amount₦100,000.00'],
      lacks: ['Outstanding Balance'],
    },
    {
      name: 'a repayment decision',
      user: admin,
      first: 'repayments',
      way: ['Approve REP-1'],
      shows: ['Total₦10,000.00'],
    },
    {
      name: 'a withdrawal decision',
      user: admin,
      first: 'withdrawal',
      way: ['Approve WD-1'],
      shows: ['No bank account information available.'],
    },
    {
      name: 'a wallet decision',
      user: admin,
      first: 'wallets',
      way: ['History of School fees', 'View Details of TX-1', 'Approve'],
      shows: ['Approve Transaction'],
    },
  ])('$name shows nothing that the server did not send', async ({ user, first, loan, way, tab, shows, lacks = [] }) => {
    const { page } = await showPage(user, first, server(loan));
    for (const button of way) await page.press(button);
    if (tab) await page.press(tab, 'tab');
    await page.shows(...shows);
    await page.lacks('undefined', 'NaN', 'Take Back', 'Change This Loan', ...lacks);
  });
});
