import { loanDecision } from '../../../src/machines/staff/loanDecision';
import { aLoan } from '../../support/requests';
import { decisionModel, OWN_CODE, PAYOUT_STARTS } from '../steps/decision';

export const model = decisionModel({
  machine: loanDecision,
  record: (change) => aLoan({ ...change, ...(change.membershipCode === OWN_CODE && { loanRequester: change }) }),
  moreStarts: PAYOUT_STARTS,
  notOffered: /own request|officer entered/,
  call: 'loans.decide',
  body: (requestStatus, approvedAmount, comment) => ({
    loanReferenceNumber: 'LN-1',
    approvedAmount,
    comment,
    requestStatus,
  }),
  success: { APPROVED: 'Loan approved.', DECLINED: 'Loan declined.' },
  failure: { APPROVED: 'Failed to approve loan.', DECLINED: 'Failed to decline loan.' },
});
