import type { Day } from './days';

export const REPORT_TYPES = ['contributions', 'loans', 'withdrawals', 'repayments'] as const;
export type ReportType = (typeof REPORT_TYPES)[number];

/** A range includes both its end days. */
export const rangeProblem = (startDate: Day, endDate: Day): string | undefined =>
  startDate > endDate ? 'The start date cannot be after the end date.' : undefined;
