import { sql, type SqlBool } from 'kysely';
import { ZERO } from '../../../src/domain/money';
import { fullName } from '../../../src/domain/text';
import { historyOf } from '../../people/directory/history';
import { membersOf, type MemberRow } from '../../people/directory/members';
import { ownsProfile, type Scope } from '../../platform/write/scope';
import { ASKING_ACTIONS } from '../../workflows/closure/queries';
import { REQUESTS } from '../people/members';
import type { Waiting } from './waiting';

function taskOf({ closed, closureStatus, death }: MemberRow): string {
  if (death === 'RECORDED') return 'Confirm the death of';
  if (closed) return closureStatus === 'REQUEST_ACCOUNT_OPEN' ? 'Reopen' : 'Pay out what is left of';
  return death ? 'Settle the estate of' : 'Close';
}

/** Closures, reopenings and deaths, and money that has stayed with a closed member. */
export async function leavers(scope: Scope): Promise<Waiting[]> {
  const hasMoney = sql<SqlBool>`closed = 1 and exists (select 1 from accounts where accounts.cooperative_id = members.cooperative_id
    and owner_id = members.id and kind = 'savings' and balance > reserved)`;
  const rows = await membersOf(scope)
    .where((row) => row.or([row('closureStatus', 'in', REQUESTS), row('death', '=', 'RECORDED'), hasMoney]))
    .execute();
  const members = rows.filter(
    ({ id, death, deathRecordedBy }) =>
      !ownsProfile(scope, id) && !(death === 'RECORDED' && deathRecordedBy === scope.actor?.id),
  );
  const asked = await historyOf(
    scope,
    'member',
    members.map(({ id }) => id),
    ASKING_ACTIONS,
  );
  return members.map((member) => ({
    id: `member ${member.id}`,
    title: `${taskOf(member)} ${fullName(member)} (${member.code})`,
    amount: ZERO,
    since: asked.findLast(({ subjectId }) => subjectId === member.id)?.recordedAt ?? scope.now.toISOString(),
    target: { page: 'members', search: member.code },
  }));
}
