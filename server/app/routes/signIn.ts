import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { passwordChange, renewed } from '../../../src/contract/access';
import { credentials, passwordReset, resetLinkRequest, signedIn } from '../../../src/contract/auth';
import { findActor, type Account } from '../../people/directory/actors';
import { changePassword } from '../../people/signIn/changePassword';
import { mailPasswordLink, resetPassword } from '../../people/signIn/passwordLinks';
import { signIn } from '../../people/signIn/signIn';
import { logOut, recordSignIn } from '../../people/signIn/signIns';
import { signInOf, type Tokens } from '../../people/signIn/tokens';
import { withPassword } from '../../people/signIn/withPassword';
import { signedIn as anyUser } from '../../platform/http/access';
import type { Routes } from '../../platform/http/routes';
import { openScope } from '../../platform/write/scope';
import { getUser } from '../../reading/people/users';
import { emailRoutes } from './email';
import { secondFactorRoutes } from './secondFactor';
import { signInListRoutes } from './signInList';

export function authRoutes(routes: Routes, tokens: Tokens): void {
  const { runtime } = routes;
  signInListRoutes(routes, tokens);
  secondFactorRoutes(routes, tokens);
  emailRoutes(routes);

  async function startSignIn(account: Account, { ip, headers }: FastifyRequest): Promise<string> {
    const token = tokens.issue(account);
    await recordSignIn(runtime, signInOf(tokens, `Bearer ${token}`), { address: ip, userAgent: headers['user-agent'] });
    return token;
  }

  routes.open(
    'POST /auth/login',
    { summary: 'Sign in', body: credentials, reply: signedIn },
    async ({ body }, { request }) => {
      const account = await signIn(runtime, body, request.ip);
      const actor = (await findActor(runtime.database.reader, account.id, account.tokenVersion)) ?? null;
      const caller = { actor, cooperativeId: account.cooperativeId, origin: routes.originOf(request) };
      const user = await getUser(await openScope(runtime, caller), account.id);
      return { token: await startSignIn(account, request), user };
    },
  );

  routes.guarded(
    'POST /auth/logout',
    { summary: 'End the token that this request carries', access: anyUser, reply: z.null() },
    (_caller, _input, { request }) => logOut(runtime, signInOf(tokens, request.headers.authorization)).then(() => null),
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
    async (caller, { body }, { request }) => {
      const writeOwn = await withPassword(runtime, caller, body.currentPassword, request.ip);
      return { token: await startSignIn(await changePassword(writeOwn, body.newPassword), request) };
    },
  );
}
