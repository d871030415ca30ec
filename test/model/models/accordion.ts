import assert from 'node:assert/strict';
import { accordion } from '../../../src/machines/kit/accordion';
import { probe, runningProbes } from '../../support/probe';
import type { Model, Step } from '../../../tools/harness/model';
import { anywhere, at, RELOAD } from '../harness/steps';

interface Facts {
  state: string;
  /** The id of the expanded row. */
  open?: number;
}

const presses = (which: string, id: number): Step<Facts> => ({
  name: `Press History on the ${which} card`,
  event: { type: 'toggle', row: { id } },
  when: anywhere,
  outcome: ({ open }) =>
    open === id
      ? { state: 'collapsed', open: undefined, result: 'Its history goes.' }
      : { state: 'expanded', open: id, result: 'Its history is shown, and no other.' },
});

export const model: Model<Facts> = {
  machine: accordion(probe),
  starts: [
    {
      name: 'Open a list of cards',
      input: (world) => ({ env: world.env() }),
      outcome: { state: 'collapsed', result: 'No history is shown or loaded.' },
    },
  ],
  steps: [
    presses('first', 1),
    presses('second', 2),
    {
      name: 'Something is saved',
      event: RELOAD,
      when: at('expanded'),
      outcome: { tells: [RELOAD], result: 'The open history reloads.' },
    },
  ],
  check({ context }, { open }, world) {
    const panels = runningProbes(world);
    assert.deepEqual(
      panels.map((panel) => panel.getSnapshot().context.subject),
      open ? [{ id: open }] : [],
    );
    assert.equal(context.open?.id, open);
    assert.equal(context.open?.panel, panels[0]);
  },
};
