import { idParams, memberParams } from '../../../src/contract/fields';
import { mandate, mandateChange, mandatesQuery, newMandate } from '../../../src/contract/mandates';
import { pageOf } from '../../../src/contract/paging';
import { ownerOrStaffWith, staffWith, thatMemberOrStaffWith } from '../../http/access';
import type { Routes } from '../../http/routes';
import { memberByCode } from '../members/queries';
import { ownerCodes, pageOfMandates } from './queries';
import { createMandate, decideMandate, editMandate } from './service';

export function mandateRoutes(routes: Routes): void {
  routes.write(
    'POST /mandates',
    {
      summary: 'Set a mandate, which binds once approved',
      body: newMandate,
      access: ownerOrStaffWith(['mandates:create'], ({ body }) => [body.membershipCode]),
      action: 'mandates.create',
      reply: mandate,
      status: 201,
    },
    (scope, { body }) => createMandate(scope, body.membershipCode, body),
  );

  routes.write(
    'PUT /mandates/:id',
    {
      summary: 'Edit a mandate or, with status DECLINED, decline it',
      params: idParams,
      body: mandateChange,
      access: ownerOrStaffWith(['mandates:create', 'mandates:update'], ({ params }, db) => ownerCodes(db, params.id)),
      action: 'mandates.change',
      reply: mandate,
    },
    (scope, { params, body }) =>
      body.status === 'DECLINED' ? decideMandate(scope, params.id, 'DECLINED') : editMandate(scope, params.id, body),
  );

  routes.write(
    'POST /mandates/:id/approve',
    {
      summary: 'Approve a pending mandate',
      access: staffWith('mandates:update'),
      action: 'mandates.approve',
      params: idParams,
      reply: mandate,
    },
    (scope, { params }) => decideMandate(scope, params.id, 'APPROVED'),
  );

  routes.read(
    'GET /mandates/pagination/:membershipCode',
    {
      summary: "List a member's mandates",
      access: thatMemberOrStaffWith('members:view', 'mandates:update'),
      params: memberParams,
      query: mandatesQuery,
      reply: pageOf(mandate),
    },
    async (scope, { params, query }) =>
      pageOfMandates(scope, (await memberByCode(scope, params.membershipCode)).id, query),
  );
}
