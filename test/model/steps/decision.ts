// The model of any decision on a request for ₦100,000. Each machine of the kit's chart gives it its own terms.
import assert from 'node:assert/strict';
import type { AnyStateMachine } from 'xstate';
import type { Verdict } from '../../../src/domain/statuses';
import { admin, inOffice, OFFLINE, refusal } from '../../support/samples';
import type { Model, Outcome, Start, Step } from '../../../tools/harness/model';
import type { Request } from '../../../tools/harness/network';
import { PURPOSES } from '../purposes/decision';
import { at, failure, RELOAD, reply, toast, wait, WRITE } from '../harness/steps';
import { CHECK_FIRST, isUnsure, lostReplySteps, NOT_SAVED } from './lostReply';

export interface Facts {
  state: string;
  /** The verdicts that this officer may give. */
  offered: Verdict[];
  /** Opened by an Approve or Decline outside the dialog. */
  direct: boolean;
  verdict: Verdict;
  /** After a conflict: whether the request could be read again. */
  isReread: boolean;
  amount: string;
  comment: string;
  amountProblem?: string;
  failure?: string;
}

interface Opening {
  name: string;
  verdict?: Verdict;
  /** How the record differs from one that this officer may decide. */
  unlike?: Record<string, unknown>;
  /** What is offered all the same, and what the dialog says of it. */
  only?: [Verdict, string];
}

interface Terms {
  machine: AnyStateMachine;
  record: (change: Record<string, unknown>) => object;
  reference: string;
  moreStarts?: Opening[];
  /** The starts to which the screen has no way, besides a row that has since been decided. */
  notOffered?: RegExp;
  morePurposes?: Record<string, string[]>;
  call: string;
  /** The call that reads the request again, and its reply given the request. */
  reread: [request: Request, replyWith: (record: object) => unknown];
  body: (verdict: Verdict, naira: unknown, comment: string) => unknown;
  success: Record<Verdict, string>;
  failure: Record<Verdict, string>;
}

const STARTS: Opening[] = [
  { name: 'Open a pending request' },
  { name: 'Press Approve on a pending row', verdict: 'APPROVED' },
  { name: 'Press Decline on a pending row', verdict: 'DECLINED' },
  {
    name: 'Press Approve on a row that has since been decided',
    verdict: 'APPROVED',
    unlike: { requestStatus: 'DECLINED' },
  },
];

export const OWN_CODE = admin.members[0].membershipCode;

export const PAYOUT_STARTS: Opening[] = [
  { name: "Open the officer's own request", unlike: { membershipCode: OWN_CODE } },
  { name: 'Open a request that the officer entered', unlike: { requestedBy: admin.id } },
];

/** What the officer who decides first says. */
export const REASON = 'Asked for twice';

const NOT_POSITIVE = 'Approved amount must be greater than zero.';
/** What each typed amount is sent as, or why it is refused. */
export const AMOUNTS: Record<string, number | string> = {
  '100,000': 100_000,
  '5,000.15': 5000.15,
  '100,000.01': 'Approved amount cannot be more than the NGN 100,000 requested.',
  '0': NOT_POSITIVE,
  '-5': NOT_POSITIVE,
  '1.005': 'Approved amount cannot have more than two decimals.',
};

const MODES = { APPROVED: 'approving', DECLINED: 'declining' };
const either = (part: string) => Object.values(MODES).map((mode) => `${mode}.${part}`);
const isEditing = at(...either('editing'));
const isSending = at(...either('sending'));
const isSlow = at(...either('sending.slow'));

function startOf({ record }: Terms, { name, verdict, unlike, only }: Opening): Start<Facts> {
  const direct = verdict !== undefined && !unlike;
  const shown = only?.[1] ?? (unlike ? 'It is shown, with only Close.' : 'It is shown, with Approve and Decline.');
  return {
    name,
    input: (world) => ({ env: world.env(inOffice(admin)), subject: { request: record(unlike ?? {}), verdict } }),
    outcome: {
      state: direct ? `${MODES[verdict]}.editing` : 'reviewing',
      offered: only ? [only[0]] : unlike ? [] : ['APPROVED', 'DECLINED'],
      direct,
      verdict: verdict ?? 'APPROVED',
      isReread: false,
      amount: '100,000',
      comment: '',
      result: direct ? 'It asks for confirmation.' : shown,
    },
  };
}

const choose = (name: string, type: string, verdict: Verdict): Step<Facts> => ({
  name,
  event: { type },
  when: ({ state, offered }) => state === 'reviewing' && offered.includes(verdict),
  outcome: { state: `${MODES[verdict]}.editing`, verdict, result: 'It asks for confirmation.' },
});

export function decisionModel(terms: Terms): Model<Facts> {
  const { machine, call, body, moreStarts = [] } = terms;
  const [reread, replyWith] = terms.reread;
  const tooLate = `${terms.reference} has already been declined.`;
  const declined = terms.record({ requestStatus: 'DECLINED', processingComment: REASON });
  const sends = ({ verdict, amount, comment }: Facts): Outcome<Facts> => ({
    state: `${MODES[verdict]}.sending.waiting`,
    failure: undefined,
    requests: [[call, body(verdict, verdict === 'APPROVED' ? AMOUNTS[amount] : 0, comment.trim()), 'key-1']],
    tells: [WRITE.started],
    result: 'The button is busy, and the dialog cannot be closed.',
  });
  const recorded = ({ verdict }: Facts): Outcome<Facts> => ({
    state: verdict.toLowerCase(),
    tells: [toast('success', terms.success[verdict]), WRITE.succeeded],
    result: `The dialog closes, with the toast "${terms.success[verdict]}"`,
  });
  const patience = ({ verdict }: Facts) => wait(30_000, 'patience', `${machine.id}.${MODES[verdict]}.sending.waiting`);

  return {
    machine,
    who: 'an officer who decides such requests',
    purposes: { ...PURPOSES, ...terms.morePurposes },
    formerStates: {
      confirming: either('editing'),
      decided: ['approved', 'declined'],
    },
    starts: [...STARTS, ...moreStarts].map((opening) => startOf(terms, opening)),
    steps: [
      choose('Press Approve', 'approve', 'APPROVED'),
      choose('Press Decline', 'decline', 'DECLINED'),
      ...Object.keys(AMOUNTS).map((amount) => ({
        name: `Type ${amount} as the approved amount`,
        event: { type: 'amount.change', amount },
        when: at('approving.editing'),
        worthTrying: (facts: Facts) => !facts.comment && !facts.failure,
        outcome: { amount, amountProblem: undefined, result: 'No message stands beside the amount.' },
      })),
      {
        name: 'Type a comment',
        event: { type: 'comment.change', comment: ' Seen the teller ' },
        when: isEditing,
        worthTrying: ({ amount }) => amount === '100,000',
        outcome: { comment: ' Seen the teller ', result: 'It is shown.' },
      },
      {
        name: 'Press Confirm',
        event: { type: 'confirm' },
        when: isEditing,
        outcome(facts) {
          const amountProblem = AMOUNTS[facts.amount];
          if (facts.verdict === 'DECLINED' || typeof amountProblem === 'number') return sends(facts);
          return { amountProblem, result: `"${amountProblem}" is shown, and nothing is sent.` };
        },
      },
      {
        name: 'Press Cancel',
        event: { type: 'dismiss' },
        when: isEditing,
        outcome: ({ direct }) =>
          direct
            ? { state: 'closed', result: 'The dialog closes, and nothing is sent.' }
            : { state: 'reviewing', amountProblem: undefined, failure: undefined, result: 'Nothing is sent.' },
      },
      {
        name: 'Press Close',
        event: { type: 'dismiss' },
        when: at('reviewing', 'overtaken'),
        outcome: { state: 'closed', result: 'The dialog closes.' },
      },
      {
        name: 'The server accepts the decision',
        ...reply('send', call),
        when: isSending,
        outcome: recorded,
      },
      ...lostReplySteps<Facts>({
        chart: machine.id,
        call,
        when: isSending,
        worthTrying: ({ amount, comment }) => amount === '100,000' && !comment,
        state: ({ verdict }) => `${MODES[verdict]}.unsure`,
        saved: recorded,
        notSaved: ({ verdict }) => ({
          state: `${MODES[verdict]}.editing`,
          failure: NOT_SAVED,
          result: `"${NOT_SAVED}" is shown.`,
        }),
        postponed: { state: 'closed', result: 'The dialog closes, and the page goes on asking.' },
      }),
      {
        name: 'A server that cannot be asked gives no reply',
        ...failure('send', call, OFFLINE),
        when: isSending,
        outcome: ({ verdict }) => ({
          state: `${MODES[verdict]}.editing`,
          failure: CHECK_FIRST,
          tells: [WRITE.failed, RELOAD],
          result: `"${CHECK_FIRST}" is shown.`,
        }),
      },
      {
        name: 'The server refuses without a reason',
        ...failure('send', call, refusal(400)),
        when: isSending,
        outcome: ({ verdict }) => ({
          state: `${MODES[verdict]}.editing`,
          failure: terms.failure[verdict],
          tells: [WRITE.failed],
          result: `"${terms.failure[verdict]}" is shown in the dialog, with everything typed.`,
        }),
      },
      {
        name: 'Another officer has decided first',
        ...failure('send', call, refusal(409, tooLate)),
        when: isSending,
        outcome: {
          state: 'overtaken.rereading',
          failure: tooLate,
          requests: [reread],
          tells: [WRITE.failed, RELOAD],
          result: `"${tooLate}" is shown, with only Close.`,
        },
      },
      {
        name: 'The request is read again',
        ...reply('reread', reread[0], replyWith(declined)),
        when: at('overtaken.rereading'),
        outcome: {
          state: 'overtaken.told',
          isReread: true,
          result: "It is shown as declined, with that officer's comment.",
        },
      },
      {
        name: 'The request cannot be read again',
        ...failure('reread', reread[0], OFFLINE),
        when: at('overtaken.rereading'),
        outcome: { state: 'overtaken.told', result: 'Only the message is shown.' },
      },
      {
        name: 'Wait 30 seconds',
        event: (facts) => patience(facts).event,
        perform: (run, facts) => patience(facts).perform(run),
        when: at(...either('sending.waiting')),
        outcome: ({ verdict }) => ({ state: `${MODES[verdict]}.sending.slow`, result: 'Retry is offered.' }),
      },
      { name: 'Press Retry', event: { type: 'retry' }, when: isSlow, outcome: sends },
    ],
    canBegin: ({ name }) => !/since been decided|stale/.test(name) && !terms.notOffered?.test(name),
    // Amana's own server can always be asked.
    canTake: (step) => !step.includes('cannot be asked'),
    situation({ state, verdict, amount, comment, amountProblem, failure: shown, isReread }) {
      if (state.startsWith('overtaken')) return isReread;
      return verdict === 'APPROVED'
        ? [amount, comment, amountProblem, Boolean(shown)]
        : [typeof AMOUNTS[amount], comment, Boolean(shown)];
    },
    check(snapshot, facts) {
      for (const fact of ['amount', 'comment', 'amountProblem', 'failure'] as const) {
        assert.deepEqual({ [fact]: snapshot.context[fact] }, { [fact]: facts[fact] });
      }
      assert.deepEqual(snapshot.context.current, facts.isReread ? declined : undefined);
      assert.equal(snapshot.hasTag('writing'), isSending(facts) || isUnsure(facts));
      assert.equal(snapshot.hasTag('unsure'), isUnsure(facts));
      assert.equal(snapshot.hasTag('slow'), isSlow(facts));
    },
  };
}
