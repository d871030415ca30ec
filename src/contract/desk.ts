import { z } from 'zod';
import { DESK_KIND_NAMES, SETUP_STEP_NAMES } from '../domain/desk';
import { LIMITS } from '../domain/limits';
import { bankLine } from './bank';
import { batch } from './batches';
import { correction } from './corrections';
import { bookLate } from './dating';
import { amount, code, id, instant, optionalText } from './fields';
import { loanChange } from './loanChanges';
import { loanDetails } from './loans';
import { memberName } from './members';
import { proposal } from './proposals';
import { verdict } from './requests';
import { walletTransaction } from './wallets';
import { withdrawal } from './withdrawals';

const kind = z.enum(DESK_KIND_NAMES);

/** What a member sent together. */
export const payment = z.object({
  member: memberName,
  total: amount,
  fromWallet: z.boolean(),
  parts: z.array(z.object({ reference: z.string(), description: z.string(), amount })),
  proofs: z.array(z.object({ url: z.string(), type: z.string() })),
  sameProofAs: z.array(z.string()),
  line: bankLine.nullable().describe('The line of the statement that is suggested for it'),
});
export type Payment = z.input<typeof payment>;

export const deskItem = z.object({
  id: z.string().describe('Its first reference'),
  kind,
  title: z.string(),
  amount,
  since: instant,
  isUrgent: z.boolean(),
  target: z.object({ page: z.string(), search: z.string().nullable(), tab: z.string().nullable() }),
  // At most one of these, for what can be decided at the desk.
  payment: payment.optional(),
  loan: loanDetails.optional(),
  loanChange: loanChange.optional(),
  withdrawal: withdrawal.optional(),
  transaction: walletTransaction.optional(),
  batch: batch.optional(),
  correction: correction.optional(),
  proposal: proposal.optional(),
});
export type DeskItem = z.input<typeof deskItem>;

const waiting = z.array(z.object({ kind, count: z.number() }));

export const deskReply = z.object({
  waiting,
  items: z
    .array(deskItem)
    .describe(`By kind, and then the urgent and the oldest first. At most ${LIMITS.deskItems} of a kind`),
});
export type DeskReply = z.input<typeof deskReply>;

export const deskSummary = z.object({
  waiting,
  cash: amount.nullable().describe('This and the next two are null for an officer who may not see them'),
  payoutsDue: amount.nullable(),
  arrears: amount.nullable(),
  setup: z
    .array(z.object({ step: z.enum(SETUP_STEP_NAMES), isDone: z.boolean() }))
    .describe('Empty once all are done or a month is locked, and for an officer who cannot change the configuration'),
});
export type DeskSummary = z.input<typeof deskSummary>;

export const paymentDecision = z.object({
  references: z.array(code).min(1).max(LIMITS.pendingRecords),
  status: verdict,
  comment: optionalText,
  bookLate,
  lineId: id.min(1).max(2_147_483_647).nullish().describe('An approval is matched to this line, and takes its day'),
});
export type PaymentDecision = z.input<typeof paymentDecision>;
