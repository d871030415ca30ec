import { referenceParams, takenBack } from '../../../src/contract/requests';
import { ownerOnly } from '../../http/access';
import type { Routes } from '../../http/routes';
import { ownersOfReference } from './queries';
import { takeBack } from './takeBack';

export function requestRoutes(routes: Routes): void {
  routes.write(
    'POST /requests/:reference/cancel',
    {
      summary: 'Take back a pending contribution, loan, repayment, withdrawal or wallet transaction',
      params: referenceParams,
      access: ownerOnly(ownersOfReference),
      action: 'requests.takeBack',
      reply: takenBack,
    },
    (scope, { params }) => takeBack(scope, params.reference),
  );
}
