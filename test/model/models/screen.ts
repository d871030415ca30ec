import assert from 'node:assert/strict';
import { screen } from '../../../src/machines/kit/screen';
import { probe, runningProbes } from '../../support/probe';
import type { Model } from '../harness/model';
import { at, RELOAD } from '../harness/steps';

interface Facts {
  state: string;
  tab: string;
}

const machine = screen({
  parts: { summary: probe, mandates: probe },
  dialogs: { decision: probe },
  tabs: ['Summary', 'Mandates'],
});

/** The subjects of the parts and the dialog that run in each state. */
const RUNNING: Record<string, string[]> = {
  browsing: ['a member', 'a member'],
  inDialog: ['a member', 'a member', 'a mandate'],
  closed: [],
};

export const model: Model<Facts> = {
  machine,
  starts: [
    {
      name: 'Open a screen with two parts',
      input: (world) => ({ env: world.env(), subject: 'a member' }),
      outcome: { state: 'browsing', tab: 'Summary', result: 'Both parts start, and the first tab is shown.' },
    },
  ],
  steps: [
    {
      name: 'Choose the second tab',
      event: { type: 'tab.select', tab: 'Mandates' },
      when: at('browsing'),
      outcome: { tab: 'Mandates', result: 'It is shown.' },
    },
    {
      name: 'Open a dialog',
      event: machine.open('decision', 'a mandate'),
      when: at('browsing'),
      outcome: { state: 'inDialog', result: 'It opens over the screen, which takes no clicks.' },
    },
    {
      name: 'Close the dialog',
      event: { type: 'xstate.done.actor.dialog' },
      perform: ({ actor }) => actor.getSnapshot().context.dialogs.decision.send({ type: 'close' }),
      when: at('inDialog'),
      outcome: { state: 'browsing', result: 'The screen is as it was left.' },
    },
    {
      name: 'Something is saved',
      event: RELOAD,
      when: at('browsing', 'inDialog'),
      outcome: ({ state }) => ({ tells: RUNNING[state]?.map(() => RELOAD), result: 'Everything on screen reloads.' }),
    },
    {
      name: 'Close the screen',
      event: { type: 'close' },
      when: at('browsing'),
      outcome: { state: 'closed', result: 'It closes, and its parts stop.' },
    },
  ],
  check({ context, children }, { state, tab }, world) {
    const subjects = runningProbes(world).map((actor) => actor.getSnapshot().context.subject);
    assert.deepEqual(subjects, RUNNING[state]);
    assert.deepEqual(Object.keys(context.dialogs), state === 'inDialog' ? ['decision'] : []);
    assert.equal('dialog' in children, state === 'inDialog');
    assert.equal(context.tab, tab);
  },
};
