import { idParams } from '../../../src/contract/fields';
import { pageOf, pageQuery } from '../../../src/contract/paging';
import { turningDown, user } from '../../../src/contract/users';
import { staffWith } from '../../platform/http/access';
import type { Routes } from '../../platform/http/routes';
import { getUser, pageOfTurnedDown } from '../../reading/people/users';
import { turnDown } from '../../workflows/closure/turnDown';

export function applicantRoutes(routes: Routes): void {
  const access = staffWith('users:update');

  routes.write(
    'POST /users/:id/turn-down',
    {
      summary: 'Turn down a user who awaits approval. Activating them undoes it',
      access,
      action: 'users.turnDown',
      params: idParams,
      body: turningDown,
      reply: user,
    },
    async (scope, { params, body }) => {
      await turnDown(scope, params.id, body.reason);
      return getUser(scope, params.id);
    },
  );

  routes.read(
    'GET /users/turned-down/pagination',
    {
      summary: 'List the applicants who were turned down',
      access,
      query: pageQuery(['createdAt']),
      reply: pageOf(user),
    },
    (scope, { query }) => pageOfTurnedDown(scope, query),
  );
}
