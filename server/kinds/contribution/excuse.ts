import type { z } from 'zod';
import type { excusal, excusedMonth } from '../../../src/contract/contributions';
import { formatMonth } from '../../../src/domain/days';
import { listSome } from '../../../src/domain/text';
import { memberByCode } from '../../people/directory/members';
import { forbidden, refuseField } from '../../platform/base/refusal';
import { distinct, inChunks } from '../../platform/base/sets';
import { ownsProfile, type Scope } from '../../platform/write/scope';
import type { WriteScope } from '../../platform/write/write';
import { outstandingOf } from './outstanding';

type ExcusedMonth = z.output<typeof excusedMonth>;

export const excusedMonthsOf = ({ db }: Scope, memberId: number): Promise<ExcusedMonth[]> =>
  db
    .selectFrom('excusedMonths')
    .select(['month as id', 'month', 'reason'])
    .where('memberId', '=', memberId)
    .orderBy('month', 'desc')
    .execute();

/** An excused month is no longer asked for. It does not count as contributed, and the member may still pay it. */
export async function excuseMonths(
  scope: WriteScope,
  { membershipCode, reason, ...request }: z.output<typeof excusal>,
): Promise<ExcusedMonth[]> {
  const member = await memberByCode(scope, membershipCode);
  if (ownsProfile(scope, member.id)) throw forbidden('These months are your own, so another officer must excuse them.');
  const months = distinct(request.months).sort();
  const outstanding = new Set((await outstandingOf(scope, member)).map(({ month }) => month));
  const notOutstanding = months.find((month) => !outstanding.has(month));
  if (notOutstanding)
    throw refuseField(409, 'months', `${formatMonth(notOutstanding)} is not outstanding for ${member.code}.`);

  const shared = { cooperativeId: scope.cooperative.id, memberId: member.id, reason };
  await inChunks(months, (chunk) =>
    scope.db
      .insertInto('excusedMonths')
      .values(chunk.map((month) => ({ ...shared, month })))
      .execute(),
  );
  const monthNames = months.map((month) => formatMonth(month));
  scope.audit('member', member.id, { months: monthNames });
  scope.notify({
    memberId: member.id,
    title: months.length === 1 ? 'An outstanding month was excused' : 'Outstanding months were excused',
    body: `${listSome(monthNames)}.\n\nThe officer wrote: ${reason}`,
    page: 'contributions',
  });
  return months.map((month) => ({ id: month, month, reason }));
}
