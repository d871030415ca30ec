import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { amount as amountOnTheWire } from '../../src/contract/fields';
import {
  formatCompact,
  formatMoney,
  formatPlain,
  kobo,
  parseAmount,
  parseOptionalAmount,
  split,
  sum,
  toKobo,
  toNaira,
} from '../../src/domain/money';

const anyAmount = fc.integer({ min: 0, max: 100_000_000_000_00 }).map(kobo);

test('a sum is exact even where it passes 2^53 on the way', () => {
  const large = Array(1200).fill(9_999_999_999_999);
  expect(sum([...large, 7, ...large.map((each) => -each)].map(kobo))).toBe(7);
  expect(sum(large)).toBe(11_999_999_999_998_800);
});

describe('reading an amount', () => {
  test.each(['₦20,000', 'N20,000.00', 'NGN 20 000', 'ngn20\u00a0000', '20\u202f000', ' 20000. '])(
    'Amount text: %j is 20,000',
    (text) => expect(parseAmount(text)).toEqual({ amount: 2_000_000 }),
  );

  test('Amount text: 20.000 is flagged, and never read as 20 or as 20,000', () => {
    expect(parseAmount('20.000')).toEqual({ problem: 'cannot have more than two decimals' });
  });

  test.each([
    ['-5', /negative/],
    ['₦-5', /negative/],
    [formatMoney(kobo(-500)), /negative/],
    ['100,000,000,000.01', /100 billion/],
    ['9'.repeat(400), /100 billion/],
    ...['', '.', '₦', '20,00', '2,0000', '1e3', '0x10', '1.2.3', 'Infinity', '20k'].map(
      (text) => [text, /such as/] as const,
    ),
  ])('%#: refuses what is no amount', (text, problem) => {
    expect(parseAmount(text)).toEqual({ problem: expect.stringMatching(problem) });
  });

  test('Floating point: 5,000.15, 0.10 and 0.20 add up to 5,000.45', () => {
    const amounts = ['₦5,000.15', '0.10', '.2'].map((text) => parseAmount(text).amount!);
    expect(amounts).toEqual([500_015, 10, 20]);
    expect(toNaira(sum(amounts))).toBe(5000.45);
  });

  test('an optional amount is zero when blank, and otherwise as strict', () => {
    expect([parseOptionalAmount(' '), parseOptionalAmount('5')]).toEqual([{ amount: 0 }, { amount: 500 }]);
    expect(parseOptionalAmount('five').problem).toBeDefined();
  });

  test('every amount survives the screen and the wire', () => {
    fc.assert(
      fc.property(anyAmount, (amount) => {
        const sent = JSON.parse(JSON.stringify(toNaira(amount)));
        const shown = [formatMoney(amount), formatPlain(amount)].map((text) => parseAmount(text).amount);
        expect([...shown, toKobo(sent), amountOnTheWire.parse(sent)]).toEqual(Array(4).fill(amount));
      }),
      { numRuns: 1000 },
    );
  });
});

test.each([
  [0, '₦0.00', '0', '₦0.00'],
  [5000_50, '₦5,000.50', '5,000.50', '₦5,000.50'],
  [999_999_99, '₦999,999.99', '999,999.99', '₦999,999.99'],
  [1_234_567_00, '₦1,234,567.00', '1,234,567', '₦1.23M'],
  [-1_005_000_00, '-₦1,005,000.00', '-1,005,000', '-₦1.01M'],
  [999_999_999_00, '₦999,999,999.00', '999,999,999', '₦1.00B'],
])('%i kobo shows as %s, %s or %s', (amount, ...shown) => {
  expect([formatMoney, formatPlain, formatCompact].map((format) => format(kobo(amount)))).toEqual(shown);
});

describe('Splits', () => {
  test.each([
    [5000_01, [50, 50], [2500_01, 2500_00]],
    [5000_01, [33, 67], [1650_00, 3350_01]],
    [2, [1, 1, 1], [1, 1, 0]],
    [39_600_00, [120_000_00 * 365, 120_000_00 * 31], [36_500_00, 3100_00]],
  ])('%i kobo by %j is %j', (amount, weights, parts) => {
    expect(split(kobo(amount), weights.map(BigInt))).toEqual(parts);
  });

  test('never gain or lose a kobo, and each part is within one of its exact share', () => {
    const anyWeights = fc
      .array(fc.bigInt({ min: 0n, max: 2n ** 70n }), { minLength: 1 })
      .filter((weights) => weights.some((weight) => weight > 0n));
    fc.assert(
      fc.property(anyAmount, anyWeights, (amount, weights) => {
        const parts = split(amount, weights);
        const whole = weights.reduce((total, weight) => total + weight);
        expect(sum(parts)).toBe(amount);
        for (const [index, part] of parts.entries()) {
          const error = BigInt(part) * whole - BigInt(amount) * weights[index]!;
          expect(error < 0n ? -error : error).toBeLessThan(whole);
        }
      }),
    );
  });
});
