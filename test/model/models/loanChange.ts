import assert from 'node:assert/strict';
import { loanChange } from '../../../src/machines/loanChanges/ask';
import type { Viewer } from '../../../src/machines/viewer';
import type { Model, Outcome, Start, Step } from '../../../tools/harness/model';
import { ada, admin, inOffice, inPortal, OFFLINE, refusal, UNREACHABLE } from '../../support/samples';
import { ASK, at, failure, reply, toast, wait, WRITE } from '../harness/steps';
import { LOAN, WISHES } from '../oracles/loanChanges';
import { PURPOSES } from '../purposes/loanChange';
import { isUnsure, lostReplySteps, NOT_SAVED } from '../steps/lostReply';

export interface Facts {
  state: string;
  isOfficer: boolean;
  /** What was last typed, by its name in `WISHES`. */
  wish?: string;
  problems: Record<string, string>;
}

export const FOR_OFFICER = "Press Change This Loan in a member's Loan Details";
export const REASON = 'School fees';
const [PREVIEW, SEND] = ['loanChanges.preview', 'loanChanges.request'];
const [EDITING, PREVIEWING, REVIEWING] = ['preparing.editing', 'preparing.previewing', 'preparing.reviewing'];
const [REPAYING, WRITE_OFF] = ['Ask to repay 60,000 from savings', 'Ask for a write-off'];
const EMPTY = { amount: 'Amount must be greater than zero.', reason: 'Reason is required.' };
const [REFUSED, ASKED] = ['Could not ask for the change.', 'The change has been asked for.'];

const isPreparing = at('preparing');
const isSending = at('sending');
const hasTyped = (facts: Facts): boolean => isPreparing(facts) && facts.wish !== undefined;

const opens = (name: string, viewer: Viewer, result: string): Start<Facts> => ({
  name,
  input: (world) => ({ env: world.env(viewer), subject: LOAN }),
  outcome: { state: EDITING, isOfficer: viewer.area === 'staff', problems: {}, result },
});

const types = (wish: string): Step<Facts> => ({
  name: wish,
  event: { type: 'change', values: { ...WISHES[wish].typed, reason: ` ${REASON} ` } },
  when: at(EDITING),
  // An officer's way differs in nothing but the write-off.
  worthTrying: (facts) => (facts.isOfficer ? wish === WRITE_OFF : facts.wish === undefined || wish === REPAYING),
  outcome: { wish, problems: {}, result: 'Only the fields of that kind are shown, with the reason.' },
});

const shows = (state: string, problems: Facts['problems']): Outcome<Facts> => ({
  state,
  problems,
  result: `${Object.values(problems)
    .map((text) => `"${text}"`)
    .join(' and ')} is shown.`,
});

function previews({ wish }: Facts): Outcome<Facts> {
  const { problems, sent } = wish ? WISHES[wish] : { problems: EMPTY, sent: undefined };
  if (problems) return shows(EDITING, problems);
  const result = 'The server is asked what it would do. Nothing is saved.';
  return { state: PREVIEWING, problems: {}, requests: [[PREVIEW, LOAN.loanReferenceNumber, sent]], result };
}

const sends = ({ wish }: Facts): Outcome<Facts> => ({
  state: 'sending.waiting',
  problems: {},
  requests: [[SEND, LOAN.loanReferenceNumber, { ...WISHES[wish].sent, reason: REASON }, 'key-1']],
  tells: [WRITE.started],
  result: 'The button is busy, and the dialog cannot be closed.',
});

const asked: Outcome<Facts> = {
  state: 'asked',
  tells: [toast('success', ASKED), WRITE.succeeded],
  result: `The dialog closes, with the toast "${ASKED}"`,
};
const closed = { state: 'closed', result: 'The dialog closes, and nothing is asked for.' };

const previewOf = ({ wish }: Facts) => reply('preview', PREVIEW, WISHES[wish].preview);
const objectionTo = ({ wish }: Facts) => failure('preview', PREVIEW, refusal(422, ...WISHES[wish].objection));

export const model: Model<Facts> = {
  machine: loanChange,
  who: 'a borrower, or an officer who manages loans',
  purposes: PURPOSES,
  starts: [
    opens('Press Change This Loan on your own loan of ₦60,000', inPortal(ada), 'Every kind but Write Off is offered.'),
    opens(FOR_OFFICER, inOffice(admin), 'Every kind is offered.'),
  ],
  steps: [
    ...Object.keys(WISHES).map(types),
    { name: 'Press Preview', event: { type: 'submit' }, when: at(EDITING), outcome: previews },
    {
      name: 'The preview arrives',
      event: (facts) => previewOf(facts).event,
      perform: (run, facts) => previewOf(facts).perform(run),
      when: (facts) => at(PREVIEWING)(facts) && 'preview' in WISHES[facts.wish],
      outcome: ({ wish }) => ({ state: REVIEWING, result: WISHES[wish].result }),
    },
    {
      name: 'The server objects',
      event: (facts) => objectionTo(facts).event,
      perform: (run, facts) => objectionTo(facts).perform(run),
      when: (facts) => at(PREVIEWING)(facts) && 'objection' in WISHES[facts.wish],
      outcome({ wish }) {
        const [message, field = 'form'] = WISHES[wish].objection;
        return shows(EDITING, { [field]: message });
      },
    },
    {
      name: 'The preview cannot be fetched',
      ...failure('preview', PREVIEW, OFFLINE),
      when: at(PREVIEWING),
      outcome: shows(EDITING, { form: UNREACHABLE }),
    },
    {
      name: 'Press Back',
      event: { type: 'back' },
      when: at(REVIEWING),
      outcome: { state: EDITING, problems: {}, result: 'Everything typed is kept.' },
    },
    { name: 'Press Ask for This', event: { type: 'submit' }, when: at(REVIEWING), outcome: sends },
    { name: 'The server takes the request', ...reply('send', SEND), when: isSending, outcome: asked },
    {
      name: 'The server refuses without a reason',
      ...failure('send', SEND, refusal(400)),
      when: isSending,
      outcome: { ...shows(REVIEWING, { form: REFUSED }), tells: [WRITE.failed] },
    },
    {
      name: 'Wait 30 seconds',
      ...wait(30_000, 'patience', 'loanChange.sending.waiting'),
      when: at('sending.waiting'),
      outcome: { state: 'sending.slow', result: 'Retry is offered.' },
    },
    { name: 'Press Retry', event: { type: 'retry' }, when: at('sending.slow'), outcome: sends },
    ...lostReplySteps<Facts>({
      chart: 'loanChange',
      call: SEND,
      when: isSending,
      worthTrying: ({ wish }) => wish === REPAYING,
      state: 'unsure',
      saved: asked,
      notSaved: shows(REVIEWING, { form: NOT_SAVED }),
      postponed: { state: 'closed', result: 'The dialog closes, and the page goes on asking.' },
    }),
    { name: 'Press Cancel', event: { type: 'close' }, when: isPreparing, outcome: closed },
    {
      name: 'Close the dialog',
      event: { type: 'dismiss' },
      when: (facts) => isPreparing(facts) && !hasTyped(facts),
      outcome: closed,
    },
    {
      name: 'Close the dialog, and press Keep Editing',
      event: { type: 'dismiss' },
      when: hasTyped,
      outcome: { tells: [ASK], result: '"Discard your changes?" is asked, and then everything is as it was.' },
    },
    { name: 'Close the dialog, and press Discard', event: { type: 'discard' }, when: hasTyped, outcome: closed },
  ],
  // Beside the preview, Back stands in the place of Cancel.
  canTake: (step, { state, isOfficer }) =>
    step === WRITE_OFF ? isOfficer : step !== 'Press Cancel' || state !== REVIEWING,
  check(snapshot, facts) {
    assert.deepEqual(snapshot.context.problems, facts.problems);
    if (facts.state === REVIEWING) assert.deepEqual(snapshot.context.preview, WISHES[facts.wish].preview);
    assert.equal(snapshot.hasTag('writing'), isSending(facts) || isUnsure(facts));
    assert.equal(snapshot.hasTag('slow'), facts.state === 'sending.slow');
  },
};
