import { z } from 'zod';
import { loanKind } from '../../../src/contract/cooperatives';
import { idParams } from '../../../src/contract/fields';
import { loanKindChange, settings, settingsChange } from '../../../src/contract/settings';
import { staffWith } from '../../platform/http/access';
import type { Routes } from '../../platform/http/routes';
import { saveLoanKind } from './loanKinds';
import { changeSettings, presentSettings } from './service';

export function configurationRoutes(routes: Routes): void {
  const { runtime } = routes;

  routes.read(
    'GET /configurations',
    {
      summary: "Your cooperative's configuration, as a list of one",
      access: staffWith('configurations:view'),
      reply: z.array(settings),
    },
    ({ cooperative }) => Promise.resolve([presentSettings(cooperative, runtime.smsAvailable)]),
  );

  routes.write(
    'PUT /configurations/:id',
    {
      summary: 'Change the configuration',
      params: idParams,
      body: settingsChange,
      access: staffWith('configurations:update'),
      action: 'configurations.update',
      reply: settings,
      mayDefer: true,
    },
    async (scope, { params, body }) =>
      presentSettings(await changeSettings(scope, params.id, body), runtime.smsAvailable),
  );

  const kindOfLoan = {
    access: staffWith('configurations:update'),
    action: 'configurations.setLoanKind',
    body: loanKindChange,
    reply: loanKind,
  };

  routes.write('POST /loan-kinds', { summary: 'Add a kind of loan', ...kindOfLoan, status: 201 }, (scope, { body }) =>
    saveLoanKind(scope, body),
  );

  routes.write(
    'PUT /loan-kinds/:id',
    { summary: 'Change a kind of loan, or stop offering it', ...kindOfLoan, params: idParams },
    (scope, { params, body }) => saveLoanKind(scope, body, params.id),
  );
}
