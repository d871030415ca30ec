import assert from 'node:assert/strict';
import { banner } from '../../../src/machines/kit/banner';
import { OFFLINE } from '../../support/samples';
import type { Model, Outcome } from '../../../tools/harness/model';
import { anywhere, at, failure, reply } from '../harness/steps';

interface Facts {
  state: { counter: string; display: string };
  count: number;
}

const CALL = 'contributions.countPending';
const VIEW = { type: 'navigate', route: { page: 'contributions' } } as const;
const textFor = (count: number): string => `You have ${count} contribution(s) that require your attention.`;
const counting = at({ counter: 'counting' });

const counted =
  (count: number) =>
  ({ state }: Facts): Outcome<Facts> => {
    const display = state.display === 'dismissed' ? 'dismissed' : count > 0 ? 'shown' : 'hidden';
    const result = display === 'shown' ? `"${textFor(count)}" is shown.` : 'No banner and no error is shown.';
    return { state: { counter: 'counted', display }, count, result };
  };

export const model: Model<Facts> = {
  machine: banner({
    wanted: () => true,
    count: (env, signal) => env.api.contributions.countPending(signal),
    message: textFor,
    view: VIEW,
  }),
  starts: [
    {
      name: 'Open a page that has a banner',
      input: (world) => ({ env: world.env() }),
      outcome: {
        state: { counter: 'counting', display: 'hidden' },
        count: 0,
        requests: [[CALL]],
        result: 'No banner is shown yet.',
      },
    },
  ],
  steps: [
    { name: 'The server counts 3', ...reply('count', CALL, 3), when: counting, outcome: counted(3) },
    { name: 'The server counts 1', ...reply('count', CALL, 1), when: counting, outcome: counted(1) },
    { name: 'The server counts none', ...reply('count', CALL, 0), when: counting, outcome: counted(0) },
    { name: 'The count fails', ...failure('count', CALL, OFFLINE), when: counting, outcome: counted(0) },
    {
      name: 'Something is saved',
      event: { type: 'reload' },
      when: anywhere,
      outcome: ({ state }) => ({
        state: { ...state, counter: 'counting' },
        requests: [[CALL]],
        result: 'The banner stays as it is while the count is asked again.',
      }),
    },
    {
      name: 'Press View',
      event: { type: 'view' },
      when: at({ display: 'shown' }),
      outcome: { tells: [VIEW], result: 'Contributions opens.' },
    },
    {
      name: 'Dismiss the banner',
      event: { type: 'dismiss' },
      when: at({ display: 'shown' }),
      outcome: ({ state }) => ({ state: { ...state, display: 'dismissed' }, result: 'It goes, and stays away.' }),
    },
  ],
  check({ context }, { state, count }) {
    assert.equal(context.count, count);
    if (state.display === 'shown') assert.equal(context.message, textFor(count));
  },
};
