import type { BankAccount } from '../../../src/domain/banks';
import { formatDay, type Day } from '../../../src/domain/days';
import { formatMoney } from '../../../src/domain/money';
import { PAYOUT_KINDS, type PayoutKind } from '../../../src/domain/payouts';
import { memberById, type MemberRow } from '../../people/directory/members';
import { fromJson } from '../../platform/db/tables';
import type { MemberLead } from '../../platform/write/notice';
import type { Scope } from '../../platform/write/scope';
import type { WriteScope } from '../../platform/write/write';
import { stepPayout, type PayoutRow } from './steps';

const PAGE_OF: Record<Exclude<PayoutKind, 'purchase'>, MemberLead['page']> = {
  loan: 'loans',
  withdrawal: 'withdrawals',
  walletWithdrawal: 'wallets',
  closure: 'profile',
  furtherPayout: 'profile',
  topUp: 'loans',
};

/** The member who is told about a payout, and where that leads. A supplier has none, and an erased member is told nothing. */
export async function readerOf(
  scope: Scope,
  { memberId, kind }: PayoutRow,
): Promise<({ member: MemberRow } & MemberLead) | undefined> {
  if (memberId === null || kind === 'purchase') return undefined;
  const member = await memberById(scope, memberId);
  return member.deleted ? undefined : { member, page: PAGE_OF[kind] };
}

export async function markPaid(
  scope: WriteScope,
  payout: PayoutRow,
  paidOn: Day,
  bankReference: string,
): Promise<void> {
  const { kind, reference, amount } = payout;
  const account = fromJson<BankAccount>(payout.account);
  await stepPayout(scope, payout, 'pay', { paidOn, bankReference }, { amount, paidOn });
  const reader = await readerOf(scope, payout);
  if (!reader) return;
  const into = account ? `, into the ${account.bankName} account ending in ${account.accountNumber.slice(-4)}` : '';
  scope.notify({
    memberId: reader.member.id,
    title: `Your ${kind === 'closure' ? 'closing payout' : PAYOUT_KINDS[kind].toLowerCase()} has been paid`,
    body: `${reference}: ${formatMoney(amount)}, on ${formatDay(paidOn)}${into}.`,
    page: reader.page,
  });
}
