import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import { planMonths, totalsOf, walletProblem } from '../../../src/domain/contributionPlan';
import { recallEntries, wizardDrafts } from '../../../src/machines/member/contributionDraft';
import { contributionWizard } from '../../../src/machines/member/contributionWizard';
import { ada, aMember, inPortal } from '../../support/samples';
import type { Model, Start } from '../../../tools/harness/model';
import { ASK, at } from '../harness/steps';
import {
  isoDateOf,
  LOAN,
  openingMonth,
  problemsOf,
  proofFile,
  totalOf,
  urlOf,
  walletProblemOf,
  WEDDING,
} from '../oracles/payment';
import { isUnsure } from '../steps/lostReply';
import { editingSteps } from '../steps/wizard/editing';
import { editing, edits, type Facts } from '../steps/wizard/facts';
import { loadingSteps, loads } from '../steps/wizard/loading';
import { sendingSteps } from '../steps/wizard/sending';
import { PURPOSES } from '../purposes/contributionWizard';

const PAST_REVIEW = ['reviewing', 'repricing', 'reviewingNewTotal', 'askingAboutRepeat', 'failed'];

function isUnsaved(facts: Facts): boolean {
  const { state, months, opening, established } = facts;
  const isTyped =
    months.length > opening.length ||
    months.some((month) => !isDeepStrictEqual(month, openingMonth(month.number, established)));
  return PAST_REVIEW.includes(state) || (editing(facts) && isTyped);
}

const opens = (name: string, opening: number[], months?: string[]): Start<Facts> => ({
  name,
  input: (world) => ({ env: world.env(inPortal(ada)), subject: { member: aMember(), months } }),
  outcome: {
    ...loads,
    opening,
    months: [],
    current: 0,
    marchPaid: false,
    raised: false,
    established: false,
    wallet: null,
    uploaded: [],
    progress: 0,
  },
});

export const TELLER = 'teller.png';

function reloads(name: string, step: Facts['left']): Start<Facts> {
  const fresh = opens(name, [3]);
  const month = { date: '2026-03-10', voluntary: '', savings: '', repayments: {}, proof: 0 };
  const entered = { wallet: null, current: 0, months: [month], left: { step, total: 20_000_00 } };
  return {
    name,
    input(world) {
      wizardDrafts.keep(fresh.input(world), { key: 'key-1', entered, files: [{ file: proofFile(TELLER) }] });
      return fresh.input(world);
    },
    outcome: { ...fresh.outcome, left: step, months: [{ ...openingMonth(3, false), proof: TELLER }] },
  };
}

/** A draft is kept from when the form is first shown until it is sent or discarded. */
function checkDraft(context, facts: Facts): void {
  const isKept = at('closed')(facts) ? facts.leftDraft : facts.months.length > 0 && facts.state !== 'sent';
  const { left, ...entries } = recallEntries(context) ?? {};
  if (!isKept) return assert.equal(left, undefined);
  const { drafts, wallet, current, uploaded, key } = context;
  const proofs = [...uploaded].filter(([file]) => drafts.some(({ proof }) => proof === file));
  assert.deepEqual(entries, { drafts, wallet, current, uploaded: new Map(proofs), key });
  if (!at('loading', 'unavailable', 'closed')(facts)) assert.equal(left.step, editing(facts) ? 'editing' : 'reviewing');
}

export const model: Model<Facts> = {
  machine: contributionWizard,
  who: 'a member',
  purposes: PURPOSES,
  starts: [
    opens('Press Make Contribution on 15 March 2026', [3]),
    opens('Press Pay 2 Months on the outstanding January and February', [1, 2], ['2026-01', '2026-02']),
    reloads('Attach a proof for March, and reload the page', 'editing'),
    reloads('Review March, and reload the page', 'reviewing'),
  ],
  steps: [
    ...loadingSteps,
    ...editingSteps,
    ...sendingSteps,
    {
      name: 'Press Back to Edit',
      event: { type: 'back' },
      when: at('unavailable', 'reviewing', 'reviewingNewTotal', 'askingAboutRepeat', 'failed'),
      outcome: ({ state }) => (state === 'unavailable' ? loads : edits),
    },
    {
      name: 'Close the dialog',
      event: { type: 'dismiss' },
      when: (facts) =>
        at('loading', 'unavailable', 'noMandate', 'mandatePending', 'editing')(facts) && !isUnsaved(facts),
      outcome: (facts) => ({
        state: 'closed',
        refusedProof: undefined,
        leftDraft: Boolean(facts.left) && !editing(facts),
        result: 'The dialog closes.',
      }),
    },
    {
      name: 'Close the dialog, and press Keep Editing',
      event: { type: 'dismiss' },
      when: isUnsaved,
      outcome: { tells: [ASK], result: 'It asks "Discard this contribution?", and then all is as it was.' },
    },
    {
      name: 'Close the dialog, and press Discard',
      event: { type: 'discard' },
      perform: ({ actor }) => ['dismiss', 'discard'].forEach((type) => actor.send({ type })),
      when: isUnsaved,
      outcome: {
        state: 'closed',
        refusedProof: undefined,
        tells: [ASK],
        result: 'The dialog closes, and nothing is sent.',
      },
    },
  ],
  // Amana's own server can always be asked.
  canTake: (step) => !step.includes('cannot be asked'),
  formerStates: { discarding: ['closed'] },
  forbidden: [{ type: 'source.choose', wallet: WEDDING }],
  harmless: {
    'submitting.uploading.slow: retry #1, retarget to submitting.uploading':
      'The proof has not arrived, so `choosing` would lead there too.',
  },
  // Amounts, proofs and wallets hardly bear on each other, so each is varied while the others are left alone.
  situation(facts) {
    const { state, months, current, marchPaid, uploaded, refusedProof, progress } = facts;
    if (facts.left) return facts.left;
    if (facts.raised) return 'raised';
    if (facts.opening.length > 1)
      return months.some(({ proof }) => !proof) && months.filter(({ proof }) => proof).length;
    if (facts.established) {
      const entered = months.map(({ repayment, proof }) => [repayment, proof !== null]);
      return [
        'established',
        facts.wallet,
        editing(facts) && current,
        at('editing', 'reviewing', 'submitting.sending.waiting')(facts) && entered,
      ];
    }
    const proofs = months.map(({ proof }) => proof && months.findIndex((each) => each.proof === proof));
    const typed = months.map(({ voluntary, savings }) => voluntary + savings).join('');
    if (marchPaid || typed) return [marchPaid, typed, proofs.includes(null), uploaded.length > 0];
    if (refusedProof) return ['refused', months.length, proofs.includes(null)];
    return [proofs, uploaded.length, editing(facts) && current, state.includes('uploading') && progress];
  },
  check(snapshot, facts) {
    const { drafts, wallet, current, refusedProof, uploaded, progress, failure: shown } = snapshot.context;
    assert.deepEqual(
      drafts.map(({ proof, ...typed }: { proof: File | null }) => ({ ...typed, proof: proof?.name ?? null })),
      facts.months.map((month) => ({
        date: isoDateOf(month),
        voluntary: month.voluntary,
        savings: month.savings,
        repayments: month.repayment ? { [LOAN]: month.repayment } : {},
        proof: month.proof,
      })),
    );
    assert.deepEqual([wallet, current, refusedProof], [facts.wallet, facts.current, facts.refusedProof]);
    assert.deepEqual([...uploaded.values()], facts.uploaded.map(urlOf));
    if (at('editing', 'reviewing', 'reviewingNewTotal')(facts)) {
      const plan = planMonths(snapshot.context);
      assert.deepEqual(
        plan.map(({ problems, repayments }) => [
          ...Object.values(problems),
          ...repayments.flatMap(({ problem }) => problem ?? []),
        ]),
        problemsOf(facts),
      );
      assert.equal(walletProblem(snapshot.context), walletProblemOf(facts));
      assert.equal(totalsOf(plan).total, totalOf(facts).kobo);
    }
    if (at('submitting.uploading')(facts)) assert.equal(progress, facts.progress);
    if (at('unavailable', 'reviewingNewTotal', 'askingAboutRepeat', 'failed')(facts))
      assert.equal(shown, facts.failure);
    assert.equal(snapshot.can({ type: 'discard' }), isUnsaved(facts));
    assert.equal(snapshot.hasTag('writing'), at('submitting')(facts));
    assert.equal(snapshot.hasTag('unsure'), isUnsure(facts));
    checkDraft(snapshot.context, facts);
    assert.equal(snapshot.hasTag('slow'), facts.state.endsWith('slow'));
  },
};
