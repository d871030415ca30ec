import type { ContributionConfig } from './configuration';
import { monthOf, monthsBetween, shiftMonth, type Day, type Month } from './days';
import { LIMITS } from './limits';
import { mandateInForce, type MandateTerm } from './mandates';
import { split, ZERO, type Kobo } from './money';

export const canInvest = (monthsBehind: number, config: ContributionConfig): boolean =>
  monthsBehind >= config.noOfContributionBeforeInvestment;

export function splitContribution(
  amount: Kobo,
  monthsBehind: number,
  config: ContributionConfig,
): { saved: Kobo; invested: Kobo } {
  if (!canInvest(monthsBehind, config)) return { saved: amount, invested: ZERO };
  const weights = [config.percentOfSavings, config.percentageOfInvestment].map((part) =>
    BigInt(Math.round(part * 100)),
  );
  const [saved = ZERO, invested = ZERO] = split(amount, weights);
  return { saved, invested };
}

/** Months under a mandate that have ended with nothing pending or approved, oldest first. */
export function outstandingMonths(
  mandates: readonly (MandateTerm & { amount: Kobo })[],
  paid: Pick<ReadonlySet<Month>, 'has'>,
  today: Day,
): { month: Month; amount: Kobo }[] {
  const [first = today] = mandates.map((mandate) => mandate.startDate).sort();
  return monthsBetween(monthOf(first), monthOf(today)).flatMap((month) => {
    const mandate = mandateInForce(mandates, month);
    return mandate && !paid.has(month) ? [{ month, amount: mandate.amount }] : [];
  });
}

/** The first month under a mandate, from today's on, with nothing pending or approved. It looks five years ahead. */
export function nextMonthToPay(
  mandates: readonly (MandateTerm & { amount: Kobo })[],
  paid: Pick<ReadonlySet<Month>, 'has'>,
  today: Day,
): { month: Month; amount: Kobo } | undefined {
  for (const month of monthsBetween(monthOf(today), shiftMonth(monthOf(today), LIMITS.monthsAtOnce))) {
    const mandate = mandateInForce(mandates, month);
    if (mandate && !paid.has(month)) return { month, amount: mandate.amount };
  }
  return undefined;
}

interface Listed {
  id: number;
  memberId: number;
  contributionDate: string;
  refund: boolean;
}

/**
 * Joins each extra-savings record to the contribution of the same member and date, where the list has one. A month that
 * was declined and paid again has two, and each record was saved straight after its own.
 */
export function pairWithExtraSavings<C extends Listed>(records: readonly C[]): { main: C; extras: C[] }[] {
  const mainOf = (extra: C): C | undefined =>
    records
      .filter(
        (main) => !main.refund && main.memberId === extra.memberId && main.contributionDate === extra.contributionDate,
      )
      .sort((a, b) => Math.abs(a.id - extra.id) - Math.abs(b.id - extra.id) || a.id - b.id)[0];
  return records
    .filter((record) => !record.refund || !mainOf(record))
    .map((main) => ({ main, extras: records.filter((record) => record.refund && mainOf(record) === main) }));
}
