import { sql } from 'kysely';
import type { z } from 'zod';
import type { closureDecision, closureRequest, furtherPayout, reopeningDecision } from '../../../src/contract/closure';
import type { BankAccount } from '../../../src/domain/banks';
import { addMonths, type Day } from '../../../src/domain/days';
import { OWN_REASONS } from '../../../src/domain/leaving';
import { formatMoney, kobo, ZERO } from '../../../src/domain/money';
import { fullName } from '../../../src/domain/text';
import { settlementOf, type Settlement } from '../../kinds/settlement/plan';
import { payFurther, settle, type Paid } from '../../kinds/settlement/settle';
import { accountInFull, paidTo } from '../../people/directory/mask';
import { memberByCode, type MemberRow } from '../../people/directory/members';
import { refuseOwnDecision } from '../../people/directory/standing';
import { memberFor, recordStep, takeStep } from '../../people/members/lifecycle';
import { nominationOf, nomineeSheet, saveNomination } from '../../people/members/nominees';
import { alertErased, alertMember } from '../../people/notices/members';
import { requireUnchanged } from '../../platform/base/fingerprint';
import { Refusal, refuseAll, refuseField } from '../../platform/base/refusal';
import { fromJson } from '../../platform/db/tables';
import { ownsProfile, type Scope } from '../../platform/write/scope';
import { requireSecondOfficer, type Terms } from '../../platform/write/secondOfficer';
import type { WriteScope } from '../../platform/write/write';
import { interestsIn, recordInterests } from '../../requests/interests';
import { eraseMember } from './erase';
import { obstaclesTo, whyNotDeleted, type Obstacle } from './obstacles';
import { closureOf, figuresOf, flagsOnLeaving, officerWhoAsked } from './queries';

/** Where one officer asked and another confirms, there are already two. */
async function requireTwoOfficers(
  scope: WriteScope,
  member: MemberRow,
  shown: () => Promise<Omit<Terms, 'permission'>>,
): Promise<void> {
  const askerId = await officerWhoAsked(scope, member);
  if (askerId !== null && askerId !== scope.actor?.id) return;
  await requireSecondOfficer(scope, async () => ({
    ...(await shown()),
    permission: 'members:update',
    concerns: [member.userId],
  }));
}

const nameAndCode = (member: MemberRow): string => `${fullName(member)} (${member.code})`;

const LEAVING_YEARS = 5;

/** Refuses a day of leaving so far off that it must be mistyped. */
export function requireLeavingDay({ today }: Scope, day: Day): Day {
  if (day > addMonths(today, -LEAVING_YEARS * 12) && day < addMonths(today, 12)) return day;
  throw refuseField(422, 'date', `The day must lie within the last ${LEAVING_YEARS} years or the next twelve months.`);
}

export async function requestClosure(
  scope: WriteScope,
  { membershipCode, reason, date }: z.output<typeof closureRequest>,
): Promise<void> {
  const member = await memberFor(scope, membershipCode, 'requestClosure');
  if (date && !reason) throw refuseField(422, 'reason', 'A day of leaving needs its reason.');
  if (reason && !OWN_REASONS.includes(reason) && ownsProfile(scope, member.id))
    throw refuseField(403, 'reason', 'Only another officer can record an expulsion.');
  const leaving = reason ? { leavingReason: reason, leftOn: requireLeavingDay(scope, date ?? scope.today) } : {};
  await recordStep(scope, member, 'requestClosure', leaving);
}

function refuseObstacles(obstacles: readonly Obstacle[]): void {
  if (obstacles.length > 0)
    throw refuseAll(
      422,
      obstacles.map(({ message }) => ({ path: 'membershipCode', message })),
    );
}

async function termsOf(
  scope: Scope,
  member: MemberRow,
  settlement: Settlement,
  summary: string,
): Promise<Omit<Terms, 'permission'>> {
  const shown = figuresOf(member, settlement);
  const amounts = {
    Savings: shown.savings,
    Investment: shown.investment,
    Profit: shown.profit,
    Wallets: shown.wallets,
    'Loans Repaid': kobo(shown.loansRepaid - (shown.stillOwed ?? 0)),
    'Still Owed': shown.stillOwed,
    'Paid Back to Guarantors': shown.toGuarantors,
    'Paid Toward a Write-Off': shown.toWrittenOff,
    'Still to Pay Back': shown.stillClaimed,
    'Held for a Guarantee': shown.waiting,
  };
  const figures = Object.entries(amounts).flatMap(([label, amount]) =>
    amount === undefined ? [] : [[label, formatMoney(amount)] as const],
  );
  return {
    summary,
    amount: shown.payout,
    details: {
      Member: nameAndCode(member),
      ...Object.fromEntries(figures),
      ...(!shown.payees && { 'Pay To': accountInFull(shown.accountInfo) }),
    },
    sheet: shown.payees && nomineeSheet(shown.payees),
    warnings: (await flagsOnLeaving(scope, member, settlement)).map(({ message }) => message),
  };
}

/** Records the officer's interest in the accounts that were paid. Payees whom two officers have now seen are final. */
async function noteWhoWasPaid(scope: WriteScope, member: MemberRow, paid: readonly Paid[]): Promise<void> {
  const nomination = member.death ? nominationOf(member) : null;
  for (const { reference, account } of scope.seconded ? [] : paid) {
    const asNominee = nomination && {
      account: fromJson<BankAccount>(account),
      requestedBy: nomination.setBy ?? member.userId,
    };
    const interested = await interestsIn(scope, 'members:update', [
      { ...(await closureOf(scope, member, reference)), ...asNominee },
    ]);
    await recordInterests(scope, interested, { page: 'books', tab: 'Journal', search: reference });
  }
  if (nomination && paid.length > 0)
    await saveNomination(scope, member, { ...nomination, setBy: null, isAfterDeath: false });
}

function tellOfClosure(scope: WriteScope, member: MemberRow, settlement: Settlement, isErased: boolean): void {
  const { payout, loansRepaid, stillOwed = ZERO, toGuarantors, accountInfo } = figuresOf(member, settlement);
  const news = [
    `Your membership ${member.code} of ${scope.cooperative.name} is closed.`,
    loansRepaid > stillOwed && `${formatMoney(kobo(loansRepaid - stillOwed))} of your balances repaid what you owed.`,
    toGuarantors && `${formatMoney(toGuarantors)} went back to your guarantors.`,
    stillOwed > 0
      ? `You still owe ${formatMoney(stillOwed)}, which you can repay under Loans.`
      : `Your payout is ${formatMoney(payout)}.`,
    settlement.stillClaimed > 0 &&
      `${formatMoney(settlement.stillClaimed)} is left to pay back to guarantors or on a write-off.`,
    payout > 0 && paidTo(accountInfo),
  ]
    .filter(Boolean)
    .join(' ');
  if (!isErased) alertMember(scope, member, 'Your membership is closed', news);
  else if (payout > 0) alertErased(scope, member, 'Your membership is closed', news);
}

export async function decideClosure(scope: WriteScope, decision: z.output<typeof closureDecision>): Promise<void> {
  const { membershipCode, closureStatus, deleteAccount, expectedPayout } = decision;
  if (closureStatus === 'CANCELLED') return takeStep(scope, membershipCode, 'declineClosure');
  const member = await memberFor(scope, membershipCode, deleteAccount ? 'confirmDeletion' : 'confirmClosure');
  const settlement = await settlementOf(scope, member);
  const { payout, stillOwed, fingerprint } = figuresOf(member, settlement);
  refuseObstacles(await obstaclesTo(scope, member, settlement, decision.asDebtor === true));
  const undeletable = deleteAccount && (await whyNotDeleted(scope, member, settlement));
  if (undeletable) throw refuseField(422, 'deleteAccount', undeletable);
  if ((expectedPayout ?? payout) !== payout) {
    throw refuseField(409, 'expectedPayout', `The payout is now ${formatMoney(payout)}. Check it and confirm again.`);
  }
  requireUnchanged(decision.fingerprint, fingerprint);
  await requireTwoOfficers(scope, member, () =>
    termsOf(scope, member, settlement, `Close${deleteAccount ? ' and delete' : ''} membership ${member.code}`),
  );

  await noteWhoWasPaid(scope, member, await settle(scope, member, settlement, 'closure'));
  if (deleteAccount) await eraseMember(scope, member);
  const last = await scope.db
    .selectFrom('entries')
    .select(sql<number | null>`max(id)`.as('id'))
    .executeTakeFirstOrThrow();
  const step = deleteAccount ? 'confirmDeletion' : stillOwed && !member.death ? 'confirmAsDebtor' : 'confirmClosure';
  await recordStep(scope, member, step, { closedAtEntry: last.id ?? 0 });
  if (!member.death) tellOfClosure(scope, member, settlement, deleteAccount === true);
}

/** For money that has stayed with a closed member: after a reversal, or for want of payees. */
export async function payWhatIsLeft(
  scope: WriteScope,
  { membershipCode, fingerprint }: z.output<typeof furtherPayout>,
): Promise<void> {
  const member = await memberByCode(scope, membershipCode);
  refuseOwnDecision(scope, member.id, `Membership ${member.code}`);
  if (!member.closed) throw new Refusal(409, `Membership ${member.code} is not closed.`);
  const settlement = await settlementOf(scope, member);
  if (settlement.payout === 0 && settlement.setOffs.length === 0)
    throw new Refusal(409, `Nothing of ${member.code} is left to pay out.`);
  refuseObstacles(await obstaclesTo(scope, member, settlement));
  requireUnchanged(fingerprint, figuresOf(member, settlement).fingerprint);
  await requireSecondOfficer(scope, async () => ({
    ...(await termsOf(scope, member, settlement, `Pay out what is left of membership ${member.code}`)),
    permission: 'members:update',
    concerns: [member.userId],
  }));
  await noteWhoWasPaid(scope, member, await payFurther(scope, member, settlement));
}

export async function decideReopening(
  scope: WriteScope,
  { membershipCode, openStatus }: z.output<typeof reopeningDecision>,
): Promise<void> {
  if (openStatus === 'CANCELLED') return takeStep(scope, membershipCode, 'declineReopening');
  const member = await memberFor(scope, membershipCode, 'confirmReopening');
  await requireTwoOfficers(scope, member, () =>
    Promise.resolve({ summary: `Reopen membership ${member.code}`, details: { Member: nameAndCode(member) } }),
  );
  await scope.db
    .updateTable('closures')
    .set({ reopenedOn: scope.today })
    .where('memberId', '=', member.id)
    .where('reopenedOn', 'is', null)
    .execute();
  return recordStep(scope, member, 'confirmReopening');
}
