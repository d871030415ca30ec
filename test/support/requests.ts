// Ada's loans, withdrawals, wallets and schedules, as the server sends them.
import { aMember } from './samples';

/** It passes the check digit. */
export const ACCOUNT = { bankName: 'First Bank', accountNumber: '0000014579', accountName: 'Ada Okafor' };

const ADA = { id: 1, membershipCode: 'COOP0001', firstName: 'Ada', lastName: 'Okafor' };
const requester = { ...ADA, emailAddress: 'ada@example.com', phoneNumber: '08031234567', imageUrl: null };
const request = { memberId: 1, membershipCode: 'COOP0001', requestedBy: 7, processingComment: null };
const payout = {
  ...request,
  requestStatus: 'PENDING',
  requestDate: '2026-01-12',
  requestAmount: 100_000,
  priority: 'MEDIUM',
  request: { comment: 'For the roof' },
  accountInfo: ACCOUNT,
};

const position = {
  savingsBalance: 100_000,
  freeSavings: 100_000,
  availableSavings: 100_000,
  outstandingLoanBalance: 0,
  pendingLoanAmount: 0,
  monthsContributed: 8,
};

/** Ada with savings of ₦100,000, all of them available. */
export const aSaver = (change: object = {}) =>
  aMember({ ...position, availableInvestment: 30_000, availableProfit: 0, accountInfo: ACCOUNT, ...change });

export const aLoan = (change: object = {}) => ({
  ...payout,
  id: 1,
  loanReferenceNumber: 'LN-1',
  loanRequester: requester,
  applicant: position,
  guarantors: [],
  tenorOfLoan: 3,
  repaymentOption: 'MONTHLY',
  installmentAmount: 33_333.33,
  approvedLoanAmount: 0,
  approvedDate: null,
  outstandingLoanBalance: 0,
  pendingRepaymentAmount: 0,
  installments: [],
  nextDueDate: null,
  nextDueAmount: 0,
  ...change,
});

/** ₦100,000 in three, with nothing repaid. */
export const aRunningLoan = (change: object = {}) =>
  aLoan({
    requestStatus: 'APPROVED',
    approvedLoanAmount: 100_000,
    approvedDate: '2026-02-20',
    outstandingLoanBalance: 100_000,
    installments: [
      { dueDate: '2026-03-20', amount: 33_333.33 },
      { dueDate: '2026-04-20', amount: 33_333.33 },
      { dueDate: '2026-05-20', amount: 33_333.34 },
    ],
    nextDueDate: '2026-03-20',
    nextDueAmount: 33_333.33,
    ...change,
  });

const BISI = { id: 2, membershipCode: 'COOP0002', firstName: 'Bisi', lastName: 'Adeyemi' };

export const aGuarantor = (change: object = {}) => ({ ...BISI, status: 'PENDING', held: 0, ...change });

export const aGuarantee = (change: object = {}) => ({
  id: 9,
  loanReferenceNumber: 'LN-9',
  borrower: BISI,
  requestStatus: 'PENDING',
  requestDate: '2026-03-02',
  requestAmount: 160_000,
  approvedLoanAmount: 0,
  outstandingLoanBalance: 0,
  tenorOfLoan: 12,
  status: 'PENDING',
  held: 0,
  expectedHold: 30_000,
  ...change,
});

export const aRepayment = (change: object = {}) => ({
  ...request,
  id: 1,
  referenceNumber: 'REP-1',
  loanReferenceNumber: 'LN-1',
  member: ADA,
  paymentAmount: 10_000,
  transactionDate: '2026-03-05',
  loanBalance: 100_000,
  repaymentStatus: 'PENDING',
  evidenceOfPaymentUrl: '/v1/files/teller',
  evidenceType: 'image/png',
  wallet: null,
  ...change,
});

export const aWithdrawal = (change: object = {}) => ({
  ...payout,
  id: 1,
  withdrawalReferenceNumber: 'WD-1',
  withdrawalRequester: requester,
  approvedWithdrawalAmount: 0,
  source: 'SAVINGS',
  ...change,
});

/** Pending payments reserve ₦50,000 of it. */
export const aWallet = (change: object = {}) => ({
  id: 1,
  walletID: 'WAL-1',
  memberId: 1,
  membershipCode: 'COOP0001',
  member: ADA,
  name: 'School fees',
  purpose: null,
  balance: 250_000,
  availableBalance: 200_000,
  pendingTransactions: 0,
  active: true,
  startDate: '2026-01-01',
  expectedEndDate: null,
  ...change,
});

export const aTransaction = (change: object = {}) => ({
  ...request,
  id: 1,
  referenceNumber: 'TX-1',
  walletID: 'WAL-1',
  entryType: 'CREDIT',
  paymentAmount: 5000.15,
  transactionDate: '2026-03-04',
  transactionStatus: 'PENDING',
  performedBy: { firstName: 'Ada', lastName: 'Okafor' },
  imageUrl: '/v1/files/teller',
  evidenceType: 'image/png',
  accountInfo: null,
  paysFor: null,
  ...change,
});

export const aSchedule = (change: object = {}) => ({
  id: 41,
  membershipCode: 'COOP0001',
  scheduledForDate: '2026-04-05',
  amount: 20_000,
  voluntaryAmount: 5000.15,
  fundSavingsAmount: 0.1,
  status: 'SCHEDULED',
  ...change,
});

/** Of a member with nothing to pay and no records. */
export const anOverview = (change: object = {}) => ({
  member: aMember(),
  walletBalance: 0,
  outstanding: [],
  nextMonth: null,
  loans: [],
  recent: [],
  ...change,
});
