import { formatDay, formatMonth } from '../../../src/domain/days';
import { mandateToPay } from '../../../src/domain/mandates';
import { formatMoney, sum, ZERO } from '../../../src/domain/money';
import { findMembers } from '../../people/directory/members';
import { isActiveMember } from '../../people/directory/standing';
import { mailMember } from '../../people/notices/members';
import { inChunks } from '../../platform/base/sets';
import type { Runtime, Scope } from '../../platform/write/scope';
import { writeWhereDue, type WriteScope } from '../../platform/write/write';
import { withPayroll } from '../funds/withPayroll';
import { mandatesOf } from '../mandate/queries';
import { schedulesIn } from './queries';

const newlyDue = (scope: Scope) =>
  schedulesIn(scope).where('fellDue', '=', 0).where('dueDate', '<=', scope.today).orderBy('dueDate');

async function remind(scope: WriteScope): Promise<void> {
  const due = await newlyDue(scope).execute();
  await inChunks(
    due.map((each) => each.id),
    (ids) => scope.db.updateTable('schedules').set({ fellDue: 1 }).where('id', 'in', ids).execute(),
  );

  const { hasMonth } = await withPayroll(
    scope,
    due.map((each) => each.memberId),
  );
  const unpaid = due.filter(({ paid, memberId, month }) => !paid && !hasMonth(memberId, month));
  const memberIds = unpaid.map((each) => each.memberId);
  const [memberOf, mandates] = await Promise.all([findMembers(scope, 'id', memberIds), mandatesOf(scope, memberIds)]);
  for (const { memberId, month, dueDate, voluntaryAmount, extraSavings } of unpaid) {
    // Only a member in good standing can pay, so no one else is reminded.
    if (!isActiveMember(memberOf(memberId))) continue;
    const mandated = mandateToPay(mandates.get(memberId) ?? [], month, scope.today)?.amount ?? ZERO;
    const total = formatMoney(sum([mandated, voluntaryAmount, extraSavings]));
    mailMember(
      scope,
      memberOf(memberId),
      `Your contribution for ${formatMonth(month)} is due`,
      [
        `You planned to contribute ${total} on ${formatDay(dueDate)}.`,
        `Log in and open Contributions to send it:\n${scope.publicUrl}`,
      ],
      { page: 'contributions', tab: 'Schedules' },
    );
  }
}

export const remindOfSchedules = (runtime: Runtime): Promise<void> =>
  writeWhereDue(runtime, 'schedules.remind', (scope) => newlyDue(scope).limit(1).executeTakeFirst(), remind);
