import {
  activitiesQuery,
  activity,
  contributionsSummary,
  loansSummary,
  repaymentsSummary,
  usersSummary,
} from '../../../src/contract/dashboard';
import { pageOf } from '../../../src/contract/paging';
import { dayRange, financialReport, reportRequest } from '../../../src/contract/reports';
import { toDayFirst } from '../../../src/domain/days';
import { staffWith } from '../../platform/http/access';
import type { Routes } from '../../platform/http/routes';
import { sendWorkbook } from '../../platform/sheets/send';
import { pageOfActivities } from './activities';
import { reportSheet } from './downloads';
import { reportFinances } from './financial';
import { summariseContributions, summariseLoans, summariseRepayments, summariseUsers } from './summaries';

export function reportRoutes(routes: Routes): void {
  routes.read(
    'GET /reports/financial',
    {
      summary: "Members' balances at the end of a range, with its cash flow and new members by month",
      access: staffWith('reports:view'),
      query: dayRange,
      reply: financialReport,
    },
    (scope, { query }) => reportFinances(scope, query),
  );

  routes.read(
    'GET /reports/download',
    {
      summary: 'Download the records of a range as an Excel sheet',
      access: staffWith('reports:view'),
      query: reportRequest,
    },
    async (scope, { query }, reply) => {
      const sheet = await reportSheet(scope, query.type, query);
      const name = `${query.type}-report-${toDayFirst(query.startDate)}-to-${toDayFirst(query.endDate)}.xlsx`;
      return sendWorkbook(reply, name, [sheet]);
    },
  );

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
