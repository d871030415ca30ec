import { z } from 'zod';
import {
  distribution,
  distributionPreview,
  distributionRequest,
  distributionsQuery,
  ownShare,
  previewQuery,
  previewSharesQuery,
  share,
  sharesQuery,
} from '../../../src/contract/distributions';
import { idParams, memberParams } from '../../../src/contract/fields';
import { pageOf } from '../../../src/contract/paging';
import { memberIdOf } from '../../people/directory/members';
import { staffWith, thatMemberOrStaffWith } from '../../platform/http/access';
import type { Routes } from '../../platform/http/routes';
import { previewDistribution, previewShares } from './preview';
import { pageOfDistributions, pageOfShares, sharesOfMember } from './queries';
import { postDistribution } from './service';

export function distributionRoutes(routes: Routes): void {
  const access = staffWith('reports:view');

  routes.read(
    'GET /distributions/preview',
    {
      summary: "How a period's surplus or loss would be shared",
      access,
      query: previewQuery,
      reply: distributionPreview,
    },
    (scope, { query }) => previewDistribution(scope, query),
  );

  routes.read(
    'GET /distributions/preview/shares/pagination',
    { summary: 'List what each member would get or bear', access, query: previewSharesQuery, reply: pageOf(share) },
    (scope, { query }) => previewShares(scope, query),
  );

  routes.write(
    'POST /distributions',
    {
      summary: "Share a period's surplus or loss, and lock its months",
      access: staffWith('books:update'),
      action: 'distributions.post',
      body: distributionRequest,
      reply: distribution,
      status: 201,
      mayDefer: true,
    },
    (scope, { body }) => postDistribution(scope, body),
  );

  routes.read(
    'GET /distributions/pagination',
    {
      summary: 'List the distributions, latest period first',
      access,
      query: distributionsQuery,
      reply: pageOf(distribution),
    },
    (scope, { query }) => pageOfDistributions(scope, query),
  );

  routes.read(
    'GET /distributions/:id/shares/pagination',
    { summary: "List a distribution's shares", access, params: idParams, query: sharesQuery, reply: pageOf(share) },
    (scope, { params, query }) => pageOfShares(scope, params.id, query),
  );

  routes.read(
    'GET /members/:membershipCode/shares',
    {
      summary: "A member's share of each distribution, and how it was worked out",
      access: thatMemberOrStaffWith('members:view'),
      params: memberParams,
      reply: z.array(ownShare),
    },
    async (scope, { params }) => sharesOfMember(scope, await memberIdOf(scope, params)),
  );
}
