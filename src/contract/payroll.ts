import { z } from 'zod';
import { amount, day, month, monthGiven } from './fields';
import { memberName } from './members';
import { expectedTotal } from './requests';

export const payrollParams = z.object({ month: monthGiven });
export const payrollSending = z.object({ expectedTotal }).nullish();

const counted = z.object({ count: z.number().describe('Of members'), total: amount });

export const shortfall = z.object({
  member: memberName,
  asked: amount,
  returned: amount.describe('0 if they are missing'),
});
export type Shortfall = z.input<typeof shortfall>;

export const payrollMonth = z.object({
  month,
  status: z.enum(['UNSENT', 'SENT', 'RETURNED']),
  sentOn: day.nullable(),
  asked: counted.describe('On the sheet as it was sent, or else as it would be now'),
  returned: counted.describe('What approved uploads have brought since, for those on the sheet'),
  short: counted.describe('Once it is returned: who was short or missing, and by how much'),
  shortfalls: z.array(shortfall).describe('The first hundred of those'),
  unpaid: counted.describe('Active members who owe the mandate themselves'),
  remindedOn: day.nullable(),
});
export type PayrollMonth = z.input<typeof payrollMonth>;
