import { idParams, memberParams } from '../../../src/contract/fields';
import { mandate, mandateApproval, mandateChange, mandatesQuery, newMandate } from '../../../src/contract/mandates';
import { pageOf } from '../../../src/contract/paging';
import { opensWarning } from '../../../src/domain/mandates';
import { memberIdOf } from '../../people/directory/members';
import {
  memberInBodyOrStaffWith,
  ownerOnly,
  ownerOrStaffWith,
  staffWith,
  thatMemberOrStaffWith,
} from '../../platform/http/access';
import type { Routes } from '../../platform/http/routes';
import { ownerCodes } from '../../requests/queries';
import { decideMandate, takeBackMandate } from './decide';
import { withMonthsOpened } from './opened';
import { pageOfMandates } from './queries';
import { createMandate, editMandate } from './service';

export function mandateRoutes(routes: Routes): void {
  routes.write(
    'POST /mandates',
    {
      summary: 'Set a mandate, which binds once approved',
      body: newMandate,
      access: memberInBodyOrStaffWith('mandates:create'),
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
      access: ownerOrStaffWith(['mandates:create', 'mandates:update'], ({ params }, db) =>
        ownerCodes(db, 'mandates', params.id),
      ),
      action: 'mandates.change',
      reply: mandate,
    },
    (scope, { params, body }) =>
      body.status === 'DECLINED'
        ? decideMandate(scope, params.id, 'DECLINED', body.comment)
        : editMandate(scope, params.id, body),
  );

  routes.write(
    'POST /mandates/:id/approve',
    {
      summary: 'Approve a pending mandate',
      access: staffWith('mandates:update'),
      action: 'mandates.approve',
      params: idParams,
      body: mandateApproval,
      reply: mandate,
      message: ({ opensMonths }) => (opensMonths ? opensWarning(opensMonths) : undefined),
    },
    (scope, { params, body }) => decideMandate(scope, params.id, 'APPROVED', body?.comment, body?.expected),
  );

  routes.write(
    'POST /mandates/:id/cancel',
    {
      summary: 'Take back a pending mandate',
      params: idParams,
      access: ownerOnly(({ params }, db) => ownerCodes(db, 'mandates', params.id)),
      action: 'mandates.takeBack',
      reply: mandate,
    },
    (scope, { params }) => takeBackMandate(scope, params.id),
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
    async (scope, { params, query }) => {
      const page = await pageOfMandates(scope, await memberIdOf(scope, params), query);
      return { ...page, data: await withMonthsOpened(scope, page.data) };
    },
  );
}
