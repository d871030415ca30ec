// The rules that loans and withdrawals share.
import type { BankAccount } from '../../../src/domain/banks';
import type { Priority } from '../../../src/domain/loans';
import { formatMoney, ZERO, type Kobo } from '../../../src/domain/money';
import { plural } from '../../../src/domain/text';
import { paidTo } from '../../people/directory/mask';
import type { MemberRow } from '../../people/directory/members';
import { requireStanding } from '../../people/directory/standing';
import { alertMember, mailMember } from '../../people/notices/members';
import { Refusal, refuseField } from '../../platform/base/refusal';
import { fromJson } from '../../platform/db/tables';
import type { Scope } from '../../platform/write/scope';
import type { WriteScope } from '../../platform/write/write';
import { asRequested } from '../../requests/columns';
import type { Ruled } from '../../requests/decide';
import { fundsOf } from './funds';

type Payout = 'loan' | 'withdrawal';

/** Returns the member's funds, or refuses a member who is not eligible for this kind of payout. */
export async function eligibleFunds(
  scope: Scope,
  kind: Payout,
  member: MemberRow,
  months = scope.cooperative.configuration[`${kind}Policy`].eligibleContributionPeriod,
) {
  const { configuration } = scope.cooperative;
  requireStanding(member);
  if (configuration.membershipConfig.isMandatoryFieldsRequired && !(member.nextOfKin && member.accountInfo)) {
    throw new Refusal(422, `A ${kind} needs a next of kin and bank details on the profile of ${member.code}.`);
  }
  const funds = (await fundsOf(scope, [member.id]))(member.id);

  if (funds.monthsContributed >= months) return funds;
  throw new Refusal(
    422,
    `A ${kind} needs ${plural(months, 'month')} of approved contributions, and ${member.code} has ${funds.monthsContributed}.`,
  );
}

/** The bank account to pay into. It is copied, so that a later change to the profile cannot redirect the payout. */
export function payoutAccount(member: MemberRow, chosen?: BankAccount | null): string | null {
  const account = chosen ?? fromJson<BankAccount>(member.accountInfo);
  if (!account) return null;
  const { bankName, accountNumber, accountName } = account;
  return JSON.stringify({ bankName, accountNumber, accountName });
}

interface PayoutRequest {
  requestAmount: Kobo;
  priority: Priority;
  comment: string | null;
  accountInfo?: BankAccount | null;
}

export const asPayout = (scope: Scope, member: MemberRow, request: PayoutRequest) => ({
  ...asRequested(scope, member.id),
  amount: request.requestAmount,
  requestDate: scope.today,
  priority: request.priority,
  reason: request.comment,
  account: payoutAccount(member, request.accountInfo),
});

/** The amount to pay out: zero if declined, otherwise the approved amount, which may not exceed the request. */
export function amountGranted({ verdict, amount }: Ruled<Payout>, approved: Kobo): Kobo {
  if (verdict === 'DECLINED') return ZERO;
  if (approved === 0) throw refuseField(422, 'approvedAmount', 'Approved amount must be greater than zero.');
  if (approved <= amount) return approved;
  throw refuseField(422, 'approvedAmount', `Approved amount cannot be more than the ${formatMoney(amount)} requested.`);
}

export function mailVerdict(scope: WriteScope, kind: Payout, request: Ruled<Payout>): void {
  const { member, reference, amount, approvedAmount, account, verdict, comment } = request;
  const subject = `Your ${kind} request was ${verdict.toLowerCase()}`;
  const asked = `Your request ${reference} for a ${kind} of ${formatMoney(amount)} was`;
  const more = [
    ...(comment ? [`The officer wrote: ${comment}`] : []),
    `Log in to see the details:\n${scope.publicUrl}`,
  ];
  const lead = { page: `${kind}s` } as const;
  if (verdict === 'DECLINED') return mailMember(scope, member, subject, [`${asked} declined.`, ...more], lead);
  const news = `${asked} approved for ${formatMoney(approvedAmount)}. ${paidTo(fromJson<BankAccount>(account))}`;
  alertMember(scope, member, subject, news, lead, more);
}
