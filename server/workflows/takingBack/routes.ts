import { z } from 'zod';
import { referenceParams, sentTogether, takeBackRequest, takenBack } from '../../../src/contract/requests';
import { ownerOnly } from '../../platform/http/access';
import type { Routes } from '../../platform/http/routes';
import { ownersOfReference } from '../../requests/queries';
import { sentWith, takeBack } from './takeBack';

export function requestRoutes(routes: Routes): void {
  const ownRequest = { params: referenceParams, access: ownerOnly(ownersOfReference) };

  routes.read(
    'GET /requests/:reference/sent-with',
    {
      summary: 'List the pending contributions and repayments that were sent together with this record',
      ...ownRequest,
      reply: z.array(sentTogether),
    },
    (scope, { params }) => sentWith(scope, params.reference),
  );

  routes.write(
    'POST /requests/:reference/cancel',
    {
      summary: 'Take back a pending contribution, loan, repayment, withdrawal or wallet transaction',
      ...ownRequest,
      action: 'requests.takeBack',
      reply: takenBack,
    },
    (scope, { params }) => takeBack(scope, params.reference),
  );

  routes.write(
    'POST /requests/:reference/cancel-together',
    {
      ...ownRequest,
      summary: 'Take back a record and others that were sent with it, all or none',
      action: 'requests.takeBack',
      body: takeBackRequest,
      reply: takenBack,
    },
    (scope, { params, body }) => takeBack(scope, params.reference, body.alongWith),
  );
}
