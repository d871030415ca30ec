import { z } from 'zod';
import { REPAYMENT_OPTIONS } from '../domain/configuration';
import { LIMITS } from '../domain/limits';
import { CONSENTS } from '../domain/loans';
import { LOAN_STATUSES } from '../domain/statuses';
import { accountInfo, payoutAccount } from './accounts';
import { bookLate } from './dating';
import { amount, batchId, code, day, givenId, id, inQuery, loanMonths, optionalText, positiveAmount } from './fields';
import { member, memberName } from './members';
import { pageQuery } from './paging';
import { payoutState } from './payouts';
import {
  payoutDecisionFields,
  payoutRequestFields,
  priority,
  requester,
  requestFields,
  reversedAmount,
} from './requests';
import { payoutReview } from './review';

export const answer = z.enum(['PENDING', ...CONSENTS]);
const loanStatus = z.enum(LOAN_STATUSES);

export const guarantor = memberName.extend({
  status: answer,
  held: amount.describe("What is held of the guarantor's savings now"),
});
export type Guarantor = z.input<typeof guarantor>;

export const goodsCount = z.number().int().min(1).max(LIMITS.goods);

const goods = z.object({
  offerId: id,
  item: z.string(),
  quantity: z.number(),
  cost: amount.describe('Of the whole order. With the margin it makes the amount'),
  margin: amount,
  isInStock: z.boolean().describe('While it is pending: whether there is enough to deliver it'),
});

export const loan = z.object({
  ...requestFields,
  payout: payoutState.optional(),
  reversedAmount,
  loanReferenceNumber: z.string(),
  loanRequester: requester,
  requestStatus: loanStatus,
  requestDate: day,
  requestAmount: amount,
  priority,
  request: z.object({ comment: z.string().nullable() }),
  accountInfo: accountInfo.nullable(),
  guarantors: z.array(guarantor),
  tenorOfLoan: z.number(),
  repaymentOption: z.enum(REPAYMENT_OPTIONS),
  installmentAmount: amount.describe('The first installment; while pending, of the amount requested'),
  approvedLoanAmount: amount,
  approvedDate: day.nullable(),
  outstandingLoanBalance: amount,
  pendingRepaymentAmount: amount,
  withPayroll: amount
    .optional()
    .describe("Only among a member's outstanding loans: what a sheet that is with payroll asks for"),
  installments: z.array(z.object({ dueDate: day, amount })).describe('The whole plan; empty until approval'),
  nextDueDate: day.nullable().describe('Of the first installment that approved repayments have not filled'),
  nextDueAmount: amount,
  batchId,
  importedBalance: amount.nullish().describe('Only on a loan that was already running: what it came in owing'),
  kind: z.object({ id, name: z.string() }).optional().describe('Left out for a loan under the loan policy'),
  goods: goods.optional().describe('Only on an order of goods, whose approval is its delivery'),
  toppedUp: amount.optional().describe('What top-ups have added. The two amounts above include it'),
  writtenOff: amount.optional().describe('Only on a CLOSED loan that was written off, and so was not fully repaid'),
  writtenOffLeft: amount.optional().describe('What of that has not come in since'),
  owedToGuarantors: z
    .array(memberName.extend({ amount }))
    .optional()
    .describe('What each paid in a recovery, and has not had back'),
  changeCount: z.number().optional().describe('How many changes to it have been asked for'),
  pendingChange: z.string().optional().describe('The reference of the change that awaits a decision'),
});
export type Loan = z.input<typeof loan>;

/** One loan, with what an officer weighs. */
export const loanDetails = loan.extend({
  applicant: member.pick({
    savingsBalance: true,
    freeSavings: true,
    availableSavings: true,
    outstandingLoanBalance: true,
    pendingLoanAmount: true,
    monthsContributed: true,
  }),
  review: payoutReview.optional(),
});
export type LoanDetails = z.input<typeof loanDetails>;

export const loanRequest = z.object({
  ...payoutRequestFields,
  requestAmount: positiveAmount,
  repaymentOption: z.enum(REPAYMENT_OPTIONS).nullish().describe("Without it, the policy's first"),
  kindId: givenId.nullish().describe("One of the configuration's `loanKinds`. Without it, the loan policy"),
  months: loanMonths.nullish().describe('Without it, the most that its kind allows'),
  guanratorMemberCodes: z
    .array(optionalText)
    .max(50)
    .nullish()
    .describe(`At most ${LIMITS.guarantors}, besides blank codes, which are ignored`),
  accountInfo: payoutAccount,
});
export type LoanRequest = z.input<typeof loanRequest>;

export const loanDecision = z.object({ loanReferenceNumber: code, ...payoutDecisionFields, bookLate });
export type LoanDecision = z.input<typeof loanDecision>;

/** A loan as its guarantor may see it. */
export const guarantee = z.object({
  id,
  loanReferenceNumber: z.string(),
  borrower: memberName,
  requestStatus: loanStatus,
  requestDate: day,
  requestAmount: amount,
  approvedLoanAmount: amount,
  outstandingLoanBalance: amount,
  tenorOfLoan: z.number(),
  status: answer,
  held: amount,
  expectedHold: amount.describe('While the loan is pending: what would be held if it were approved in full today'),
  owedToYou: amount.optional().describe('What you paid in a recovery, and the borrower has not paid back'),
  writtenOff: amount.optional(),
  change: z
    .object({ id, summary: z.string(), status: answer, hold: amount.describe('What would then be held') })
    .optional()
    .describe('A pending change that needs your consent'),
});
export type Guarantee = z.input<typeof guarantee>;

export const guarantorParams = z.object({ reference: code, membershipCode: code });
export const consent = z.object({
  status: z.enum(CONSENTS),
  changeId: givenId.nullish().describe('On a running loan, the change that was shown. With it, any other gets 409'),
});
export const guarantorReplacement = z.object({ membershipCode: code });

const loansSortedBy = <const S extends readonly [string, ...string[]]>(sorts: S) =>
  pageQuery(sorts).extend({ status: inQuery(loanStatus.optional()) });

export const loansQuery = loansSortedBy(['loanReferenceNumber', 'requestStatus', 'requestDate']);
export const memberLoansQuery = loansSortedBy(['requestDate', 'loanReferenceNumber', 'requestStatus']);
