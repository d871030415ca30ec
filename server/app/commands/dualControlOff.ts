import { codeKey } from '../../../src/domain/text';
import { turnOffDualControl } from '../../people/configurations/service';
import { write } from '../../platform/write/write';
import type { Command } from './command';
import { cooperativeWith, withRuntime } from './runtime';

export const dualControlOff: Command = {
  summary: 'Turn dual control off, for when no second officer is left to approve that',
  options: { cooperative: { meaning: 'The prefix of its membership codes; needed if the server has several' } },
  run: ({ options: { cooperative } }) =>
    withRuntime(async (runtime) => {
      const cooperativeId = await cooperativeWith(runtime, cooperative && codeKey(cooperative));
      const request = { actor: null, cooperativeId, action: 'configurations.update' };
      const { name } = await write(runtime, request, turnOffDualControl);
      console.log(`Dual control is off in ${name}. Its admins have been told.`);
    }),
};
