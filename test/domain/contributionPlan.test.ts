import { describe, expect, test } from 'vitest';
import { hasProblem, planMonths, type Terms } from '../../src/domain/contributionPlan';
import type { Day, Month } from '../../src/domain/days';
import { kobo } from '../../src/domain/money';

const terms: Terms = {
  today: '2027-06-15' as Day,
  mandates: [{ status: 'APPROVED', amount: kobo(10_000_00), startDate: '2027-01-01' as Day, discontinuedDate: null }],
  paid: ['2027-06' as Month],
  needsProof: true,
  loans: [{ reference: 'LN-1', left: [{ amount: kobo(5000_00) }] }],
  wallets: [{ walletID: 'WLT-1', name: 'Hajj', available: kobo(50_000_00) }],
  schedules: [],
};

function repaying(typed: string) {
  const draft = { date: '2027-06-10', voluntary: '', savings: '', repayments: { 'LN-1': typed }, proof: null };
  return planMonths({ terms, drafts: [draft], wallet: 'WLT-1' });
}

describe('a month that is already paid', () => {
  test('takes a repayment with no savings, and costs only that', () => {
    const plan = repaying('2000');
    expect(plan).toMatchObject([{ extraOnly: true, mandated: 0, savings: 0, repaid: 2000_00, total: 2000_00 }]);
    expect(plan.some(hasProblem)).toBe(false);
  });

  test.each(['', '0'])('needs savings when the repayment is "%s"', (typed) => {
    expect(repaying(typed)).toMatchObject([{ problems: { savings: expect.stringContaining('Enter an amount') } }]);
  });
});
