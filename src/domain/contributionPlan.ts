// What the contribution wizard works out from what has been typed: each month's amounts, and what stands in the way.
import { dayIn, formatMonth, monthOf, parseDay, shiftMonth, type Day, type Month } from './days';
import { costOfNext, installmentsLeft } from './installments';
import { mandateToPay, type MandateTerm } from './mandates';
import { formatMoney, formatPlain, parseOptionalAmount, sum, ZERO, type Kobo } from './money';
import { beforeMembershipWarning, slipIn } from './slips';

const USUAL_DATE = 10;

export interface MonthDraft<Proof = unknown> {
  date: string;
  voluntary: string;
  savings: string;
  /** The repayment typed for each loan, by the loan's reference. */
  repayments: Record<string, string>;
  proof: Proof | null;
}

export type MonthProblems = Partial<Record<'date' | 'voluntary' | 'savings' | 'proof', string>>;

export interface Terms {
  today: Day;
  /** The month of joining or of the first mandate, whichever is earlier. Missing if the server gives no join date. */
  firstMonth?: Month;
  /** The latest locked month. It matters only for a form that an officer enters, which is booked on its own date. */
  lockedTo?: Month;
  mandates: readonly (MandateTerm & { amount: Kobo })[];
  /** Months that already have a pending or approved contribution. */
  paid: readonly Month[];
  /** Whether a direct payment needs a proof. */
  needsProof: boolean;
  loans: readonly { reference: string; left: readonly { amount: Kobo }[] }[];
  wallets: readonly { walletID: string; name: string; available: Kobo }[];
  schedules: readonly { day: Day; voluntary: Kobo; savings: Kobo }[];
}

export interface Payment<Proof = unknown> {
  terms: Terms;
  drafts: readonly MonthDraft<Proof>[];
  /** The walletID that pays, or null for a direct payment. */
  wallet: string | null;
}

export interface PlannedRepayment {
  reference: string;
  amount: Kobo;
  /** What is left of the next installment, once the earlier months have paid theirs. */
  due: Kobo;
  problem: string | undefined;
}

export interface Totals {
  mandated: Kobo;
  voluntary: Kobo;
  savings: Kobo;
  repaid: Kobo;
  total: Kobo;
}

export interface PlannedMonth extends Totals {
  day: Day | undefined;
  /** The month is paid already, so it takes extra savings or repayments in place of the mandate. */
  extraOnly: boolean;
  /** Its month is locked, so confirming it books it late. */
  bookLate: boolean;
  /** Warnings do not stop the payment. */
  warnings: string[];
  repayments: PlannedRepayment[];
  problems: MonthProblems;
}

/** A month's first draft: from its schedule if it has one, otherwise dated the 10th with nothing added. */
export function draftFor<Proof>(month: Month, { schedules }: Terms): MonthDraft<Proof> {
  const planned = schedules.find(({ day }) => monthOf(day) === month);
  const asTyped = (amount: Kobo | undefined): string => (amount ? formatPlain(amount) : '');
  return {
    date: planned?.day ?? dayIn(month, USUAL_DATE),
    voluntary: asTyped(planned?.voluntary),
    savings: asTyped(planned?.savings),
    repayments: {},
    proof: null,
  };
}

/** Whether the member has entered anything in the draft, beyond what a schedule filled in. */
export function isFilledIn({ date, voluntary, savings, repayments, proof }: MonthDraft, terms: Terms): boolean {
  const opening = draftFor(monthOf(parseDay(date) ?? terms.today), terms);
  const differs = (typed: string, other: string): boolean => typed !== '' && typed !== other;
  return (
    proof !== null ||
    differs(voluntary, opening.voluntary) ||
    differs(savings, opening.savings) ||
    Object.values(repayments).some(Boolean)
  );
}

/** A draft for the month after the last one drafted. */
export function nextDraft<Proof>({ drafts, terms }: Payment<Proof>): MonthDraft<Proof> {
  const last = drafts
    .map((draft) => parseDay(draft.date))
    .filter(Boolean)
    .pop();
  return draftFor(last ? shiftMonth(monthOf(last), 1) : monthOf(terms.today), terms);
}

/** How many months carry the same proof as the month at `index`, that month included. */
export function monthsSharingProof(drafts: readonly MonthDraft[], index: number): number {
  const proof = drafts[index]?.proof;
  return proof ? drafts.filter((draft) => draft.proof === proof).length : 0;
}

function planRepayments(draft: MonthDraft, earlier: readonly PlannedMonth[], { loans }: Terms): PlannedRepayment[] {
  return loans.map(({ reference, left: unpaid }, index) => {
    const left = installmentsLeft(unpaid, sum(earlier.map((month) => month.repayments[index]?.amount ?? ZERO)));
    const payable = costOfNext(left, left.length);
    const { amount = ZERO, problem } = parseOptionalAmount(draft.repayments[reference] ?? '');
    const tooMuch = amount > payable ? `Only ${formatMoney(payable)} is left to repay.` : undefined;
    return { reference, amount, due: costOfNext(left, 1), problem: problem ? `Repayment ${problem}.` : tooMuch };
  });
}

function planMonth(draft: MonthDraft, earlier: readonly PlannedMonth[], { terms, wallet }: Payment): PlannedMonth {
  const name = `Month ${earlier.length + 1}`;
  const day = parseDay(draft.date);
  const month = monthOf(day ?? terms.today);
  const hasTwin = earlier.some((each) => each.day && monthOf(each.day) === month);
  const extraOnly = day !== undefined && terms.paid.includes(month);
  const voluntary = parseOptionalAmount(extraOnly ? '' : draft.voluntary);
  const savings = parseOptionalAmount(draft.savings);
  const repayments = planRepayments(draft, earlier, terms);
  const repaid = sum(repayments.map(({ amount }) => amount));

  const { firstMonth = month } = terms;
  const slip = slipIn(month, terms.today, firstMonth, 'the membership and its first mandate began');
  const bookLate = !wallet && month <= (terms.lockedTo ?? '');
  const warnings = [
    ...(month < firstMonth ? [beforeMembershipWarning(month)] : []),
    ...(bookLate ? [`${formatMonth(month)} is locked, so this is booked late, on the first open day.`] : []),
  ];

  const problems: MonthProblems = {};
  if (!day) problems.date = `Please choose a date for ${name}.`;
  else if (slip) problems.date = slip;
  else if (hasTwin) problems.date = `An earlier tab is already for ${formatMonth(month)}.`;
  if (voluntary.problem) problems.voluntary = `Additional Amount ${voluntary.problem}.`;
  if (savings.problem) problems.savings = `Fund Savings ${savings.problem}.`;
  else if (extraOnly && savings.amount === 0 && repaid === 0) {
    problems.savings = 'Enter an amount to save, or choose another month.';
  }
  if (terms.needsProof && !wallet && !draft.proof) problems.proof = `Proof of payment is required for ${name}.`;

  const amounts = {
    mandated: extraOnly ? ZERO : (mandateToPay(terms.mandates, month, terms.today)?.amount ?? ZERO),
    voluntary: voluntary.amount ?? ZERO,
    savings: savings.amount ?? ZERO,
    repaid,
  };
  return {
    day,
    extraOnly,
    bookLate,
    warnings: day && !slip ? warnings : [],
    ...amounts,
    total: sum(Object.values(amounts)),
    repayments,
    problems,
  };
}

export function planMonths(payment: Payment): PlannedMonth[] {
  const plan: PlannedMonth[] = [];
  for (const draft of payment.drafts) plan.push(planMonth(draft, plan, payment));
  return plan;
}

export const hasProblem = ({ problems, repayments }: PlannedMonth): boolean =>
  Object.keys(problems).length > 0 || repayments.some(({ problem }) => problem);

export function totalsOf(plan: readonly PlannedMonth[]): Totals {
  const add = (part: keyof Totals): Kobo => sum(plan.map((month) => month[part]));
  return {
    mandated: add('mandated'),
    voluntary: add('voluntary'),
    savings: add('savings'),
    repaid: add('repaid'),
    total: add('total'),
  };
}

export function walletProblem(payment: Payment): string | undefined {
  const wallet = payment.terms.wallets.find(({ walletID }) => walletID === payment.wallet);
  if (!wallet || totalsOf(planMonths(payment)).total <= wallet.available) return undefined;
  return `${wallet.name} has only ${formatMoney(wallet.available)} available.`;
}
