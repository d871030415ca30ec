import type { MandateConfig } from './configuration';
import { monthOf, type Day, type Month } from './days';
import { formatPlain, kobo, type Kobo } from './money';
import type { RequestStatus } from './statuses';
import { plural } from './text';

export interface MandateTerm {
  status: RequestStatus;
  startDate: Day;
  /** The day on which a later mandate took over. This mandate no longer applies in that day's month. */
  discontinuedDate?: Day | null;
}

const bindsIn = (mandate: MandateTerm, month: Month): boolean =>
  mandate.status === 'APPROVED' &&
  monthOf(mandate.startDate) <= month &&
  (!mandate.discontinuedDate || month < monthOf(mandate.discontinuedDate));

export const mandateInForce = <M extends MandateTerm>(mandates: readonly M[], month: Month): M | undefined =>
  mandates.find((mandate) => bindsIn(mandate, month));

/** The mandate that sets a month's amount: the one in force then, else today's, else the first still to start. */
export const mandateToPay = <M extends MandateTerm>(mandates: readonly M[], month: Month, today: Day): M | undefined =>
  mandateInForce(mandates, month) ??
  mandateInForce(mandates, monthOf(today)) ??
  mandates
    .filter((mandate) => bindsIn(mandate, monthOf(mandate.startDate)))
    .sort((a, b) => a.startDate.localeCompare(b.startDate))[0];

/** Active until it is declined or a successor takes over, which may happen before it ever starts. */
export function isActive({ status, startDate, discontinuedDate }: MandateTerm, today: Day): boolean {
  if (status === 'DECLINED') return false;
  return !discontinuedDate || monthOf(discontinuedDate) > monthOf(startDate > today ? startDate : today);
}

/** The start date of an edited mandate. A date in a past month becomes today, so past months do not change. */
export const successorStart = (wanted: Day, today: Day): Day => (monthOf(wanted) < monthOf(today) ? today : wanted);

export function mandateLabel({ status, active }: { status: RequestStatus; active: boolean }): string {
  if (status === 'PENDING') return 'Pending Approval';
  if (active) return 'Active';
  return status === 'DECLINED' ? 'Declined' : 'Inactive';
}

export function mandateAmountProblem(amount: Kobo, config: MandateConfig): string | undefined {
  const { minimumMandate: minimum, maximumMandate: maximum } = config;
  if (amount < minimum) return `Amount must be at least NGN ${formatPlain(minimum)}.`;
  if (amount > maximum) return `Amount cannot exceed NGN ${formatPlain(maximum)}.`;
  if (config.isMultiple && amount % minimum !== 0) return `Amount must be a multiple of NGN ${formatPlain(minimum)}.`;
  return undefined;
}

/** The most amounts offered as buttons, since a tiny minimum would give thousands. Larger multiples are typed. */
const MOST_CHOICES = 200;

export function mandateChoices({ minimumMandate, maximumMandate, isMultiple }: MandateConfig): Kobo[] {
  const length = isMultiple ? Math.min(Math.floor(maximumMandate / minimumMandate), MOST_CHOICES) : 0;
  return Array.from({ length }, (_, index) => kobo(minimumMandate * (index + 1)));
}

/** The warning for a mandate that starts in the past. */
export const opensWarning = (months: number): string =>
  `This mandate starts in the past, and makes ${plural(months, 'past month')} outstanding.`;
