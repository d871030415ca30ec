import { z } from 'zod';
import { FLAGS } from '../domain/interests';
import { amount } from './fields';

/** What an officer weighs before approving a payout. */
export const payoutReview = z
  .object({
    savings: amount,
    investment: amount,
    profit: amount,
    owed: amount,
    heldForGuarantees: amount,
    flags: z.array(z.object({ code: z.enum(FLAGS), message: z.string() })),
    ownInterest: z.string().nullable().describe("The caller's interest in it, and what approving would lead to"),
    isBarred: z.boolean().describe('Dual control leaves its approval to another officer, because of that interest'),
  })
  .describe('Only for staff, while a payout that is not their own is pending');
export type PayoutReview = z.input<typeof payoutReview>;

export const interests = z
  .array(z.string())
  .describe('Only for staff: each interest that the officer who approved it had in it');

export const sameProofAs = z
  .array(z.string())
  .describe('Only for staff: other payments whose proof is the very same file');
