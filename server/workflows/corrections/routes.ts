import {
  correction,
  correctionDecision,
  correctionsQuery,
  manualEntry,
  reversalRequest,
} from '../../../src/contract/corrections';
import { idParams } from '../../../src/contract/fields';
import { pageOf } from '../../../src/contract/paging';
import { staffWith } from '../../platform/http/access';
import type { Routes } from '../../platform/http/routes';
import { pageOfCorrections } from './queries';
import { decideCorrection, requestEntry, requestReversal, withdrawCorrection } from './service';

export function correctionRoutes(routes: Routes): void {
  const access = staffWith('books:update');

  routes.write(
    'POST /corrections/reversals',
    {
      summary: 'Ask for an entry or a whole batch to be reversed',
      access,
      action: 'corrections.reverse',
      body: reversalRequest,
      reply: correction,
      status: 201,
    },
    (scope, { body }) => requestReversal(scope, body),
  );

  routes.write(
    'POST /corrections/entries',
    {
      summary: "Ask for a manual entry between two of the cooperative's own accounts",
      access,
      action: 'corrections.enter',
      body: manualEntry,
      reply: correction,
      status: 201,
    },
    (scope, { body }) => requestEntry(scope, body),
  );

  routes.write(
    'POST /corrections/:id/status',
    {
      summary: 'Decline a correction, or approve and post it',
      access,
      action: 'corrections.decide',
      params: idParams,
      body: correctionDecision,
      reply: correction,
    },
    (scope, { params, body }) => decideCorrection(scope, params.id, body),
  );

  routes.write(
    'POST /corrections/:id/withdraw',
    {
      summary: "Withdraw one's own correction",
      access,
      action: 'corrections.withdraw',
      params: idParams,
      reply: correction,
    },
    (scope, { params }) => withdrawCorrection(scope, params.id),
  );

  routes.read(
    'GET /corrections/pagination',
    {
      summary: 'List the reversals and manual entries, newest first',
      access: staffWith('reports:view'),
      query: correctionsQuery,
      reply: pageOf(correction),
    },
    (scope, { query }) => pageOfCorrections(scope, query),
  );
}
