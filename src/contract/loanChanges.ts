import { z } from 'zod';
import { LIMITS } from '../domain/limits';
import { CHANGE_KIND_NAMES } from '../domain/loanChanges';
import { accountInfo, payoutAccount } from './accounts';
import { amount, code, day, instant, loanMonths, optionalText, positiveAmount, requiredText } from './fields';
import { answer } from './loans';
import { memberName } from './members';
import { payoutState } from './payouts';
import { expectedTotal, requestFields, requestsQuery, requestStatus, verdict } from './requests';
import { payoutReview } from './review';

const kind = z.enum(CHANGE_KIND_NAMES);

const standing = z.object({
  owed: amount,
  overdue: amount,
  installment: amount,
  lastDueDate: day.nullable(),
  savings: amount.describe("The borrower's"),
  holds: z.array(z.object({ membershipCode: z.string(), amount })),
});

/** A loan before and after a change. */
export const changePreview = z.object({
  before: standing,
  after: standing,
  payout: amount,
  expense: amount.describe('What a write-off costs, net of any margin not yet earned'),
  consentOf: z.array(z.string()).describe('The codes of the guarantors who must accept'),
});
export type ChangePreview = z.input<typeof changePreview>;

export const changeTerms = z.object({
  kind,
  amount: positiveAmount.nullish().describe('For TOP_UP. For REPAY_FROM_SAVINGS it is all that is left, unless given'),
  months: loanMonths
    .nullish()
    .describe("For RESCHEDULE. For TOP_UP it is the most that the loan's kind allows, unless given"),
  guarantor: code.nullish().describe('For REPLACE_GUARANTOR: who leaves. It may be left out where there is only one'),
  newGuarantors: z
    .array(code)
    .max(LIMITS.guarantors)
    .nullish()
    .describe('Who takes their place, or who joins for a TOP_UP'),
});
export type ChangeTerms = z.input<typeof changeTerms>;

export const changeRequest = changeTerms.extend({ reason: requiredText, accountInfo: payoutAccount });
export type ChangeRequest = z.input<typeof changeRequest>;

export const loanChange = z.object({
  ...requestFields,
  reference: z.string(),
  loanReferenceNumber: z.string(),
  member: memberName,
  kind,
  summary: z.string(),
  reason: z.string().nullable(),
  amount,
  months: z.number().nullable(),
  status: requestStatus,
  requestedAt: instant,
  accountInfo: accountInfo.nullable(),
  consents: z.array(memberName.extend({ status: answer })),
  preview: changePreview.describe('While it is pending, as of now. Afterwards, as it was approved or asked for'),
  obstacle: z.string().nullable().describe('Why a pending change cannot be approved now'),
  payout: payoutState.optional(),
  review: payoutReview.optional(),
});
export type LoanChange = z.input<typeof loanChange>;

export const changeDecision = z.object({ status: verdict, comment: optionalText, expectedTotal });
export type ChangeDecision = z.input<typeof changeDecision>;

export const changesQuery = requestsQuery(['requestedAt']);
