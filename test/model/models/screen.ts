import assert from 'node:assert/strict';
import { screen } from '../../../src/machines/kit/screen';
import { probe, runningProbes } from '../../support/probe';
import type { Model, Start, Step } from '../../../tools/harness/model';
import { at, RELOAD } from '../harness/steps';

interface Facts {
  state: string;
  subject: unknown;
  tab: string;
}

const machine = screen({
  parts: { summary: probe, mandates: probe },
  dialogs: { decision: probe },
  tabs: ['Summary', 'Mandates'],
});

/** The subjects of the parts and the dialog that run. */
function runningIn({ state, subject }: Facts): unknown[] {
  if (state === 'closed') return [];
  return state === 'inDialog' ? [subject, subject, 'a mandate'] : [subject, subject];
}

const opens = (name: string, subject: unknown, tab: string): Start<Facts> => ({
  name,
  input: (world) => ({ env: world.env(), subject }),
  outcome: { state: 'browsing', subject, tab, result: `Both parts start, and the tab ${tab} is shown.` },
});

const DISMISS = { type: 'dismiss' };

/** `first` takes the dialog to where Back finds it. */
const backOn = (name: string, first: string, after: string, result: string): Step<Facts> => ({
  name: `Press Back on a dialog that ${name}`,
  event: DISMISS,
  perform({ actor }) {
    const dialog = actor.getSnapshot().context.dialogs.decision;
    dialog.send({ type: first });
    actor.send(DISMISS);
    assert.equal(dialog.getSnapshot().value, after);
  },
  when: at('inDialog'),
  outcome: { result },
});

export const model: Model<Facts> = {
  machine,
  starts: [
    opens('Open a screen with two parts', 'a member', 'Summary'),
    opens('Follow a banner to its second tab', { tab: 'Mandates' }, 'Mandates'),
    opens('Ask for a tab that it does not have', { tab: 'Guarantees' }, 'Summary'),
  ],
  steps: [
    {
      name: 'Choose the second tab',
      event: { type: 'tab.select', tab: 'Mandates' },
      when: at('browsing', 'inDialog'),
      outcome: { tab: 'Mandates', result: 'It is shown.' },
    },
    {
      name: 'Open a dialog',
      event: machine.open('decision', 'a mandate'),
      when: at('browsing'),
      outcome: { state: 'inDialog', result: 'It opens over the screen, or in its tabs.' },
    },
    {
      name: 'Close the dialog',
      event: { type: 'xstate.done.actor.dialog' },
      perform: ({ actor }) => actor.getSnapshot().context.dialogs.decision.send({ type: 'close' }),
      when: at('inDialog'),
      outcome: { state: 'browsing', result: 'The screen is as it was left.' },
    },
    {
      name: 'Press Back',
      event: DISMISS,
      when: at('inDialog'),
      outcome: { state: 'browsing', result: 'The dialog closes.' },
    },
    backOn('has a dialog of its own', 'open', 'open', 'Only the inner one closes.'),
    backOn('asks for confirmation', 'ask', 'open', 'The confirmation is cancelled.'),
    backOn('is writing', 'write', 'writing', 'Nothing changes.'),
    {
      name: 'Something is saved',
      event: RELOAD,
      when: at('browsing', 'inDialog'),
      outcome: (facts) => ({ tells: runningIn(facts).map(() => RELOAD), result: 'Everything on screen reloads.' }),
    },
    {
      name: 'Close the screen',
      event: { type: 'close' },
      when: at('browsing'),
      outcome: { state: 'closed', result: 'It closes, and its parts stop.' },
    },
  ],
  check({ context, children }, facts, world) {
    const { state, tab } = facts;
    const subjects = runningProbes(world).map((actor) => actor.getSnapshot().context.subject);
    assert.deepEqual(subjects, runningIn(facts));
    assert.deepEqual(Object.keys(context.dialogs), state === 'inDialog' ? ['decision'] : []);
    assert.equal('dialog' in children, state === 'inDialog');
    assert.equal(context.tab, tab);
  },
};
