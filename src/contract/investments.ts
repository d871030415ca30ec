import { z } from 'zod';
import { INVESTMENT_STATUSES } from '../domain/statuses';
import { bookLate } from './dating';
import { amount, amountOrZero, day, dayGiven, id, inQuery, requiredText } from './fields';
import { pageQuery } from './paging';

const status = z.enum(INVESTMENT_STATUSES);

export const investment = z.object({
  id,
  reference: z.string(),
  name: z.string(),
  profit: amount.describe('The estimate. It posts nothing'),
  principal: amount,
  date: day,
  expirationDate: day,
  status,
  reversed: z.boolean().describe('Its principal was reversed, and is now 0'),
  result: amount.nullable().describe('What it gained; negative for a loss'),
  completedDate: day.nullable(),
  warning: z.string().optional().describe('Only in the reply that adds it: one of its dates looks like a slip'),
});
export type Investment = z.input<typeof investment>;

export const newInvestment = z.object({
  name: requiredText,
  profit: amount,
  date: dayGiven,
  expirationDate: dayGiven,
  principal: amountOrZero.describe('Moved from the bank to investments held'),
  bookLate,
});
export type NewInvestment = z.input<typeof newInvestment>;

export const investmentsQuery = pageQuery(['investmentName', 'name', 'date', 'expirationDate', 'status']).extend({
  status: inQuery(status.optional()),
});

export const investmentResult = z.object({
  outcome: z.enum(['PROFIT', 'LOSS']),
  amount: amount.describe('Gained or lost, beside the principal'),
  date: dayGiven,
  bookLate,
});
export type InvestmentResult = z.input<typeof investmentResult>;
