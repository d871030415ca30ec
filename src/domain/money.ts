/** Whole kobo: the only unit that is ever added, compared or stored. */
export type Kobo = number & { readonly unit: 'kobo' };
/** An amount as the API carries it. Convert it with `toKobo` before any arithmetic. */
export type Naira = number & { readonly unit: 'naira' };

export const kobo = (whole: number): Kobo => whole as Kobo;
export const ZERO = kobo(0);
export const MAX_AMOUNT = kobo(100_000_000_000 * 100);

export const toNaira = (amount: Kobo): Naira => (amount / 100) as Naira;
export const toKobo = (amount: Naira): Kobo => kobo(Math.round(amount * 100));

export const exactSum = (amounts: readonly (Kobo | bigint)[]): bigint =>
  amounts.reduce((total: bigint, each) => total + BigInt(each), 0n);

/** Exact wherever a number can hold the result. Past 2^53 it is the nearest number, since it is rounded only once. */
export function sum(amounts: readonly Kobo[]): Kobo {
  let total = 0;
  for (const amount of amounts) {
    total += amount;
    if (Math.abs(total) > Number.MAX_SAFE_INTEGER) return kobo(Number(exactSum(amounts)));
  }
  return kobo(total);
}

/** A `problem` completes a sentence that starts with the field's name. */
export type ParsedAmount = { amount: Kobo; problem?: undefined } | { amount?: undefined; problem: string };

const CURRENCY = /^(?:₦|NGN|N)\s*/i;
const DECIMAL = /^(\d{1,3}(?:[,\s]\d{3})+|\d*)(?:\.(\d*))?$/;

/** Reads an amount from its digits, so that 5,000.15 never passes through a float. */
export function parseAmount(typed: string): ParsedAmount {
  const text = typed.trim().replace(CURRENCY, '');
  if (text.startsWith('-')) return { problem: 'cannot be negative' };
  const [, whole = '', fraction = ''] = DECIMAL.exec(text) ?? [];
  if (whole + fraction === '') return { problem: 'must be an amount such as 20,000 or 5,000.50' };
  if (fraction.length > 2) return { problem: 'cannot have more than two decimals' };
  const amount = Number(whole.replace(/\D/g, '') + fraction.padEnd(2, '0'));
  return amount > MAX_AMOUNT ? { problem: 'cannot be more than ₦100 billion' } : { amount: kobo(amount) };
}

/** For optional fields, where nothing typed means nothing to pay. */
export const parseOptionalAmount = (typed: string): ParsedAmount =>
  typed.trim() === '' ? { amount: ZERO } : parseAmount(typed);

// One shared formatter. `toLocaleString` builds a new one on each call, which slows a batch of 50,000 notices.
const WHOLE = new Intl.NumberFormat('en-US');
const WITH_KOBO = new Intl.NumberFormat('en-US', { minimumFractionDigits: 2 });
const digits = (amount: Kobo, decimals: 0 | 2): string => (decimals ? WITH_KOBO : WHOLE).format(Math.abs(amount) / 100);
const sign = (amount: Kobo): string => (amount < 0 ? '-' : '');

/** ₦5,000.00 */
export const formatMoney = (amount: Kobo): string => `${sign(amount)}₦${digits(amount, 2)}`;

/** 5,000 or 5,000.50, as a person would type it. */
export const formatPlain = (amount: Kobo): string => sign(amount) + digits(amount, amount % 100 === 0 ? 0 : 2);

/** ₦1.23M, for summary cards only. */
export function formatCompact(amount: Kobo): string {
  const hundredthsOfMillion = Math.round(Math.abs(amount) / 1e6);
  if (Math.abs(amount) < 1e8) return formatMoney(amount);
  if (hundredthsOfMillion < 100_000) return `${sign(amount)}₦${(hundredthsOfMillion / 100).toFixed(2)}M`;
  return `${sign(amount)}₦${(Math.round(Math.abs(amount) / 1e9) / 100).toFixed(2)}B`;
}

/** Shares an amount by weight. Leftover kobo go by largest remainder, ties to the earlier part. */
export function split(amount: Kobo, weights: readonly bigint[]): Kobo[] {
  const whole = weights.reduce((total, weight) => total + weight, 0n);
  const parts = weights.map((weight) => ({
    share: Number((BigInt(amount) * weight) / whole),
    remainder: (BigInt(amount) * weight) % whole,
  }));
  const leftover = amount - parts.reduce((total, part) => total + part.share, 0);
  const byRemainder = [...parts].sort((a, b) => Number(b.remainder - a.remainder));
  for (const part of byRemainder.slice(0, leftover)) part.share += 1;
  return parts.map((part) => kobo(part.share));
}

export const opposite = (amount: Kobo): Kobo => kobo(0 - amount);
