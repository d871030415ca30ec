import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { needsSecondOfficer } from '../../src/domain/configuration';
import { unearnedMargin } from '../../src/domain/goods';
import { planInstallments } from '../../src/domain/installments';
import { isGoneIn, sharesProblem } from '../../src/domain/leaving';
import { revisePlan } from '../../src/domain/loanChanges';
import { capProblem } from '../../src/domain/loans';
import { payeeOf } from '../../src/domain/payouts';

const total = (installments) => installments.reduce((all, { amount }) => all + amount, 0);

describe('a revised plan, of ₦60,000 lent on 15 January over 12 months', () => {
  const plan = planInstallments({ amount: 60_000_00, tenor: 12, option: 'MONTHLY' }, '2027-01-15');
  const revised = (owed, more, tenor, today) => revisePlan(plan, { owed, more, tenor, option: 'MONTHLY' }, today);

  test('over 24 months is ₦2,500 a month', () => {
    const { each, installments } = revised(60_000_00, 0, 24, '2027-01-20');
    expect([each, installments.length, installments.at(-1)]).toEqual([
      2_500_00,
      24,
      { dueDate: '2029-01-20', amount: 2_500_00 },
    ]);
  });

  test('with ₦30,000 more over 12 months is ₦7,500 a month', () => {
    const { each, installments } = revised(60_000_00, 30_000_00, 12, '2027-01-20');
    expect([each, total(installments)]).toEqual([7_500_00, 90_000_00]);
  });

  test('leaves two overdue installments where they are, and spreads the other ₦50,000', () => {
    expect(revised(60_000_00, 0, 2, '2027-03-20').installments).toEqual([
      { dueDate: '2027-02-15', amount: 5_000_00 },
      { dueDate: '2027-03-15', amount: 5_000_00 },
      { dueDate: '2027-04-20', amount: 25_000_00 },
      { dueDate: '2027-05-20', amount: 25_000_00 },
    ]);
  });

  test('spreads only what is owed by a member who has paid ahead', () => {
    expect(revised(40_000_00, 0, 2, '2027-02-20').installments).toEqual([
      { dueDate: '2027-02-15', amount: 5_000_00 },
      { dueDate: '2027-02-20', amount: 15_000_00 },
      { dueDate: '2027-03-20', amount: 20_000_00 },
      { dueDate: '2027-04-20', amount: 20_000_00 },
    ]);
  });

  test('always adds up to all that was lent', () => {
    const [kobos, months] = [fc.integer({ min: 0, max: 60_000_00 }), fc.integer({ min: 1, max: 120 })];
    const days = fc.constantFrom('2027-01-15', '2027-06-15', '2027-06-16', '2028-06-01');
    fc.assert(
      fc.property(kobos, kobos, months, days, (owed, more, tenor, today) => {
        expect(total(revised(owed, more, tenor, today).installments)).toBe(60_000_00 + more);
      }),
    );
  });
});

describe('the margin', () => {
  test('of a ram that cost ₦150,000 and sold for ₦165,000 is earned by ₦2,500 of each ₦27,500', () => {
    const owed = [165_000_00, 137_500_00, 27_500_00, 0];
    expect(owed.map((each) => unearnedMargin(15_000_00, 165_000_00, each))).toEqual([
      15_000_00, 12_500_00, 2_500_00, 0,
    ]);
  });

  test('is not all earned while a kobo is owed', () => {
    expect(unearnedMargin(15_000_00, 165_000_00, 1)).toBe(1);
  });
});

test("a kind's cap counts what is already owed or asked for", () => {
  const kind = { name: 'Emergency', cap: 50_000_00 };
  expect(capProblem(30_000_00, kind, 20_000_00)).toBeUndefined();
  expect(capProblem(30_000_01, kind, 20_000_00)).toBe(
    'Emergency loans are capped at ₦50,000.00, and ₦20,000.00 of that is already owed or asked for.',
  );
});

test.each([
  [{ requireSecondOfficer: true }, 'APPROVED', true],
  [{ dualControl: true }, 'APPROVED', true],
  [{ requireSecondOfficer: true, dualControl: true }, 'DECLINED', false],
  [{}, 'APPROVED', false],
])('under %o, a change is %s by another officer: %s', (settings, verdict, isNeeded) => {
  expect(needsSecondOfficer(settings, 'change', verdict)).toBe(isNeeded);
});

test.each([
  [[33.33, 33.33, 33.34], undefined],
  [[0.07, 99.93], undefined],
  [[33.33, 33.33, 33.33], 'The shares make 99.99%, and must make 100%.'],
  [[110, -10], 'Each share must be a percentage above zero, with at most two decimals.'],
  [[50.005, 49.995], 'Each share must be a percentage above zero, with at most two decimals.'],
])('the shares %o of nominees', (shares, problem) => {
  expect(sharesProblem(shares)).toBe(problem);
});

test('a leaver is gone from the month of their last day on', () => {
  expect(['2027-05', '2027-06', '2027-07'].map((month) => isGoneIn('2027-06-30', month))).toEqual([false, true, true]);
  expect(isGoneIn(null, '2027-06')).toBe(false);
});

test('a payout names its member, a nominee with whose money it is, or a supplier', () => {
  const member = { firstName: 'Ada', lastName: 'Okafor', membershipCode: 'COOP0001' };
  const payouts = [
    { member, payee: null },
    { member, payee: 'Emeka Okafor' },
    { member: null, payee: 'Kara Livestock' },
  ];
  expect(payouts.map(payeeOf)).toEqual(['Ada Okafor (COOP0001)', 'Emeka Okafor, for COOP0001', 'Kara Livestock']);
});
