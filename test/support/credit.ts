// Offers of goods, kinds of loan and changes to a loan, as the server sends them.
import { aLoan, aSaver } from './requests';
import { configuration } from './samples';

/** A ram that cost ₦150,000 is sold for ₦165,000 over 6 months. Of five, one is delivered and two are ordered. */
export const anOffer = (change: object = {}) => ({
  id: 3,
  reference: 'OFR-3',
  item: 'Ram',
  pictureUrl: null,
  cost: 150_000,
  price: 165_000,
  margin: 15_000,
  installmentAmount: 27_500,
  months: 6,
  quantity: 5,
  closesOn: '2026-05-20',
  isOpen: true,
  left: 2,
  awaitingDelivery: 2,
  delivered: 1,
  inStock: 0,
  orders: [],
  moves: [],
  ...change,
});

export const anOrder = (isInStock: boolean, change: object = {}) =>
  aLoan({
    requestAmount: 165_000,
    tenorOfLoan: 6,
    installmentAmount: 27_500,
    accountInfo: null,
    goods: { offerId: 3, item: 'Ram', quantity: 1, cost: 150_000, margin: 15_000, isInStock },
    ...change,
  });

export const EMERGENCY = {
  id: 1,
  name: 'Emergency',
  cap: 150_000,
  tenorOfLoan: 2,
  eligibleContributionPeriod: 1,
  noOfGuarantorRequired: 1,
  fromPercentSavingsRequiresGuarantor: 50,
  isOffered: true,
};

/** Ada with savings of ₦100,000, in a cooperative that has these settings too. */
export const aSaverUnder = (settings: object) =>
  aSaver({
    cooperative: {
      id: 1,
      name: 'Unity Cooperative',
      timeZone: 'Africa/Lagos',
      configuration: { ...configuration, ...settings },
    },
  });

const before = { owed: 60_000, overdue: 0, installment: 5000, lastDueDate: '2027-03-15', savings: 100_000, holds: [] };

/** Of a loan that owes ₦60,000 over 12 months, by a member with savings of ₦100,000. */
export const aChangePreview = (after: object, more: object = {}) => ({
  before,
  after: { ...before, ...after },
  payout: 0,
  expense: 0,
  consentOf: [],
  ...more,
});

/** Ada asks to spread ₦60,000 over 24 months. */
export const aChange = (change: object = {}) => ({
  id: 8,
  reference: 'CHG-8',
  loanReferenceNumber: 'LN-1',
  memberId: 1,
  membershipCode: 'COOP0001',
  member: { id: 1, membershipCode: 'COOP0001', firstName: 'Ada', lastName: 'Okafor' },
  requestedBy: 7,
  requestedAt: '2026-03-14T09:00:00Z',
  kind: 'RESCHEDULE',
  summary: 'Reschedule over 24 months',
  reason: 'School fees',
  amount: 0,
  months: 24,
  status: 'PENDING',
  processingComment: null,
  accountInfo: null,
  consents: [],
  preview: aChangePreview({ installment: 2500, lastDueDate: '2028-03-15' }),
  obstacle: null,
  ...change,
});
