import { formatDay, formatMonth } from '../../../src/domain/days';
import { mandateToPay } from '../../../src/domain/mandates';
import { standingOf } from '../../../src/domain/members';
import { formatMoney, sum, ZERO } from '../../../src/domain/money';
import { inChunks } from '../../db/sets';
import { openScope, type Runtime, type Scope } from '../../scope';
import { write, type WriteScope } from '../../write';
import { mandatesOf } from '../mandates/queries';
import { findMembers, flagsOf } from '../members/queries';
import { mailMember } from '../members/service';
import { schedulesIn } from './queries';

const newlyDue = (scope: Scope) =>
  schedulesIn(scope).where('fellDue', '=', 0).where('dueDate', '<=', scope.today).orderBy('dueDate');

async function remind(scope: WriteScope): Promise<void> {
  const due = await newlyDue(scope).execute();
  await inChunks(
    due.map((each) => each.id),
    (ids) => scope.db.updateTable('schedules').set({ fellDue: 1 }).where('id', 'in', ids).execute(),
  );

  const unpaid = due.filter((each) => !each.paid);
  const memberIds = unpaid.map((each) => each.memberId);
  const [memberOf, mandates] = await Promise.all([findMembers(scope, 'id', memberIds), mandatesOf(scope, memberIds)]);
  for (const { memberId, month, dueDate, voluntaryAmount, extraSavings } of unpaid) {
    // Anyone else could not pay if they wanted to.
    if (standingOf(flagsOf(memberOf(memberId))) !== 'active') continue;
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

/** Looks again under the cooperative's lock, so that two processes never both send a reminder. */
export async function remindOfSchedules(runtime: Runtime): Promise<void> {
  for (const { id } of await runtime.database.reader.selectFrom('cooperatives').select('id').execute()) {
    const caller = { actor: null, cooperativeId: id };
    const any = await newlyDue(await openScope(runtime, caller))
      .limit(1)
      .executeTakeFirst();
    if (any) await write(runtime, { ...caller, action: 'schedules.remind' }, remind);
  }
}
