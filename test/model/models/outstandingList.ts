import assert from 'node:assert/strict';
import { outstandingList } from '../../../src/machines/member/outstanding';
import { ada, inPortal, OFFLINE, pageOf } from '../../support/samples';
import type { Model, Outcome, Step } from '../../../tools/harness/model';
import { anywhere, at, failure } from '../harness/steps';

interface Facts {
  state: string;
  listed: string[];
  chosen: string[];
}

const CALL = 'contributions.outstandingOf';
const FAILED = 'Failed to fetch outstanding contributions.';
const MOST_AT_ONCE = 60;
const [JANUARY, FEBRUARY] = ['2026-01', '2026-02'];
/** From January 2021 to February 2026. */
const LONG = Array.from({ length: 62 }, (_, at) => new Date(Date.UTC(2021, at)).toISOString().slice(0, 7));

const loads = {
  state: 'loading',
  requests: [[CALL, 'COOP0001', { page: 1, per_page: 500 }]],
  result: 'It loads. What was on screen stays there.',
} satisfies Outcome<Facts>;

function arrives(name: string, listed: string[]): Step<Facts> {
  const rows = listed.map((month) => ({ month, amount: 20_000 }));
  return {
    name,
    event: { type: 'xstate.done.actor.load', output: rows },
    // The server lists the newest first.
    perform: ({ world }) => world.network.answer(CALL, pageOf(rows.toReversed())),
    when: at('loading'),
    outcome({ chosen }) {
      const kept = chosen.filter((month) => listed.includes(month));
      return {
        state: 'ready',
        listed,
        chosen: kept.length > 0 ? kept : listed.slice(0, MOST_AT_ONCE),
        result: 'They are listed oldest first. Ticks are kept, and without any the oldest 60 are ticked.',
      };
    },
  };
}

const toggles = (name: string, month: string): Step<Facts> => ({
  name: `Press the box of ${name}`,
  event: { type: 'month.toggle', month },
  when: ({ listed, chosen }) => listed.includes(month) && (chosen.includes(month) || chosen.length < MOST_AT_ONCE),
  outcome: ({ chosen }) => ({
    chosen: chosen.includes(month) ? chosen.filter((each) => each !== month) : [...chosen, month].sort(),
    result: 'The total and the Pay button follow.',
  }),
});

export const model: Model<Facts> = {
  machine: outstandingList,
  starts: [
    {
      name: 'Open the Outstanding tab',
      input: (world) => ({ env: world.env(inPortal(ada)) }),
      outcome: { ...loads, listed: [], chosen: [] },
    },
  ],
  steps: [
    arrives('January and February arrive', [JANUARY, FEBRUARY]),
    arrives('62 months arrive', LONG),
    arrives('No month is outstanding', []),
    {
      name: 'The network fails',
      ...failure('load', CALL, OFFLINE),
      when: at('loading'),
      outcome: { state: 'failed', listed: [], result: `"${FAILED}" is shown, with Retry.` },
    },
    { name: 'Press Retry', event: { type: 'retry' }, when: at('failed'), outcome: loads },
    { name: 'Something is saved', event: { type: 'reload' }, when: anywhere, outcome: loads },
    toggles('January', JANUARY),
    toggles('February', FEBRUARY),
    {
      name: 'Press the box for all months',
      event: { type: 'all.toggle' },
      when: ({ listed }) => listed.length > 0,
      outcome: ({ listed, chosen }) => {
        const all = listed.slice(0, MOST_AT_ONCE);
        return all.every((month) => chosen.includes(month))
          ? { chosen: [], result: 'No month is ticked, and there is no Pay button.' }
          : { chosen: all, result: 'Every month is ticked, up to the oldest 60.' };
      },
    },
  ],
  check({ context }, { state, listed, chosen }) {
    assert.deepEqual([(context.data ?? []).map(({ month }) => month), context.chosen], [listed, chosen]);
    assert.equal(context.failure?.message, state === 'failed' ? FAILED : undefined);
  },
};
