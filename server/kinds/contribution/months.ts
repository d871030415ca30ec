// Whether a member's month can take a contribution.
import type { Remark } from '../../../src/contract/sheets';
import { formatDay, formatMonth, monthOf, type Day, type Month } from '../../../src/domain/days';
import type { MandateTerm } from '../../../src/domain/mandates';
import { beforeMembershipWarning, firstMonthOf, slipIn } from '../../../src/domain/slips';
import type { MemberRow } from '../../people/directory/members';
import { refuseField, type Refusal } from '../../platform/base/refusal';
import type { Scope } from '../../platform/write/scope';
import { paidMonths } from '../funds/contributed';
import { covers, openingsOf } from '../funds/openings';

/** Refuses a date so far off that it must be mistyped, and warns of one before the membership began. */
export function checkContributionDate(
  { today }: Scope,
  member: MemberRow,
  mandates: readonly MandateTerm[],
  date: Day,
): Remark[] {
  const [month, first] = [monthOf(date), firstMonthOf(member.joinDate, mandates)];
  const slip = slipIn(month, today, first, `the membership of ${member.code} and its first mandate began`);
  if (slip) throw refuseField(422, 'contributionDate', slip);
  return month < first ? [{ column: 'contributionDate', message: beforeMembershipWarning(month) }] : [];
}

const refuse = (month: Month, reason: string): Refusal =>
  refuseField(409, 'contributionDate', `${formatMonth(month)} ${reason}.`);

export const alreadyPaid = ({ code }: MemberRow, month: Month, row?: number): Refusal =>
  refuse(month, `already has a contribution for ${code}${row ? `, in row ${row}` : ''}`);

export async function monthsOf(scope: Scope, memberIds: readonly number[], since: Month) {
  const paidBy = await paidMonths(scope, memberIds, since);
  const openings = await openingsOf(scope, memberIds);
  const claims = new Map<string, number | undefined>();
  return {
    /** Refuses a month that an opening balance covers, or that an earlier row of this list pays. */
    requireUnclaimed(member: MemberRow, month: Month): void {
      const opening = openings.get(member.id);
      if (opening && covers(opening, month)) {
        throw refuse(month, `is covered by the opening balance of ${member.code} as of ${formatDay(opening.asOfDate)}`);
      }
      const key = `${member.id} ${month}`;
      if (claims.has(key)) throw alreadyPaid(member, month, claims.get(key));
    },
    isPaid: ({ id }: MemberRow, month: Month) => paidBy(id).has(month),
    /** Marks the month as taken, so that a later row cannot pay it too. Only a sheet has a `row` number. */
    claim: ({ id }: MemberRow, month: Month, row: number | undefined) => void claims.set(`${id} ${month}`, row),
  };
}
