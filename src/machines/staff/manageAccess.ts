import type { PermissionReply, RoleReply, User } from '../../contract/users';
import { can, canGrantRole, EVERY_PERMISSION, hasRole, holdsRole } from '../../domain/permissions';
import { signedIn } from '../env';
import { form } from '../kit/form';
import type { Viewer } from '../viewer';

/** Only a superadmin alters a superadmin. */
export const canAlter = ({ user }: Viewer, target: User): boolean =>
  can(user, 'users:update') && (holdsRole(user, 'superadmin') || !holdsRole(target, 'superadmin'));

export const canManageAccess = (viewer: Viewer, target: User): boolean =>
  hasRole(viewer.user, 'admin') && canAlter(viewer, target);

/** `grantable` is false for what this officer does not hold. */
interface Offer {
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

export const manageAccess = form<Values, User, Offer>({
  load: {
    async run({ env }, signal) {
      const { user } = signedIn(env);
      const [roles, permissions] = await Promise.all([env.api.users.roles(signal), env.api.access.permissions(signal)]);
      return {
        roles: roles
          .filter(({ name }) => name !== 'member' && name !== 'superadmin')
          .map((role) => ({ ...role, grantable: canGrantRole(user, role.name) })),
        permissions: permissions
          .filter(({ name, enabled }) => enabled && (name !== EVERY_PERMISSION || holdsRole(user, 'superadmin')))
          .map((permission) => ({ ...permission, grantable: can(user, permission.name) })),
      };
    },
    failure: 'Could not load roles or permissions.',
  },
  initial: ({ subject }) => ({ tab: 'Roles', ...heldBy(subject) }),
  async submit({ env, subject, values }) {
    await env.api.access.grant(subject.id, difference(values, heldBy(subject)));
    await env.api.access.revoke(subject.id, difference(heldBy(subject), values));
  },
  success: 'Access updated successfully!',
  failure: 'An error occurred while updating.',
});
