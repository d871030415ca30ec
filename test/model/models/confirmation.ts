import assert from 'node:assert/strict';
import { confirmation } from '../../../src/machines/kit/confirmation';
import { ada, inPortal, OFFLINE, refusal } from '../../support/samples';
import type { Model, Outcome, Start } from '../../../tools/harness/model';
import { at, DEFERRAL, failure, RELOAD, reply, toast, wait, WRITE } from '../harness/steps';
import { CHECK_FIRST, isUnsure, lostReplySteps, NOT_SAVED } from '../steps/lostReply';

interface Facts {
  state: string;
  hasPreview: boolean;
  showsResult: boolean;
  payout?: number;
  isTicked: boolean;
  problem?: string;
}

const [LOAD, SEND] = ['standing.previewClosure', 'standing.decideClosure'];
const NOTHING = 'There is nothing to pay out.';
const CHANGED = 'The payout has changed.';

const config = {
  choice: { isTicked: false },
  validate: ({ data }) => (data === 0 ? { form: NOTHING } : {}),
  submit: ({ env, values, data, key }) => env.api.standing.decideClosure([values.isTicked, data ?? null], key),
  success: 'Closed.',
  failure: 'An error occurred.',
};
const load = {
  run: ({ env }, signal) => env.api.standing.previewClosure('COOP0001', signal),
  failure: 'Could not work out the payout.',
  isPreview: true,
};

const loads = {
  state: 'loading',
  requests: [[LOAD, 'COOP0001']],
  result: 'The figures load.',
} satisfies Outcome<Facts>;

const opens = (name: string, more: object, outcome: Outcome<Facts>): Start<Facts> => ({
  name,
  machine: confirmation({ ...config, ...more }),
  input: (world) => ({ env: world.env(inPortal(ada)) }),
  outcome: { state: 'asking', hasPreview: false, showsResult: false, isTicked: false, ...outcome },
});

const sends = ({ isTicked, payout = null }: Facts): Outcome<Facts> => ({
  state: 'sending.waiting',
  problem: undefined,
  requests: [[SEND, [isTicked, payout], 'key-1']],
  tells: [WRITE.started],
  result: 'The button is busy, and the dialog cannot be closed.',
});

const refused = (problem: string): Outcome<Facts> => ({
  state: 'asking',
  problem,
  tells: [WRITE.failed, RELOAD],
  result: `"${problem}" is shown.`,
});

export const model: Model<Facts> = {
  machine: confirmation(config),
  starts: [
    opens('Open a confirmation', {}, { result: 'It says what will happen.' }),
    opens('Open one that shows figures first', { load }, { ...loads, hasPreview: true }),
    opens(
      'Open one that shows its result',
      { staysOpen: true },
      { showsResult: true, result: 'It says what will happen.' },
    ),
  ],
  steps: [
    ...[5000, 0].map((payout) => ({
      name: `A payout of ${payout} arrives`,
      ...reply('load', LOAD, payout),
      event: { type: 'xstate.done.actor.load', output: { data: payout } },
      when: at('loading'),
      outcome: { state: 'asking', payout, result: 'It is shown, and what was chosen stays.' },
    })),
    {
      name: 'The figures fail to load',
      ...failure('load', LOAD, OFFLINE),
      when: at('loading'),
      outcome: { state: 'unavailable', result: `"${load.failure}" is shown, with Retry.` },
    },
    { name: 'The network returns', event: RELOAD, when: at('unavailable'), outcome: loads },
    {
      name: 'Tick the box',
      event: { type: 'change', values: { isTicked: true } },
      when: at('asking'),
      outcome: { isTicked: true, problem: undefined, result: 'It is ticked.' },
    },
    {
      name: 'Confirm',
      event: { type: 'submit' },
      when: at('asking'),
      outcome: (facts) => (facts.payout === 0 ? { problem: NOTHING, result: `"${NOTHING}" is shown.` } : sends(facts)),
    },
    {
      name: 'The server accepts it',
      ...reply('send', SEND, 'the link'),
      when: at('sending'),
      outcome: ({ showsResult }) => ({
        state: showsResult ? 'showingResult' : 'confirmed',
        tells: [toast('success', 'Closed.'), WRITE.succeeded],
        result: showsResult ? 'The result is shown.' : 'The dialog closes.',
      }),
    },
    {
      name: 'The server leaves it for a second officer',
      ...failure('send', SEND, DEFERRAL.error),
      when: at('sending'),
      outcome: {
        state: 'deferred',
        tells: DEFERRAL.tells,
        result: 'The dialog closes, and a toast says that it waits.',
      },
    },
    ...lostReplySteps<Facts>({
      chart: 'confirmation',
      call: SEND,
      when: at('sending'),
      state: 'unsure',
      saved: sends,
      notSaved: { state: 'asking', problem: NOT_SAVED, result: `"${NOT_SAVED}" is shown.` },
      postponed: { state: 'closed', result: 'The dialog closes, and the page goes on asking.' },
    }),
    {
      name: 'A server that cannot be asked gives no reply',
      ...failure('send', SEND, OFFLINE),
      when: at('sending'),
      outcome: refused(CHECK_FIRST),
    },
    {
      name: 'The server breaks down',
      ...failure('send', SEND, refusal(500)),
      when: at('sending'),
      outcome: refused(config.failure),
    },
    {
      name: 'The server finds that something has changed',
      ...failure('send', SEND, refusal(409, CHANGED)),
      when: at('sending'),
      outcome: ({ hasPreview }) => ({ ...refused(CHANGED), ...(hasPreview && loads) }),
    },
    {
      name: 'Wait 30 seconds',
      ...wait(30_000, 'patience', 'confirmation.sending.waiting'),
      when: at('sending.waiting'),
      outcome: { state: 'sending.slow', result: 'Retry is offered.' },
    },
    {
      name: 'Press Retry',
      event: { type: 'retry' },
      when: at('unavailable', 'sending.slow'),
      outcome: (facts) => (facts.state === 'unavailable' ? loads : sends(facts)),
    },
    {
      name: 'Press Cancel',
      event: { type: 'close' },
      when: at('loading', 'unavailable', 'asking'),
      outcome: { state: 'closed', result: 'The dialog closes, and nothing is sent.' },
    },
    {
      name: 'Press Escape',
      event: { type: 'dismiss' },
      when: at('loading', 'unavailable', 'asking', 'showingResult'),
      outcome: { state: 'closed', result: 'The dialog closes without a question.' },
    },
  ],
  forbidden: [{ type: 'discard' }],
  check(snapshot, facts) {
    const { data, values, problems, loadFailure, result } = snapshot.context;
    assert.deepEqual([data, values.isTicked, problems.form], [facts.payout, facts.isTicked, facts.problem]);
    if (facts.state === 'unavailable') assert.equal(loadFailure.message, load.failure);
    if (at('showingResult', 'confirmed')(facts)) assert.equal(result, 'the link');
    assert.equal(snapshot.hasTag('writing'), at('sending')(facts) || isUnsure(facts));
    assert.equal(snapshot.hasTag('slow'), facts.state === 'sending.slow');
  },
};
