import { z } from 'zod';
import { passwordChange, renewed } from '../../../src/contract/access';
import { credentials, passwordReset, resetLinkRequest, signedIn } from '../../../src/contract/auth';
import { findActor } from '../../people/directory/actors';
import { changePassword } from '../../people/signIn/changePassword';
import { mailPasswordLink, resetPassword } from '../../people/signIn/passwordLinks';
import { signIn } from '../../people/signIn/signIn';
import type { Tokens } from '../../people/signIn/tokens';
import { signedIn as anyUser } from '../../platform/http/access';
import type { Routes } from '../../platform/http/routes';
import { openScope } from '../../platform/write/scope';
import { getUser } from '../../reading/people/users';

export function authRoutes(routes: Routes, tokens: Tokens): void {
  const { runtime } = routes;

  routes.open(
    'POST /auth/login',
    { summary: 'Sign in', body: credentials, reply: signedIn },
    async ({ body }, { request }) => {
      const account = await signIn(runtime, body, request.ip);
      const actor = (await findActor(runtime.database.reader, account.id, account.tokenVersion)) ?? null;
      const caller = { actor, cooperativeId: account.cooperativeId, origin: routes.originOf(request) };
      return { token: tokens.issue(account), user: await getUser(await openScope(runtime, caller), account.id) };
    },
  );

  routes.open(
    'POST /auth/password/request/email',
    {
      summary: 'Mail a link for choosing a new password',
      body: resetLinkRequest,
      reply: z.null(),
      message: 'If an account with that email exists, a password reset link has been sent.',
    },
    ({ body }) => mailPasswordLink(runtime, body.identifier).then(() => null),
  );

  routes.open(
    'POST /auth/password/reset',
    {
      summary: "Choose a new password with a link's code",
      body: passwordReset,
      reply: z.null(),
      message: 'Your password has been reset. You can now log in.',
    },
    ({ body }) => resetPassword(runtime, body).then(() => null),
  );

  routes.guarded(
    'POST /auth/password/change',
    {
      summary: "Change one's own password",
      access: anyUser,
      body: passwordChange,
      reply: renewed,
      message: 'Your password has been changed.',
    },
    async (caller, { body }, { request }) => ({
      token: tokens.issue(await changePassword(runtime, caller, body, request.ip)),
    }),
  );
}
