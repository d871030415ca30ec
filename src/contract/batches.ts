import { z } from 'zod';
import { BATCH_TYPES } from '../domain/sheets';
import { bookLate } from './dating';
import { amount, day, id, inQuery, instant, optionalText } from './fields';
import { memberName } from './members';
import { pageQuery } from './paging';
import { requestStatus, verdict } from './requests';

export const batch = z.object({
  id,
  reference: z.string(),
  type: z.enum(BATCH_TYPES),
  status: requestStatus.describe('PENDING while any record is; then APPROVED if any record was, else DECLINED'),
  uploadedBy: z.object({ id, firstName: z.string(), lastName: z.string() }).nullable(),
  createdAt: instant,
  receivedOn: day.nullish().describe('The day on which its money came, if one was given'),
  count: z.number().describe('Of its records. One row of a contributions sheet can make three'),
  total: amount,
  parts: z.array(z.object({ name: z.string(), amount })).describe('What the total is made of'),
  pendingCount: z.number(),
  pendingTotal: amount,
  ownPendingCount: z.number().describe("On the caller's own membership, where that leaves them for another officer"),
  ownPendingTotal: amount,
  lockedCount: z
    .number()
    .describe('Pending records that are dated in a locked month, which only `bookLate` can approve'),
  opensMonths: z.number().describe('The past months that its pending mandates would make outstanding, in all'),
  approvedTotal: amount.describe('What a reversal of the batch would move'),
  reversedTotal: amount.describe('Of its records that were approved, and then reversed'),
  reversed: z.boolean().describe('Its status is DECLINED because what was approved of it has been reversed'),
  reversible: z.boolean().describe('It has approved records that moved money, and no reversal of it is pending'),
  processingComment: z.string().nullable(),
});
export type Batch = z.input<typeof batch>;

export const batchRecord = z.object({
  id: z.string().describe('Unique in its batch'),
  member: memberName,
  kind: z.string().describe('In words, such as "Extra savings"'),
  date: day,
  amount,
  status: requestStatus,
  reversed: z.boolean().describe('Its status is DECLINED because it was reversed'),
});
export type BatchRecord = z.input<typeof batchRecord>;

export const batchDecision = z.object({ status: verdict, comment: optionalText, bookLate });
export type BatchDecision = z.input<typeof batchDecision>;

export const batchesQuery = pageQuery(['createdAt']).extend({ status: inQuery(requestStatus.optional()) });
export const batchRecordsQuery = pageQuery(['membershipCode']);
