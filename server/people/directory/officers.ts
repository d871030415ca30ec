import { canAsOfficer, holdsRole, STAFF_ROLES, type Permission } from '../../../src/domain/permissions';
import { Refusal } from '../../platform/base/refusal';
import type { Scope } from '../../platform/write/scope';
import { loadGrants, type Account, type Grants } from './actors';
import { holdersOf, usersOf } from './users';

export type Officer = Account & Grants;

export async function activeOfficers(scope: Scope): Promise<Officer[]> {
  const staff = await usersOf(scope)
    .where('id', 'in', holdersOf(scope, STAFF_ROLES))
    .where('active', '=', 1)
    .orderBy('id')
    .execute();
  const grantsOf = await loadGrants(
    scope.db,
    staff.map(({ id }) => id),
  );
  return staff.map((account) => ({ ...account, ...grantsOf(account.id) }));
}

export const activeAdmins = async (scope: Scope): Promise<Officer[]> =>
  (await activeOfficers(scope)).filter((officer) => holdsRole(officer, 'admin') || holdsRole(officer, 'superadmin'));

/** Whether an officer who is none of these users holds the permission. */
export const hasOtherOfficer = (
  officers: readonly Officer[],
  permission: Permission,
  userIds: readonly (number | null | undefined)[],
): boolean => officers.some((officer) => !userIds.includes(officer.id) && canAsOfficer(officer, permission));

/** Call this after a change to who the admins are. */
export async function requireTwoAdmins(scope: Scope): Promise<void> {
  if (!scope.cooperative.configuration.dualControl || (await activeAdmins(scope)).length >= 2) return;
  throw new Refusal(422, 'Dual control needs two active admins. Appoint another first, or turn it off.');
}
