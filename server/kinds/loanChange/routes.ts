import { z } from 'zod';
import { idParams } from '../../../src/contract/fields';
import {
  changeDecision,
  changePreview,
  changeRequest,
  changesQuery,
  changeTerms,
} from '../../../src/contract/loanChanges';
import { referenceParams } from '../../../src/contract/requests';
import { staffWith } from '../../platform/http/access';
import type { Routes } from '../../platform/http/routes';
import { loanChange } from '../../../src/contract/loanChanges';
import { addStaffList } from '../../requests/listRoutes';
import { borrowerOrStaffWith } from '../loan/access';
import { getChanges, historyOfLoan } from './queries';
import { decideChange, planAsked, requestChange } from './service';

export function loanChangeRoutes(routes: Routes): void {
  const asker = { params: referenceParams, access: borrowerOrStaffWith('loans:update') };

  routes.read(
    'POST /loans/:reference/changes/preview',
    {
      summary: 'Show a running loan before and after a change. It saves nothing',
      ...asker,
      body: changeTerms,
      reply: changePreview,
    },
    async (scope, { params, body }) => (await planAsked(scope, params.reference, body)).preview,
  );

  routes.write(
    'POST /loans/:reference/changes',
    {
      summary: 'Ask for a change to a running loan',
      ...asker,
      action: 'loanChanges.request',
      body: changeRequest,
      reply: loanChange,
      status: 201,
    },
    (scope, { params, body }) => requestChange(scope, params.reference, body),
  );

  routes.read(
    'GET /loans/:reference/changes',
    {
      summary: "List a loan's changes, newest first",
      params: referenceParams,
      access: borrowerOrStaffWith('loans:view', 'loans:update'),
      reply: z.array(loanChange),
    },
    (scope, { params }) => historyOfLoan(scope, params.reference),
  );

  routes.write(
    'POST /loan-changes/:id/status',
    {
      summary: 'Decline a change to a loan, or approve and carry it out',
      access: staffWith('loans:update'),
      action: 'loanChanges.decide',
      params: idParams,
      body: changeDecision,
      reply: loanChange,
    },
    (scope, { params, body }) => decideChange(scope, params.id, body),
  );

  const list = { kind: 'loanChange', query: changesQuery, row: loanChange, read: getChanges } as const;
  addStaffList(routes, 'GET /loan-changes/pagination', 'List the changes to loans, newest first', list);
}
