import { z } from 'zod';
import { factorSecret, factorSetUp, ownPassword, recoveryCodes, secondFactor } from '../../../src/contract/security';
import { mustExist } from '../../../src/domain/mustExist';
import { getAccount } from '../../people/directory/users';
import { newSecret, uriOf } from '../../people/signIn/codes';
import { describeFactor, renewRecoveryCodes, turnOff, turnOn } from '../../people/signIn/secondFactor';
import { signInOf, type Tokens } from '../../people/signIn/tokens';
import { withPassword } from '../../people/signIn/withPassword';
import { signedIn as access } from '../../platform/http/access';
import type { Routes } from '../../platform/http/routes';

/** These routes take no idempotency key, since the stored reply would hold the recovery codes. */
export function secondFactorRoutes(routes: Routes, tokens: Tokens): void {
  const { runtime } = routes;

  routes.read(
    'GET /auth/second-factor',
    { summary: "Read the state of one's own second factor", access, reply: secondFactor },
    (scope) => describeFactor(scope, mustExist(scope.actor).id),
  );

  routes.read(
    'GET /auth/second-factor/secret',
    { summary: 'Make a secret for an authenticator app. Nothing is stored', access, reply: factorSecret },
    async (scope) => {
      const { username } = await getAccount(scope, mustExist(scope.actor).id);
      const secret = newSecret();
      return { secret, uri: uriOf(secret, scope.cooperative.name, username) };
    },
  );

  routes.guarded(
    'POST /auth/second-factor',
    { summary: "Turn on or replace one's own second factor", access, body: factorSetUp, reply: recoveryCodes },
    async (caller, { body }, { request }) => {
      const writeOwn = await withPassword(runtime, caller, body.currentPassword, request.ip);
      const present = signInOf(tokens, request.headers.authorization);
      return {
        recoveryCodes: await writeOwn('secondFactors.turnOn', (scope, account) =>
          turnOn(scope, account, body, present),
        ),
      };
    },
  );

  routes.guarded(
    'POST /auth/second-factor/recovery-codes',
    { summary: "Replace one's own recovery codes", access, body: ownPassword, reply: recoveryCodes },
    async (caller, { body }, { request }) => {
      const writeOwn = await withPassword(runtime, caller, body.currentPassword, request.ip);
      return { recoveryCodes: await writeOwn('secondFactors.renewCodes', renewRecoveryCodes) };
    },
  );

  routes.guarded(
    'POST /auth/second-factor/off',
    { summary: "Turn off one's own second factor", access, body: ownPassword, reply: z.null() },
    async (caller, { body }, { request }) => {
      const writeOwn = await withPassword(runtime, caller, body.currentPassword, request.ip);
      await writeOwn('secondFactors.turnOff', turnOff);
      return null;
    },
  );
}
