import { z } from 'zod';
import { credentials, passwordReset, resetLinkRequest, signedIn } from '../../../src/contract/auth';
import type { Routes } from '../../http/routes';
import { openScope } from '../../scope';
import { findActor } from '../users/actors';
import { getUser } from '../users/queries';
import { mailPasswordLink, resetPassword } from './passwordLinks';
import { signIn } from './signIn';

export function authRoutes(routes: Routes): void {
  const { runtime, tokens } = routes;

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
}
