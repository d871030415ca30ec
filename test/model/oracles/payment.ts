// What the rules expect of a payment under a mandate of ₦20,000, worked out without the product's own arithmetic.
import { aFile } from '../../support/samples';

export interface Month {
  /** Of the year 2026. */
  number: number;
  voluntary: string;
  savings: string;
  /** The file's name. */
  proof: string | null;
}

export interface Payment {
  months: Month[];
  marchPaid: boolean;
  /** The proofs that the server holds. */
  uploaded: string[];
}

const MANDATE = 20_000_00;
const AMOUNTS: Record<string, { kobo: number; naira: number }> = {
  '': { kobo: 0, naira: 0 },
  '0.10': { kobo: 10, naira: 0.1 },
  '5,000.15': { kobo: 500_015, naira: 5000.15 },
};

export const blankMonth = (number: number): Month => ({ number, voluntary: '', savings: '', proof: null });

const twoDigits = (number: number): string => String(number).padStart(2, '0');
export const isoDateOf = (month: number): string => `2026-${twoDigits(month)}-10`;

const files = new Map<string, File>();

/** The same name gives the same file, as choosing it once does. */
export function proofFile(name: string): File {
  if (!files.has(name)) files.set(name, aFile(name));
  return files.get(name) as File;
}

export const SPREADSHEET = aFile('accounts.csv', 'text/csv');
export const urlOf = (proof: string | null | undefined): string => `/v1/files/${proof}`;

export const unsentOf = ({ months, uploaded }: Payment): string[] =>
  months.flatMap(({ proof }) => (proof && !uploaded.includes(proof) ? [proof] : []));

const isPaid = ({ marchPaid }: Payment, { number }: Month): boolean => marchPaid && number === 3;

export const problemsOf = (payment: Payment): string[][] =>
  payment.months.map((month, index) => [
    ...(month.voluntary === '1.005' ? ['Additional Amount cannot have more than two decimals.'] : []),
    ...(isPaid(payment, month) && !month.savings ? ['Enter an amount to save, or choose another month.'] : []),
    ...(month.proof ? [] : [`Proof of payment is required for Month ${index + 1}.`]),
  ]);

export function totalOf(payment: Payment): { kobo: number; text: string } {
  const kobo = payment.months
    .flatMap((month) => [
      isPaid(payment, month) ? 0 : MANDATE,
      AMOUNTS[month.voluntary]?.kobo ?? 0,
      AMOUNTS[month.savings]?.kobo ?? 0,
    ])
    .reduce((total, each) => total + each);
  return { kobo, text: `₦${Math.floor(kobo / 100).toLocaleString('en-US')}.${twoDigits(kobo % 100)}` };
}

export const itemsOf = (payment: Payment): object[] =>
  payment.months.map((month) => ({
    membershipCode: 'COOP0001',
    contributionDate: `10-${twoDigits(month.number)}-2026`,
    voluntaryAmount: AMOUNTS[month.voluntary]?.naira,
    savingsAmount: AMOUNTS[month.savings]?.naira,
    evidenceOfPaymentImageUrl: urlOf(month.proof),
    outStandingRepayments: [],
    wallet: null,
    ...(isPaid(payment, month) && { extraOnly: true }),
  }));
