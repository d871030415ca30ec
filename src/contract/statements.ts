import { z } from 'zod';
import { amount, day, dayGiven, inQuery } from './fields';
import { memberName } from './members';

export const memberBalances = z.object({
  savings: amount,
  investment: amount,
  profit: amount,
  wallets: amount,
  loans: amount.describe('What is owed'),
});
export type MemberBalances = z.input<typeof memberBalances>;

const statementLine = z.object({
  id: z.string(),
  date: day,
  reference: z.string(),
  description: z.string(),
  account: memberBalances.keyof(),
  amount: amount.describe('Negative where it lowers that balance'),
  balance: amount.describe('Of that account, after this line'),
  hasReceipt: z.boolean().describe('Whether GET /receipts/{reference} gives one'),
});
export type StatementLine = z.input<typeof statementLine>;

export const statement = z.object({
  member: memberName,
  startDate: day,
  endDate: day,
  openingBalances: memberBalances,
  lines: z.array(statementLine).describe('Oldest first'),
  closingBalances: memberBalances,
});
export type Statement = z.input<typeof statement>;

export const statementQuery = z.object({
  startDate: dayGiven,
  endDate: dayGiven,
  format: inQuery(z.enum(['pdf', 'xlsx']).optional()).describe('Gives a file in place of JSON'),
});
