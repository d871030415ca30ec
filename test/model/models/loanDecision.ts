import { loanDecision } from '../../../src/machines/staff/loanDecision';
import { aLoan } from '../../support/requests';
import { decisionModel, OWN_CODE, PAYOUT_STARTS } from '../steps/decision';

export const LOAN = 'LN1-000001';

export const model = decisionModel({
  machine: loanDecision,
  record: (change) =>
    aLoan({
      loanReferenceNumber: LOAN,
      ...change,
      ...(change.membershipCode === OWN_CODE && { loanRequester: change }),
    }),
  reference: LOAN,
  moreStarts: PAYOUT_STARTS,
  notOffered: /own request|officer entered/,
  call: 'loans.decide',
  body: (requestStatus, approvedAmount, comment) => ({
    loanReferenceNumber: LOAN,
    approvedAmount,
    comment,
    requestStatus,
  }),
  success: { APPROVED: 'Loan approved.', DECLINED: 'Loan declined.' },
  failure: { APPROVED: 'Failed to approve loan.', DECLINED: 'Failed to decline loan.' },
});
