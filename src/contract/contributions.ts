import { z } from 'zod';
import { REQUEST_STATUSES, VERDICTS } from '../domain/statuses';
import { bookLate, inLockedMonth, receivedOn } from './dating';
import {
  amount,
  amountOrZero,
  batchId,
  code,
  day,
  dayGiven,
  endedAs,
  id,
  inQuery,
  instant,
  month,
  monthGiven,
  optionalText,
  positiveAmount,
  requiredText,
  uploadFields,
} from './fields';
import { memberName } from './members';
import { pageQuery } from './paging';
import { expectedTotal, requestFields } from './requests';
import { interests, sameProofAs } from './review';

const repaymentSentWith = z.object({
  referenceNumber: z.string(),
  loanReferenceNumber: z.string(),
  paymentAmount: amount,
  repaymentStatus: z.enum(REQUEST_STATUSES),
});

export const contribution = z.object({
  id,
  referenceNumber: z.string(),
  memberId: id,
  membershipCode: z.string(),
  member: memberName,
  contributionDate: day,
  amountContributed: amount,
  amountSaved: amount,
  amountInvested: amount,
  voluntaryAmount: amount,
  fundSavings: amount,
  /** How far an amount recorded by staff fell short of the mandate. */
  shortfall: amount,
  refund: z.boolean().describe('True for an extra-savings record'),
  divertedFrom: z
    .enum(['contribution', 'repayment'])
    .nullish()
    .describe('For extra savings that payroll took as something else, which had no room for it'),
  beforeMembership: z
    .boolean()
    .optional()
    .describe(
      "Its month is before both the member's joining and their first mandate, so counts toward no loan or withdrawal",
    ),
  warnings: z.array(z.string()).optional().describe("Only in the reply to a submit, on an item's first record"),
  repayments: z
    .array(repaymentSentWith)
    .optional()
    .describe("Only in a member's own list: the loan repayments that were sent with it, each listed on one record"),
  contributionStatus: z.enum(REQUEST_STATUSES),
  endedAs,
  processingComment: z.string().nullable(),
  requestedBy: requestFields.requestedBy.optional(),
  interests: interests.optional(),
  sameProofAs: sameProofAs.optional(),
  imageUrl: z.string().nullable(),
  evidenceOfPaymentImageUrl: z.string().nullable(),
  evidenceType: z.string().nullable(),
  evidenceTotal: amount.describe('Of every record that carries this proof and is not declined'),
  wallet: z.string().nullable().describe('The walletID that pays it'),
  batchId,
  inLockedMonth,
  createdAt: instant,
});
export type Contribution = z.input<typeof contribution>;

export const contributionItem = z.object({
  membershipCode: code,
  contributionDate: dayGiven,
  voluntaryAmount: amountOrZero,
  savingsAmount: amountOrZero,
  evidenceOfPaymentImageUrl: optionalText,
  amount: amount.nullish().describe('Staff only: what was really deducted. With 0 the month stays unpaid'),
  loanRepayment: amount.nullish().describe("Staff only: what was deducted for the member's loans"),
  extraOnly: z.boolean().nullish().describe('Adds the extra savings alone, as for a month already paid'),
  wallet: optionalText,
  outStandingRepayments: z
    .array(z.object({ loanReferenceNumber: code, amount: positiveAmount }))
    .max(50)
    .nullish(),
  expectedTotal,
  bookLate,
  receivedOn,
  isReturn: z
    .boolean()
    .nullish()
    .describe("Whether it is payroll's return of a sheet that was marked as sent. With `row` or `receivedOn`, it is"),
  ...uploadFields,
});
export type ContributionItem = z.input<typeof contributionItem>;

export const contributionDecision = z.object({
  contributionReferenceNumber: code,
  contributionStatus: z.enum(VERDICTS),
  comment: optionalText,
  bookLate,
});
export type ContributionDecision = z.input<typeof contributionDecision>;

export const contributionsQuery = pageQuery(['contributionDate', 'referenceNumber', 'contributionStatus']).extend({
  status: inQuery(z.enum(REQUEST_STATUSES).optional()),
});

export const outstandingContribution = z.object({ id: z.string(), month, amount, status: z.literal('PENDING') });
export type OutstandingContribution = z.input<typeof outstandingContribution>;

export const excusal = z.object({
  membershipCode: code,
  months: z.array(monthGiven).min(1).max(1200).describe('Each must be outstanding'),
  reason: requiredText,
});
export type Excusal = z.input<typeof excusal>;
export const excusedMonth = z.object({ id: month, month, reason: z.string() });
export type ExcusedMonth = z.input<typeof excusedMonth>;

export const outstandingQuery = pageQuery(['month']);
