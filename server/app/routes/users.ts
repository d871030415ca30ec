import { z } from 'zod';
import { manyUsers } from '../../../src/contract/access';
import { idParams, requiredText } from '../../../src/contract/fields';
import { pageOf } from '../../../src/contract/paging';
import { newUser, permission, role, user, userProfileChange, usersQuery } from '../../../src/contract/users';
import { EVERY_PERMISSION, holdsRole, PERMISSIONS, ROLES } from '../../../src/domain/permissions';
import { presentPermission, presentRole } from '../../people/directory/actors';
import { updateProfile } from '../../people/users/details';
import { register, verifyEmail, verifyUsers } from '../../people/users/service';
import { hashPassword } from '../../platform/base/passwords';
import { selfOrStaffWith, staffWith } from '../../platform/http/access';
import type { Routes } from '../../platform/http/routes';
import { getUser, getUsers, pageOfUsers, unverifiedUsers } from '../../reading/people/users';

export function userRoutes(routes: Routes): void {
  const [editors, viewers] = [staffWith('users:update'), staffWith('users:view', 'users:update')];

  routes.write(
    'POST /auth/register',
    {
      summary: 'Add a user; without roleNames, a member',
      access: editors,
      action: 'users.register',
      body: newUser,
      reply: user,
      status: 201,
      mayDefer: true,
      prepare: ({ body }) => hashPassword(body.password),
    },
    async (scope, { body }, passwordHash) => getUser(scope, (await register(scope, body, passwordHash)).id),
  );

  routes.write(
    'GET /auth/verify/email/:code',
    {
      summary: "Verify a user's email, which approves the membership",
      access: editors,
      action: 'users.verify',
      params: z.object({ code: requiredText }),
      reply: user,
    },
    async (scope, { params }) => getUser(scope, (await verifyEmail(scope, params.code)).id),
  );

  routes.write(
    'POST /auth/verify/bulk',
    {
      summary: 'Verify several users, all or none',
      access: editors,
      action: 'users.verify',
      body: manyUsers,
      reply: z.array(user),
    },
    async (scope, { body }) => {
      await verifyUsers(scope, body.userIds);
      return getUsers(scope, body.userIds);
    },
  );

  routes.read(
    'GET /users/pagination',
    { summary: 'List users', access: staffWith('users:view'), query: usersQuery, reply: pageOf(user) },
    (scope, { query }) => pageOfUsers(scope, query),
  );

  routes.read(
    'GET /users/verified/false',
    { summary: 'List users awaiting approval', access: editors, reply: z.array(user) },
    unverifiedUsers,
  );

  routes.read(
    'GET /users/:id',
    { summary: 'Read a user', access: selfOrStaffWith('users:view', 'users:update'), params: idParams, reply: user },
    (scope, { params }) => getUser(scope, params.id),
  );

  routes.write(
    'PUT /users/:id/profile',
    {
      summary: "Change a user's names or picture, or one's own phone",
      access: selfOrStaffWith('users:update'),
      action: 'users.update',
      params: idParams,
      body: userProfileChange,
      reply: user,
    },
    async (scope, { params, body }) => {
      await updateProfile(scope, params.id, body);
      return getUser(scope, params.id);
    },
  );

  routes.read('GET /roles', { summary: 'List roles', access: viewers, reply: z.array(role) }, () =>
    Promise.resolve(ROLES.map(presentRole)),
  );

  routes.read(
    'GET /permissions',
    { summary: 'List permissions', access: viewers, reply: z.array(permission) },
    ({ actor }) => {
      const names = [...Object.keys(PERMISSIONS), ...(holdsRole(actor, 'superadmin') ? [EVERY_PERMISSION] : [])];
      return Promise.resolve(names.map(presentPermission));
    },
  );
}
