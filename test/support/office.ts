// What the back office's own pages are sent.
const total = (totalAmount: number, totalCount: number) => ({ totalAmount, totalCount });

export const SUMMARIES = {
  users: { userSummary: { totalUsers: 1250, totalActive: 1200 }, memberSummary: { totalMembers: 1180 } },
  contributions: { approvedContributionSummary: total(1_234_567.89, 90), pendingContributionSummary: total(40_000, 2) },
  loans: { approvedLoanSummary: total(2_500_000_000, 4), outstandingLoanSummary: total(160_000, 1) },
  repayments: { approvedLoanRepaymentSummary: total(33_333.33, 1), pendingLoanRepaymentSummary: total(0, 0) },
};

/** A new cooperative's defaults, in the fields that any server has. */
export const SETTINGS = {
  id: 1,
  loanPolicy: {
    tenorOfLoan: 12,
    maxPercentSavingsLoanable: 200,
    fromPercentSavingsRequiresGuarantor: 100,
    noOfGuarantorRequired: 2,
    eligibleContributionPeriod: 6,
    repaymentOptions: ['MONTHLY', 'QUARTERLY'],
  },
  membershipConfig: {
    membershipCodePrefix: 'COOP',
    lengthOfDigitsAfterPrefix: 4,
    confirmationMailAfterApproval: true,
    isMandatoryFieldsRequired: false,
  },
  contributionConfig: {
    percentOfSavings: 50,
    percentageOfInvestment: 50,
    noOfContributionBeforeInvestment: 3,
    sendSmsAfterApproval: false,
    sendSmsForOutstanding: false,
  },
  mandateConfig: { minimumMandate: 5000, maximumMandate: 500_000, isMultiple: true },
  withdrawalPolicy: { eligibleContributionPeriod: 3, withdrawalNotMoreThanSavings: true },
  loanDefaulter: { hasWarningLetter: false, canDeductFromGuarantor: false },
};

/** With what this server adds. */
export const OUR_SETTINGS = {
  ...SETTINGS,
  requireSecondOfficer: true,
  dualControl: false,
  requireSecondFactor: false,
  smsAvailable: false,
  cooperative: {
    name: 'Unity Cooperative',
    contacts: { address: '1 Market Road', phoneNumber: '08031234567', emailAddress: 'office@example.org' },
    paymentAccount: null,
    testimonials: [],
  },
};

export const aPreview = (change: object = {}) => ({
  savings: 100_000,
  investment: 30_000,
  profit: 500.15,
  wallets: 5000,
  loansRepaid: 40_000,
  payout: 95_500.15,
  accountInfo: null,
  obstacles: [],
  ...change,
});

export const aNotification = (change: object = {}) => ({
  id: 41,
  title: 'Your loan request was approved',
  body: 'LN-1 was approved for <b>₦100,000.00</b>.',
  read: false,
  createdAt: '2026-03-14T09:00:00Z',
  target: { page: 'loans', search: null, tab: 'Guarantees' },
  ...change,
});

const DEATH = { reason: 'DIED', date: '2026-03-10', documentUrl: '/v1/files/certificate', recordedBy: 99 };

export const NOMINEES = [
  {
    name: 'Emeka Okafor',
    relationship: 'Son',
    phoneNumber: null,
    share: 60,
    accountInfo: { bankName: 'First Bank', accountNumber: '0000014579', accountName: 'Emeka Okafor' },
  },
  { name: 'Ngozi Okafor', relationship: null, phoneNumber: null, share: 40, accountInfo: null },
];

/** How the API shows each state of the member lifecycle. */
export const STANDINGS = {
  open: {},
  suspended: { suspended: true },
  closureRequested: { closureStatus: 'REQUEST_ACCOUNT_CLOSE' },
  closed: { closureStatus: 'CLOSED', closed: true },
  reopeningRequested: { closureStatus: 'REQUEST_ACCOUNT_OPEN', closed: true },
  debtor: { closureStatus: 'CLOSED', closed: true, hasOutstandingLoan: true },
  debtorDeathRecorded: {
    closureStatus: 'CLOSED',
    closed: true,
    leaving: { ...DEATH, death: 'RECORDED', isAfterClosure: true },
  },
  debtorDeceased: {
    closureStatus: 'CLOSED',
    closed: true,
    leaving: { ...DEATH, death: 'CONFIRMED', isAfterClosure: true },
  },
  deathRecorded: { closureStatus: 'REQUEST_ACCOUNT_CLOSE', leaving: { ...DEATH, death: 'RECORDED' } },
  deceased: { closureStatus: 'REQUEST_ACCOUNT_CLOSE', leaving: { ...DEATH, death: 'CONFIRMED' } },
  estateSettled: { closureStatus: 'CLOSED', closed: true, leaving: { ...DEATH, death: 'CONFIRMED' } },
  deleted: { closureStatus: 'CLOSED', closed: true, deleted: true },
};
