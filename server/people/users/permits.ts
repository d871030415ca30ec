// Under dual control an officer asks for password links, a second officer approves, and the first then makes them.
import { daysBefore } from '../../platform/base/time';
import { fromJson } from '../../platform/db/tables';
import type { Scope } from '../../platform/write/scope';
import type { Terms } from '../../platform/write/secondOfficer';
import type { WriteScope } from '../../platform/write/write';

export const PERMIT_DAYS = 7;

/** An approved proposal keeps its terms only if it is a permit, and only until that is used. */
export const unusedPermits = ({ db, cooperative, now }: Scope) =>
  db
    .selectFrom('proposals')
    .where((row) => row.and({ cooperativeId: cooperative.id, status: 'APPROVED' }))
    .where('terms', 'is not', null)
    .where('decidedAt', '>', daysBefore(now, PERMIT_DAYS));

/** Uses up the actor's permit for this action, and returns those of the users that it covers. */
export async function spendPermit<User extends { id: number }>(
  scope: WriteScope,
  action: string,
  users: readonly User[],
): Promise<User[]> {
  const permits = await unusedPermits(scope)
    .select(['id', 'terms'])
    .where((row) => row.and({ action, requestedBy: scope.actor?.id }))
    .orderBy('id')
    .execute();
  for (const { id, terms } of permits) {
    const permitted = new Set(fromJson<Terms>(terms)?.permits);
    const covered = users.filter((user) => permitted.has(user.id));
    if (covered.length === 0) continue;
    await scope.db.updateTable('proposals').set({ terms: null }).where('id', '=', id).execute();
    return covered;
  }
  return [];
}
