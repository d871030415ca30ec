import assert from 'node:assert/strict';
import { proofViewer } from '../../../src/machines/kit/proofViewer';
import type { World } from '../../../tools/harness/world';
import type { Model } from '../../../tools/harness/model';
import { at } from '../harness/steps';

const proof = (type: string | null) => (world: World) => ({
  env: world.env(),
  subject: { url: '/v1/files/teller', type, caption: 'CON-101' },
});

const drawn = { state: 'picture', result: 'The picture is shown.' };
const linked = { state: 'link', result: 'A link to the file is offered.' };

export const model: Model = {
  machine: proofViewer,
  starts: [
    { name: 'View a proof that is a picture', input: proof('image/png'), outcome: drawn },
    { name: 'View a proof of unknown type', input: proof(null), outcome: drawn },
    { name: 'View a proof that is a PDF', input: proof('application/pdf'), outcome: linked },
  ],
  steps: [
    { name: 'The picture cannot be drawn', event: { type: 'picture.failed' }, when: at('picture'), outcome: linked },
    {
      name: 'Press Close',
      event: { type: 'dismiss' },
      when: at('picture', 'link'),
      outcome: { state: 'closed', result: 'The dialog closes.' },
    },
  ],
  check: ({ context }) => assert.deepEqual([context.url, context.caption], ['/v1/files/teller', 'CON-101']),
};
