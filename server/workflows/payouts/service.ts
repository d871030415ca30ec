// What an officer does to one payout.
import type { z } from 'zod';
import type { payoutPaid } from '../../../src/contract/payouts';
import type { BankAccount } from '../../../src/domain/banks';
import { formatMoney } from '../../../src/domain/money';
import { mustExist } from '../../../src/domain/mustExist';
import { fullName } from '../../../src/domain/text';
import { markPaid, readerOf } from '../../kinds/payout/pay';
import { setOffFor } from '../../kinds/payout/setOff';
import { requirePayoutStep, stepPayout } from '../../kinds/payout/steps';
import { accountInFull, maskAccount } from '../../people/directory/mask';
import { memberById } from '../../people/directory/members';
import { alertMember } from '../../people/notices/members';
import { alertAdmins } from '../../people/notices/officers';
import { forbidden, Refusal, refuseField } from '../../platform/base/refusal';
import { fromJson } from '../../platform/db/tables';
import { ownsProfile, type Scope } from '../../platform/write/scope';
import { requireSecondOfficer } from '../../platform/write/secondOfficer';
import type { WriteScope } from '../../platform/write/write';
import { freeLinesOf } from '../../requests/matches';
import type { ListedPayout } from './queries';

function refuseOwn(scope: Scope, { memberId, reference }: ListedPayout): void {
  if (memberId && ownsProfile(scope, memberId))
    throw forbidden(`${reference} is your own, so another officer must do this.`);
}

export async function payByHand(
  scope: WriteScope,
  payout: ListedPayout,
  { bankReference, date }: z.output<typeof payoutPaid>,
): Promise<void> {
  if (date && date > scope.today) throw refuseField(422, 'date', 'It cannot have been paid after today.');
  await markPaid(scope, payout, date ?? scope.today, bankReference);
}

/** Its debit, if it was matched, is free again, to be set against the credit that brings the money back. */
export async function markFailed(scope: WriteScope, payout: ListedPayout, failure: string): Promise<void> {
  const { reference, amount } = payout;
  refuseOwn(scope, payout);
  if (amount === 0) throw new Refusal(409, `${reference} was wholly set off, so it has no transfer that could fail.`);
  await stepPayout(scope, payout, 'fail', { failure, paidOn: null, bankReference: null }, { amount });
  await freeLinesOf(scope, [reference]);
  await setOffFor(scope, payout);
  const reader = await readerOf(scope, payout);
  if (payout.reversed || !reader) return;
  const body = `${reference}: ${formatMoney(amount)} will be sent again.\n\nThe officer wrote: ${failure}`;
  scope.notify({ memberId: reader.member.id, title: 'A payment to you did not go through', body, page: reader.page });
}

export async function correctAccount(scope: WriteScope, payout: ListedPayout, account: BankAccount): Promise<void> {
  const { reference, run, amount, memberId, payee } = payout;
  refuseOwn(scope, payout);
  requirePayoutStep(payout, 'correct');
  if (run) throw new Refusal(409, `${reference} is in run ${run}. Cancel the run first.`);
  const [member, before] = [
    memberId === null ? undefined : await memberById(scope, memberId),
    fromJson<BankAccount>(payout.account),
  ];
  await requireSecondOfficer(scope, () => ({
    permission: 'withdraws:update',
    summary: `Pay ${reference}${member ? ` of ${member.code}` : ''} to ${maskAccount(account)}`,
    amount,
    details: {
      ...(member && { Member: `${fullName(member)} (${member.code})` }),
      ...(payee && { Payee: payee }),
      'Present Account': accountInFull(before),
      'New Account': accountInFull(account),
    },
    concerns: [member?.userId ?? null],
  }));
  const change = { account: JSON.stringify(account), correctedOn: scope.today };
  await stepPayout(scope, payout, 'correct', change, {
    account: { from: maskAccount(before), to: maskAccount(account) },
  });
  // A member who has died cannot object.
  if (member?.death) {
    const deed = `changed the account for ${reference}, ${formatMoney(amount)}, to ${maskAccount(account)}.`;
    await alertAdmins(
      scope,
      { title: 'The account for a payout after a death was changed', deed, page: 'payouts', search: reference },
      mustExist(scope.actor).id,
    );
  }
  const reader = await readerOf(scope, payout);
  if (!reader) return;
  const news = `An officer changed the account for ${reference}, ${formatMoney(amount)}, to ${maskAccount(account)}.`;
  alertMember(scope, reader.member, 'The account for a payment to you was changed', news, { page: reader.page });
}
