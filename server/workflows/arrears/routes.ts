import { z } from 'zod';
import {
  arrear,
  arrearsPage,
  arrearsQuery,
  dueInstallment,
  recovery,
  recoveryRequest,
} from '../../../src/contract/arrears';
import { referenceParams as params } from '../../../src/contract/requests';
import { borrowerOrStaffWith } from '../../kinds/loan/access';
import { staffWith } from '../../platform/http/access';
import type { Routes } from '../../platform/http/routes';
import { sendPdf } from '../../platform/pdf/paper';
import { findRequest } from '../../requests/queries';
import { installmentsOf, pageOfArrears } from './queries';
import { previewRecovery, recoverArrears } from './recovery';
import { warnBorrower, warningLetter } from './warning';

export function arrearRoutes(routes: Routes): void {
  const [viewers, deciders] = [staffWith('loans:view'), staffWith('loans:update')];

  routes.read(
    'GET /arrears/pagination',
    {
      summary: 'List the loans with overdue installments, longest overdue first',
      access: viewers,
      query: arrearsQuery,
      reply: arrearsPage,
    },
    (scope, { query }) => pageOfArrears(scope, query),
  );

  routes.read(
    'GET /loans/:reference/installments',
    {
      summary: "A loan's due dates against its payments",
      access: borrowerOrStaffWith('loans:view'),
      params,
      reply: z.array(dueInstallment),
    },
    async (scope, { params }) => installmentsOf(scope, await findRequest(scope, 'loan', params.reference)),
  );

  routes.write(
    'POST /loans/:reference/warning',
    {
      summary: 'Warn the borrower of what is overdue',
      access: deciders,
      action: 'arrears.warn',
      params,
      reply: arrear,
    },
    (scope, { params }) => warnBorrower(scope, params.reference),
  );

  routes.read(
    'GET /loans/:reference/warning-letter',
    { summary: 'The warning as a letter, in PDF', access: viewers, params },
    async (scope, { params }, reply) => sendPdf(reply, scope, await warningLetter(scope, params.reference)),
  );

  routes.read(
    'GET /loans/:reference/recovery',
    { summary: 'What a recovery would take, and from whom', access: viewers, params, reply: recovery },
    (scope, { params }) => previewRecovery(scope, params.reference),
  );

  routes.write(
    'POST /loans/:reference/recovery',
    {
      summary: "Recover overdue installments from the borrower's balances, and then from the guarantors' holds",
      access: deciders,
      action: 'arrears.recover',
      params,
      body: recoveryRequest.nullish(),
      mayDefer: true,
      reply: recovery,
    },
    (scope, { params, body }) => recoverArrears(scope, params.reference, body?.fingerprint ?? null),
  );
}
