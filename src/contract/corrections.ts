import { z } from 'zod';
import { OWN_ACCOUNTS } from '../domain/books';
import { entry } from './books';
import { bookLate, inLockedMonth } from './dating';
import {
  amount,
  code,
  day,
  dayGiven,
  endedAs,
  id,
  instant,
  optionalText,
  positiveAmount,
  requiredText,
} from './fields';
import { memberName } from './members';
import { expectedTotal, requestsQuery, requestStatus, verdict } from './requests';

export const entryToReverse = z.object({
  description: z.string(),
  member: memberName.nullable().describe('Null where it is of several members, or of none'),
  date: day.describe('The day on which it was booked; for a batch, the earliest'),
  lines: entry.shape.lines,
});

export const correction = z.object({
  id,
  reference: z.string(),
  kind: z.enum(['REVERSAL', 'MANUAL_ENTRY']),
  summary: z.string().describe('What it does, such as "Reverse CON1-000012" or "Debit Expenses, credit Bank"'),
  reason: z.string(),
  amount,
  date: day.nullable().describe("A manual entry's own date"),
  entry: entryToReverse.optional().describe('What a pending reversal would undo'),
  inLockedMonth,
  status: requestStatus,
  requestedBy: z.object({ id, firstName: z.string(), lastName: z.string() }),
  concernsCaller: z.boolean().describe("It touches the caller's own membership, so another officer must decide it"),
  createdAt: instant,
  endedAs,
  processingComment: z.string().nullable(),
});
export type Correction = z.input<typeof correction>;

export const reversalRequest = z.object({
  reference: code.describe('Of an entry, or of a batch'),
  reason: requiredText,
});
export type ReversalRequest = z.input<typeof reversalRequest>;

export const manualEntry = z.object({
  debit: z.enum(OWN_ACCOUNTS),
  credit: z.enum(OWN_ACCOUNTS),
  amount: positiveAmount,
  date: dayGiven,
  reason: requiredText.describe('It names the entry in the books'),
  bookLate,
});
export type ManualEntry = z.input<typeof manualEntry>;

export const correctionDecision = z.object({ status: verdict, comment: optionalText, bookLate, expectedTotal });
export type CorrectionDecision = z.input<typeof correctionDecision>;

export const correctionsQuery = requestsQuery(['createdAt']);
