// Uploads and investments, as the server sends them.
import type { Batch } from '../../src/contract/batches';
import type { Investment } from '../../src/contract/investments';

export const aBatch = (change: object = {}): Batch =>
  ({
    id: 9,
    reference: 'BAT-9',
    type: 'contributions',
    status: 'PENDING',
    uploadedBy: { id: 3, firstName: 'Ngozi', lastName: 'Bello' },
    createdAt: '2026-03-14T10:00:00Z',
    count: 3,
    total: 50_000.15,
    parts: [
      { name: 'Contributions', amount: 40_000 },
      { name: 'Loan repayments', amount: 10_000.15 },
    ],
    pendingCount: 3,
    pendingTotal: 50_000.15,
    ownPendingCount: 0,
    ownPendingTotal: 0,
    approvedTotal: 0,
    reversedTotal: 0,
    reversed: false,
    processingComment: null,
    ...change,
  }) as Batch;

export const anInvestment = (change: object = {}): Investment =>
  ({
    id: 4,
    reference: 'INV-4',
    name: 'Rice mill',
    profit: 150_000,
    principal: 1_000_000,
    date: '2026-01-01',
    expirationDate: '2026-12-31',
    status: 'ONGOING',
    ...change,
  }) as Investment;

export const aPayrollMonth = (change: object = {}) => ({
  month: '2026-03',
  status: 'UNSENT',
  sentOn: null,
  asked: { count: 2, total: 40_000 },
  returned: { count: 0, total: 0 },
  short: { count: 0, total: 0 },
  shortfalls: [],
  unpaid: { count: 2, total: 40_000 },
  remindedOn: null,
  ...change,
});
