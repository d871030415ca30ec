import { memberParams } from '../../../src/contract/fields';
import { pageOf } from '../../../src/contract/paging';
import { withdrawal, withdrawalDecision, withdrawalRequest, withdrawalsQuery } from '../../../src/contract/withdrawals';
import { memberIdOf } from '../../people/directory/members';
import { memberInBodyOrStaffWith, staffWith, thatMemberOrStaffWith } from '../../platform/http/access';
import type { Routes } from '../../platform/http/routes';
import { pageOfWithdrawals } from './queries';
import { decideWithdrawal, requestWithdrawal } from './service';

export function withdrawalRoutes(routes: Routes): void {
  const list = { query: withdrawalsQuery, reply: pageOf(withdrawal) };

  routes.read(
    'GET /withdrawals/pagination',
    { ...list, summary: 'List withdrawals', access: staffWith('withdraws:view') },
    (scope, { query }) => pageOfWithdrawals(scope, query),
  );

  routes.read(
    'GET /withdrawals/pagination/member/:membershipCode',
    {
      ...list,
      summary: "List a member's withdrawals",
      access: thatMemberOrStaffWith('withdraws:view'),
      params: memberParams,
    },
    async (scope, { params, query }) => pageOfWithdrawals(scope, query, await memberIdOf(scope, params)),
  );

  routes.write(
    'POST /withdrawals/request',
    {
      summary: 'Ask for a withdrawal, which reserves the money',
      access: memberInBodyOrStaffWith('withdraws:update'),
      action: 'withdrawals.request',
      body: withdrawalRequest,
      reply: withdrawal,
      status: 201,
    },
    (scope, { body }) => requestWithdrawal(scope, body),
  );

  routes.write(
    'POST /withdrawals/status',
    {
      summary: 'Decline a withdrawal, or approve and pay out all or part of it',
      access: staffWith('withdraws:update'),
      action: 'withdrawals.decide',
      body: withdrawalDecision,
      reply: withdrawal,
    },
    (scope, { body }) => decideWithdrawal(scope, body),
  );
}
