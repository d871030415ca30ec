import { z } from 'zod';
import { REQUEST_STATUSES } from '../domain/statuses';
import {
  amount,
  batchId,
  code,
  day,
  dayGiven,
  endedAs,
  id,
  inQuery,
  optionalText,
  positiveAmount,
  requiredText,
} from './fields';
import { pageQuery } from './paging';

export const mandate = z.object({
  id,
  membershipCode: z.string(),
  name: z.string(),
  amount,
  startDate: day,
  discontinuedDate: day.nullable(),
  active: z.boolean(),
  opensMonths: z
    .number()
    .optional()
    .describe('While it is pending, and in the reply to its approval: the ended months that it makes outstanding'),
  status: z.enum(REQUEST_STATUSES),
  endedAs,
  processingComment: z.string().nullable(),
  batchId,
});
export type Mandate = z.input<typeof mandate>;

const terms = z.object({ name: requiredText, amount: positiveAmount, startDate: dayGiven });
export type MandateTerms = z.output<typeof terms>;

export const newMandate = terms.extend({ membershipCode: code });
export type MandateRequest = z.input<typeof newMandate> & { active: boolean };

/** With status DECLINED it is an officer's decision. Otherwise it is an edit, and what is left out stays. */
export const mandateChange = terms.partial().extend({ status: z.string().nullish(), comment: optionalText });

export const mandateApproval = z
  .object({
    comment: optionalText,
    expected: terms
      .omit({ name: true })
      .nullish()
      .describe('The terms that the officer was shown. With them, any others get 409'),
  })
  .nullish();
export type MandateApproval = NonNullable<z.input<typeof mandateApproval>>;

export const mandatesQuery = pageQuery(['createdAt', 'startDate']).extend({
  status: inQuery(z.enum(REQUEST_STATUSES).optional()),
});
