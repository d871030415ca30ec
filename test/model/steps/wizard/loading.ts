// How the wizard learns the member's mandate, paid months, wallets, loans and schedules.
import { aRunningLoan, aSchedule, aWallet } from '../../../support/requests';
import { aMandate, aMember, OFFLINE } from '../../../support/samples';
import type { Outcome, Step } from '../../../../tools/harness/model';
import { at, failure, RELOAD } from '../../harness/steps';
import { LOAN, openingMonth, SALLAH, SCHOOL_FEES, WEDDING } from '../../oracles/payment';
import { edits, type Facts } from './facts';

const NO_DATA = 'Could not load necessary data for contributions.';

export const CHANGED_SINCE = 'It came to ₦20,000.00 when you left. Your mandate, paid months or loans have changed.';

const PLAIN = {
  'members.get': aMember(),
  'contributions.paidMonthsOf': [],
  'wallets.of': [],
  'loans.outstandingOf': [],
  'schedules.of': [],
};
export const LOADS = Object.keys(PLAIN);

export const loads = {
  state: 'loading',
  requests: LOADS.map((call) => [call, 'COOP0001']),
  result: 'Make Contribution opens, and loads.',
} satisfies Outcome<Facts>;

const TERMS = {
  today: '2026-03-15',
  mandates: [aMandate({ amount: 20_000_00 })],
  paid: [],
  needsProof: true,
  wallets: [],
  loans: [],
  schedules: [],
};

interface Arrival {
  /** What differs from a member with a mandate and nothing else. An error fails its call. */
  replies?: object;
  /** The same, as the chart holds it. Only paths are generated from it: a replay reads `replies`. */
  terms?: object;
  outcome: Outcome<Facts>;
  /** What becomes of a draft that was left at the review. */
  resumed?: Outcome<Facts>;
}

const answersWith =
  (replies: object = {}): Step<Facts>['perform'] =>
  ({ world: { network } }) => {
    for (const [call, reply] of Object.entries({ ...PLAIN, ...replies })) {
      if (reply instanceof Error) network.fail(call, reply);
      else network.answer(call, reply);
    }
  };

const arrives = (name: string, { replies, terms, outcome, resumed }: Arrival): Step<Facts> => ({
  name,
  event: { type: 'xstate.done.actor.loadTerms', output: { ...TERMS, ...terms } },
  perform: answersWith(replies),
  when: at('loading'),
  worthTrying: ({ opening, left }) =>
    left ? resumed !== undefined : !outcome.raised && (opening.length === 1 || !replies),
  outcome: ({ opening, left }) =>
    left
      ? { ...outcome, ...(left === 'reviewing' ? resumed : edits) }
      : {
          state: 'editing.filling',
          months: opening.map((number) => openingMonth(number, outcome.established ?? false)),
          ...outcome,
        },
});

const fails = (name: string, call: string): Step<Facts> => ({
  name,
  ...failure('loadTerms', call, OFFLINE),
  when: at('loading'),
  outcome: { state: 'unavailable', failure: NO_DATA, result: `"Contribution Failed" is shown, with "${NO_DATA}"` },
});

const declined = [aMandate({ status: 'DECLINED' })];
const pending = [aMandate({ status: 'PENDING' })];

export const loadingSteps: Step<Facts>[] = [
  arrives('The mandate of ₦20,000 arrives', {
    outcome: { result: 'Each month is dated the 10th, and From Wallet is disabled.' },
    resumed: { state: 'reviewing', result: 'The review is shown again, with the proof.' },
  }),
  arrives('A mandate of ₦60,000 arrives', {
    replies: { 'members.get': aMember({ mandates: [aMandate({ amount: 60_000 })] }) },
    terms: { mandates: [aMandate({ amount: 60_000_00 })] },
    outcome: { raised: true, result: 'Each month is priced by it.' },
    resumed: {
      state: 'reviewingNewTotal',
      failure: CHANGED_SINCE,
      result: `The review shows ₦60,000.00, and "${CHANGED_SINCE}"`,
    },
  }),
  arrives('The mandate arrives, and March is paid', {
    replies: { 'contributions.paidMonthsOf': ['2026-03'] },
    terms: { paid: ['2026-03'] },
    outcome: { marchPaid: true, result: 'March takes Fund Savings alone.' },
    resumed: { state: 'editing.correcting', result: 'The form is shown, and says that March needs an amount to save.' },
  }),
  arrives('The mandate arrives, with wallets, a loan and a schedule for April', {
    replies: {
      'wallets.of': [
        aWallet({ walletID: SCHOOL_FEES }),
        aWallet({ id: 2, walletID: SALLAH, name: 'Sallah', availableBalance: 19_999.99 }),
        aWallet({ id: 3, walletID: WEDDING, name: 'Wedding', active: false }),
      ],
      'loans.outstandingOf': [aRunningLoan({ loanReferenceNumber: LOAN, outstandingLoanBalance: 90_000 })],
      'schedules.of': [aSchedule({ id: 40, scheduledForDate: '2026-03-01', status: 'APPROVED' }), aSchedule()],
    },
    terms: {
      wallets: [
        { walletID: SCHOOL_FEES, name: 'School fees', available: 200_000_00 },
        { walletID: SALLAH, name: 'Sallah', available: 19_999_99 },
      ],
      loans: [{ reference: LOAN, left: [{ amount: 23_333_33 }, { amount: 33_333_33 }, { amount: 33_333_34 }] }],
      schedules: [{ day: '2026-04-05', voluntary: 5_000_15, savings: 10 }],
    },
    outcome: { established: true, result: `From Wallet is offered, and so is a repayment of ${LOAN}.` },
  }),
  arrives('The mandate arrives, but the loans and schedules fail to load', {
    replies: { 'loans.outstandingOf': OFFLINE, 'schedules.of': OFFLINE },
    outcome: { result: 'The month can be paid without them.' },
  }),
  arrives('The only mandate is still pending', {
    replies: { 'members.get': aMember({ mandates: pending }) },
    terms: { mandates: pending },
    outcome: { state: 'mandatePending', months: [], result: 'The dialog says that the mandate is pending approval.' },
  }),
  arrives('The only mandate was declined', {
    replies: { 'members.get': aMember({ mandates: declined }) },
    terms: { mandates: declined },
    outcome: { state: 'noMandate', months: [], result: 'The dialog says that an approved mandate is needed.' },
  }),
  fails('The mandate fails to load', 'members.get'),
  fails('The wallets fail to load', 'wallets.of'),
  { name: 'Come back to the tab', event: RELOAD, when: at('unavailable'), outcome: loads },
  {
    name: 'The new mandate of ₦60,000 arrives',
    event: { type: 'xstate.done.actor.reloadTerms', output: { ...TERMS, mandates: [aMandate({ amount: 60_000_00 })] } },
    perform: answersWith({ 'members.get': aMember({ mandates: [aMandate({ amount: 60_000 })] }) }),
    when: at('repricing'),
    outcome: {
      state: 'reviewingNewTotal',
      raised: true,
      result: 'The review shows ₦60,000.00, and says what changed.',
    },
  },
  {
    name: 'The new mandate fails to load',
    ...failure('reloadTerms', 'members.get', OFFLINE),
    when: at('repricing'),
    outcome: { state: 'failed', result: '"Contribution Failed" is shown, with the new total.' },
  },
];
