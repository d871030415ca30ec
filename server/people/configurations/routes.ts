import { z } from 'zod';
import { idParams } from '../../../src/contract/fields';
import { settings, settingsChange } from '../../../src/contract/settings';
import { staffWith } from '../../platform/http/access';
import type { Routes } from '../../platform/http/routes';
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
}
