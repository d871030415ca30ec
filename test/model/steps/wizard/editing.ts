// What a member fills in, up to the review.
import type { Step } from '../../../../tools/harness/model';
import {
  LOAN,
  openingMonth,
  problemsOf,
  proofFile,
  SALLAH,
  SCHOOL_FEES,
  SPREADSHEET,
  totalOf,
  walletProblemOf,
  type Month,
} from '../../oracles/payment';
import { editing, openMonth, withOpenMonth, type Facts } from './facts';

const UNFIT = 'The file must be a PNG, JPEG or WebP picture, or a PDF.';

const isPlain = (facts: Facts): boolean =>
  !facts.marchPaid &&
  !facts.established &&
  facts.uploaded.length === 0 &&
  facts.months.every((each) => !each.voluntary && !each.savings);

/** A picture named after its month, so that two months have two files. */
export const pictureFor = (facts: Facts): string => `teller-${openMonth(facts)?.number}.png`;

export const CLEARER = 'clearer.png';

const sharesProof = (facts: Facts, { proof }: Month): boolean => proof !== null && proof === openMonth(facts).proof;

/** A new proof goes to the open month, and to every month that shared its old one. */
const withProof = (facts: Facts, proof: string): Month[] =>
  facts.months.map((month) => (month === openMonth(facts) || sharesProof(facts, month) ? { ...month, proof } : month));

const types = (label: string, field: 'voluntary' | 'savings', typed: string, worthTrying: Step<Facts>['when']) => ({
  name: `Type ${typed} as ${label}`,
  event: { type: 'month.change', values: { [field]: typed } },
  when: editing,
  worthTrying,
  outcome: (facts: Facts) => ({ months: withOpenMonth(facts, { [field]: typed }), result: 'The total follows.' }),
});

const paysFromWallet = ({ wallet, months }: Facts): boolean => wallet === SCHOOL_FEES && !months[0].proof;

const repays = (name: string, typed: string, onTab: Step<Facts>['when']): Step<Facts> => ({
  name,
  event: { type: 'month.change', values: { repayments: { [LOAN]: typed } } },
  when: editing,
  worthTrying: (facts) => paysFromWallet(facts) && onTab(facts) && facts.months[0].number === 3,
  outcome: (facts) => ({ months: withOpenMonth(facts, { repayment: typed }), result: `The total gains ₦${typed}.` }),
});

const chooses = (name: string, wallet: string | null, after: string | null): Step<Facts> => ({
  name,
  event: { type: 'source.choose', wallet },
  when: (facts) => editing(facts) && (facts.established || wallet === null),
  worthTrying: (facts) => facts.wallet === after && facts.months.length === 1 && !facts.months[0].repayment,
  outcome: { wallet, result: wallet ? 'No proof is asked for.' : 'Proof is asked for, and one chosen before is kept.' },
});

export const editingSteps: Step<Facts>[] = [
  {
    name: 'Press Add Month',
    event: { type: 'month.add' },
    when: editing,
    worthTrying: (facts) => facts.months.length === 1 && (isPlain(facts) || facts.wallet === SCHOOL_FEES),
    outcome: ({ months, established }) => ({
      state: 'editing.filling',
      months: [...months, openingMonth((months.at(-1)?.number ?? 0) + 1, established)],
      current: months.length,
      refusedProof: undefined,
      result: 'A new tab opens, for the next month: its schedule if it has one, or else its 10th.',
    }),
  },
  {
    name: 'Press Remove Month',
    event: { type: 'month.remove' },
    when: (facts) => editing(facts) && facts.months.length > 1,
    outcome: ({ months, current }) => ({
      months: months.filter((_, index) => index !== current),
      current: Math.max(current - 1, 0),
      refusedProof: undefined,
      result: 'Its tab goes, and the total follows.',
    }),
  },
  {
    name: "Choose the first month's tab",
    event: { type: 'month.select', index: 0 },
    when: editing,
    worthTrying: ({ current }) => current > 0,
    outcome: { current: 0, refusedProof: undefined, result: 'It holds what was typed there.' },
  },
  types('Additional Amount', 'voluntary', '5,000.15', isPlain),
  types('Additional Amount', 'voluntary', '1.005', isPlain),
  types(
    'Fund Savings',
    'savings',
    '0.10',
    (facts) => facts.marchPaid || (!facts.established && openMonth(facts).voluntary === '5,000.15'),
  ),
  repays('Press Add Installment', '23,333.33', ({ current }) => current === 0),
  repays('Type 70,000 as the repayment', '70,000', ({ current }) => current === 1),
  chooses('Choose From Wallet', SCHOOL_FEES, null),
  chooses('Choose the wallet Sallah', SALLAH, SCHOOL_FEES),
  chooses('Choose Direct Payment', null, SCHOOL_FEES),
  {
    name: 'Attach a picture',
    event: (facts) => ({ type: 'proof.choose', file: proofFile(pictureFor(facts)) }),
    when: editing,
    worthTrying: (facts) => !facts.wallet && (!openMonth(facts).proof || facts.refusedProof !== undefined),
    outcome: (facts) => ({
      months: withProof(facts, pictureFor(facts)),
      refusedProof: undefined,
      result: 'Its preview is shown. Nothing is sent yet.',
    }),
  },
  {
    name: 'Replace the shared proof',
    event: { type: 'proof.choose', file: proofFile(CLEARER) },
    when: editing,
    worthTrying: (facts) => !facts.wallet && facts.months.filter((month) => sharesProof(facts, month)).length > 1,
    outcome: (facts) => ({
      months: withProof(facts, CLEARER),
      refusedProof: undefined,
      result: 'Every month that had the old proof has the new one.',
    }),
  },
  {
    name: 'Attach a spreadsheet',
    event: { type: 'proof.choose', file: SPREADSHEET },
    when: editing,
    worthTrying: isPlain,
    outcome: { refusedProof: UNFIT, result: `"${UNFIT}" is shown.` },
  },
  {
    name: 'Remove the proof',
    event: { type: 'proof.choose', file: null },
    when: editing,
    worthTrying: (facts) => openMonth(facts).proof !== null && isPlain(facts),
    outcome: (facts) => ({
      months: withOpenMonth(facts, { proof: null }),
      refusedProof: undefined,
      result: 'Its preview goes.',
    }),
  },
  {
    name: 'Press Use for Months Without Proof',
    event: { type: 'proof.share' },
    when: (facts) =>
      editing(facts) && !facts.wallet && openMonth(facts).proof !== null && facts.months.some(({ proof }) => !proof),
    outcome: (facts) => ({
      months: facts.months.map((month) => ({ ...month, proof: month.proof ?? openMonth(facts).proof })),
      result: 'Every month has a proof.',
    }),
  },
  {
    name: 'Press Review',
    event: { type: 'review' },
    when: editing,
    outcome(facts) {
      const problems = problemsOf(facts);
      const current = problems.findIndex((each) => each.length > 0);
      const short = current < 0 && walletProblemOf(facts);
      if (short) return { state: 'editing.correcting', result: `"${short}" is shown.` };
      return current < 0
        ? { state: 'reviewing', refusedProof: undefined, result: `The review shows ${totalOf(facts).text}.` }
        : { state: 'editing.correcting', current, result: `"${problems[current]?.join(' ')}" is shown on its tab.` };
    },
  },
];
