import { z } from 'zod';
import { WITHDRAWAL_SOURCES } from '../domain/withdrawals';
import { accountInfo, payoutAccount } from './accounts';
import { amount, code, day, positiveAmount } from './fields';
import { payoutState } from './payouts';
import {
  payoutDecisionFields,
  payoutRequestFields,
  priority,
  requester,
  requestFields,
  requestsQuery,
  requestStatus,
  reversedAmount,
} from './requests';
import { payoutReview } from './review';

const source = z.enum(WITHDRAWAL_SOURCES);

export const withdrawal = z.object({
  ...requestFields,
  payout: payoutState.optional(),
  reversedAmount,
  withdrawalReferenceNumber: z.string(),
  withdrawalRequester: requester,
  requestStatus,
  requestDate: day,
  requestAmount: amount,
  approvedWithdrawalAmount: amount,
  source,
  priority,
  request: z.object({ comment: z.string().nullable() }),
  accountInfo: accountInfo.nullable(),
  review: payoutReview.optional(),
});
export type Withdrawal = z.input<typeof withdrawal>;

export const withdrawalRequest = z.object({
  ...payoutRequestFields,
  requestAmount: positiveAmount,
  source: source.nullish().transform((value) => value ?? 'SAVINGS'),
  accountInfo: payoutAccount,
});
export type WithdrawalRequest = z.input<typeof withdrawalRequest>;

export const withdrawalDecision = z.object({ withdrawalReferenceNumber: code, ...payoutDecisionFields });
export type WithdrawalDecision = z.input<typeof withdrawalDecision>;

export const withdrawalsQuery = requestsQuery(['requestDate', 'withdrawalReferenceNumber', 'requestStatus']);
