import fc from 'fast-check';
import { expect, test } from 'vitest';
import { expectSoundBooks, expectVerified } from '../support/server/books';
import { startCredit, type Credit } from '../support/server/credit';
import { total, type CreditModel } from '../support/server/creditModel';
import { startCreditRun, type Step } from '../support/server/creditRun';

// For a longer search: MONEY_SEED=7 MONEY_RUNS=100.
const seed = Number(process.env.MONEY_SEED ?? 1);
const numRuns = Number(process.env.MONEY_RUNS ?? 6);

const WEIGHTS = {
  borrow: 6,
  order: 4,
  buy: 3,
  returnStock: 2,
  writeDown: 2,
  repay: 3,
  payBack: 4,
  repayFromSavings: 3,
  reschedule: 2,
  topUp: 5,
  replaceGuarantor: 3,
  writeOff: 5,
  lapse: 1,
  recover: 6,
  leave: 2,
  die: 1,
  payLate: 1,
};

const anyStep = fc.noBias(
  fc.record({
    operation: fc.oneof(...Object.entries(WEIGHTS).map(([name, weight]) => ({ weight, arbitrary: fc.constant(name) }))),
    pick: fc.nat(59),
    size: fc.oneof(
      { weight: 7, arbitrary: fc.integer({ min: 1, max: 99 }) },
      { weight: 3, arbitrary: fc.constantFrom(100, 101, 101) },
    ),
    variant: fc.nat(9),
  }),
);

const scripted = (...steps: [string, number, number][]) =>
  steps.map(([operation, pick, variant]): Step => ({ operation, pick, size: 95, variant }));

/** Chance alone seldom gets this far, so a run starts with a debt to guarantors, a bad debt, or a leaver in debt. */
const OPENINGS = [
  scripted(['borrow', 0, 2], ['topUp', 0, 2], ['lapse', 0, 0], ['recover', 0, 0]),
  scripted(['borrow', 0, 8], ['lapse', 0, 0], ['recover', 0, 0]),
  scripted(['borrow', 0, 2], ['leave', 0, 0], ['die', 1, 0]),
];

const STATES: Record<string, (model: CreditModel) => boolean> = {
  'a debt to a guarantor': ({ state }) => state.loans.some(({ owedTo }) => total(owedTo) > 0),
  'a write-off partly paid': ({ state }) => state.loans.some((loan) => loan.writtenOffLeft < loan.writtenOff),
  'an emergency loan': ({ state }) => state.loans.some(({ kind }) => kind === 'emergency'),
  'a leaver in debt': (model) => model.state.people.some((_, at) => !model.isOpen(at) && model.owed(at) > 0),
  'a hold on the dead': (model) => model.state.people.some((_, at) => !model.isOpen(at) && model.held(at) > 0),
  'a further payout': ({ state }) =>
    state.people.some(({ standing, payouts }) => payouts.length > (standing === 'dead' ? 3 : 1)),
};

/** The model does not say which older entries can be reversed. Whatever is allowed must leave the books sound. */
async function reverseOlderEntries(app: Credit, steps: Step[], reached: Set<string>) {
  const entries = await app.list('/books/entries');
  for (const { pick } of steps) {
    const asked = await app.askToReverse(entries[pick % entries.length]);
    expect([201, 409, 422], asked.message).toContain(asked.status);
    if (asked.status !== 201) continue;
    expect(await app.rule(asked.data)).toMatchObject({ status: 200 });
    await expectVerified(app);
    reached.add('an older entry reversed');
  }
}

test(
  'random sequences of credit and leaving leave the books as the model has them, and a reversal puts them back',
  { timeout: numRuns * 90_000 },
  async () => {
    const reached = new Set<string>();
    let runs = 0;
    const sequences = fc.asyncProperty(fc.array(anyStep, { minLength: 70, maxLength: 70 }), async (steps) => {
      const app = await startCredit();
      const run = await startCreditRun(app);
      for (const step of OPENINGS[runs++ % OPENINGS.length]) expect(await run.take(step, false)).toBe('accepted');
      for (const step of steps) {
        const outcome = await run.take(step, step.pick % 2 === 0);
        reached.add(`${step.operation} ${outcome}`);
        if (outcome === 'reversed' && step.pick >= 20) expect(await run.take(step, false)).toBe('accepted');
        for (const [name, holds] of Object.entries(STATES)) if (holds(run.model)) reached.add(name);
      }
      await run.expectPayouts();
      await expectVerified(app);
      await reverseOlderEntries(app, steps.slice(0, 12), reached);
      await expectSoundBooks(app.db);
    });
    await fc.assert(sequences, { seed, numRuns, endOnFailure: true });

    const neverRefused = ['lapse', 'die', 'payLate'];
    const neverReversed = [...neverRefused, 'leave', 'reschedule', 'replaceGuarantor'];
    const outcomes = Object.keys(WEIGHTS).flatMap((name) => [
      `${name} accepted`,
      ...(neverRefused.includes(name) ? [] : [`${name} refused`]),
      ...(neverReversed.includes(name) ? [] : [`${name} reversed`]),
    ]);
    expect(
      [...Object.keys(STATES), ...outcomes, 'an older entry reversed'].filter((each) => !reached.has(each)),
    ).toEqual([]);
  },
);
