// What the contribution wizard asks of the server.
import type { ContributionItem } from '../../contract/contributions';
import type { Mandate } from '../../contract/mandates';
import type { Schedule } from '../../contract/schedules';
import { planMonths, type Payment, type Terms } from '../../domain/contributionPlan';
import { dayOf, toDayFirst, type Month } from '../../domain/days';
import { toKobo, toNaira } from '../../domain/money';
import { mustExist } from '../../domain/mustExist';
import { firstMonthOf } from '../../domain/slips';
import { signedIn, type Opened } from '../env';
import { todayFor } from '../today';
import { ownsProfile } from '../viewer';
import { leftToPay, spendableIn } from './figures';
import type { ForMember } from './ownProfile';
import { isPlanned } from './schedules';

export interface WizardSubject extends ForMember {
  /** The months to start with, such as the outstanding ones. Without them, the present month. */
  months?: Month[];
}

const termOf = ({ status, amount, startDate, discontinuedDate }: Mandate): Terms['mandates'][number] => ({
  status,
  amount: toKobo(amount),
  startDate: dayOf(startDate),
  discontinuedDate: discontinuedDate && dayOf(discontinuedDate),
});

const planOf = (schedule: Schedule): Terms['schedules'][number] => ({
  day: dayOf(schedule.scheduledForDate),
  voluntary: toKobo(schedule.voluntaryAmount),
  savings: toKobo(schedule.fundSavingsAmount),
});

/** Always reads from the server, since a mandate or a month may have been decided while the page was open. */
export async function loadTerms({ env, subject }: Opened<WizardSubject>, signal: AbortSignal): Promise<Terms> {
  const { api } = env;
  const code = subject.member.membershipCode;
  const isOwn = ownsProfile(signedIn(env), code);
  const [member, paid, wallets, loans, schedules, months] = await Promise.all([
    api.members.get(code, signal),
    api.contributions.paidMonthsOf(code, signal),
    api.wallets.of(code, signal),
    // These reads may fail, since a month can be paid without them.
    api.loans.outstandingOf(code, signal).catch(() => []),
    api.schedules.of(code, signal).catch(() => []),
    isOwn || !api.offers('books') ? [] : api.books.months(signal).catch(() => []),
  ]);
  const mandates = member.mandates.map(termOf);
  return {
    today: todayFor(env, member),
    firstMonth: member.joinDate && firstMonthOf(dayOf(member.joinDate), mandates),
    mandates,
    paid,
    lockedTo: months.find(({ locked }) => locked)?.month,
    needsProof: isOwn,
    loans: loans
      .map((loan) => ({ reference: loan.loanReferenceNumber, left: leftToPay(loan) }))
      .filter(({ left }) => left.length > 0),
    wallets: wallets
      .filter(({ active }) => active)
      .map((wallet) => ({ walletID: wallet.walletID, name: wallet.name, available: spendableIn(wallet) })),
    schedules: schedules.filter(isPlanned).map(planOf),
  };
}

interface Sending extends Payment<File> {
  subject: WizardSubject;
  /** The URL of each proof that has been uploaded. */
  uploaded: ReadonlyMap<File, string>;
}

/** A proof chosen before switching to a wallet is kept, in case of switching back, but not sent. */
export const proofFor = ({ drafts, wallet }: Payment<File>, index: number): File | null =>
  wallet ? null : (drafts[index]?.proof ?? null);

/** The proofs to upload. A file that serves several months is listed once. */
export const proofsOf = (payment: Payment<File>): File[] => [
  ...new Set(payment.drafts.flatMap((_, index) => proofFor(payment, index) ?? [])),
];

export const unsentProofs = (sending: Sending): File[] =>
  proofsOf(sending).filter((file) => !sending.uploaded.has(file));

export const itemsOf = (sending: Sending): ContributionItem[] =>
  planMonths(sending).map(({ day, voluntary, savings, repayments, extraOnly, bookLate, total }, index) => {
    const proof = proofFor(sending, index);
    return {
      membershipCode: sending.subject.member.membershipCode,
      contributionDate: toDayFirst(mustExist(day)),
      voluntaryAmount: toNaira(voluntary),
      savingsAmount: toNaira(savings),
      evidenceOfPaymentImageUrl: proof && mustExist(sending.uploaded.get(proof)),
      outStandingRepayments: repayments
        .filter(({ amount }) => amount > 0)
        .map(({ reference, amount }) => ({ loanReferenceNumber: reference, amount: toNaira(amount) })),
      wallet: sending.wallet,
      expectedTotal: toNaira(total),
      ...(extraOnly && { extraOnly }),
      ...(bookLate && { bookLate }),
    };
  });
