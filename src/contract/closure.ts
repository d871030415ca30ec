import { z } from 'zod';
import { LEAVING_REASONS } from '../domain/leaving';
import { LIMITS } from '../domain/limits';
import { accountGiven, accountInfo } from './accounts';
import { amount, code, dayGiven, optionalPhone, optionalText, requiredText } from './fields';
import { nominee } from './members';
import { payoutReview } from './review';

export const closureRequest = z.object({
  membershipCode: code,
  closureStatus: z.literal('REQUEST_ACCOUNT_CLOSE').nullish(),
  reason: z.enum(LEAVING_REASONS).exclude(['DIED']).nullish().describe('A death is recorded with its own call'),
  date: dayGiven.nullish().describe('From its month on the mandate is not asked for. With a reason alone, today'),
});
export type ClosureRequest = z.input<typeof closureRequest>;

export const aboutMember = z.object({ membershipCode: code });

export const deathRecord = aboutMember.extend({ date: dayGiven, documentUrl: requiredText });
export type DeathRecord = z.input<typeof deathRecord>;

export const nomineesChange = z.object({
  nominees: z
    .array(
      z.object({
        name: requiredText.max(200),
        relationship: optionalText,
        phoneNumber: optionalPhone,
        share: z.number(),
        accountInfo: accountGiven.nullish().transform((account) => account ?? null),
      }),
    )
    .max(LIMITS.nominees),
});
export type NomineesChange = z.input<typeof nomineesChange>;

export const furtherPayout = aboutMember.extend({ fingerprint: optionalText });

export const closureDecision = z.object({
  membershipCode: code,
  closureStatus: z.enum(['CLOSED', 'CANCELLED']),
  deleteAccount: z.boolean().nullish(),
  expectedPayout: amount.nullish().describe('The payout that the officer was shown. Any other is refused'),
  asDebtor: z
    .boolean()
    .nullish()
    .describe('Closes a member who owes more than they hold. A leaving reason does the same'),
  fingerprint: optionalText.describe("The preview's. With it, figures or payees that have changed since get 409"),
});
export type ClosureDecision = z.input<typeof closureDecision>;

export const reopeningRequest = z.object({
  membershipCode: code,
  openStatus: z.literal('REQUEST_ACCOUNT_OPEN').nullish(),
});

export const reopeningDecision = z.object({ membershipCode: code, openStatus: z.enum(['OPENED', 'CANCELLED']) });
export type ReopeningDecision = z.input<typeof reopeningDecision>;

/** What closing the account now would do. */
export const closurePreview = z.object({
  savings: amount,
  investment: amount,
  profit: amount,
  wallets: amount,
  loansRepaid: amount.describe('Everything that the member owes'),
  stillOwed: amount.optional().describe('What of that the balances do not cover'),
  toGuarantors: amount.optional().describe('What goes back to guarantors who paid for the member'),
  toWrittenOff: amount.optional(),
  stillClaimed: amount.optional().describe('What the balances leave unpaid of those two'),
  whyNotDeleted: z.string().optional(),
  waiting: amount.optional().describe('What stays held for a guarantee of a member who has died'),
  payees: z.array(nominee.extend({ amount })).optional().describe('After a death'),
  fingerprint: z.string().optional(),
  payout: amount.describe('The balances less what is owed, and never below zero'),
  accountInfo: accountInfo.nullable(),
  review: payoutReview.optional(),
  obstacles: z.array(z.string()).describe('Each reason why it would be refused'),
  remedies: z
    .array(
      z.object({
        obstacle: z.string(),
        label: z.string(),
        target: z.object({ page: z.string(), search: z.string().nullable(), tab: z.string().nullable() }),
      }),
    )
    .optional()
    .describe('Where an officer removes each obstacle that has a page'),
});
export type ClosurePreview = z.input<typeof closurePreview>;
