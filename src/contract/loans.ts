import { z } from 'zod';
import { REPAYMENT_OPTIONS } from '../domain/configuration';
import { LIMITS } from '../domain/limits';
import { CONSENTS } from '../domain/loans';
import { LOAN_STATUSES } from '../domain/statuses';
import { accountInfo, payoutAccount } from './accounts';
import { bookLate } from './dating';
import { amount, batchId, code, day, id, inQuery, optionalText, positiveAmount } from './fields';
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

const answer = z.enum(['PENDING', ...CONSENTS]);
const loanStatus = z.enum(LOAN_STATUSES);

export const guarantor = memberName.extend({
  status: answer,
  held: amount.describe("What is held of the guarantor's savings now"),
});
export type Guarantor = z.input<typeof guarantor>;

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
});
export type Guarantee = z.input<typeof guarantee>;

export const guarantorParams = z.object({ reference: code, membershipCode: code });
export const consent = z.object({ status: z.enum(CONSENTS) });
export const guarantorReplacement = z.object({ membershipCode: code });

const loansSortedBy = <const S extends readonly [string, ...string[]]>(sorts: S) =>
  pageQuery(sorts).extend({ status: inQuery(loanStatus.optional()) });

export const loansQuery = loansSortedBy(['loanReferenceNumber', 'requestStatus', 'requestDate']);
export const memberLoansQuery = loansSortedBy(['requestDate', 'loanReferenceNumber', 'requestStatus']);
