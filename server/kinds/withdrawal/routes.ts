import { withdrawal, withdrawalDecision, withdrawalRequest, withdrawalsQuery } from '../../../src/contract/withdrawals';
import { memberInBodyOrStaffWith, staffWith } from '../../platform/http/access';
import type { Routes } from '../../platform/http/routes';
import { addMemberList, addStaffList } from '../../requests/listRoutes';
import { withReviews } from '../funds/review';
import { getWithdrawals } from './queries';
import { decideWithdrawal, requestWithdrawal } from './service';

export function withdrawalRoutes(routes: Routes): void {
  const list = { kind: 'withdrawal', query: withdrawalsQuery, row: withdrawal, read: getWithdrawals } as const;
  addStaffList(routes, 'GET /withdrawals/pagination', 'List withdrawals', {
    ...list,
    read: async (scope, page) => withReviews(scope, 'withdrawal', page, await getWithdrawals(scope, page)),
  });
  addMemberList(routes, 'GET /withdrawals/pagination/member/:membershipCode', list);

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
