// Sample figures of the books. The distribution is the worked example of docs/rules/distributions.md.
import { officerWith } from './samples';

export const treasurer = officerWith('reports:view', 'books:update', 'contributions:update');

const ADA = { id: 1, membershipCode: 'COOP0001', firstName: 'Ada', lastName: 'Okafor' };
export const BALANCES = { savings: 10_000, investment: 5000, profit: 0, wallets: 0.5, loans: 0 };

export const anEntry = (change: object = {}) => ({
  id: 12,
  reference: 'CON1-000012',
  description: 'Contribution for March 2026',
  bookedOn: '2026-03-02',
  valueDay: '2026-03-02',
  member: ADA,
  amount: 5000.01,
  debit: 5000.01,
  credit: 0,
  lines: [
    { debit: 'Bank', credit: 'Member Savings', amount: 2500.01 },
    { debit: 'Bank', credit: 'Member Investments', amount: 2500 },
  ],
  reversible: true,
  reversedBy: null,
  ...change,
});

export const aCorrection = (change: object = {}) => ({
  id: 4,
  reference: 'COR1-000004',
  kind: 'MANUAL_ENTRY',
  summary: 'Debit Expenses, credit Bank',
  reason: 'Hall hire',
  amount: 25_000,
  date: '2026-03-10',
  status: 'PENDING',
  requestedBy: { id: 1, firstName: 'Zainab', lastName: 'Okafor' },
  concernsCaller: false,
  createdAt: '2026-03-10T09:00:00Z',
  processingComment: null,
  ...change,
});

export const aMonth = (change: object = {}) => ({
  id: '2026-02',
  month: '2026-02',
  locked: false,
  lockedAt: null,
  distribution: null,
  ...change,
});

export const anArrear = (change: object = {}) => ({
  id: 7,
  loanReferenceNumber: 'LN-7',
  member: ADA,
  outstandingLoanBalance: 90_000,
  overdueAmount: 23_333.33,
  oldestDueDate: '2026-02-10',
  daysOverdue: 33,
  age: '31-60',
  warnedAt: null,
  ...change,
});

export const aRecovery = (change: object = {}) => ({
  overdueAmount: 23_333.33,
  sources: [
    { member: ADA, role: 'BORROWER', account: 'savings', amount: 20_000 },
    {
      member: { ...ADA, membershipCode: 'COOP0002', firstName: 'Bisi' },
      role: 'GUARANTOR',
      account: 'savings',
      amount: 3000,
    },
  ],
  total: 23_000,
  stillOverdue: 333.33,
  obstacle: null,
  fingerprint: 'as-shown',
  ...change,
});

export const TERMS = { startMonth: '2025-01', endMonth: '2025-12', reservePercent: 25, educationPercent: 0 };

const WORKINGS = {
  ...TERMS,
  days: 365,
  income: 60_000,
  expenses: 7200,
  surplus: 52_800,
  adjustment: 0,
  shared: 52_800,
  carriedForward: 0,
  toReserve: 13_200,
  toEducation: 0,
  toMembers: 39_600,
  memberCount: 2,
  totalAverageInvestment: 130_191.78,
};

export const aPlan = (change: object = {}) => ({
  ...WORKINGS,
  pending: [],
  obstacle: null,
  fingerprint: 'as-shown',
  ...change,
});

export const aDistribution = (change: object = {}) => ({
  ...WORKINGS,
  id: 3,
  reference: 'DIS1-000003',
  postedAt: '2026-01-20T09:00:00Z',
  reversed: false,
  ...change,
});

export const SHARE = { id: 1, member: ADA, averageInvestment: 120_000, percent: 92.17, amount: 36_500 };

const LINE = {
  date: '2026-03-02',
  reference: 'CON1-000012',
  description: 'Contribution for March 2026',
  hasReceipt: true,
};

export const STATEMENT = {
  member: ADA,
  startDate: '2025-03-15',
  endDate: '2026-03-15',
  openingBalances: BALANCES,
  lines: [
    { ...LINE, id: 'a', account: 'savings', amount: 2500.01, balance: 12_500.01 },
    { ...LINE, id: 'b', account: 'investment', amount: 2500, balance: 7500 },
  ],
  closingBalances: { ...BALANCES, savings: 12_500.01, investment: 7500 },
};
