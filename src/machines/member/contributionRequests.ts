// What the contribution wizard asks of the server.
import type { ContributionItem } from '../../contract/contributions';
import type { Mandate } from '../../contract/mandates';
import type { Member } from '../../contract/members';
import { planMonths, type MonthDraft, type Terms } from '../../domain/contributionPlan';
import { toDayFirst, type Day } from '../../domain/days';
import { toKobo, toNaira } from '../../domain/money';
import { signedIn, type Opened } from '../env';
import { todayFor } from '../today';
import { ownsProfile } from '../viewer';

const dayOf = (text: string): Day => text.slice(0, 10) as Day;

const termOf = ({ status, amount, startDate, discontinuedDate }: Mandate): Terms['mandates'][number] => ({
  status,
  amount: toKobo(amount),
  startDate: dayOf(startDate),
  discontinuedDate: discontinuedDate && dayOf(discontinuedDate),
});

/** Asks afresh, since a mandate may have been approved, or a month decided, while the page stood open. */
export async function loadTerms({ env, subject }: Opened<Member>, signal: AbortSignal): Promise<Terms> {
  const code = subject.membershipCode;
  const [member, paid] = await Promise.all([
    env.api.members.get(code, signal),
    env.api.contributions.paidMonthsOf(code, signal),
  ]);
  return {
    today: todayFor(env, member),
    mandates: member.mandates.map(termOf),
    paid,
    needsProof: ownsProfile(signedIn(env), code),
  };
}

interface Payment {
  subject: Member;
  terms: Terms;
  drafts: readonly MonthDraft<File>[];
  /** The URL of each proof that has arrived. */
  uploaded: ReadonlyMap<File, string>;
}

/** One file may serve several months, and goes up once. */
export const proofsOf = ({ drafts }: Pick<Payment, 'drafts'>): File[] => [
  ...new Set(drafts.flatMap((draft) => draft.proof ?? [])),
];

export const unsentProofs = (payment: Payment): File[] =>
  proofsOf(payment).filter((file) => !payment.uploaded.has(file));

export const itemsOf = ({ subject, terms, drafts, uploaded }: Payment): ContributionItem[] =>
  planMonths(drafts, terms).map(({ day, voluntary, savings, extraOnly }, index) => {
    const proof = drafts[index]?.proof;
    return {
      membershipCode: subject.membershipCode,
      contributionDate: day ? toDayFirst(day) : '',
      voluntaryAmount: toNaira(voluntary),
      savingsAmount: toNaira(savings),
      evidenceOfPaymentImageUrl: (proof && uploaded.get(proof)) ?? null,
      outStandingRepayments: [],
      wallet: null,
      ...(extraOnly && { extraOnly }),
    };
  });
