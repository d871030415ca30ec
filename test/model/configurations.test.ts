// The files under configurations/ run as one suite, so that its last test knows which machines they started.
import { join } from 'node:path';
import { it } from 'vitest';
import { opened } from './harness/configuration';
import { assertExercised } from '../../tools/harness/coverage';
import { discoverMachines, discoverModels, importAll } from '../../tools/harness/discover';

await importAll(join(import.meta.dirname, 'configurations'));

it('exercises every exported configuration of a kit machine', async () => {
  assertExercised(await discoverMachines(), await discoverModels(), opened);
});
