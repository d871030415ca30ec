import { z } from 'zod';
import { REQUEST_STATUSES } from '../domain/statuses';
import { amount, day, endedAs, month } from './fields';
import { loan } from './loans';
import { member } from './members';

const unpaidMonth = z.object({ month, amount });
export type UnpaidMonth = z.input<typeof unpaidMonth>;

export const recentRecord = z.object({
  reference: z.string(),
  description: z.string().describe('Such as "Contribution for March 2027"'),
  amount: amount.describe('What was approved, or else what was asked'),
  status: z.enum(REQUEST_STATUSES),
  endedAs,
  day: day.describe('When it was decided, or else when it was sent'),
});
export type RecentRecord = z.input<typeof recentRecord>;

/** All that a member's dashboard shows. */
export const overview = z.object({
  member,
  walletBalance: amount.describe("Of all the member's wallets"),
  outstanding: z.array(unpaidMonth).describe('The ended months that are unpaid, oldest first'),
  nextMonth: unpaidMonth.nullable().describe('The first unpaid month under a mandate, from the present one on'),
  loans: z.array(loan).describe('Those on which the member still owes, oldest first'),
  recent: z.array(recentRecord).describe('The latest five requests and shares of a surplus, newest first'),
});
export type Overview = z.input<typeof overview>;
