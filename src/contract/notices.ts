import { z } from 'zod';
import { id, inQuery, instant } from './fields';
import { pageQuery } from './paging';

const target = z.object({
  page: z.string().describe("The name of one of the application's pages"),
  search: z.string().nullable().describe("What to put in that page's text filter"),
  tab: z.string().nullable(),
});

export const notification = z.object({
  id,
  title: z.string(),
  body: z.string(),
  read: z.boolean(),
  createdAt: instant,
  target: target.nullable(),
});
export type Notification = z.input<typeof notification>;

/** A membership's notifications, or without `membershipCode` those that the user gets as an officer. */
const whose = { membershipCode: inQuery(z.string().trim().toUpperCase().max(100).nullish()) };

export const notificationsQuery = pageQuery(['createdAt']).extend({
  ...whose,
  status: inQuery(z.enum(['UNREAD']).optional()),
});

export const readUpTo = z.object({
  ...whose,
  upTo: id.min(1).max(2_147_483_647).describe('The newest that was shown'),
  from: id.min(1).max(2_147_483_647).nullish().describe('The oldest that was shown. Earlier ones stay unread'),
});

export const searchHit = z.object({
  id: z.string().describe('A membership code or a reference'),
  kind: z.enum(['MEMBER', 'CONTRIBUTION', 'LOAN', 'REPAYMENT', 'WITHDRAWAL', 'WALLET']),
  title: z.string(),
  detail: z.string(),
  target,
});
export type SearchHit = z.input<typeof searchHit>;

export const searchQuery = pageQuery(['relevance']).pick({ search: true });
