import { investment, investmentsQuery, newInvestment } from '../../../src/contract/investments';
import { pageOf } from '../../../src/contract/paging';
import { staffWith } from '../../http/access';
import type { Routes } from '../../http/routes';
import { pageOfInvestments } from './queries';
import { addInvestment } from './service';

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
    },
    (scope, { body }) => addInvestment(scope, body),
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
