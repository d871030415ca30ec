import { z } from 'zod';
import { bookLate, inLockedMonth } from './dating';
import { amount, batchId, code, day, optionalText, positiveAmount } from './fields';
import { memberName } from './members';
import { expectedTotal, requestFields, requestsQuery, requestStatus, verdict } from './requests';

export const repayment = z.object({
  ...requestFields,
  referenceNumber: z.string(),
  loanReferenceNumber: z.string(),
  member: memberName,
  paymentAmount: amount,
  transactionDate: day,
  loanBalance: amount.describe('What was owed once this was approved; otherwise what is owed now'),
  repaymentStatus: requestStatus,
  evidenceOfPaymentUrl: z.string().nullable(),
  evidenceType: z.string().nullable(),
  evidenceTotal: amount.describe('Of every record that carries this proof and is not declined'),
  wallet: z.string().nullable().describe('The walletID that pays it'),
  batchId,
  inLockedMonth,
  afterwards: z
    .object({ toGuarantors: amount, toWrittenOff: amount, toSavings: amount })
    .optional()
    .describe('Only on one that does not pay the loan itself. All three are zero until it is approved'),
});
export type Repayment = z.input<typeof repayment>;

export const repaymentRequest = z.object({
  membershipCode: code,
  loanReferenceNumber: code.nullish().describe('Without it, the oldest outstanding loan'),
  numberOfRepayment: z.number().int().min(1).max(1200).nullish().describe('Pays what is left of the next installments'),
  amount: positiveAmount.nullish().describe('In place of numberOfRepayment'),
  toGuarantors: z
    .boolean()
    .nullish()
    .describe('On a running loan: pays back what its guarantors paid. On a closed loan that goes without saying'),
  evidenceOfPaymentUrl: optionalText,
  expectedTotal,
});
export type RepaymentRequest = z.input<typeof repaymentRequest>;

export const repaymentDecision = z.object({
  repayReferenceNumber: code,
  repaymentStatus: verdict,
  comment: optionalText,
  bookLate,
});
export type RepaymentDecision = z.input<typeof repaymentDecision>;

export const repaymentsQuery = requestsQuery(['referenceNumber', 'repaymentStatus', 'transactionDate']);
