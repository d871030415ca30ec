import { monthOf, type Day, type Month } from './days';

export const LEAVING_REASONS = ['RESIGNED', 'RETIRED', 'TRANSFERRED', 'EXPELLED', 'DIED'] as const;
export type LeavingReason = (typeof LEAVING_REASONS)[number];

/** The reasons that members can give for themselves. */
export const OWN_REASONS: readonly LeavingReason[] = ['RESIGNED', 'RETIRED', 'TRANSFERRED'];

/** Whoever leaves for one of these may still draw a salary, so payroll goes on deducting their installments. */
export const STILL_EMPLOYED: readonly LeavingReason[] = ['RESIGNED', 'EXPELLED'];

export const DEATH_STATUSES = ['RECORDED', 'CONFIRMED'] as const;
export type DeathStatus = (typeof DEATH_STATUSES)[number];

/** A share is a percentage with at most two decimals, and is added up and split by in hundredths. */
export const inHundredths = (share: number): number => Math.round(share * 100);

export function sharesProblem(shares: readonly number[]): string | undefined {
  if (shares.some((share) => !(share > 0) || inHundredths(share) / 100 !== share)) {
    return 'Each share must be a percentage above zero, with at most two decimals.';
  }
  const total = shares.reduce((all, share) => all + inHundredths(share), 0);
  return shares.length === 0 || total === 10_000 ? undefined : `The shares make ${total / 100}%, and must make 100%.`;
}

/** Whether a member who leaves on this day is gone before the month has ended. */
export const isGoneIn = (leftOn: Day | null | undefined, month: Month): boolean => !!leftOn && monthOf(leftOn) <= month;
