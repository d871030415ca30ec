import { z } from 'zod';
import { AGES, type Age } from '../domain/books';
import { amount, day, id, inQuery, instant, optionalText } from './fields';
import { memberName } from './members';
import { pageOf, pageQuery } from './paging';

const age = z.enum(Object.keys(AGES) as [Age, ...Age[]]);

export const arrear = z.object({
  id,
  loanReferenceNumber: z.string(),
  member: memberName,
  outstandingLoanBalance: amount,
  overdueAmount: amount,
  oldestDueDate: day,
  daysOverdue: z.number(),
  age,
  warnedAt: instant.nullable().describe('When the last warning was sent'),
});
export type Arrear = z.input<typeof arrear>;

export const arrearsPage = pageOf(arrear).extend({
  totals: z.record(age, amount).describe('What is overdue on all loans of each age, whatever the page or the filters'),
});
export const arrearsQuery = pageQuery(['daysOverdue']).extend({ status: inQuery(age.optional()) });

export const dueInstallment = z.object({
  id: z.number().describe('Its place in the plan, from 1'),
  dueDate: day,
  amount,
  paid: amount.describe('By approved repayments, which fill the installments in order'),
  paidOn: day.nullable().describe('When it was filled'),
  status: z.enum(['PAID', 'OVERDUE', 'UPCOMING']),
  writtenOff: z.literal(true).optional().describe('What was unpaid of it is no longer due'),
  withPayroll: z
    .literal(true)
    .optional()
    .describe('It is past its date, but on a sheet that payroll has yet to return'),
});
export type DueInstallment = z.input<typeof dueInstallment>;

export const recovery = z.object({
  overdueAmount: amount.describe('Less what pending repayments cover'),
  sources: z.array(
    z.object({
      member: memberName,
      role: z.enum(['BORROWER', 'GUARANTOR']),
      account: z.enum(['savings', 'profit', 'investment']),
      amount,
    }),
  ),
  total: amount,
  stillOverdue: amount,
  obstacle: z.string().nullable().describe('Why it cannot be done now'),
  fingerprint: z.string().describe('Of these figures'),
});
export type Recovery = z.input<typeof recovery>;

export const recoveryRequest = z.object({
  fingerprint: optionalText.describe("The preview's. With it, figures that have changed since get 409"),
});
