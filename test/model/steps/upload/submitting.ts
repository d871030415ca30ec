// From Submit to the server's reply.
import { OFFLINE, refusal } from '../../../support/samples';
import type { Outcome, Step } from '../../../../tools/harness/model';
import { at, DEFERRAL, failure, RELOAD, reply, toast, wait, WRITE } from '../../harness/steps';
import { readForeign } from '../../oracles/foreignSheet';
import { usable, type Row } from '../../oracles/sheets';
import { CHECK_FIRST, lostReplySteps, NOT_SAVED, NOT_SURE } from '../lostReply';
import { browsing, TO_COME, withDay, type Facts } from './facts';
import { checks } from './previewing';

const [SEND, REMEMBER] = ['sheets.submit', 'sheets.remember'];
const NOTHING = 'There are no valid records to submit.';
const sentOf = ({ sheet }: Facts): string =>
  `${sheet === 'repayments' ? 'Repayments' : 'Contributions'} have been submitted successfully!`;
const FAILED = 'An error occurred during final submission.';
const NOT_YET = 'The money cannot have come after today.';
const FORGOTTEN = 'The columns could not be remembered, so next time you will be asked again.';
const SETTLED = 'COOP0001 has no outstanding loan.';

const asking = at('reviewing.previewing.askingAboutRepeats');
const unrepeated = ({ rows }: Facts): Row[] => usable(rows).filter(({ repeats }) => !repeats);

const sends = ({ keys, sheet, day }: Facts, sent: Row[]): Outcome<Facts> => ({
  state: 'reviewing.submitting.waiting',
  sent,
  failure: undefined,
  requests: [[SEND, sheet, withDay({ day }, sent), `key-${keys}`]],
  tells: [WRITE.started],
  result: `${sent.length > 1 ? 'Both rows are' : `Row ${sent[0].row} is`} sent. The button is busy, and Start Over is disabled.`,
});

const staysWith = (message: string): Outcome<Facts> => ({
  state: 'reviewing.previewing.browsing',
  failure: message,
  result: `"${message}" is shown, and the rows stay.`,
});

export const submittingSteps: Step<Facts>[] = [
  {
    name: 'Press Submit',
    event: { type: 'submit' },
    when: browsing,
    worthTrying: ({ file, onlyProblems, rows }) => file !== 'long.csv' || (onlyProblems && rows.length === 26),
    outcome(facts) {
      const rows = usable(facts.rows);
      if (rows.length === 0) return { failure: NOTHING, result: `"${NOTHING}" is shown.` };
      if (facts.day === TO_COME) return { failure: NOT_YET, result: `"${NOT_YET}" is shown. Nothing is sent.` };
      if (!rows.some(({ repeats }) => repeats)) return sends(facts, rows);
      return {
        state: 'reviewing.previewing.askingAboutRepeats',
        failure: undefined,
        result: 'It asks "Were these payments uploaded before?" Nothing is sent.',
      };
    },
  },
  {
    name: 'Press Submit Without Them',
    event: { type: 'repeats.skip' },
    when: (facts) => asking(facts) && unrepeated(facts).length > 0,
    outcome: (facts) => sends(facts, unrepeated(facts)),
  },
  {
    name: 'Press Record Them Again',
    event: { type: 'repeats.pay' },
    when: asking,
    outcome: (facts) => sends(facts, usable(facts.rows)),
  },
  {
    name: 'The server saves the rows',
    ...reply('send', SEND),
    when: at('reviewing.submitting'),
    worthTrying: ({ dualControl }) => !dualControl,
    outcome: (facts) => ({
      state: facts.applied ? 'reviewing.remembering' : 'reviewing.submitted',
      requests: facts.applied ? [[REMEMBER, 'contributions', readForeign(facts.applied).layout.toRemember]] : [],
      tells: [toast('success', sentOf(facts)), WRITE.succeeded],
      result: `The toast says "${sentOf(facts)}"`,
    }),
  },
  {
    name: 'The server remembers the layout',
    ...reply('remember', REMEMBER),
    when: at('reviewing.remembering'),
    outcome: { state: 'reviewing.submitted', result: 'Start Over is enabled.' },
  },
  {
    name: 'The layout fails to be remembered',
    ...failure('remember', REMEMBER, OFFLINE),
    when: at('reviewing.remembering'),
    outcome: {
      state: 'reviewing.submitted',
      failure: FORGOTTEN,
      result: `The rows stay submitted, and "${FORGOTTEN}" is shown.`,
    },
  },
  {
    name: 'The server leaves the rows for a second officer',
    ...failure('send', SEND, DEFERRAL.error),
    when: at('reviewing.submitting'),
    worthTrying: ({ sheet }) => sheet === 'members',
    outcome: {
      state: 'reviewing.deferred',
      tells: DEFERRAL.tells,
      result: 'It says "No one is added until a second officer approves it."',
    },
  },
  ...lostReplySteps<Facts>({
    chart: 'bulkUpload',
    call: SEND,
    when: at('reviewing.submitting'),
    worthTrying: ({ file, serverChecks }) => serverChecks && file === 'march.csv',
    state: 'reviewing.unsure',
    key: ({ keys }) => `key-${keys}`,
    saved: (facts) => sends(facts, facts.sent),
    notSaved: staysWith(NOT_SAVED),
    postponed: staysWith(NOT_SURE),
  }),
  {
    name: 'A server that cannot be asked gives no reply',
    ...failure('send', SEND, OFFLINE),
    when: at('reviewing.submitting'),
    worthTrying: ({ serverChecks }) => !serverChecks,
    outcome: { ...staysWith(CHECK_FIRST), tells: [WRITE.failed, RELOAD] },
  },
  {
    name: 'The server refuses without a reason',
    ...failure('send', SEND, refusal(400)),
    when: at('reviewing.submitting'),
    outcome: { ...staysWith(FAILED), tells: [WRITE.failed] },
  },
  {
    name: 'The server refuses a row',
    ...failure('send', SEND, refusal(422, SETTLED, '0.membershipCode')),
    when: at('reviewing.submitting'),
    worthTrying: ({ file }) => file === 'march.csv',
    outcome: ({ rows, serverChecks }) => ({
      ...(serverChecks ? checks(rows) : { state: 'reviewing.previewing.browsing' }),
      failure: SETTLED,
      tells: [WRITE.failed],
      result: `"${SETTLED}" is shown${serverChecks ? ', and every row is checked again' : ''}.`,
    }),
  },
  {
    name: 'Wait 30 seconds',
    ...wait(30_000, 'patience', 'bulkUpload.reviewing.submitting.waiting'),
    when: at('reviewing.submitting.waiting'),
    worthTrying: ({ file }) => file === 'march.csv',
    outcome: { state: 'reviewing.submitting.slow', result: 'Retry is offered.' },
  },
  {
    name: 'Press Retry',
    event: { type: 'retry' },
    when: at('reviewing.submitting.slow'),
    outcome: (facts) => sends(facts, facts.sent),
  },
];
