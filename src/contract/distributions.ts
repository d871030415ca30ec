import { z } from 'zod';
import { DEFAULT_EDUCATION_PERCENT, DEFAULT_RESERVE_PERCENT } from '../domain/books';
import { pendingItem } from './books';
import { amount, id, inQuery, instant, month, monthGiven, optionalText } from './fields';
import { memberName } from './members';
import { pageQuery } from './paging';

const percent = (usual: number) =>
  inQuery(
    z.coerce.number<number>().min(0).max(100).multipleOf(0.01, 'cannot have more than two decimals').default(usual),
  );

export const distributionTerms = z.object({
  startMonth: monthGiven,
  endMonth: monthGiven,
  reservePercent: percent(DEFAULT_RESERVE_PERCENT),
  educationPercent: percent(DEFAULT_EDUCATION_PERCENT).describe('Of what the reserve leaves'),
});

export const previewQuery = distributionTerms.extend({
  startMonth: inQuery(monthGiven.optional()).describe('Without it, the first that follows every distribution'),
  endMonth: inQuery(monthGiven.optional()).describe('Without it, last month'),
});

export interface DistributionTerms {
  startMonth: string;
  endMonth: string;
  reservePercent: number;
  educationPercent: number;
}

/** After a loss, the surplus and the parts are negative. */
const workings = z.object({
  startMonth: month,
  endMonth: month,
  days: z.number(),
  income: amount,
  expenses: amount,
  surplus: amount.describe('Of these months alone, by value days'),
  adjustment: amount.describe('What months that were shared earlier now come to, less what was shared of them'),
  shared: amount.describe('The surplus with the adjustment, less what is carried. The three parts add up to it'),
  carriedForward: amount.describe('What was shared in excess and is not yet made good: zero, or negative'),
  reservePercent: z.number(),
  educationPercent: z.number(),
  toReserve: amount,
  toEducation: amount,
  toMembers: amount,
  memberCount: z.number(),
  totalAverageInvestment: amount.describe("The sum of all members' end-of-day investment balances, divided by `days`"),
});
export type Workings = z.input<typeof workings>;

export const distributionPreview = workings.extend({
  unsharedBefore: amount.describe('The surplus of earlier months that no distribution covers. This one leaves it out'),
  pending: z.array(pendingItem).describe('What awaits a decision and is dated up to the end of these months'),
  obstacle: z.string().nullable().describe('Why it cannot be posted'),
  fingerprint: z.string().describe('Of these figures and of every share'),
});
export type DistributionPreview = z.input<typeof distributionPreview>;

export const distribution = workings.extend({ id, reference: z.string(), postedAt: instant, reversed: z.boolean() });
export type Distribution = z.input<typeof distribution>;

export const distributionRequest = distributionTerms.extend({
  fingerprint: optionalText.describe("The preview's. With it, figures that have changed since get 409"),
});

const part = z.object({
  averageInvestment: amount.describe("The sum of the member's end-of-day investment balances, divided by `days`"),
  percent: z.number().describe('Of all weights, rounded for reading'),
  amount: amount.describe('Negative for a loss'),
});

export const share = part.extend({ id, member: memberName });
export type Share = z.input<typeof share>;

export const ownShare = part.extend({ id, distribution });
export type OwnShare = z.input<typeof ownShare>;

export const distributionsQuery = pageQuery(['endMonth']);
export const sharesQuery = pageQuery(['membershipCode']);
export const previewSharesQuery = sharesQuery.extend(distributionTerms.shape);
