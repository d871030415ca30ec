import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { openApp } from '../support/server/app';
import { expectSoundBooks, expectVerified } from '../support/server/books';
import type { Model } from '../support/server/moneyModel';
import { startRun, type Step } from '../support/server/moneyRun';
import { officeOf } from '../support/server/office';
import { treasuryOf } from '../support/server/treasury';

// For a longer search: MONEY_SEED=7 MONEY_RUNS=500.
const seed = Number(process.env.MONEY_SEED ?? 1);
const numRuns = Number(process.env.MONEY_RUNS ?? 8);

const WEIGHTS = {
  approve: 14,
  answer: 6,
  borrow: 3,
  repay: 4,
  contribute: 2,
  withdraw: 2,
  deposit: 1,
  debit: 1,
  decline: 1,
  takeBack: 1,
  reverse: 5,
  recover: 3,
  distribute: 3,
  reverseDistribution: 1,
  backDate: 2,
  reverseEarning: 2,
  lock: 1,
  unlock: 1,
  upload: 4,
  uploadAgain: 3,
};

const anyStep = fc.noBias(
  fc.record({
    operation: fc.oneof(...Object.entries(WEIGHTS).map(([name, weight]) => ({ weight, arbitrary: fc.constant(name) }))),
    pick: fc.nat(59),
    size: fc.oneof(
      { weight: 5, arbitrary: fc.integer({ min: 1, max: 99 }) },
      { weight: 4, arbitrary: fc.constantFrom(100, 100, 101) },
    ),
    variant: fc.nat(9),
  }),
) as fc.Arbitrary<Step>;

const GUARANTEED_LOAN: Step['operation'][] = ['borrow', 'answer', 'answer', 'approve'];
const DEFAULT: Step['operation'][] = [...Array(4).fill('distribute'), 'recover'];

const RELOCKING: Step['operation'][] = ['lock', 'backDate', 'unlock'];

/** Chance alone seldom gets this far, so each sequence starts with a guaranteed loan, and then a default or an unlock. */
const opening = ({ pick, size }: Step, defaults: boolean): Step[] =>
  [...GUARANTEED_LOAN, ...(defaults ? DEFAULT : RELOCKING)].map((operation) => ({
    operation,
    pick,
    size: operation === 'borrow' ? 55 + (size % 45) : 100,
    variant: 4,
  }));

const BOOKING: Step['operation'][] = [
  'approve',
  'reverse',
  'recover',
  'distribute',
  'reverseDistribution',
  'backDate',
  'reverseEarning',
  'lock',
  'unlock',
];

const approved = (model: Model) => model.requests.filter((each) => each.status === 'APPROVED');

const STATES: Record<string, (model: Model) => boolean> = {
  'a hold': (model) => model.people.some((person) => model.held(person) > 0),
  'a hold partly freed': ({ loans }) => loans.some((loan) => loan.repaid > 0 && loan.repaid < loan.uncovered),
  'a hold freed': ({ loans }) => loans.some((loan) => loan.uncovered > 0 && loan.repaid >= loan.uncovered),
  'a loan approved in part': ({ loans }) => loans.some((loan) => loan.granted > 0 && loan.granted < loan.amount),
  'a recovery from a guarantor': (model) =>
    approved(model).some(({ by, moves }) => moves!.some(([person, , amount]) => person !== by && amount < 0)),
  'a reversed recovery': (model) => model.requests.some((each) => each.isRecovery && each.status === 'DECLINED'),
  'a reversed repayment of a guaranteed loan': (model) =>
    model.requests.some((each) => each.moves && each.status === 'DECLINED' && each.loan?.uncovered),
  'a shared loss': (model) => model.distributions.some(({ moves }) => moves.some(([, , amount]) => amount < 0)),
  'a reversed upload': (model) => model.requests.some((each) => each.part && each.moves && each.status === 'DECLINED'),
  'a part uploaded again after its reversal': ({ requests }) =>
    requests.some(
      (old) =>
        old.part &&
        old.moves &&
        old.status === 'DECLINED' &&
        requests.some(
          (each) =>
            each.status !== 'DECLINED' &&
            each.kind === old.kind &&
            each.by === old.by &&
            each.month === old.month &&
            each.part === old.part,
        ),
    ),
  'a repayment beyond the debt': ({ requests }) =>
    requests.some(({ part, kind }) => part === 'repayment' && kind === 'extra'),
  'a month paid twice': ({ requests }) => requests.some(({ part, kind }) => part === 'month' && kind === 'extra'),
  'an excess that took a whole surplus': ({ distributions }) => distributions.some(({ shared }) => shared === 0),
  'a closed loan': ({ loans }) => loans.some((loan) => loan.status === 'CLOSED'),
  'a month paid from a wallet': (model) => approved(model).some((each) => each.fromWallet && each.kind === 'month'),
  'a repayment from a wallet': (model) => approved(model).some((each) => each.fromWallet && each.loan),
  'a withdrawal into investment': (model) => model.requests.some((each) => each.fromInvestment),
};

test(
  'random sequences of every money operation leave the books as the model has them',
  { timeout: numRuns * 90_000 },
  async () => {
    const reached = new Set<string>();
    let runs = 0;
    const sequences = fc.asyncProperty(
      fc.boolean(),
      fc.array(anyStep, { minLength: 140, maxLength: 140 }),
      async (goesOn, steps) => {
        // A cooperative of its own, since a distribution reaches every member and locks its month.
        const app = treasuryOf(officeOf(await openApp()));
        onTestFinished(() => app.close());
        const run = await startRun(app, goesOn);
        for (const step of [...opening(steps[0]!, runs++ % 3 === 0), ...steps]) {
          const accepted = await run.take(step);
          if (accepted === undefined) continue;
          await run.expectAgreement();
          if (accepted && BOOKING.includes(step.operation)) await run.expectClosingFigures();
          if (accepted && ['approve', 'reverse'].includes(step.operation) && step.size % 2 === 0)
            await run.bank.step(step.pick);
          reached.add(`${step.operation} ${accepted ? 'accepted' : 'refused'}`);
          for (const [name, holds] of Object.entries(STATES)) if (holds(run.model)) reached.add(name);
        }
        for (const name of run.bank.reached) reached.add(name);
        await expectSoundBooks(app.db);
        await expectVerified(app);
      },
    );
    // Every try makes new members over HTTP, so shrinking would take minutes. The seed replays a failure.
    await fc.assert(sequences, { seed, numRuns, endOnFailure: true });

    const outcomes = Object.keys(WEIGHTS).flatMap((name) => [`${name} accepted`, `${name} refused`]);
    const missed = [...Object.keys(STATES), ...outcomes, 'a match', 'a failed payout', 'a set-off'].filter(
      (each) => !reached.has(each),
    );
    // No rule about money refuses a deposit.
    expect(missed).toEqual(['deposit refused']);
  },
);
