import assert from 'node:assert/strict';
import { planMonths, totalsOf } from '../../../src/domain/contributionPlan';
import { contributionWizard } from '../../../src/machines/member/contributionWizard';
import { ada, aMandate, aMember, inPortal, OFFLINE, refusal } from '../../support/samples';
import type { Model, Outcome, Step } from '../harness/model';
import { at, failure, RELOAD, reply, toast, wait, WRITE } from '../harness/steps';
import {
  blankMonth,
  isoDateOf,
  itemsOf,
  problemsOf,
  proofFile,
  SPREADSHEET,
  totalOf,
  unsentOf,
  urlOf,
  type Month,
  type Payment,
} from '../oracles/payment';

export interface Facts extends Payment {
  state: string;
  current: number;
  refusedProof?: string;
  progress: number;
  failure?: string;
}

const [MEMBER, PAID, UPLOAD, SEND] = [
  'members.get',
  'contributions.paidMonthsOf',
  'uploads.image',
  'contributions.submit',
];
const NO_DATA = 'Could not load necessary data for contributions.';
const UNFIT = 'The file must be a PNG, JPEG or WebP picture, or a PDF.';
const SENT = 'Contribution submitted successfully for review!';

const loads = {
  state: 'loading',
  requests: [
    [MEMBER, 'COOP0001'],
    [PAID, 'COOP0001'],
  ],
  result: 'Make Contribution opens, and loads.',
} satisfies Outcome<Facts>;

const termsArrive = (name: string, status: string, paid: string[], outcome: Outcome<Facts>): Step<Facts> => ({
  name,
  event: {
    type: 'xstate.done.actor.loadTerms',
    output: { today: '2026-03-15', mandates: [aMandate({ status, amount: 20_000_00 })], paid, needsProof: true },
  },
  perform({ world: { network } }) {
    network.answer(MEMBER, aMember({ mandates: [aMandate({ status })] }));
    network.answer(PAID, paid);
  },
  when: at('loading'),
  outcome,
});

const editing = at('editing');
const edits = { state: 'editing.filling', result: 'The form is shown, with everything that was typed.' };
const openMonth = ({ months, current }: Facts): Month => months[current] as Month;
const withOpenMonth = ({ months, current }: Facts, change: Partial<Month>): Month[] =>
  months.map((month, index) => (index === current ? { ...month, ...change } : month));
const isPlain = (facts: Facts): boolean =>
  !facts.marchPaid && facts.uploaded.length === 0 && facts.months.every((each) => !each.voluntary && !each.savings);

/** A picture named after its month, so that two months have two files. */
export const pictureFor = (facts: Facts): string => `teller-${openMonth(facts).number}.png`;

const types = (label: string, field: 'voluntary' | 'savings', typed: string, worthTrying: Step<Facts>['when']) => ({
  name: `Type ${typed} as ${label}`,
  event: { type: 'month.change', values: { [field]: typed } },
  when: editing,
  worthTrying,
  outcome: (facts: Facts) => ({ months: withOpenMonth(facts, { [field]: typed }), result: 'The total follows.' }),
});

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

export const model: Model<Facts> = {
  machine: contributionWizard,
  starts: [
    {
      name: 'Press Make Contribution on 15 March 2026',
      input: (world) => ({ env: world.env(inPortal(ada)), subject: aMember() }),
      outcome: { ...loads, months: [blankMonth(3)], current: 0, marchPaid: false, uploaded: [], progress: 0 },
    },
  ],
  steps: [
    termsArrive('The mandate of ₦20,000 arrives', 'APPROVED', [], { ...edits, result: 'Month 1 is Mar 10, 2026.' }),
    termsArrive('The mandate arrives, and March is paid', 'APPROVED', ['2026-03'], {
      ...edits,
      marchPaid: true,
      result: 'March takes Fund Savings alone.',
    }),
    termsArrive('The only mandate is still pending', 'PENDING', [], {
      state: 'noMandate',
      result: 'The dialog says that an approved mandate is needed.',
    }),
    {
      name: 'The mandate fails to load',
      ...failure('loadTerms', MEMBER, OFFLINE),
      when: at('loading'),
      outcome: { state: 'unavailable', failure: NO_DATA, result: `"Contribution Failed" is shown, with "${NO_DATA}"` },
    },
    {
      name: 'Press Add Month',
      event: { type: 'month.add' },
      when: editing,
      worthTrying: (facts) => facts.months.length === 1 && isPlain(facts),
      outcome: ({ months }) => ({
        state: 'editing.filling',
        months: [...months, blankMonth((months.at(-1)?.number ?? 0) + 1)],
        current: months.length,
        refusedProof: undefined,
        result: 'A new tab opens, for the 10th of the next month.',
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
      name: 'Choose the tab Month 1',
      event: { type: 'month.select', index: 0 },
      when: editing,
      worthTrying: ({ current }) => current > 0,
      outcome: { current: 0, refusedProof: undefined, result: 'It holds what was typed there.' },
    },
    types('Additional Amount', 'voluntary', '5,000.15', isPlain),
    types('Additional Amount', 'voluntary', '1.005', isPlain),
    types('Fund Savings', 'savings', '0.10', (facts) => facts.marchPaid || openMonth(facts).voluntary === '5,000.15'),
    {
      name: 'Attach a picture',
      event: (facts) => ({ type: 'proof.choose', file: proofFile(pictureFor(facts)) }),
      when: editing,
      worthTrying: (facts) => !openMonth(facts).proof || facts.refusedProof !== undefined,
      outcome: (facts) => ({
        months: withOpenMonth(facts, { proof: pictureFor(facts) }),
        refusedProof: undefined,
        result: 'Its preview is shown. Nothing is sent yet.',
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
      when: (facts) => editing(facts) && openMonth(facts).proof !== null && facts.months.some(({ proof }) => !proof),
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
        return current < 0
          ? { state: 'reviewing', refusedProof: undefined, result: `The review shows ${totalOf(facts).text}.` }
          : { state: 'editing.correcting', current, result: `"${problems[current]?.join(' ')}" is shown on its tab.` };
      },
    },
    {
      name: 'Press Back to Edit',
      event: { type: 'back' },
      when: at('unavailable', 'reviewing', 'failed'),
      outcome: ({ state }) => (state === 'unavailable' ? loads : edits),
    },
    { name: 'Press Keep Editing', event: { type: 'back' }, when: at('discarding'), outcome: edits },
    { name: 'Press Confirm & Send', event: { type: 'confirm' }, when: at('reviewing'), outcome: starts },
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
      outcome: fails('Image failed to upload. Please try again.'),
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
      outcome: {
        state: 'sent',
        tells: [toast('success', SENT), WRITE.succeeded],
        result: `The dialog closes, with the toast "${SENT}"`,
      },
    },
    {
      name: 'The reply is lost',
      ...failure('send', SEND, OFFLINE),
      when: at('submitting.sending'),
      outcome: fails('An error occurred during submission.'),
    },
    {
      name: 'The server refuses a month',
      ...failure('send', SEND, refusal(409, 'March 2026 already has a contribution.')),
      when: at('submitting.sending'),
      outcome: fails('March 2026 already has a contribution.', RELOAD),
    },
    {
      name: 'The server no longer has a proof',
      ...failure('send', SEND, refusal(422, 'Upload the proof again.', '0.evidenceOfPaymentImageUrl')),
      when: at('submitting.sending'),
      outcome: { ...fails('Upload the proof again.'), uploaded: [] },
    },
    {
      name: 'Close the dialog',
      event: { type: 'close' },
      when: at('loading', 'unavailable', 'noMandate', 'editing', 'reviewing', 'failed', 'discarding'),
      outcome({ state, months }) {
        if (state === 'discarding') return edits;
        const isTyped = months.length > 1 || months.some((month) => month.proof || month.voluntary || month.savings);
        return isTyped
          ? { state: 'discarding', refusedProof: undefined, result: 'It asks before it drops what was typed.' }
          : { state: 'closed', refusedProof: undefined, result: 'The dialog closes.' };
      },
    },
    {
      name: 'Press Discard',
      event: { type: 'discard' },
      when: at('discarding'),
      outcome: { state: 'closed', result: 'The dialog closes, and nothing is sent.' },
    },
  ],
  // Amounts and proofs do not bear on each other, so each is varied while the other is left alone.
  situation(facts) {
    const { state, months, current, marchPaid, uploaded, refusedProof, progress } = facts;
    const proofs = months.map(({ proof }) => proof && months.findIndex((each) => each.proof === proof));
    const typed = months.map(({ voluntary, savings }) => voluntary + savings).join('');
    if (marchPaid || typed) return [marchPaid, typed, proofs.includes(null), uploaded.length > 0];
    if (refusedProof) return ['refused', months.length, proofs.includes(null)];
    return [proofs, uploaded.length, editing(facts) && current, state.includes('uploading') && progress];
  },
  check(snapshot, facts) {
    const { drafts, terms, current, refusedProof, uploaded, progress, failure: shown } = snapshot.context;
    assert.deepEqual(
      drafts.map(({ proof, ...typed }: { proof: File | null }) => ({ ...typed, proof: proof?.name ?? null })),
      facts.months.map(({ number, ...typed }) => ({ ...typed, date: isoDateOf(number) })),
    );
    assert.deepEqual([current, refusedProof], [facts.current, facts.refusedProof]);
    assert.deepEqual([...uploaded.values()], facts.uploaded.map(urlOf));
    if (at('editing', 'reviewing')(facts)) {
      const plan = planMonths(drafts, terms);
      assert.deepEqual(
        plan.map(({ problems }) => Object.values(problems)),
        problemsOf(facts),
      );
      assert.equal(totalsOf(plan).total, totalOf(facts).kobo);
    }
    if (at('submitting.uploading')(facts)) assert.equal(progress, facts.progress);
    if (at('unavailable', 'failed')(facts)) assert.equal(shown, facts.failure);
    assert.equal(snapshot.hasTag('writing'), at('submitting')(facts));
    assert.equal(snapshot.hasTag('slow'), facts.state.endsWith('slow'));
  },
};
