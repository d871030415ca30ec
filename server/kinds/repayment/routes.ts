import { z } from 'zod';
import { listOf } from '../../../src/contract/fields';
import { repayment, repaymentDecision, repaymentRequest, repaymentsQuery } from '../../../src/contract/repayments';
import { referenceParams } from '../../../src/contract/requests';
import { memberInBodyOrStaffWith, staffWith } from '../../platform/http/access';
import type { Routes } from '../../platform/http/routes';
import { addStaffList } from '../../requests/listRoutes';
import { borrowerOrStaffWith } from '../loan/access';
import { decideRepayments } from './decide';
import { getRepayments, repaymentsOfLoan } from './queries';
import { submitRepayment } from './submit';

export function repaymentRoutes(routes: Routes): void {
  routes.write(
    'POST /loanrepayments/submit',
    {
      summary: 'Submit a repayment, as a number of installments or an amount',
      access: memberInBodyOrStaffWith('loanrepays:update'),
      action: 'repayments.submit',
      body: repaymentRequest,
      reply: repayment,
      status: 201,
    },
    (scope, { body }) => submitRepayment(scope, body),
  );

  routes.write(
    'POST /loanrepayments/status',
    {
      summary: 'Approve or decline repayments, whole or not at all',
      body: listOf(repaymentDecision),
      bulk: true,
      access: staffWith('loanrepays:update'),
      action: 'repayments.decide',
      reply: z.array(repayment),
    },
    (scope, { body }) => decideRepayments(scope, body),
  );

  const list = { kind: 'repayment', query: repaymentsQuery, row: repayment, read: getRepayments } as const;
  addStaffList(routes, 'GET /loanrepayments/pagination', 'List repayments', list);

  routes.read(
    'GET /loanrepayments/loan/:reference',
    {
      summary: "List a loan's repayments, newest first",
      params: referenceParams,
      access: borrowerOrStaffWith('loanrepays:view', 'loans:view'),
      reply: z.array(repayment),
    },
    (scope, { params }) => repaymentsOfLoan(scope, params.reference),
  );
}
