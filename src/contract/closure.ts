import { z } from 'zod';
import { accountInfo } from './accounts';
import { amount, code } from './fields';
import { payoutReview } from './review';

export const closureRequest = z.object({
  membershipCode: code,
  closureStatus: z.literal('REQUEST_ACCOUNT_CLOSE').nullish(),
});

export const closureDecision = z.object({
  membershipCode: code,
  closureStatus: z.enum(['CLOSED', 'CANCELLED']),
  deleteAccount: z.boolean().nullish(),
  expectedPayout: amount.nullish().describe('The payout that the officer was shown. Any other is refused'),
});
export type ClosureDecision = z.input<typeof closureDecision>;

export const reopeningRequest = z.object({
  membershipCode: code,
  openStatus: z.literal('REQUEST_ACCOUNT_OPEN').nullish(),
});

export const reopeningDecision = z.object({ membershipCode: code, openStatus: z.enum(['OPENED', 'CANCELLED']) });
export type ReopeningDecision = z.input<typeof reopeningDecision>;

/** What closing the account now would do. */
export const closurePreview = z.object({
  savings: amount,
  investment: amount,
  profit: amount,
  wallets: amount,
  loansRepaid: amount.describe('Everything that the member owes'),
  payout: amount.describe('The balances less what is owed, and never below zero'),
  accountInfo: accountInfo.nullable(),
  review: payoutReview.optional(),
  obstacles: z.array(z.string()).describe('Each reason why it would be refused'),
});
export type ClosurePreview = z.input<typeof closurePreview>;
