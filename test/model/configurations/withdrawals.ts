import { describe, expect, it } from 'vitest';
import { offersProfit, withdrawalForm } from '../../../src/machines/member/withdrawalForm';
import { ACCOUNT, aSaver } from '../../support/requests';
import { openFor } from '../harness/configuration';

describe('withdrawalForm', () => {
  const CALL = 'withdrawals.request';
  const start = (change = {}) => openFor(withdrawalForm, aSaver(change));
  const exceeds = (what: string) => `The requested amount exceeds your available ${what}.`;
  const beyondSavings = {
    cooperative: { configuration: { withdrawalPolicy: { withdrawalNotMoreThanSavings: false } } },
  };

  it.for([
    ['nothing', {}, { requestAmount: '0' }, 'Please enter a valid withdrawal amount.'],
    ['more than savings', {}, { requestAmount: '100,000.01' }, exceeds('savings balance of NGN 100,000')],
    [
      'what is reserved, held or owed',
      { availableSavings: 40_000.5 },
      { requestAmount: '40,001' },
      exceeds('savings balance of NGN 40,000.50'),
    ],
    [
      'more than savings, where the server gives no available savings',
      { availableSavings: undefined },
      { requestAmount: '100,001' },
      exceeds('savings balance of NGN 100,000'),
    ],
    [
      'more than profit',
      { availableProfit: 3100 },
      { requestAmount: '3,101', source: 'PROFIT' },
      exceeds('profit of NGN 3,100'),
    ],
    [
      'more than investment too',
      beyondSavings,
      { requestAmount: '130,000.01' },
      exceeds('savings and investment of NGN 130,000'),
    ],
    [
      'investment while a loan is owed',
      { ...beyondSavings, outstandingLoanBalance: 1, availableSavings: 99_999 },
      { requestAmount: '100,000' },
      exceeds('savings balance of NGN 99,999'),
    ],
  ] as const)('refuses %s', async ([, change, values, requestAmount]) => {
    expect((await start(change)).refuses(values)).toEqual({ requestAmount });
  });

  it('sends the whole of savings, with only the fields of the base API', async () => {
    const form = await start();
    form.submit({ requestAmount: '100,000', comment: ' Rent ' });
    expect(await form.outcomeOf(CALL)).toEqual({
      sent: [
        {
          membershipCode: 'COOP0001',
          requestAmount: 100_000,
          priority: 'MEDIUM',
          comment: 'Rent',
          accountInfo: ACCOUNT,
        },
      ],
      failure: 'An error occurred while submitting the request.',
      success: 'Withdrawal request submitted successfully for review!',
    });
  });

  it('offers profit where there is some and the server pays it out', async () => {
    expect(offersProfit((await start()).context())).toBe(false);
    const form = await start({ availableProfit: 3100 });
    expect(offersProfit(form.context())).toBe(true);
    form.submit({ requestAmount: '3,100', source: 'PROFIT' });
    expect(form.sent(CALL)).toMatchObject([[{ requestAmount: 3100, source: 'PROFIT' }, 'key-1']]);
    form.network.always('offers', (feature) => feature !== 'profit-withdrawals');
    expect(offersProfit(form.context())).toBe(false);
  });
});
