import {
  can,
  canGrantRole,
  EVERY_PERMISSION,
  holdsRole,
  isStaff,
  PERMISSIONS,
  type Role,
} from '../../../src/domain/permissions';
import { fullName, plural } from '../../../src/domain/text';
import { forbidden, Refusal, refuseField } from '../../platform/base/refusal';
import { distinct, inChunks } from '../../platform/base/sets';
import { flag } from '../../platform/db/tables';
import { requireSecondOfficer } from '../../platform/write/secondOfficer';
import type { WriteScope } from '../../platform/write/write';
import { loadGrants, type Account, type Grants } from '../directory/actors';
import { requireTwoAdmins } from '../directory/officers';
import { getAccount, getAccounts } from '../directory/users';
import { endPasswordLinks } from '../signIn/passwordLinks';
import { announceRoles, refuseIfSuperior } from './service';
import { termsOfAccess } from './terms';

type Direction = 'grant' | 'remove';

/** Call this after the change, under the lock, so that two superadmins cannot remove each other at once. */
async function requireSuperadmin({ db, cooperative }: WriteScope): Promise<void> {
  const remaining = await db
    .selectFrom('userRoles')
    .innerJoin('users', 'users.id', 'userId')
    .select('userId')
    .where((row) => row.and({ role: 'superadmin', cooperativeId: cooperative.id, active: 1 }))
    .limit(1)
    .executeTakeFirst();
  if (!remaining) throw new Refusal(422, 'The cooperative must keep one active superadmin. Appoint another first.');
}

/** Runs `change` for these users, and audits each one whose roles or permissions then differ. `gained` marks a grant. */
async function changeGrants(
  scope: WriteScope,
  userIds: readonly number[],
  field: 'roles' | 'permissions',
  change: (ids: number[]) => Promise<unknown[]>,
): Promise<(Account & Grants & { gained: boolean })[]> {
  const accounts = await getAccounts(scope, userIds);
  await refuseIfSuperior(scope, accounts);
  const ids = accounts.map((account) => account.id);
  const before = await loadGrants(scope.db, ids);
  await inChunks(ids, change);

  const after = await loadGrants(scope.db, ids);
  const users = accounts.map((account) => ({
    ...account,
    ...after(account.id),
    gained: after(account.id)[field].length > before(account.id)[field].length,
  }));
  const namesIn = (grants: readonly { name: string }[]): string[] => grants.map(({ name }) => name).sort();
  for (const user of users) {
    const [from, to] = [namesIn(before(user.id)[field]), namesIn(user[field])];
    if (from.length !== to.length) scope.audit('user', user.id, { [field]: { from, to } });
  }
  return users;
}

async function confirmOfficers(scope: WriteScope, roles: readonly Role[], users: readonly Account[]): Promise<void> {
  if (users.length === 0) return;
  // No link can be copied for an officer, so one with no password and no address would be locked out.
  const without = users.find(({ passwordHash }) => passwordHash === null);
  if (without) {
    throw refuseField(422, 'roleIds', `${fullName(without)} has no password yet. Have them choose one first.`);
  }
  const summary = `Give the role ${roles.join(' and ')} to ${plural(users.length, 'user')}`;
  await requireSecondOfficer(scope, () => termsOfAccess(scope, summary, users));
  await announceRoles(scope, roles, users);
}

export async function changeRoles(
  scope: WriteScope,
  direction: Direction,
  { userIds, roleIds }: { userIds: number[]; roleIds: Role[] },
): Promise<void> {
  if (roleIds.includes('member')) {
    throw refuseField(422, 'roleIds', 'The member role comes with a membership, and is not given or taken here.');
  }
  if (roleIds.includes('superadmin') && !holdsRole(scope.actor, 'superadmin')) {
    throw forbidden(`Only a superadmin can ${direction} the superadmin role.`);
  }
  const withheld = roleIds.find((role) => !canGrantRole(scope.actor, role));
  if (withheld) throw forbidden(`You cannot ${direction} the ${withheld} role, since it can do more than you can.`);

  const { db } = scope;
  const users = await changeGrants(scope, userIds, 'roles', async (ids) => {
    if (direction === 'remove')
      return db.deleteFrom('userRoles').where('userId', 'in', ids).where('role', 'in', roleIds).execute();
    const added = await db
      .insertInto('userRoles')
      .values(ids.flatMap((userId) => distinct(roleIds).map((role) => ({ userId, role }))))
      .onConflict((conflict) => conflict.doNothing())
      .returning('userId')
      .execute();
    // A link that an officer copied for a member must not open what has become an officer's account.
    await endPasswordLinks(db, distinct(added.map((row) => row.userId)));
    return added;
  });
  await requireSuperadmin(scope);
  await requireTwoAdmins(scope);
  await confirmOfficers(
    scope,
    distinct(roleIds),
    users.filter(({ gained }) => gained),
  );
  const roleless = users.find((user) => user.roles.length === 0);
  if (!roleless) return;
  throw refuseField(
    422,
    'roleIds',
    `${fullName(roleless)} would have no role left. Give another first, or deactivate the user.`,
  );
}

export async function changePermissions(
  scope: WriteScope,
  direction: Direction,
  { userIds, permIds }: { userIds: number[]; permIds: string[] },
): Promise<void> {
  const unknown = permIds.find((name) => name !== EVERY_PERMISSION && !Object.hasOwn(PERMISSIONS, name));
  if (unknown) throw refuseField(400, 'permIds', `There is no permission named ${unknown}.`);
  const withheld = permIds.find((name) => !can(scope.actor, name));
  if (withheld) throw forbidden(`You cannot ${direction} the permission ${withheld}, since you do not hold it.`);

  const { db } = scope;
  const grant = (ids: number[], permission: string): Promise<unknown> =>
    db
      .insertInto('userPermissions')
      .values(ids.map((userId) => ({ userId, permission })))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  const users = await changeGrants(scope, userIds, 'permissions', (ids) =>
    direction === 'grant'
      ? Promise.all(distinct(permIds).map((permission) => grant(ids, permission)))
      : db.deleteFrom('userPermissions').where('userId', 'in', ids).where('permission', 'in', permIds).execute(),
  );
  const gainers = users.filter(({ gained }) => gained);
  if (gainers.length === 0) return;
  const summary = `Give the permission ${distinct(permIds).join(', ')} to ${plural(gainers.length, 'user')}`;
  await requireSecondOfficer(scope, () => termsOfAccess(scope, summary, gainers));
}

/** Activating a user also undoes their being turned down. `details` are added to the audit record. */
export async function setActive(scope: WriteScope, id: number, active: boolean, details?: object): Promise<void> {
  const account = await getAccount(scope, id);
  if (!active && id === scope.actor?.id) throw forbidden('You cannot deactivate your own account.');
  await refuseIfSuperior(scope, [account]);
  if (account.active === flag(active)) {
    throw new Refusal(409, `${fullName(account)} is already ${active ? 'active' : 'deactivated'}.`);
  }
  const dead = scope.db.selectFrom('members').select('code').where('userId', '=', id).where('deathEndedSignIn', '=', 1);
  if (active && (await dead.executeTakeFirst()))
    throw new Refusal(409, `${fullName(account)} is recorded as having died. Undo that instead.`);
  if (active && isStaff((await loadGrants(scope.db, [id]))(id))) {
    await requireSecondOfficer(scope, () => termsOfAccess(scope, 'Let a deactivated officer sign in again', [account]));
  }
  // Tokens and links end for good, so that activating the user again does not bring a stolen one back.
  const tokenVersion = account.tokenVersion + (active ? 0 : 1);
  await scope.db
    .updateTable('users')
    .set({ active: flag(active), tokenVersion, turnedDownFor: null })
    .where('id', '=', id)
    .execute();
  await endPasswordLinks(scope.db, [id]);
  await requireSuperadmin(scope);
  await requireTwoAdmins(scope);
  scope.audit('user', id, { ...details, active: { from: !active, to: active } });
}
