import { z } from 'zod';
import { LOAN_STATUSES } from '../domain/statuses';
import { amount, instant } from './fields';
import { pageQuery } from './paging';
import { priority } from './requests';

const summary = z.object({ totalAmount: amount, totalCount: z.number() });

export const contributionsSummary = z.object({
  contributionSummary: summary,
  approvedContributionSummary: summary,
  pendingContributionSummary: summary,
});
export type ContributionsSummary = z.input<typeof contributionsSummary>;

export const loansSummary = z.object({
  loanSummary: summary.describe('Every request, by the amount asked for'),
  approvedLoanSummary: summary.describe('Approved and closed loans, by the amount paid out'),
  closedLoanSummary: summary,
  outstandingLoanSummary: summary.describe('Running loans, by what is still owed'),
});
export type LoansSummary = z.input<typeof loansSummary>;

export const repaymentsSummary = z.object({
  loanRepaymentSummary: summary,
  approvedLoanRepaymentSummary: summary,
  pendingLoanRepaymentSummary: summary,
});
export type RepaymentsSummary = z.input<typeof repaymentsSummary>;

export const usersSummary = z.object({
  userSummary: z.object({ totalUsers: z.number(), totalActive: z.number() }),
  memberSummary: z.object({ totalMembers: z.number() }),
});
export type UsersSummary = z.input<typeof usersSummary>;

/** A loan or withdrawal request. */
export const activity = z.object({
  id: z.string().describe('Its reference'),
  kind: z.enum(['LOAN', 'WITHDRAWAL']),
  amount: amount.describe('What was asked for'),
  approvedAmount: amount.nullable().describe('Null unless it is approved or closed'),
  requestBy: z.object({
    firstName: z.string(),
    lastName: z.string(),
    imageUrl: z.string().nullable(),
    closed: z.boolean().optional(),
  }),
  requestStatus: z.enum(LOAN_STATUSES),
  priority,
  requestedDate: instant,
});
export type Activity = z.input<typeof activity>;

export const activitiesQuery = pageQuery(['requestedDate']);
