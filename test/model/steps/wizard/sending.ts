// From Confirm & Send to the server's reply.
import { OFFLINE, refusal } from '../../../support/samples';
import type { Outcome, Step } from '../../../../tools/harness/model';
import { at, failure, RELOAD, reply, toast, wait, WRITE } from '../../harness/steps';
import { itemsOf, totalOf, unsentOf, urlOf } from '../../oracles/payment';
import { CHECK_FIRST, lostReplySteps, NOT_SAVED } from '../lostReply';
import type { Facts } from './facts';
import { loads } from './loading';

const [UPLOAD, SEND] = ['uploads.image', 'contributions.submit'];
const SENT = 'Contribution submitted successfully for review!';
const TAKEN = 'March 2026 already has a contribution for COOP0001.';
const CHANGED = 'March 2026 for COOP0001 now comes to ₦60,000.00, not the ₦20,000.00 that you confirmed.';
const PENDING = 'CTB1-000016, also for ₦0.10, is still waiting for a decision.';
const GONE = 'That file is not one of your uploads. Please upload it again.';

/** The next proof that has not arrived goes up. After the last, the months are sent. */
function proceeds(facts: Facts): Outcome<Facts> {
  const [proof] = unsentOf(facts);
  return proof
    ? { state: 'submitting.uploading.waiting', progress: 0, requests: [[UPLOAD, proof]], result: `${proof} goes up.` }
    : {
        state: 'submitting.sending.waiting',
        requests: [[SEND, itemsOf(facts), 'key-1']],
        result: 'The months are sent, and the dialog cannot be closed.',
      };
}

const starts = (facts: Facts): Outcome<Facts> => ({ ...proceeds(facts), tells: [WRITE.started] });

const fails = (message: string, ...tells: unknown[]): Outcome<Facts> => ({
  state: 'failed',
  failure: message,
  tells: [WRITE.failed, ...tells],
  result: `"Contribution Failed" is shown, with "${message}" and Back to Edit.`,
});

const sent: Outcome<Facts> = {
  state: 'sent',
  tells: [toast('success', SENT), WRITE.succeeded],
  result: `The dialog closes, with the toast "${SENT}"`,
};

export const sendingSteps: Step<Facts>[] = [
  {
    name: 'Press Confirm & Send',
    event: { type: 'confirm' },
    when: at('reviewing', 'reviewingNewTotal'),
    outcome: starts,
  },
  {
    name: 'Half of the proof goes up',
    event: { type: 'upload.progress', fraction: 0.5 },
    perform: ({ world }) => world.network.latest(UPLOAD).onProgress?.(0.5),
    when: at('submitting.uploading'),
    outcome: { state: 'submitting.uploading.waiting', progress: 0.5, result: 'The progress bar moves.' },
  },
  {
    name: 'The proof arrives',
    event: (facts) => ({ type: 'xstate.done.actor.upload', output: urlOf(unsentOf(facts)[0]) }),
    perform: ({ world }, facts) => world.network.answer(UPLOAD, urlOf(unsentOf(facts)[0])),
    when: at('submitting.uploading'),
    outcome(facts) {
      const uploaded = [...facts.uploaded, ...unsentOf(facts).slice(0, 1)];
      return { uploaded, ...proceeds({ ...facts, uploaded }) };
    },
  },
  {
    name: 'The upload fails',
    ...failure('upload', UPLOAD, OFFLINE),
    when: at('submitting.uploading'),
    outcome: fails('Image failed to upload. Please try again.', RELOAD),
  },
  ...['uploading', 'sending'].map((stage) => ({
    name: `Wait 30 seconds while ${stage}`,
    ...wait(30_000, 'patience', `contributionWizard.submitting.${stage}.waiting`),
    when: at(`submitting.${stage}.waiting`),
    outcome: { state: `submitting.${stage}.slow`, result: 'Retry is offered.' },
  })),
  {
    name: 'Press Retry',
    event: { type: 'retry' },
    when: at('submitting.uploading.slow', 'submitting.sending.slow'),
    outcome: proceeds,
  },
  { name: 'Press Try Again', event: { type: 'retry' }, when: at('failed'), outcome: starts },
  {
    name: 'The server accepts the months',
    ...reply('send', SEND),
    when: at('submitting.sending'),
    outcome: sent,
  },
  ...lostReplySteps<Facts>({
    chart: 'contributionWizard',
    call: SEND,
    when: at('submitting.sending'),
    worthTrying: ({ months, established }) => months.length === 1 && !established,
    state: 'submitting.unsure',
    saved: sent,
    notSaved: fails(NOT_SAVED),
    postponed: { state: 'closed', leftDraft: true, result: 'The dialog closes, and the page goes on asking.' },
  }),
  {
    name: 'A server that cannot be asked gives no reply',
    ...failure('send', SEND, OFFLINE),
    when: at('submitting.sending'),
    outcome: fails(CHECK_FIRST, RELOAD),
  },
  {
    name: 'The server refuses without a reason',
    ...failure('send', SEND, refusal(400)),
    when: at('submitting.sending'),
    outcome: fails('An error occurred during submission.'),
  },
  {
    name: 'The server finds the same savings pending',
    ...failure('send', SEND, refusal(409, PENDING, 'Refuse-Repeat')),
    when: at('submitting.sending'),
    worthTrying: ({ marchPaid, months }) => marchPaid && months.length === 1,
    outcome: {
      ...fails(PENDING, RELOAD),
      state: 'askingAboutRepeat',
      result: `It asks "Is this another request?", with "${PENDING}"`,
    },
  },
  {
    name: 'Press Send Another',
    event: { type: 'confirm' },
    when: at('askingAboutRepeat'),
    outcome: (facts) => ({ ...starts(facts), requests: [['writes.allowRepeat', 'key-1'], ...starts(facts).requests] }),
  },
  {
    name: 'The server refuses a month',
    ...failure('send', SEND, refusal(409, TAKEN)),
    when: at('submitting.sending'),
    outcome: fails(TAKEN, RELOAD),
  },
  {
    name: 'A mandate of ₦60,000 was approved meanwhile',
    ...failure('send', SEND, refusal(409, CHANGED, '0.expectedTotal')),
    when: at('submitting.sending'),
    worthTrying: (facts) => !facts.established && totalOf(facts).kobo === 20_000_00 && facts.months[0].number === 3,
    outcome: {
      ...fails(CHANGED, RELOAD),
      ...loads,
      state: 'repricing',
      result: 'Nothing is recorded, and the figures load again.',
    },
  },
  {
    name: 'The server no longer has a proof',
    ...failure('send', SEND, refusal(422, GONE, '0.evidenceOfPaymentImageUrl')),
    when: at('submitting.sending'),
    worthTrying: ({ wallet }) => !wallet,
    outcome: { ...fails(GONE), uploaded: [] },
  },
];
