import { z } from 'zod';
import { signInParams, signInRecord } from '../../../src/contract/security';
import { endSignIn, endSignIns, listSignIns } from '../../people/signIn/signIns';
import { signInOf, type Tokens } from '../../people/signIn/tokens';
import { signedIn as access } from '../../platform/http/access';
import type { Routes } from '../../platform/http/routes';
import { write } from '../../platform/write/write';

export function signInListRoutes(routes: Routes, tokens: Tokens): void {
  const { runtime } = routes;

  routes.read(
    'GET /auth/sign-ins',
    { summary: "List one's own sign-ins", access, reply: z.array(signInRecord) },
    (scope, _, { request }) => listSignIns(scope, signInOf(tokens, request.headers.authorization)),
  );

  routes.guarded(
    'POST /auth/sign-ins/:id/end',
    { summary: "End one of one's own sign-ins", access, params: signInParams, reply: z.null() },
    (caller, { params }) =>
      write(runtime, { ...caller, action: 'signIns.end' }, (scope) =>
        endSignIn(scope, caller.actor.id, params.id),
      ).then(() => null),
  );

  routes.guarded(
    'POST /auth/sign-ins/end-others',
    { summary: "End all of one's own sign-ins but this one", access, reply: z.null() },
    (caller, _, { request }) =>
      write(runtime, { ...caller, action: 'signIns.endOthers' }, async (scope) => {
        await endSignIns(scope.db, caller.actor.id, signInOf(tokens, request.headers.authorization));
        scope.audit('user', caller.actor.id);
        return null;
      }),
  );
}
