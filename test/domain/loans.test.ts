import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { newConfiguration, REPAYMENT_OPTIONS } from '../../src/domain/configuration';
import { costOfNext, installmentsLeft, planInstallments } from '../../src/domain/installments';
import { guarantorsNeeded, limitProblem, mostLoanable } from '../../src/domain/loans';
import { mostWithdrawable } from '../../src/domain/withdrawals';

const plan = (amount, tenor, option = 'MONTHLY') => planInstallments({ amount, tenor, option }, '2027-01-31');

describe('installments', () => {
  test('Rounding and Month ends: 100,000 in three from 31-01-2027', () => {
    expect(plan(100_000_00, 3)).toEqual([
      { dueDate: '2027-02-28', amount: 33_333_33 },
      { dueDate: '2027-03-31', amount: 33_333_33 },
      { dueDate: '2027-04-30', amount: 33_333_34 },
    ]);
  });

  test.each([
    [12, 'MONTHLY', 12, '2028-01-31'],
    [12, 'QUARTERLY', 4, '2028-01-31'],
    [10, 'QUARTERLY', 4, '2028-01-31'],
    [13, 'BIANNUAL', 3, '2028-07-31'],
    [1, 'ANNUALLY', 1, '2028-01-31'],
    [13, 'MONTHLY', 13, '2028-02-29'],
  ])('%i months %s is %i, the last on %s', (tenor, option, count, last) => {
    const installments = plan(1000_00, tenor, option);
    expect([installments.length, installments.at(-1)!.dueDate]).toEqual([count, last]);
  });

  test.each([
    [0, 3, 100_000_00],
    [10_000_00, 1, 23_333_33],
    [10_000_00, 2, 56_666_66],
    [33_333_33, 1, 33_333_33],
    [66_666_66, 1, 33_333_34],
    [99_999_99, 1, 1],
  ])('with %i kobo of those three covered, the next %i cost %i', (covered, count, cost) => {
    expect(costOfNext(installmentsLeft(plan(100_000_00, 3), covered), count)).toBe(cost);
  });

  test('what is left is always what is owed, in whole kobo', () => {
    const anyAmount = fc.integer({ min: 1, max: 100_000_000_000_00 });
    const anyTerms = [fc.integer({ min: 1, max: 60 }), fc.constantFrom(...REPAYMENT_OPTIONS)] as const;
    const property = fc.property(anyAmount, anyAmount, ...anyTerms, (a, b, tenor, option) => {
      const left = installmentsLeft(plan(Math.max(a, b), tenor, option), Math.min(a, b));
      expect(left.every(({ amount }) => Number.isInteger(amount) && amount > 0)).toBe(true);
      expect(costOfNext(left, left.length)).toBe(Math.abs(a - b));
    });
    fc.assert(property, { seed: 1 });
  });
});

describe('the loan limit', () => {
  const policy = newConfiguration().loanPolicy;

  test.each([
    [100_000_00, 0, 200, 200_000_00],
    [100_000_00, 80_000_00, 200, 120_000_00],
    [100_000_00, 250_000_00, 200, 0],
    [101, 0, 150, 151],
    [100_00, 0, 33.3, 33_30],
    [9_999_999_999_999, 0, 199, 19_899_999_999_998],
  ])('of %i kobo free, with %i committed, at %d%% is %i', (freeSavings, committed, maxPercentSavingsLoanable, most) => {
    expect(mostLoanable({ freeSavings, committed }, { ...policy, maxPercentSavingsLoanable })).toBe(most);
  });

  test('and the guarantor threshold are passed only by going over them', () => {
    const borrower = { freeSavings: 100_000_00, committed: 30_000_00 };
    expect([70_000_00, 70_000_01].map((amount) => guarantorsNeeded(amount, borrower, policy))).toEqual([0, 2]);
    expect([170_000_00, 170_000_01].map((amount) => limitProblem(amount, borrower, policy))).toEqual([
      undefined,
      'The requested amount exceeds your maximum loanable limit of NGN 170,000.',
    ]);
  });
});

test.each([
  ['SAVINGS', true, 0, 100],
  ['SAVINGS', false, 0, 120],
  ['SAVINGS', false, 1, 100],
  ['PROFIT', false, 0, 3],
])(
  'a withdrawal from %s, kept to savings: %s, owing %i, is at most %i',
  (source, withdrawalNotMoreThanSavings, owed, most) => {
    const funds = { availableSavings: 100, availableInvestment: 20, availableProfit: 3, owed };
    expect(mostWithdrawable(source, funds, { withdrawalNotMoreThanSavings })).toBe(most);
  },
);
