import { z } from 'zod';
import { searchHit, searchQuery } from '../../../src/contract/notices';
import { anyStaff } from '../../platform/http/access';
import type { Routes } from '../../platform/http/routes';
import { searchFor } from './queries';

export function searchRoutes(routes: Routes): void {
  routes.read(
    'GET /search',
    {
      summary: 'Find up to 20 members and references, of the kinds that you may see',
      access: anyStaff,
      query: searchQuery,
      reply: z.array(searchHit),
    },
    (scope, { query: { search } }) => (search ? searchFor(scope, search) : Promise.resolve([])),
  );
}
