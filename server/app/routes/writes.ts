import { outcome, outcomeQuestion } from '../../../src/contract/writes';
import { signedIn } from '../../platform/http/access';
import type { Routes } from '../../platform/http/routes';
import { settleAttempt } from '../../platform/write/keys';

export function writeRoutes(routes: Routes): void {
  routes.guarded(
    'POST /writes/outcome',
    {
      summary: "Find out whether one's own write was saved, when its reply was lost",
      access: signedIn,
      body: outcomeQuestion,
      reply: outcome,
    },
    async ({ actor }, { body }) => ({ saved: await settleAttempt(routes.runtime, actor, body.key, body.attempt) }),
  );
}
