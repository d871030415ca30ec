import { kobo, split, sum, ZERO, type Kobo } from './money';

/** In hundredths of a percent. The education rate applies to what is left after the reserve. */
export interface Rates {
  reserveRate: number;
  educationRate: number;
}

export interface Investor {
  /** The sum of the member's end-of-day investment balances. */
  weight: bigint;
  /** The member's investment less pending withdrawals. A loss can take no more than this. */
  unreserved: Kobo;
}

/** After a loss, every part is negative. */
export interface Allocation {
  toReserve: Kobo;
  toEducation: Kobo;
  toMembers: Kobo;
  shares: Kobo[];
}

const partOf = (amount: number, rate: number): Kobo =>
  split(kobo(amount), [BigInt(rate), BigInt(10_000 - rate)])[0] ?? ZERO;

/**
 * What a distribution shares: its own months' surplus, plus the `adjustment` for months that were shared before. A
 * negative adjustment can reduce a surplus to zero, but never creates or increases a loss.
 */
export const toShare = (surplus: Kobo, adjustment: Kobo): Kobo =>
  kobo(Math.max(surplus + adjustment, Math.min(surplus, 0)));

/** Pass the investors in order of membership code, which breaks ties for the spare kobo. */
export function allocate(
  surplus: Kobo,
  { reserveRate, educationRate }: Rates,
  investors: readonly Investor[],
): Allocation {
  const weights = investors.map(({ weight }) => weight);
  if (surplus < 0) {
    const parts = split(kobo(0 - surplus), weights);
    const shares = investors.map(({ unreserved }, at) => kobo(0 - Math.min(parts[at] ?? 0, unreserved)));
    return { toReserve: kobo(surplus - sum(shares)), toEducation: ZERO, toMembers: sum(shares), shares };
  }
  const toReserve = partOf(surplus, reserveRate);
  const toEducation = partOf(surplus - toReserve, educationRate);
  const toMembers = kobo(surplus - toReserve - toEducation);
  return { toReserve, toEducation, toMembers, shares: split(toMembers, weights) };
}

const rounded = (dividend: bigint, divisor: bigint): number => Number((2n * dividend + divisor) / (2n * divisor));

export const averageOf = (weight: bigint, days: number): Kobo => kobo(rounded(weight, BigInt(days)));

/** To four decimals, so that one share among thousands does not read as nothing. */
export const percentOf = (weight: bigint, total: bigint): number => rounded(weight * 1_000_000n, total) / 10_000;
