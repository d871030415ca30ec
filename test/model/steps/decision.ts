// The model of any decision on a request for ₦100,000. Each machine of the kit's chart gives it its own terms.
import assert from 'node:assert/strict';
import type { AnyStateMachine } from 'xstate';
import type { Verdict } from '../../../src/domain/statuses';
import { admin, inOffice, OFFLINE, refusal } from '../../support/samples';
import type { Model, Outcome, Start, Step } from '../../../tools/harness/model';
import { at, failure, RELOAD, reply, toast, wait, WRITE } from '../harness/steps';

export interface Facts {
  state: string;
  /** Pending, and not one that this officer must leave to another. */
  decidable: boolean;
  /** Opened by an Approve or Decline outside the dialog. */
  direct: boolean;
  verdict: Verdict;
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
}

interface Terms {
  machine: AnyStateMachine;
  record: (change: Record<string, unknown>) => object;
  reference: string;
  moreStarts?: Opening[];
  /** The starts to which the screen has no way, besides a row that has since been decided. */
  notOffered?: RegExp;
  call: string;
  body: (verdict: Verdict, naira: unknown, comment: string) => unknown;
  success: Record<Verdict, string>;
  failure: Record<Verdict, string>;
}

const STARTS: Opening[] = [
  { name: 'Open a pending request' },
  { name: 'Press Decline on a pending row', verdict: 'DECLINED' },
  {
    name: 'Press Approve on a row that has since been decided',
    verdict: 'APPROVED',
    unlike: { requestStatus: 'DECLINED' },
  },
];

export const OWN_CODE = admin.members[0].membershipCode;

export const PAYOUT_STARTS: Opening[] = [
  { name: 'Press Approve on a pending row', verdict: 'APPROVED' },
  { name: "Open the officer's own request", unlike: { membershipCode: OWN_CODE } },
  { name: 'Open a request that the officer entered', unlike: { requestedBy: admin.id } },
];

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

function startOf({ record }: Terms, { name, verdict, unlike }: Opening): Start<Facts> {
  const direct = verdict !== undefined && !unlike;
  const shown = unlike ? 'It is shown, with only Close.' : 'It is shown, with Approve and Decline.';
  return {
    name,
    input: (world) => ({ env: world.env(inOffice(admin)), subject: { request: record(unlike ?? {}), verdict } }),
    outcome: {
      state: direct ? 'confirming' : 'reviewing',
      decidable: !unlike,
      direct,
      verdict: verdict ?? 'APPROVED',
      amount: '100,000',
      comment: '',
      result: direct ? 'It asks for confirmation.' : shown,
    },
  };
}

const choose = (name: string, type: string, verdict: Verdict): Step<Facts> => ({
  name,
  event: { type },
  when: ({ state, decidable }) => state === 'reviewing' && decidable,
  outcome: {
    state: 'confirming',
    verdict,
    amountProblem: undefined,
    failure: undefined,
    result: 'It asks for confirmation.',
  },
});

const refused = (message: string, ...tells: unknown[]): Outcome<Facts> => ({
  state: 'confirming',
  failure: message,
  tells: [WRITE.failed, ...tells],
  result: `"${message}" is shown in the dialog, with everything typed.`,
});

export function decisionModel(terms: Terms): Model<Facts> {
  const { machine, call, body, moreStarts = [] } = terms;
  const tooLate = `${terms.reference} has already been declined.`;
  const sends = ({ verdict, amount, comment }: Facts): Outcome<Facts> => ({
    state: 'sending.waiting',
    failure: undefined,
    requests: [[call, body(verdict, verdict === 'APPROVED' ? AMOUNTS[amount] : 0, comment.trim()), 'key-1']],
    tells: [WRITE.started],
    result: 'The button is busy, and the dialog cannot be closed.',
  });

  return {
    machine,
    starts: [...STARTS, ...moreStarts].map((opening) => startOf(terms, opening)),
    steps: [
      choose('Press Approve', 'approve', 'APPROVED'),
      choose('Press Decline', 'decline', 'DECLINED'),
      ...Object.keys(AMOUNTS).map((amount) => ({
        name: `Type ${amount} as the approved amount`,
        event: { type: 'amount.change', amount },
        when: at('confirming'),
        worthTrying: (facts: Facts) => facts.verdict === 'APPROVED' && !facts.comment && !facts.failure,
        outcome: { amount, amountProblem: undefined, result: 'No message stands beside the amount.' },
      })),
      {
        name: 'Type a comment',
        event: { type: 'comment.change', comment: ' Seen the teller ' },
        when: at('confirming'),
        worthTrying: ({ amount }) => amount === '100,000',
        outcome: { comment: ' Seen the teller ', result: 'It is shown.' },
      },
      {
        name: 'Press Confirm',
        event: { type: 'confirm' },
        when: at('confirming'),
        outcome(facts) {
          const amountProblem = AMOUNTS[facts.amount];
          if (facts.verdict === 'DECLINED' || typeof amountProblem === 'number') return sends(facts);
          return { amountProblem, result: `"${amountProblem}" is shown, and nothing is sent.` };
        },
      },
      {
        name: 'Press Cancel',
        event: { type: 'cancel' },
        when: at('confirming'),
        outcome: ({ direct }) => ({ state: direct ? 'closed' : 'reviewing', result: 'Nothing is sent.' }),
      },
      {
        name: 'Press Close',
        event: { type: 'close' },
        when: at('reviewing'),
        outcome: { state: 'closed', result: 'The dialog closes.' },
      },
      {
        name: 'The server accepts the decision',
        ...reply('send', call),
        when: at('sending'),
        outcome: ({ verdict }) => ({
          state: 'decided',
          tells: [toast('success', terms.success[verdict]), WRITE.succeeded],
          result: `The dialog closes, with the toast "${terms.success[verdict]}"`,
        }),
      },
      {
        name: 'The network fails',
        ...failure('send', call, OFFLINE),
        when: at('sending'),
        outcome: ({ verdict }) => refused(terms.failure[verdict], RELOAD),
      },
      {
        name: 'Another officer has decided first',
        ...failure('send', call, refusal(409, tooLate)),
        when: at('sending'),
        outcome: refused(tooLate, RELOAD),
      },
      {
        name: 'Wait 30 seconds',
        ...wait(30_000, 'patience', `${machine.id}.sending.waiting`),
        when: at('sending.waiting'),
        outcome: { state: 'sending.slow', result: 'Retry is offered.' },
      },
      { name: 'Press Retry', event: { type: 'retry' }, when: at('sending.slow'), outcome: sends },
    ],
    canBegin: ({ name }) => !name.includes('since been decided') && !terms.notOffered?.test(name),
    situation: ({ verdict, amount, comment, amountProblem, failure: shown }) =>
      verdict === 'APPROVED'
        ? [amount, comment, amountProblem, Boolean(shown)]
        : [typeof AMOUNTS[amount], comment, Boolean(shown)],
    check(snapshot, facts) {
      for (const fact of ['verdict', 'amount', 'comment', 'amountProblem', 'failure'] as const) {
        assert.deepEqual({ [fact]: snapshot.context[fact] }, { [fact]: facts[fact] });
      }
      assert.equal(snapshot.hasTag('writing'), at('sending')(facts));
      assert.equal(snapshot.hasTag('slow'), at('sending.slow')(facts));
    },
  };
}
