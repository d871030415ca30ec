import { idParams } from '../../../src/contract/fields';
import { investment, investmentResult, investmentsQuery, newInvestment } from '../../../src/contract/investments';
import { pageOf } from '../../../src/contract/paging';
import { staffWith } from '../../platform/http/access';
import type { Routes } from '../../platform/http/routes';
import { pageOfInvestments } from './queries';
import { addInvestment, recordResult } from './service';

export function investmentRoutes(routes: Routes): void {
  routes.write(
    'POST /investments',
    {
      summary: "Record an investment of the cooperative's",
      access: staffWith('investments:create'),
      action: 'investments.create',
      body: newInvestment,
      reply: investment,
      status: 201,
      mayDefer: true,
      message: ({ warning }) => warning,
    },
    (scope, { body }) => addInvestment(scope, body),
  );

  routes.write(
    'POST /investments/:id/result',
    {
      summary: 'Complete an investment with what it really gained or lost',
      access: staffWith('investments:update'),
      action: 'investments.complete',
      params: idParams,
      body: investmentResult,
      mayDefer: true,
      reply: investment,
    },
    (scope, { params, body }) => recordResult(scope, params.id, body),
  );

  routes.read(
    'GET /investments/pagination',
    {
      summary: 'List the investments',
      access: staffWith('investments:view'),
      query: investmentsQuery,
      reply: pageOf(investment),
    },
    (scope, { query }) => pageOfInvestments(scope, query),
  );
}
