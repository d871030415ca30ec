import { z } from 'zod';
import { passwordLink, permissionChange, roleChange } from '../../../src/contract/access';
import { idParams } from '../../../src/contract/fields';
import { user } from '../../../src/contract/users';
import { changePermissions, changeRoles, setActive } from '../../people/users/grants';
import { copyFirstLinks, copyLink, resendLink } from '../../people/users/links';
import { linkSheet } from '../../people/users/linkSheet';
import { staffWith } from '../../platform/http/access';
import { isDeferred } from '../../platform/http/deferring';
import type { Routes } from '../../platform/http/routes';
import { sendWorkbook } from '../../platform/sheets/send';
import { write } from '../../platform/write/write';
import { getUser, getUsers } from '../../reading/people/users';

const access = staffWith('users:update');

export function grantRoutes(routes: Routes): void {
  for (const [direction, verb, suffix] of [
    ['grant', 'Grant', ''],
    ['remove', 'Remove', '/remove'],
  ] as const) {
    routes.write(
      `POST /users/roles${suffix}`,
      {
        summary: `${verb} staff roles`,
        access,
        action: `users.${direction}Roles`,
        body: roleChange,
        mayDefer: direction === 'grant',
        reply: z.array(user),
      },
      async (scope, { body }) => {
        await changeRoles(scope, direction, body);
        return getUsers(scope, body.userIds);
      },
    );

    routes.write(
      `POST /users/permissions${suffix}`,
      {
        summary: `${verb} permissions held apart from any role`,
        access,
        action: `users.${direction}Permissions`,
        body: permissionChange,
        mayDefer: direction === 'grant',
        reply: z.array(user),
      },
      async (scope, { body }) => {
        await changePermissions(scope, direction, body);
        return getUsers(scope, body.userIds);
      },
    );
  }

  for (const [verb, summary] of [
    ['deactivate', 'Stop a user from signing in'],
    ['activate', 'Let a deactivated user sign in again'],
  ] as const) {
    routes.write(
      `POST /users/:id/${verb}`,
      { summary, access, action: `users.${verb}`, params: idParams, reply: user, mayDefer: verb === 'activate' },
      async (scope, { params }) => {
        await setActive(scope, params.id, verb === 'activate');
        return getUser(scope, params.id);
      },
    );
  }
}

/** These routes take no idempotency key, since the stored reply would hold a link's secret code. */
export function passwordLinkRoutes(routes: Routes): void {
  const { runtime } = routes;

  routes.guarded(
    'POST /users/:id/password-link/mail',
    { summary: 'Mail a user a link for choosing a password', access, params: idParams, reply: user },
    (caller, { params }) =>
      write(runtime, { ...caller, action: 'passwords.mailLink' }, async (scope) => {
        await resendLink(scope, params.id);
        return getUser(scope, params.id);
      }),
  );

  routes.guarded(
    'POST /users/:id/password-link',
    {
      summary: 'Make a password link to hand to a member',
      access,
      params: idParams,
      reply: passwordLink,
      mayDefer: true,
    },
    (caller, { params }) =>
      routes.writeOrPropose({ ...caller, action: 'passwords.copyLink' }, null, (scope) => copyLink(scope, params.id)),
  );

  routes.guarded(
    'POST /users/password-links',
    { summary: 'Make an Excel sheet of links for the members who have no password', access, mayDefer: true },
    async (caller, _, { reply }) => {
      const made = await routes.writeOrPropose({ ...caller, action: 'passwords.copyLinks' }, null, async (scope) => ({
        links: await copyFirstLinks(scope),
        timeZone: scope.cooperative.timeZone,
      }));
      return isDeferred(made)
        ? made
        : sendWorkbook(reply, 'password-links.xlsx', [linkSheet(made.links, made.timeZone)]);
    },
  );
}
