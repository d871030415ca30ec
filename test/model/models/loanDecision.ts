import { loanDecision } from '../../../src/machines/staff/loanDecision';
import { aLoan } from '../../support/requests';
import { decisionModel, OWN_CODE, PAYOUT_STARTS } from '../steps/decision';

export const LOAN = 'LN1-000001';
export const UNGUARANTEED = 'Open a loan that a guarantor has yet to accept';

const waiting = {
  unlike: {
    guarantors: [{ id: 5, membershipCode: OWN_CODE, firstName: 'Musa', lastName: 'Bello', status: 'PENDING', held: 0 }],
  },
  only: ['DECLINED', 'It says whom the approval waits for, and offers only Decline.'],
};

export const model = decisionModel({
  machine: loanDecision,
  record: (change) =>
    aLoan({
      loanReferenceNumber: LOAN,
      ...change,
      ...(change.membershipCode === OWN_CODE && { loanRequester: change }),
    }),
  reference: LOAN,
  moreStarts: [
    ...PAYOUT_STARTS,
    { name: UNGUARANTEED, ...waiting },
    { name: 'Press Approve on a stale page, where a guarantor has yet to accept', verdict: 'APPROVED', ...waiting },
  ],
  morePurposes: {
    'Decline a loan whose approval waits for a guarantor': [UNGUARANTEED, 'The server accepts the decision'],
  },
  notOffered: /own request|officer entered/,
  call: 'loans.decide',
  reread: [['loans.get', LOAN], (record) => record],
  body: (requestStatus, approvedAmount, comment) => ({
    loanReferenceNumber: LOAN,
    approvedAmount,
    comment,
    requestStatus,
  }),
  success: { APPROVED: 'Loan approved.', DECLINED: 'Loan declined.' },
  failure: { APPROVED: 'Failed to approve loan.', DECLINED: 'Failed to decline loan.' },
});
