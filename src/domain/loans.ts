import type { LoanKind, LoanPolicy } from './configuration';
import { formatMoney, formatPlain, kobo, type Kobo } from './money';

export const PRIORITIES = ['LOW', 'MEDIUM', 'HIGH'] as const;
export type Priority = (typeof PRIORITIES)[number];

export const CONSENTS = ['ACCEPTED', 'REFUSED'] as const;
export type Consent = (typeof CONSENTS)[number];

export interface Borrower {
  freeSavings: Kobo;
  /** What counts against the limit: outstanding loans, and for a new request the pending ones too. */
  committed: Kobo;
}

/** How much more the member may borrow under this percentage of free savings, rounded down to the kobo. */
function roomUnder(percent: number, { freeSavings, committed }: Borrower): Kobo {
  const ceiling = Number((BigInt(freeSavings) * BigInt(Math.round(percent * 100))) / 10_000n);
  return kobo(Math.max(ceiling - committed, 0));
}

export const mostLoanable = (borrower: Borrower, policy: LoanPolicy): Kobo =>
  roomUnder(policy.maxPercentSavingsLoanable, borrower);

export const mostWithoutGuarantors = (borrower: Borrower, policy: LoanPolicy): Kobo =>
  roomUnder(policy.fromPercentSavingsRequiresGuarantor, borrower);

export const guarantorsNeeded = (amount: Kobo, borrower: Borrower, policy: LoanPolicy): number =>
  amount > mostWithoutGuarantors(borrower, policy) ? policy.noOfGuarantorRequired : 0;

export function limitProblem(amount: Kobo, borrower: Borrower, policy: LoanPolicy): string | undefined {
  const most = mostLoanable(borrower, policy);
  if (amount <= most) return undefined;
  return `The requested amount exceeds your maximum loanable limit of NGN ${formatPlain(most)}.`;
}

export const missingGuarantors = (count: number): string =>
  `Please provide all ${count} required guarantor membership codes.`;

/** The policy under which a loan of this kind is given. Without a kind, it is the loan policy itself. */
export const policyFor = (policy: LoanPolicy, kind: Omit<LoanKind, 'cap'> | undefined): LoanPolicy => ({
  ...policy,
  ...kind,
});

/** `committed` is what the member already has of this kind. */
export function capProblem(
  amount: Kobo,
  { name, cap }: Pick<LoanKind, 'name' | 'cap'>,
  committed: Kobo,
): string | undefined {
  if (amount + committed <= cap) return undefined;
  const taken = committed > 0 ? `, and ${formatMoney(committed)} of that is already owed or asked for` : '';
  return `${name} loans are capped at ${formatMoney(cap)}${taken}.`;
}
