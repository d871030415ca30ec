// What the contribution wizard works out from what has been typed: each month's amounts, and what stands in the way.
import { dayIn, formatMonth, monthOf, parseDay, shiftMonth, type Day, type Month } from './days';
import { mandateToPay, type MandateTerm } from './mandates';
import { parseOptionalAmount, sum, ZERO, type Kobo } from './money';

const USUAL_DATE = 10;

export interface MonthDraft<Proof = unknown> {
  date: string;
  voluntary: string;
  savings: string;
  proof: Proof | null;
}

export type MonthProblems = Partial<Record<keyof MonthDraft, string>>;

export interface Terms {
  today: Day;
  mandates: readonly (MandateTerm & { amount: Kobo })[];
  /** Months that have their one contribution, pending or approved. */
  paid: readonly Month[];
  needsProof: boolean;
}

export interface PlannedMonth {
  day: Day | undefined;
  /** The month is paid already, so it takes extra savings alone. */
  extraOnly: boolean;
  mandated: Kobo;
  voluntary: Kobo;
  savings: Kobo;
  total: Kobo;
  problems: MonthProblems;
}

/** The 10th of this month for the first draft, and of the month after the last one for each further draft. */
export function nextDraft<Proof>(drafts: readonly MonthDraft<Proof>[], today: Day): MonthDraft<Proof> {
  const last = drafts.map((draft) => parseDay(draft.date)).findLast(Boolean);
  const month = last ? shiftMonth(monthOf(last), 1) : monthOf(today);
  return { date: dayIn(month, USUAL_DATE), voluntary: '', savings: '', proof: null };
}

function planMonth(draft: MonthDraft, earlier: readonly (Month | undefined)[], terms: Terms): PlannedMonth {
  const name = `Month ${earlier.length + 1}`;
  const day = parseDay(draft.date);
  const month = monthOf(day ?? terms.today);
  const extraOnly = day !== undefined && terms.paid.includes(month);
  const voluntary = parseOptionalAmount(extraOnly ? '' : draft.voluntary);
  const savings = parseOptionalAmount(draft.savings);

  const problems: MonthProblems = {};
  if (!day) problems.date = `Please choose a date for ${name}.`;
  else if (earlier.includes(month))
    problems.date = `Month ${earlier.indexOf(month) + 1} is already for ${formatMonth(month)}.`;
  if (voluntary.problem) problems.voluntary = `Additional Amount ${voluntary.problem}.`;
  if (savings.problem) problems.savings = `Fund Savings ${savings.problem}.`;
  else if (extraOnly && savings.amount === 0) problems.savings = 'Enter an amount to save, or choose another month.';
  if (terms.needsProof && !draft.proof) problems.proof = `Proof of payment is required for ${name}.`;

  const amounts = {
    mandated: extraOnly ? ZERO : (mandateToPay(terms.mandates, month, terms.today)?.amount ?? ZERO),
    voluntary: voluntary.amount ?? ZERO,
    savings: savings.amount ?? ZERO,
  };
  return { day, extraOnly, ...amounts, total: sum(Object.values(amounts)), problems };
}

export function planMonths(drafts: readonly MonthDraft[], terms: Terms): PlannedMonth[] {
  const months = drafts.map((draft) => parseDay(draft.date)).map((day) => day && monthOf(day));
  return drafts.map((draft, index) => planMonth(draft, months.slice(0, index), terms));
}

export const hasProblem = (month: PlannedMonth): boolean => Object.keys(month.problems).length > 0;

export type Totals = Pick<PlannedMonth, 'mandated' | 'voluntary' | 'savings' | 'total'>;

export function totalsOf(plan: readonly PlannedMonth[]): Totals {
  const add = (part: keyof Totals): Kobo => sum(plan.map((month) => month[part]));
  return { mandated: add('mandated'), voluntary: add('voluntary'), savings: add('savings'), total: add('total') };
}
