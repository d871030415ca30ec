// What loans, repayments, withdrawals and wallet transactions have in common.
import { z } from 'zod';
import { LIMITS } from '../domain/limits';
import { PRIORITIES } from '../domain/loans';
import { REQUEST_STATUSES, VERDICTS } from '../domain/statuses';
import { amount, amountOrZero, code, endedAs, id, inQuery, optionalText } from './fields';
import { member, memberName } from './members';
import { pageQuery } from './paging';
import { interests, sameProofAs } from './review';

export const requestStatus = z.enum(REQUEST_STATUSES);
export const verdict = z.enum(VERDICTS);
export const priority = z.enum(PRIORITIES);

export const reversedAmount = amount.optional().describe('What had been approved, once it is reversed');

export const requestFields = {
  endedAs,
  id,
  memberId: id,
  membershipCode: z.string(),
  requestedBy: id.nullable().describe('The user who entered it: the member, or an officer for them'),
  processingComment: z.string().nullable(),
  interests: interests.optional(),
  sameProofAs: sameProofAs.optional(),
};

export const expectedTotal = amount
  .nullish()
  .describe('All that the sender was shown it would record. With it, any other total gets 409');

export const requester = memberName.extend(
  member.pick({ emailAddress: true, phoneNumber: true, imageUrl: true }).shape,
);

export const payoutRequestFields = {
  membershipCode: code,
  priority: priority.nullish().transform((value) => value ?? 'MEDIUM'),
  comment: optionalText,
};

export const payoutDecisionFields = { approvedAmount: amountOrZero, comment: optionalText, requestStatus: verdict };

export const requestsQuery = <const S extends readonly [string, ...string[]]>(sorts: S) =>
  pageQuery(sorts).extend({ status: inQuery(requestStatus.optional()) });

export const referenceParams = z.object({ reference: code });

export const sentTogether = z.object({
  reference: z.string(),
  description: z.string().describe('Such as "Contribution for March 2027"'),
  amount,
});
export type SentTogether = z.input<typeof sentTogether>;

export const takeBackRequest = z.object({
  alongWith: z.array(code).max(LIMITS.rows).describe('The references of records that were sent with it'),
});

export const takenBack = z.object({ reference: z.string(), status: requestStatus, processingComment: z.string() });
