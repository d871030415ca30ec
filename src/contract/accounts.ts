import { z } from 'zod';
import { parseAccountNumber } from '../domain/banks';
import { requiredText } from './fields';

export const accountInfo = z.object({ bankName: z.string(), accountNumber: z.string(), accountName: z.string() });

export const accountGiven = z.object({
  bankName: requiredText,
  accountNumber: requiredText
    .refine((typed) => parseAccountNumber(typed) !== undefined, 'must be ten digits')
    .transform((typed) => parseAccountNumber(typed) ?? typed),
  accountName: requiredText,
});

export const payoutAccount = accountGiven.nullish().describe("Without it, the account on the member's profile");
