import { z } from 'zod';
import { CLOSURE_STATUSES } from '../domain/members';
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
  cooperative,
  mandates: z.array(mandate),
});
export type Member = z.input<typeof member>;

/** Who a record belongs to, as lists show it. */
export const memberName = member.pick({ id: true, membershipCode: true, firstName: true, lastName: true });

export const membersQuery = pageQuery(['firstName', 'membershipCode', 'emailAddress']).extend({
  status: inQuery(z.enum(['ACTIVE', 'PENDING', 'SUSPENDED', 'CLOSED', 'MANDATE_PENDING']).optional()),
});
