import type { BankAccount } from '../../../src/domain/banks';
import { formatDay, type Day } from '../../../src/domain/days';
import { formatMoney } from '../../../src/domain/money';
import { PAYOUT_KINDS, type PayoutKind } from '../../../src/domain/payouts';
import { fromJson } from '../../platform/db/tables';
import type { MemberLead } from '../../platform/write/notice';
import type { WriteScope } from '../../platform/write/write';
import { stepPayout, type PayoutRow } from './steps';

export const PAGE_OF: Record<PayoutKind, MemberLead['page']> = {
  loan: 'loans',
  withdrawal: 'withdrawals',
  walletWithdrawal: 'wallets',
  closure: 'profile',
};

export async function markPaid(
  scope: WriteScope,
  payout: PayoutRow,
  paidOn: Day,
  bankReference: string,
): Promise<void> {
  const { memberId, kind, reference, amount } = payout;
  const account = fromJson<BankAccount>(payout.account);
  await stepPayout(scope, payout, 'pay', { paidOn, bankReference }, { amount, paidOn });
  const member = await scope.db
    .selectFrom('members')
    .select('deleted')
    .where('id', '=', memberId)
    .executeTakeFirstOrThrow();
  if (member.deleted) return;
  const into = account ? `, into the ${account.bankName} account ending in ${account.accountNumber.slice(-4)}` : '';
  scope.notify({
    memberId,
    title: `Your ${kind === 'closure' ? 'closing payout' : PAYOUT_KINDS[kind].toLowerCase()} has been paid`,
    body: `${reference}: ${formatMoney(amount)}, on ${formatDay(paidOn)}${into}.`,
    page: PAGE_OF[kind],
  });
}
