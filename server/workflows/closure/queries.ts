import type { z } from 'zod';
import type { closurePreview } from '../../../src/contract/closure';
import type { PayoutReview } from '../../../src/contract/review';
import type { BankAccount } from '../../../src/domain/banks';
import type { AccountKind } from '../../../src/domain/books';
import { sum, type Kobo } from '../../../src/domain/money';
import { flagsOn, sharedAccountFlags } from '../../kinds/funds/flags';
import { payoutAccount } from '../../kinds/funds/payouts';
import { reviewsOf } from '../../kinds/funds/review';
import { settlementOf, type Settlement } from '../../kinds/settlement/plan';
import { historyOf } from '../../people/directory/history';
import type { MemberRow } from '../../people/directory/members';
import { activeOfficers } from '../../people/directory/officers';
import { fingerprintOf } from '../../platform/base/fingerprint';
import { distinct } from '../../platform/base/sets';
import { fromJson } from '../../platform/db/tables';
import type { Scope } from '../../platform/write/scope';
import type { Matter } from '../../requests/interests';
import { obstaclesTo, stillOwedAfter, whyNotDeleted } from './obstacles';

type Preview = z.output<typeof closurePreview>;

export function figuresOf(
  member: MemberRow,
  settlement: Settlement,
): Omit<Preview, 'obstacles'> & { fingerprint: string } {
  const { holdings, loans, setOffs, payees, payout, waiting } = settlement;
  const heldIn = (kind: AccountKind): Kobo =>
    sum(holdings.filter(({ account }) => account.kind === kind).map(({ amount }) => amount));
  const claims = setOffs.flatMap((each) => each.claims ?? []);
  const figures = {
    savings: sum([heldIn('savings'), waiting]),
    investment: heldIn('investment'),
    profit: heldIn('profit'),
    wallets: heldIn('wallet'),
    loansRepaid: sum(loans.map(({ owed }) => owed)),
    stillOwed: stillOwedAfter(settlement) || undefined,
    toGuarantors: sum(claims.flatMap(({ refunds }) => refunds.map(({ amount }) => amount))) || undefined,
    toWrittenOff: sum(claims.map(({ toWrittenOff }) => toWrittenOff)) || undefined,
    stillClaimed: settlement.stillClaimed || undefined,
    waiting: waiting || undefined,
    payout,
    accountInfo: member.death ? null : fromJson<BankAccount>(payoutAccount(member)),
    payees: member.death ? payees.flatMap(({ nominee, amount }) => (nominee ? { ...nominee, amount } : [])) : undefined,
  };
  return { ...figures, fingerprint: fingerprintOf(figures) };
}

export const ASKING_ACTIONS = ['members.requestClosure', 'members.requestReopening', 'members.recordDeath'];

/** The officer who asked for the member's closure or reopening. Null if a member who is no officer asked. */
export async function officerWhoAsked(scope: Scope, member: MemberRow): Promise<number | null> {
  const deeds = await historyOf(scope, 'member', [member.id], ASKING_ACTIONS);
  const askerId = deeds.at(-1)?.actorId ?? null;
  if (askerId !== member.userId) return askerId;
  return (await activeOfficers(scope)).some(({ id }) => id === askerId) ? askerId : null;
}

/** A closure has no reference of its own until it is confirmed. */
export const closureOf = async (scope: Scope, member: MemberRow, reference = member.code): Promise<Matter> => ({
  reference,
  member,
  requestedBy: (await officerWhoAsked(scope, member)) ?? member.userId,
  account: fromJson<BankAccount>(payoutAccount(member)),
});

/** What should make an officer look twice at the accounts that are paid. */
export async function flagsOnLeaving(
  scope: Scope,
  member: MemberRow,
  { payees }: Settlement,
): Promise<PayoutReview['flags']> {
  if (!member.death) return flagsOn(scope, await closureOf(scope, member));
  const accounts = distinct(payees.flatMap(({ nominee }) => nominee?.accountInfo?.accountNumber ?? []));
  return (await Promise.all(accounts.map((number) => sharedAccountFlags(scope, number, member)))).flat();
}

export async function previewClosure(scope: Scope, member: MemberRow): Promise<Preview> {
  const settlement = await settlementOf(scope, member);
  const obstacles = await obstaclesTo(scope, member, settlement);
  const review = (await reviewsOf(scope, 'members:update', [await closureOf(scope, member)])).get(member.code);
  const remedies = obstacles.flatMap(({ message, remedy }) =>
    remedy ? { obstacle: message, label: remedy.label, target: { search: null, tab: null, ...remedy.target } } : [],
  );
  return {
    ...figuresOf(member, settlement),
    obstacles: obstacles.map(({ message }) => message),
    whyNotDeleted: await whyNotDeleted(scope, member, settlement),
    remedies: remedies.length > 0 ? remedies : undefined,
    review: review && {
      ...review,
      // Dual control bars no one here, since the closure then has a second officer in any case.
      ...((review.isBarred || member.death) && { ownInterest: null, isBarred: false }),
      ...(member.death && { flags: await flagsOnLeaving(scope, member, settlement) }),
    },
  };
}
