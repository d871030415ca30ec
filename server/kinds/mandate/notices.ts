import { formatDay } from '../../../src/domain/days';
import { formatMoney } from '../../../src/domain/money';
import type { Verdict } from '../../../src/domain/statuses';
import type { MemberRow } from '../../people/directory/members';
import { notifyOfficers } from '../../people/notices/officers';
import type { WriteScope } from '../../platform/write/write';
import type { MandateReply } from './queries';

type Terms = Pick<MandateReply, 'amount' | 'startDate'>;

export const describeTerms = ({ amount, startDate }: Terms): string =>
  `${formatMoney(amount)} a month from ${formatDay(startDate)}`;

export const announceMandate = (scope: WriteScope, { code, userId }: MemberRow, terms: Terms): Promise<void> =>
  notifyOfficers(
    scope,
    'mandates:update',
    {
      title: 'A mandate awaits a decision',
      body: `${describeTerms(terms)}, for ${code}.`,
      page: 'members',
      search: code,
    },
    userId,
  );

export function notifyMandateVerdict(
  scope: WriteScope,
  mandate: MandateReply,
  verdict: Verdict,
  comment: string | null,
): void {
  scope.notify({
    memberId: mandate.memberId,
    title: `Your mandate was ${verdict.toLowerCase()}`,
    body: `${mandate.name}: ${describeTerms(mandate)}.${comment ? ` The officer wrote: ${comment}` : ''}`,
    page: 'mandates',
  });
}
