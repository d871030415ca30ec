import { can, STAFF_ROLES, type Permission } from '../../../src/domain/permissions';
import type { Target, Words } from '../../platform/write/notice';
import type { WriteScope } from '../../platform/write/write';
import { loadGrants } from '../directory/actors';
import { holdersOf } from '../directory/users';

/**
 * Notifies each active officer who holds the permission, except the actor and the user `ownerId`, who may not decide
 * their own request. Name a member by code in the notice, because it is kept after the member is erased.
 */
export async function notifyOfficers(
  scope: WriteScope,
  permission: Permission,
  notice: Words & Target<'staff'>,
  ownerId?: number | null,
): Promise<void> {
  const staff = await scope.db
    .selectFrom('users')
    .select('id')
    .where('id', 'in', holdersOf(scope, STAFF_ROLES))
    .where('cooperativeId', '=', scope.cooperative.id)
    .where('active', '=', 1)
    .execute();
  const others = staff.map(({ id }) => id).filter((id) => id !== scope.actor?.id && id !== ownerId);
  const grantsOf = await loadGrants(scope.db, others);
  for (const officerId of others) if (can(grantsOf(officerId), permission)) scope.notify({ ...notice, officerId });
}
