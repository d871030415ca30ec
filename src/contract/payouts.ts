import { z } from 'zod';
import { LIMITS } from '../domain/limits';
import {
  MOST_TRANSFER_COLUMNS,
  PAYOUT_KINDS,
  PAYOUT_STATUSES,
  TRANSFER_FIELDS,
  type PayoutKind,
  type TransferField,
} from '../domain/payouts';
import { accountGiven, accountInfo } from './accounts';
import { amount, code, day, dayGiven, id, inQuery, instant, optionalText, requiredText } from './fields';
import { memberName } from './members';
import { pageQuery } from './paging';

const status = z.enum(PAYOUT_STATUSES);

export const payoutState = z
  .object({ status, paidOn: day.nullable(), setOff: amount.describe('Paid earlier, for a request that was reversed') })
  .describe('Once it is approved: whether the money has reached the member');
export type PayoutState = z.input<typeof payoutState>;

export const payout = z.object({
  ...payoutState.shape,
  id,
  reference: z.string().describe("The request's"),
  kind: z.enum(Object.keys(PAYOUT_KINDS) as PayoutKind[]),
  member: memberName.nullable().describe('Null for a purchase of goods'),
  payee: z.string().nullable().describe('A nominee or a supplier. Null where the member is paid'),
  amount: amount.describe('What goes to the bank, after any `setOff`'),
  dueOn: day,
  accountInfo: accountInfo.nullable(),
  bankCode: z.string().nullable().describe('Null where it is not known'),
  run: z.string().nullable().describe('The reference of the run that it is in'),
  bankReference: z.string().nullable(),
  failure: z.string().nullable().describe('Why it last failed'),
  reversed: z.boolean(),
  overpaid: amount.describe('What has gone for a reversed request, and is neither set off nor refunded'),
});
export type Payout = z.input<typeof payout>;

export const payoutsQuery = pageQuery(['dueOn']).extend({
  status: inQuery(z.enum([...PAYOUT_STATUSES, 'OVERPAID']).optional()).describe('DUE includes FAILED'),
});

export const payoutPaid = z.object({ bankReference: requiredText.max(200), date: dayGiven.nullish() });
export type PayoutPaid = z.input<typeof payoutPaid>;
export const payoutFailed = z.object({ reason: requiredText });
export const payoutAccountChange = z.object({ accountInfo: accountGiven });

export const RUN_STATUSES = ['PENDING', 'RELEASED', 'CANCELLED'] as const;

export const run = z.object({
  id,
  reference: z.string(),
  status: z.enum(RUN_STATUSES),
  count: z.number(),
  total: amount,
  unpaidCount: z.number().describe('Sent, and not yet paid. Only these are in its transfer file'),
  createdBy: z.object({ id, firstName: z.string(), lastName: z.string() }),
  createdAt: instant,
  releasedBy: z.object({ id, firstName: z.string(), lastName: z.string() }).nullable(),
});
export type Run = z.input<typeof run>;

export const runDetails = run.extend({
  payouts: z.array(payout.extend({ flags: z.array(z.string()).describe('Only while the run is pending') })),
  cash: amount.describe('In the bank, by the books: their balance, and the payouts that are due and have not left'),
  statement: z.object({ balance: amount, date: day }).nullable().describe("The bank's own latest balance"),
  fingerprint: z.string(),
});
export type RunDetails = z.input<typeof runDetails>;

export const newRun = z.object({ references: z.array(code).min(1).max(LIMITS.payoutsInRun) });
export const runRelease = z
  .object({ fingerprint: optionalText.describe('With it, a run that has changed since it was read gets 409') })
  .nullish();
export const runsQuery = pageQuery(['createdAt']);

export const transferLayout = z.object({
  format: z.enum(['xlsx', 'csv']),
  columns: z
    .array(z.object({ heading: requiredText.max(200), field: z.enum(Object.keys(TRANSFER_FIELDS) as TransferField[]) }))
    .min(1)
    .max(MOST_TRANSFER_COLUMNS),
});
export type TransferLayout = z.input<typeof transferLayout>;
