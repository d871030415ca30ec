import { z } from 'zod';
import { LIMITS } from '../domain/limits';
import { amount, amountOrZero, code, day, dayGiven, id } from './fields';

export const schedule = z.object({
  id,
  membershipCode: z.string(),
  scheduledForDate: day,
  amount: amount.describe("That month's mandate"),
  voluntaryAmount: amount,
  fundSavingsAmount: amount,
  status: z.enum(['SCHEDULED', 'PENDING', 'APPROVED']).describe("Once fulfilled, that of the month's contribution"),
});
export type Schedule = z.input<typeof schedule>;

export const newSchedules = z.object({
  membershipCode: code,
  startDate: dayGiven,
  numberOfMonths: z.number().int().min(1).max(LIMITS.monthsAtOnce),
});
export type NewSchedules = z.input<typeof newSchedules>;

export const scheduleChange = z.object({
  scheduledForDate: dayGiven,
  voluntaryAmount: amountOrZero,
  fundSavingsAmount: amountOrZero,
});
export type ScheduleChange = z.input<typeof scheduleChange>;
