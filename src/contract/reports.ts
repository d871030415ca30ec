import { z } from 'zod';
import { REPORT_TYPES } from '../domain/reports';
import { amount, dayGiven, month } from './fields';

export const dayRange = z.object({ startDate: dayGiven, endDate: dayGiven });
export type DayRange = z.input<typeof dayRange>;

export const financialReport = z.object({
  trialBalance: z
    .object({
      totalMemberSavings: amount,
      totalMemberInvestments: amount,
      totalMemberProfits: amount,
      totalOutstandingLoans: amount,
    })
    .describe('At the close of endDate'),
  cashFlow: z.array(z.object({ month, totalIn: amount, totalOut: amount })).describe('Every month of the range'),
  memberGrowth: z.array(z.object({ month, newMembers: z.number() })).describe('Every month of the range'),
});
export type FinancialReport = z.input<typeof financialReport>;

export const reportRequest = dayRange.extend({ type: z.enum(REPORT_TYPES) });
export type ReportRequest = z.input<typeof reportRequest>;
