import { z } from 'zod';
import { CLOSURE_STATUSES } from '../domain/members';
import { accountInfo } from './accounts';
import { cooperative } from './cooperatives';
import { amount, day, id, inQuery } from './fields';
import { mandate } from './mandates';
import { pageQuery } from './paging';

export const member = z.object({
  id,
  membershipCode: z.string(),
  firstName: z.string(),
  lastName: z.string(),
  emailAddress: z.string().nullable(),
  phoneNumber: z.string().nullable(),
  imageUrl: z.string().nullable(),
  joinDate: day,
  approvedMembership: z.boolean(),
  suspended: z.boolean(),
  closureStatus: z.enum(CLOSURE_STATUSES).nullable(),
  closed: z.boolean(),
  canInvest: z.boolean(),
  hasOutstandingLoan: z.boolean(),
  savingsBalance: amount,
  investmentBalance: amount,
  profitBalance: amount,
  clearedBalance: amount,
  unClearedBalance: amount,
  reservedSavings: amount.describe('What pending withdrawals reserve'),
  heldForGuarantees: amount,
  freeSavings: amount.describe('Savings less what is reserved and held'),
  outstandingLoanBalance: amount.describe('Everything that the member owes'),
  pendingLoanAmount: amount.describe('Asked for and not yet decided'),
  availableSavings: amount.describe('Free savings less what is owed, and never below zero'),
  availableInvestment: amount,
  availableProfit: amount,
  monthsContributed: z.number().describe('Months already begun that have an approved contribution'),
  accountInfo: accountInfo.extend({ accountType: z.enum(['SAVINGS', 'CURRENT']).nullable() }).nullable(),
  cooperative,
  mandates: z.array(mandate),
});
export type Member = z.input<typeof member>;

/** Who a record belongs to, as lists show it. */
export const memberName = member.pick({ id: true, membershipCode: true, firstName: true, lastName: true });

export const membersQuery = pageQuery(['firstName', 'membershipCode', 'emailAddress']).extend({
  status: inQuery(z.enum(['ACTIVE', 'PENDING', 'SUSPENDED', 'CLOSED', 'MANDATE_PENDING']).optional()),
});
