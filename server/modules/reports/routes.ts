import {
  activitiesQuery,
  activity,
  contributionsSummary,
  loansSummary,
  repaymentsSummary,
  usersSummary,
} from '../../../src/contract/dashboard';
import { pageOf } from '../../../src/contract/paging';
import { staffWith } from '../../http/access';
import type { Routes } from '../../http/routes';
import { pageOfActivities } from './activities';
import { summariseContributions, summariseLoans, summariseRepayments, summariseUsers } from './summaries';

export function reportRoutes(routes: Routes): void {
  routes.read(
    'GET /reports/summary/contributions',
    { summary: 'Totals of contributions', access: staffWith('contributions:view'), reply: contributionsSummary },
    summariseContributions,
  );

  routes.read(
    'GET /reports/summary/loans',
    { summary: 'Totals of loans', access: staffWith('loans:view'), reply: loansSummary },
    summariseLoans,
  );

  routes.read(
    'GET /reports/summary/repayments',
    { summary: 'Totals of loan repayments', access: staffWith('loanrepays:view'), reply: repaymentsSummary },
    summariseRepayments,
  );

  routes.read(
    'GET /reports/summary/users',
    {
      summary: 'Counts of users, and of members who are not closed',
      access: staffWith('users:view'),
      reply: usersSummary,
    },
    summariseUsers,
  );

  routes.read(
    'GET /requests/pagination',
    {
      summary: 'List the loan and withdrawal requests that you may see: pending first, then newest',
      access: staffWith('loans:view', 'withdraws:view'),
      query: activitiesQuery,
      reply: pageOf(activity),
    },
    (scope, { query }) => pageOfActivities(scope, query),
  );
}
