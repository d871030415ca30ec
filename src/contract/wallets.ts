import { z } from 'zod';
import { accountInfo, payoutAccount } from './accounts';
import { amount, code, day, dayGiven, id, inQuery, optionalText, positiveAmount, requiredText } from './fields';
import { memberName } from './members';
import { pageQuery } from './paging';
import { payoutState } from './payouts';
import { requestFields, requestsQuery, requestStatus, verdict } from './requests';
import { payoutReview } from './review';

export const wallet = z.object({
  id,
  walletID: z.string(),
  memberId: id,
  membershipCode: z.string(),
  member: memberName,
  name: z.string(),
  purpose: z.string().nullable(),
  balance: amount,
  availableBalance: amount.describe('The balance less what pending payments reserve'),
  pendingTransactions: z.number().describe('Deposits and withdrawals that wait for a decision'),
  active: z.boolean(),
  startDate: day,
  expectedEndDate: day.nullable(),
});
export type Wallet = z.input<typeof wallet>;

export const walletTransaction = z.object({
  ...requestFields,
  payout: payoutState.optional(),
  referenceNumber: z.string(),
  walletID: z.string(),
  entryType: z.enum(['CREDIT', 'DEBIT']),
  paymentAmount: amount,
  transactionDate: day,
  transactionStatus: requestStatus,
  performedBy: z.object({ firstName: z.string(), lastName: z.string() }),
  imageUrl: z.string().nullable(),
  evidenceType: z.string().nullable(),
  accountInfo: accountInfo.nullable(),
  review: payoutReview.optional(),
  paysFor: z
    .enum(['CONTRIBUTION', 'REPAYMENT'])
    .nullable()
    .describe('Such a debit has the reference of that record, and is decided with it'),
  closure: z.boolean().describe('The debit that emptied the wallet when the membership was closed'),
});
export type WalletTransaction = z.input<typeof walletTransaction>;

export const newWallet = z.object({
  membershipCode: code,
  name: requiredText,
  purpose: optionalText,
  startDate: dayGiven,
  expectedEndDate: inQuery(dayGiven.nullish()),
  active: z.boolean().nullish(),
});
export type NewWallet = z.input<typeof newWallet>;

export const walletCredit = z.object({ walletId: code, amount: positiveAmount, evidenceOfPaymentUrl: optionalText });
export type WalletCredit = z.input<typeof walletCredit>;

export const walletDebit = z.object({ walletID: code, amount: positiveAmount, accountInfo: payoutAccount });
export type WalletDebit = z.input<typeof walletDebit>;

export const transactionDecision = z.object({ transactionReference: code, status: verdict, comment: optionalText });
export type TransactionDecision = z.input<typeof transactionDecision>;

export const walletParams = z.object({ walletID: code });

export const walletsQuery = pageQuery(['name', 'walletID', 'firstName', 'membershipCode']).extend({
  status: inQuery(z.enum(['ACTIVE', 'INACTIVE', 'PENDING']).optional()).describe(
    'PENDING: has a transaction to decide',
  ),
});

export const transactionsQuery = requestsQuery(['transactionDate']);
