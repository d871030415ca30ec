// What the rules expect of a payment under a mandate of ₦20,000 or ₦60,000, worked out without the product's own arithmetic.
import { aFile } from '../../support/samples';
import { PNG } from '../../support/server/files';

export interface Month {
  /** Of the year 2026. */
  number: number;
  date: number;
  voluntary: string;
  savings: string;
  /** Of the loan. */
  repayment: string;
  /** The file's name. */
  proof: string | null;
}

export interface Payment {
  months: Month[];
  marchPaid: boolean;
  /** A mandate of ₦60,000 has taken the place of the first. */
  raised: boolean;
  /** The member has wallets, owes ₦90,000 of a loan, and has a schedule for April. */
  established: boolean;
  wallet: string | null;
  /** The proofs that the server holds. */
  uploaded: string[];
}

export const LOAN = 'LN1-000001';
export const [SCHOOL_FEES, SALLAH, WEDDING] = ['WLT1-000001', 'WLT1-000002', 'WLT1-000003'];

const AMOUNTS: Record<string, { kobo: number; naira: number }> = {
  '': { kobo: 0, naira: 0 },
  '0.10': { kobo: 10, naira: 0.1 },
  '5,000.15': { kobo: 500_015, naira: 5000.15 },
  '23,333.33': { kobo: 2_333_333, naira: 23_333.33 },
  '70,000': { kobo: 7_000_000, naira: 70_000 },
};

const OWED = 90_000_00;

export function openingMonth(number: number, established: boolean): Month {
  const blank = { number, date: 10, voluntary: '', savings: '', repayment: '', proof: null };
  return established && number === 4 ? { ...blank, date: 5, voluntary: '5,000.15', savings: '0.10' } : blank;
}

const twoDigits = (number: number): string => String(number).padStart(2, '0');
const inNaira = (kobo: number): string => `₦${Math.floor(kobo / 100).toLocaleString('en-US')}.${twoDigits(kobo % 100)}`;
export const isoDateOf = ({ number, date }: Month): string => `2026-${twoDigits(number)}-${twoDigits(date)}`;

const files = new Map<string, File>();

/** The same name gives the same file, as choosing it once does. */
export function proofFile(name: string): File {
  if (!files.has(name)) files.set(name, new File([PNG], name, { type: 'image/png' }));
  return files.get(name) as File;
}

export const SPREADSHEET = aFile('accounts.csv', 'text/csv');
export const urlOf = (proof: string | null | undefined): string => `/v1/files/${proof}`;

export const unsentOf = ({ months, uploaded, wallet }: Payment): string[] =>
  months.flatMap(({ proof }) => (proof && !wallet && !uploaded.includes(proof) ? [proof] : []));

const isPaid = ({ marchPaid }: Payment, { number }: Month): boolean => marchPaid && number === 3;

function overpaymentIn({ months }: Payment, index: number): string[] {
  const left = months.slice(0, index).reduce((owed, { repayment }) => owed - AMOUNTS[repayment].kobo, OWED);
  return AMOUNTS[months[index].repayment].kobo > left ? [`Only ${inNaira(left)} is left to repay.`] : [];
}

/** School fees covers anything that is typed here. Sallah is a kobo short of the mandate. */
export const walletProblemOf = ({ wallet }: Payment): string | undefined =>
  wallet === SALLAH ? 'Sallah has only ₦19,999.99 available.' : undefined;

export const problemsOf = (payment: Payment): string[][] =>
  payment.months.map((month, index) => [
    ...(month.voluntary === '1.005' ? ['Additional Amount cannot have more than two decimals.'] : []),
    ...(isPaid(payment, month) && !month.savings && !month.repayment
      ? ['Enter an amount to save, or choose another month.']
      : []),
    ...(month.proof || payment.wallet ? [] : [`Proof of payment is required for Month ${index + 1}.`]),
    ...overpaymentIn(payment, index),
  ]);

export function totalOf(payment: Payment): { kobo: number; text: string } {
  const kobo = payment.months
    .flatMap((month) => [
      isPaid(payment, month) ? 0 : payment.raised ? 60_000_00 : 20_000_00,
      AMOUNTS[month.voluntary]?.kobo ?? 0,
      AMOUNTS[month.savings]?.kobo ?? 0,
      AMOUNTS[month.repayment].kobo,
    ])
    .reduce((total, each) => total + each, 0);
  return { kobo, text: inNaira(kobo) };
}

export const itemsOf = (payment: Payment): object[] =>
  payment.months.map((month) => ({
    membershipCode: 'COOP0001',
    contributionDate: `${twoDigits(month.date)}-${twoDigits(month.number)}-2026`,
    voluntaryAmount: AMOUNTS[month.voluntary]?.naira,
    savingsAmount: AMOUNTS[month.savings]?.naira,
    evidenceOfPaymentImageUrl: payment.wallet ? null : urlOf(month.proof),
    outStandingRepayments: month.repayment
      ? [{ loanReferenceNumber: LOAN, amount: AMOUNTS[month.repayment].naira }]
      : [],
    wallet: payment.wallet,
    expectedTotal: totalOf({ ...payment, months: [month] }).kobo / 100,
    ...(isPaid(payment, month) && { extraOnly: true }),
  }));
