import assert from 'node:assert/strict';
import { screen } from '../../../src/machines/kit/screen';
import { probe, RESULT, runningProbes } from '../../support/probe';
import type { Model, Start, Step } from '../../../tools/harness/model';
import { at, RELOAD } from '../harness/steps';

interface Facts {
  state: string;
  subject: unknown;
  tab: string;
}

/** Each tab is a transition, so there are as many here as the widest screen has. */
const TABS = ['Summary', 'Mandates', 'Loans', 'Wallets', 'Kin', 'Account', 'Actions'];
const [BROWSING, IN_DIALOG] = ['shown.dialog.browsing', 'shown.dialog.inDialog'];

const machineWith = (withheld?: string) =>
  screen({
    parts: { summary: probe, mandates: probe },
    dialogs: { decision: probe },
    offers: { decision: ({ subject }) => subject === 'a mandate' },
    tabs: Object.fromEntries(TABS.map((tab) => [tab, tab === 'Mandates' ? ['mandates'] : []])),
    offersTab: (tab) => tab !== withheld,
  });
const machine = machineWith();

/** The subjects of the parts and the dialog that run. */
function runningIn({ state, subject, tab }: Facts): unknown[] {
  if (state === 'closed') return [];
  return [subject, ...(tab === 'Mandates' ? [subject] : []), ...(state === IN_DIALOG ? ['a mandate'] : [])];
}

const opens = (name: string, subject: unknown, tab: string): Start<Facts> => ({
  name,
  input: (world) => ({ env: world.env(), subject }),
  outcome: { state: BROWSING, subject, tab, result: `The tab ${tab} is shown, and no other tab's part starts.` },
});

const DISMISS = { type: 'dismiss' };
const OPEN = machine.open('decision', 'a mandate');
const dialogOf = (actor) => actor.getSnapshot().context.dialogs.decision;

/** `first` takes the dialog to where Back finds it. */
const backOn = (name: string, first: string, after: string, result: string): Step<Facts> => ({
  name: `Press Back on a dialog that ${name}`,
  event: DISMISS,
  perform({ actor }) {
    dialogOf(actor).send({ type: first });
    actor.send(DISMISS);
    assert.equal(dialogOf(actor).getSnapshot().value, after);
  },
  when: at(IN_DIALOG),
  outcome: { result },
});

const isWithheld = (tab: string, { subject }: Facts) => tab === 'Loans' && subject['tab'] === 'Loans';

export const model: Model<Facts> = {
  machine,
  starts: [
    opens('Open a screen with tabs', 'a member', 'Summary'),
    opens('Follow a banner to its second tab', { tab: 'Mandates' }, 'Mandates'),
    opens('Ask for a tab that it does not have', { tab: 'Guarantees' }, 'Summary'),
    {
      ...opens('Ask for a tab that the viewer may not see', { tab: 'Loans' }, 'Summary'),
      machine: machineWith('Loans'),
    },
  ],
  steps: [
    ...TABS.map((tab) => ({
      name: `Choose the tab ${tab}`,
      event: { type: 'tab.select', tab },
      when: (facts) => at('shown')(facts) && !isWithheld(tab, facts),
      worthTrying: (facts) => ['Summary', 'Mandates'].includes(facts.tab) && facts.tab !== tab,
      outcome: { tab, result: "It is shown. Its parts start, and the last tab's stop." },
    })),
    {
      name: 'Open a dialog',
      event: OPEN,
      when: at(BROWSING),
      outcome: { state: IN_DIALOG, result: 'It opens over the screen, or in its tabs.' },
    },
    {
      name: 'Press its button a second time',
      event: OPEN,
      when: at(IN_DIALOG),
      outcome: { result: 'The open dialog stays, and no other opens.' },
    },
    {
      name: 'Save in the dialog',
      event: { type: 'xstate.done.actor.dialog', output: [RESULT] },
      perform: ({ actor }) => dialogOf(actor).send({ type: 'finish' }),
      when: at(IN_DIALOG),
      outcome: { state: BROWSING, tells: [RESULT], result: 'It closes, and the root actor hears of its result.' },
    },
    {
      name: 'Press Back',
      event: DISMISS,
      when: at(IN_DIALOG),
      outcome: { state: BROWSING, result: 'The dialog closes.' },
    },
    backOn('has a dialog of its own', 'open', 'open', 'Only the inner one closes.'),
    backOn('is writing', 'write', 'writing', 'Nothing changes.'),
    {
      name: 'Something is saved',
      event: RELOAD,
      when: at('shown'),
      outcome: (facts) => ({ tells: runningIn(facts).map(() => RELOAD), result: 'Everything on screen reloads.' }),
    },
    {
      name: 'Close the screen',
      event: DISMISS,
      when: at(BROWSING),
      outcome: { state: 'closed', result: 'It closes, and its parts stop.' },
    },
  ],
  forbidden: [machine.open('decision', "the officer's own mandate")],
  check(snapshot, facts, world) {
    const { state, tab } = facts;
    const subjects = runningProbes(world).map((actor) => JSON.stringify(actor.getSnapshot().context.subject));
    assert.deepEqual(
      subjects.sort(),
      runningIn(facts)
        .map((subject) => JSON.stringify(subject))
        .sort(),
    );
    assert.deepEqual(Object.keys(snapshot.context.dialogs), state === IN_DIALOG ? ['decision'] : []);
    assert.deepEqual(['dialog' in snapshot.children, snapshot.hasTag('inDialog')], Array(2).fill(state === IN_DIALOG));
    assert.equal(snapshot.matches({ shown: { tab } }), state !== 'closed');
  },
};
