import { withdrawalDecision } from '../../../src/machines/staff/withdrawals';
import { aWithdrawal } from '../../support/requests';
import { pageOf } from '../../support/samples';
import { decisionModel, PAYOUT_STARTS } from '../steps/decision';

export const WITHDRAWAL = 'WDR1-000001';

export const model = decisionModel({
  machine: withdrawalDecision,
  record: (change) => aWithdrawal({ withdrawalReferenceNumber: WITHDRAWAL, ...change }),
  reference: WITHDRAWAL,
  moreStarts: PAYOUT_STARTS,
  morePurposes: {
    'Leave your own request to another officer': ["Open the officer's own request"],
    'Leave a request that you entered to another officer': ['Open a request that the officer entered'],
  },
  call: 'withdrawals.decide',
  reread: [
    ['withdrawals.page', { page: 1, per_page: 10, search: WITHDRAWAL }],
    (record) => pageOf([aWithdrawal({ withdrawalReferenceNumber: `${WITHDRAWAL}0` }), record]),
  ],
  body: (requestStatus, approvedAmount, comment) => ({
    withdrawalReferenceNumber: WITHDRAWAL,
    approvedAmount,
    comment,
    requestStatus,
  }),
  success: { APPROVED: 'Withdrawal approved.', DECLINED: 'Withdrawal declined.' },
  failure: { APPROVED: 'Failed to approve withdrawal request.', DECLINED: 'Failed to decline withdrawal request.' },
});
