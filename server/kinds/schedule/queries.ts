import type { z } from 'zod';
import type { schedule } from '../../../src/contract/schedules';
import { mandateToPay } from '../../../src/domain/mandates';
import { ZERO } from '../../../src/domain/money';
import type { Scope } from '../../platform/write/scope';
import { mandatesOf } from '../mandate/queries';

export type ScheduleReply = z.output<typeof schedule>;

/** `paid` is the status of the month's contribution, pending or approved, and null while there is none. */
export const schedulesIn = ({ db, cooperative }: Scope) =>
  db
    .selectFrom('schedules')
    .innerJoin('members', 'members.id', 'schedules.memberId')
    .leftJoin('contributions', (join) =>
      join
        .onRef('contributions.memberId', '=', 'schedules.memberId')
        .onRef('contributions.month', '=', 'schedules.month')
        .on('contributions.extra', '=', 0)
        .on('contributions.status', '<>', 'DECLINED'),
    )
    .selectAll('schedules')
    .select(['code', 'contributions.status as paid'])
    .where('schedules.cooperativeId', '=', cooperative.id);

/** The member's schedules, earliest first. */
export async function schedulesOf(scope: Scope, memberId: number): Promise<ScheduleReply[]> {
  const [rows, mandates] = await Promise.all([
    schedulesIn(scope).where('schedules.memberId', '=', memberId).orderBy('dueDate').execute(),
    mandatesOf(scope, [memberId]),
  ]);
  return rows.map((row) => ({
    id: row.id,
    membershipCode: row.code,
    scheduledForDate: row.dueDate,
    amount: mandateToPay(mandates.get(memberId) ?? [], row.month, scope.today)?.amount ?? ZERO,
    voluntaryAmount: row.voluntaryAmount,
    fundSavingsAmount: row.extraSavings,
    status: row.paid === 'PENDING' || row.paid === 'APPROVED' ? row.paid : 'SCHEDULED',
  }));
}
