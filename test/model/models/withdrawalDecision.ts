import { withdrawalDecision } from '../../../src/machines/staff/withdrawals';
import { aWithdrawal } from '../../support/requests';
import { decisionModel, PAYOUT_STARTS } from '../steps/decision';

export const WITHDRAWAL = 'WDR1-000001';

export const model = decisionModel({
  machine: withdrawalDecision,
  record: (change) => aWithdrawal({ withdrawalReferenceNumber: WITHDRAWAL, ...change }),
  reference: WITHDRAWAL,
  moreStarts: PAYOUT_STARTS,
  call: 'withdrawals.decide',
  body: (requestStatus, approvedAmount, comment) => ({
    withdrawalReferenceNumber: WITHDRAWAL,
    approvedAmount,
    comment,
    requestStatus,
  }),
  success: { APPROVED: 'Withdrawal approved.', DECLINED: 'Withdrawal declined.' },
  failure: { APPROVED: 'Failed to approve withdrawal request.', DECLINED: 'Failed to decline withdrawal request.' },
});
