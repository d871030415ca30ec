import type { PermissionReply, RoleReply, User } from '../../contract/users';
import { mustExist } from '../../domain/mustExist';
import { can, canAsOfficer, canGrantRole, EVERY_PERMISSION, hasRole, holdsRole } from '../../domain/permissions';
import { isStaff, type Holder } from '../../domain/permissions';
import { fullName } from '../../domain/text';
import { holds, signedIn, type Env, type Opened } from '../env';
import { form } from '../kit/form';
import type { Filled } from '../kit/formSetup';
import { loadUser } from './loadUsers';

/** Only a superadmin alters a superadmin. */
export const isAlterable = (env: Env, target: User): boolean =>
  holds(env, 'users:update') && (holdsRole(signedIn(env).user, 'superadmin') || !holdsRole(target, 'superadmin'));

/** `grantable` is false for a role or permission that this officer does not hold. */
interface Offer {
  /** The user as the server now holds them. */
  target: User;
  roles: (RoleReply & { grantable: boolean })[];
  permissions: (PermissionReply & { grantable: boolean })[];
}

interface Values {
  tab: 'Roles' | 'Permissions';
  roleIds: string[];
  permIds: string[];
}

const heldBy = ({ roles, permissions }: User): Omit<Values, 'tab'> => ({
  roleIds: roles.map(({ id }) => id),
  permIds: permissions.map(({ id }) => id),
});

const difference = (of: Omit<Values, 'tab'>, less: Omit<Values, 'tab'>): Omit<Values, 'tab'> => ({
  roleIds: of.roleIds.filter((id) => !less.roleIds.includes(id)),
  permIds: of.permIds.filter((id) => !less.permIds.includes(id)),
});

async function read({ env, subject }: Opened<User>, signal: AbortSignal): Promise<Offer> {
  const { user } = signedIn(env);
  const [target, roles, permissions] = await Promise.all([
    loadUser(env, subject.id, signal),
    env.api.users.roles(signal),
    env.api.access.permissions(signal),
  ]);
  return {
    target,
    roles: roles
      .filter(({ name }) => name !== 'member' && name !== 'superadmin')
      .map((role) => ({ ...role, grantable: canGrantRole(user, role.name) })),
    permissions: permissions
      .filter(({ name, enabled }) => enabled && (name !== EVERY_PERMISSION || holdsRole(user, 'superadmin')))
      .map((permission) => ({ ...permission, grantable: can(user, permission.name) })),
  };
}

type AccessForm = Filled<Values, User, Offer>;

/** The user with the roles that are ticked, and nothing else. */
const withRolesChosen = ({ data, values }: AccessForm): Holder => ({
  roles: [...(data?.target.roles ?? []), ...(data?.roles ?? [])].filter(({ id }) => values.roleIds.includes(id)),
});

export const willBeStaff = (filled: AccessForm): boolean => isStaff(withRolesChosen(filled));

/** Offers only permissions that would add to the chosen staff roles, and those already held, so they can be removed. */
export function permissionsOffered(filled: AccessForm): Offer['permissions'] {
  const { data } = filled;
  if (!data) return [];
  const holder = withRolesChosen(filled);
  const held = heldBy(data.target).permIds;
  return data.permissions.filter(
    ({ id, name }) => held.includes(id) || (isStaff(holder) && !canAsOfficer(holder, name)),
  );
}

export const manageAccess = form<Values, User, Offer>({
  isOffered: ({ env, subject }) => hasRole(signedIn(env).user, 'admin') && isAlterable(env, subject),
  load: { run: read, failure: 'Could not load roles or permissions.' },
  record: { read },
  initial: ({ subject }, offer) => ({ tab: 'Roles', ...heldBy(offer?.target ?? subject) }),
  validate: ({ subject, values }) =>
    values.roleIds.length === 0
      ? { roleIds: `${fullName(subject)} would have no role left. Give another, or deactivate the user.` }
      : {},
  submit(filled) {
    const { env, data, values } = filled;
    const { target } = mustExist(data);
    const added = difference(values, heldBy(target));
    // A permission may have been ticked under a role that has been unticked since.
    const offered = permissionsOffered(filled).map(({ id }) => id);
    const granted = { ...added, permIds: added.permIds.filter((id) => offered.includes(id)) };
    return env.api.access.change(target.id, granted, difference(heldBy(target), values));
  },
  success: 'Access updated successfully!',
  failure: 'An error occurred while updating.',
});
