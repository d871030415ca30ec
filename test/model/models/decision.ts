import assert from 'node:assert/strict';
import { kobo } from '../../../src/domain/money';
import type { Verdict } from '../../../src/domain/statuses';
import { decision } from '../../../src/machines/kit/decision';
import { OFFLINE, refusal } from '../../support/samples';
import type { Model, Outcome, Start, Step } from '../harness/model';
import { at, failure, RELOAD, reply, toast, wait, WRITE } from '../harness/steps';

interface Facts {
  state: string;
  pending: boolean;
  /** Opened by a row's own Approve or Decline. */
  direct: boolean;
  verdict: Verdict;
  amount: string;
  comment: string;
  amountProblem?: string;
  failure?: string;
}

const CALL = 'contributions.decide';
const NOT_POSITIVE = 'Approved amount must be greater than zero.';
/** What each typed amount is worth in kobo, or why it is refused. */
const AMOUNTS: Record<string, number | string> = {
  '100,000': 100_000_00,
  '5,000.15': 5_000_15,
  '0': NOT_POSITIVE,
  '-5': NOT_POSITIVE,
  '1.005': 'Approved amount cannot have more than two decimals.',
};

const failed = (verdict: Verdict): string => `Failed to ${verdict === 'APPROVED' ? 'approve' : 'decline'} loan.`;

const opens = (name: string, status: string, verdict: Verdict | undefined, state: string): Start<Facts> => ({
  name,
  input: (world) => ({ env: world.env(), subject: { request: status, verdict } }),
  outcome: {
    state,
    pending: status === 'PENDING',
    direct: state === 'confirming',
    verdict: verdict ?? 'APPROVED',
    amount: '100,000',
    comment: '',
    result: state === 'confirming' ? 'It asks for confirmation.' : 'It is shown, with Approve and Decline if pending.',
  },
});

const choose = (name: string, type: string, verdict: Verdict): Step<Facts> => ({
  name,
  event: { type },
  when: ({ state, pending }) => state === 'reviewing' && pending,
  outcome: {
    state: 'confirming',
    verdict,
    amountProblem: undefined,
    failure: undefined,
    result: 'It asks for confirmation.',
  },
});

const sends = ({ verdict, amount, comment }: Facts): Outcome<Facts> => ({
  state: 'sending.waiting',
  failure: undefined,
  requests: [[CALL, [verdict, verdict === 'APPROVED' ? AMOUNTS[amount] : 0, comment.trim()], 'key-1']],
  tells: [WRITE.started],
  result: 'The button is busy, and the dialog cannot be closed.',
});

const refused = (message: string, ...tells: unknown[]): Outcome<Facts> => ({
  state: 'confirming',
  failure: message,
  tells: [WRITE.failed, ...tells],
  result: `"${message}" is shown in the dialog, with everything typed.`,
});

export const model: Model<Facts> = {
  machine: decision<string>({
    allows: (status) => status === 'PENDING',
    requestedAmount: () => kobo(100_000_00),
    send: (env, { verdict, amount, comment, key }) =>
      env.api.contributions.decide([verdict, amount, comment] as never, key),
    success: (verdict) => `Loan ${verdict}.`,
    failure: failed,
  }),
  starts: [
    opens('Open a pending request', 'PENDING', undefined, 'reviewing'),
    opens('Press Decline on a pending row', 'PENDING', 'DECLINED', 'confirming'),
    opens('Press Approve on a row that has since been decided', 'DECLINED', 'APPROVED', 'reviewing'),
  ],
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
      ...reply('send', CALL),
      when: at('sending'),
      outcome: ({ verdict }) => ({
        state: 'decided',
        tells: [toast('success', `Loan ${verdict}.`), WRITE.succeeded],
        result: 'The dialog closes, and a toast says so.',
      }),
    },
    {
      name: 'The network fails',
      ...failure('send', CALL, OFFLINE),
      when: at('sending'),
      outcome: ({ verdict }) => refused(failed(verdict)),
    },
    {
      name: 'Another officer has decided first',
      ...failure('send', CALL, refusal(409, 'This loan has been decided.')),
      when: at('sending'),
      outcome: refused('This loan has been decided.', RELOAD),
    },
    {
      name: 'Wait 30 seconds',
      ...wait(30_000, 'patience', 'decision.sending.waiting'),
      when: at('sending.waiting'),
      outcome: { state: 'sending.slow', result: 'Retry is offered.' },
    },
    { name: 'Press Retry', event: { type: 'retry' }, when: at('sending.slow'), outcome: sends },
  ],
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
