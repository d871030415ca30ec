import { describe, expect, test } from 'vitest';
import { BANK, profitOf } from '../../server/ledger/accounts';
import { post } from '../../server/ledger/post';
import { kobo } from '../../src/domain/money';
import { keyed, ok, refusalsOf, statusesOf } from '../support/server/client';
import { ACCOUNT, openOffice, pathsOf } from '../support/server/office';

const app = await openOffice();
const overSavings = (most: string) => `The requested amount exceeds your available savings balance of NGN ${most}.`;

test('a request reserves its amount, and a partial approval pays that part and frees the rest', async () => {
  const ada = await app.addHolder();
  const asked = await ok(ada.withdraw(60_000, { accountInfo: { ...ACCOUNT, accountNumber: '000 001 4579' } }));
  expect(asked).toMatchObject({
    withdrawalRequester: { membershipCode: ada.code },
    requestStatus: 'PENDING',
    approvedWithdrawalAmount: 0,
    source: 'SAVINGS',
    priority: 'MEDIUM',
    accountInfo: ACCOUNT,
  });
  expect(await ada.profile()).toMatchObject({
    savingsBalance: 100_000,
    reservedSavings: 60_000,
    availableSavings: 40_000,
  });
  expect(pathsOf(await app.refuses(422, overSavings('40,000'), () => ada.withdraw(40_000.01)))).toEqual([
    'requestAmount',
  ]);

  expect(await ok(app.approve('withdrawal', asked, 25_000.5))).toMatchObject({ approvedWithdrawalAmount: 25_000.5 });
  expect(await ada.profile()).toMatchObject({
    savingsBalance: 74_999.5,
    reservedSavings: 0,
    availableSavings: 74_999.5,
  });
  expect(await app.postings(asked)).toEqual([['savings', 'bank', 25_000_50]]);
});

test('Race: of twenty withdrawals at once, each for the whole balance, one is accepted', async () => {
  const ada = await app.addHolder();
  const together = (amount: number) => refusalsOf(Array.from({ length: 20 }, () => ada.withdraw(amount)));
  // Fills the pool, or the first would finish while the others were still connecting.
  await together(200_000);
  expect(await together(100_000)).toEqual(Array(19).fill(overSavings('0')));
  expect(await ada.profile()).toMatchObject({ reservedSavings: 100_000, availableSavings: 0 });
});

test('Lost reply and Reused key: sent again it is one withdrawal, and with another amount it is refused', async () => {
  const ada = await app.addHolder();
  const send = (requestAmount: number) =>
    ada.post('/withdrawals/request', { membershipCode: ada.code, requestAmount }, keyed('once'));
  const [first, second] = await Promise.all([ok(send(1000)), ok(send(1000))]);
  expect(second).toEqual(first);
  await app.refuses(409, /different details/, () => send(2000));
  expect((await ada.profile()).reservedSavings).toBe(1000);
});

describe('Same savings twice', () => {
  test('withdrawing first leaves nothing to borrow against', async () => {
    const ada = await app.addHolder();
    await ok(ada.withdraw(100_000));
    await app.refuses(422, /maximum loanable limit of NGN 0\./, () => ada.borrow(100_000));
  });

  test('a loan paid first leaves nothing to withdraw', async () => {
    const ada = await app.addHolder();
    await ada.loanOf(100_000);
    await app.refuses(422, overSavings('0'), () => ada.withdraw(100_000));
  });

  test('with both waiting, the loan is refused before the withdrawal is paid, after it, and in a race with it', async () => {
    const ada = await app.addHolder();
    const [loan, withdrawal] = [await ok(ada.borrow(100_000)), await ok(ada.withdraw(100_000))];
    const refusesLoan = () =>
      app.refuses(422, 'The most that this member can borrow now is ₦0.00.', () => app.approve('loan', loan));
    await refusesLoan();
    expect(await statusesOf([app.approve('loan', loan), app.approve('withdrawal', withdrawal)])).toEqual([200, 422]);
    await refusesLoan();
    expect(await ada.profile()).toMatchObject({ savingsBalance: 0, outstandingLoanBalance: 0 });
  });

  test('a loan approved while a withdrawal waits counts against it', async () => {
    const [ada, obi, eze] = [await app.addHolder(), await app.addHolder(), await app.addHolder()];
    const withdrawal = await ok(ada.withdraw(50_000));
    await ada.loanOf(80_000, [obi, eze]);
    const refusal = await app.refuses(422, 'The most that this member can withdraw now is ₦20,000.00.', () =>
      app.approve('withdrawal', withdrawal, 20_000.01),
    );
    expect(pathsOf(refusal)).toEqual(['approvedAmount']);
    expect((await app.approve('withdrawal', withdrawal, 20_000)).status).toBe(200);
  });
});

test('with source PROFIT it draws on profit alone', async () => {
  const ada = await app.addHolder();
  const transfers = [{ debit: BANK, credit: profitOf(ada.memberId), amount: kobo(3100_00) }];
  await app.act((scope) => post(scope, [{ reference: 'SHARE', kind: 'manual', transfers }]));
  const asked = await ok(ada.withdraw(3000, { source: 'PROFIT' }));
  await app.refuses(422, /available profit of NGN 100\./, () => ada.withdraw(100.01, { source: 'PROFIT' }));
  await ok(app.approve('withdrawal', asked));
  expect(await ada.profile()).toMatchObject({ profitBalance: 100, availableProfit: 100, savingsBalance: 100_000 });
});

describe('with withdrawalNotMoreThanSavings off', () => {
  const allow = () => app.configure('withdrawalPolicy', { withdrawalNotMoreThanSavings: false });

  test('it goes on into investment, never past it, and a part comes from savings first', async () => {
    const ada = await app.addHolder();
    await allow();
    await app.refuses(422, /savings and investment of NGN 101,500\./, () => ada.withdraw(101_500.01));
    const asked = await ok(ada.withdraw(101_500));
    expect(await ada.profile()).toMatchObject({ availableSavings: 0, availableInvestment: 0, investmentBalance: 1500 });
    await ok(app.approve('withdrawal', asked, 100_400));
    expect(await ada.profile()).toMatchObject({
      savingsBalance: 0,
      investmentBalance: 1100,
      availableInvestment: 1100,
    });
  });

  test('a member who owes anything still stops at available savings', async () => {
    const ada = await app.addHolder();
    await allow();
    await ada.loanOf(1);
    await app.refuses(422, overSavings('99,999'), () => ada.withdraw(99_999.01));
  });
});
