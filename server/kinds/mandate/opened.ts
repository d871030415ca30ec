// The past months that a back-dated mandate would make outstanding.
import { dayIn, monthOf, monthsBetween } from '../../../src/domain/days';
import { mandateInForce } from '../../../src/domain/mandates';
import { mapInTurns } from '../../platform/base/sets';
import type { Scope } from '../../platform/write/scope';
import { unowedMonths } from '../funds/unowed';
import { mandatesOf, type MandateReply } from './queries';

type Start = Pick<MandateReply, 'memberId' | 'startDate'>;

/** Counts the past months that a mandate would make outstanding: those since its start, unpaid and with no mandate. */
export async function monthsOpened(scope: Scope, memberIds: readonly number[]): Promise<(mandate: Start) => number> {
  const [mandates, isUnowed] = [await mandatesOf(scope, memberIds), await unowedMonths(scope, memberIds)];
  return ({ memberId, startDate }) =>
    monthsBetween(monthOf(startDate), monthOf(scope.today)).filter(
      (month) => !isUnowed(memberId, month) && !mandateInForce(mandates.get(memberId) ?? [], month),
    ).length;
}

/** Adds `opensMonths` to each pending mandate. */
export async function withMonthsOpened(scope: Scope, mandates: readonly MandateReply[]): Promise<MandateReply[]> {
  const pending = mandates.filter(({ status }) => status === 'PENDING');
  const opensOf = await monthsOpened(
    scope,
    pending.map(({ memberId }) => memberId),
  );
  return mandates.map((each) => (each.status === 'PENDING' ? { ...each, opensMonths: opensOf(each) } : each));
}

/** The months that each batch's pending mandates would make outstanding in all, by batch id. */
export async function monthsOpenedBy(scope: Scope, batchIds: readonly number[]): Promise<Map<number | null, number>> {
  const pending = await scope.db
    .selectFrom('mandates')
    .select(['batchId', 'memberId', 'startDate'])
    .where('batchId', 'in', batchIds)
    .where('status', '=', 'PENDING')
    .where('startDate', '<', dayIn(monthOf(scope.today), 1))
    .orderBy('startDate', 'desc')
    .execute();
  // Only a member's earliest mandate is counted, since its months include those of the later ones.
  const earliest = [...new Map(pending.map((each) => [`${each.batchId} ${each.memberId}`, each])).values()];
  const opensOf = await monthsOpened(
    scope,
    earliest.map(({ memberId }) => memberId),
  );
  const counts = new Map<number | null, number>();
  await mapInTurns(earliest, (each) => counts.set(each.batchId, (counts.get(each.batchId) ?? 0) + opensOf(each)));
  return counts;
}
