import { formatMonth, type Month } from '../../../src/domain/days';
import { formatPlain, sum, type Kobo } from '../../../src/domain/money';
import { mustExist } from '../../../src/domain/mustExist';
import type { MemberRow } from '../../people/directory/members';
import { groupBy } from '../../platform/base/sets';
import type { WriteScope } from '../../platform/write/write';
import type { Ruled } from '../../requests/decide';

function textMember(scope: WriteScope, { id, phoneNumber }: MemberRow, body: string): void {
  if (phoneNumber) scope.sms({ memberId: id, recipient: phoneNumber, body });
}

/** One message for each member, however many of their records the decision covers. */
export function textApprovals(scope: WriteScope, decided: readonly Ruled<'contribution'>[]): void {
  if (!scope.cooperative.configuration.contributionConfig.sendSmsAfterApproval) return;
  const approved = decided.filter((record) => record.verdict === 'APPROVED');
  for (const records of groupBy(approved, (record) => record.memberId).values()) {
    const { member, month } = mustExist(records[0]);
    const months = new Set(records.map((record) => record.month)).size;
    const period = months === 1 ? formatMonth(month) : `${months} months`;
    const total = formatPlain(sum(records.map((record) => record.amount)));
    textMember(scope, member, `Your contribution of NGN ${total} for ${period} is approved (${member.code}).`);
  }
}

export function textOutstanding(scope: WriteScope, member: MemberRow, month: Month, amount: Kobo): void {
  const what = `NGN ${formatPlain(amount)} for ${formatMonth(month)}`;
  textMember(scope, member, `Your contribution of ${what} is outstanding (${member.code}).`);
}
