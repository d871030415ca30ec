import { expect, test } from 'vitest';
import { ok } from '../support/server/client';
import { ACCOUNT, referenceOf } from '../support/server/office';
import { takeSteps } from '../support/server/standing';
import { startTreasury } from '../support/server/treasury';

test.each(['loan', 'withdrawal'] as const)('the dashboard and search give what was approved of a %s', async (kind) => {
  const app = await startTreasury();
  const ada = await app.addHolder();
  const request = await ok(kind === 'loan' ? ada.borrow(50_000) : ada.withdraw(50_000));
  const found = async () => (await app.read(`/search?search=${referenceOf(request)}`))[0].detail;
  expect(await found()).toContain('₦50,000.00, Pending');
  expect(await app.list('/requests')).toMatchObject([{ amount: 50_000, approvedAmount: null }]);

  await ok(app.approve(kind, request, 20_000.5));
  expect(await found()).toContain('₦20,000.50, Approved');
  expect(await app.list('/requests')).toMatchObject([{ amount: 50_000, approvedAmount: 20_000.5 }]);
});

test('a closure is in the history of each wallet that it emptied, so the history adds up to the balance', async () => {
  const app = await startTreasury();
  const [ada, obi, eze] = [await app.addHolder(100_000), await app.addHolder(), await app.addHolder()];
  await ok(ada.put(`/members/${ada.memberId}`, { accountInfo: ACCOUNT }));
  const [wallet, empty] = [await ada.walletWith(30_000.15), await ok(ada.openWallet())];
  // Savings and investment repay 101,500 of it, which leaves 18,500 for the wallet.
  await ada.loanOf(120_000, [obi, eze]);
  app.on('2027-06-20');
  await takeSteps(app.admin, ada, 'requestClosure', 'confirmClosure');

  const closure = {
    closure: true,
    entryType: 'DEBIT',
    paymentAmount: 30_000.15,
    transactionDate: '2027-06-20',
    transactionStatus: 'APPROVED',
    accountInfo: ACCOUNT,
    processingComment: 'The membership was closed. ₦18,500.00 repaid what was owed on loans. ₦11,500.15 was paid out.',
  };
  const deposit = { closure: false, entryType: 'CREDIT', paymentAmount: 30_000.15 };
  expect(await ada.history(wallet)).toMatchObject([closure, deposit]);
  expect(await ada.history(empty)).toEqual([]);

  await takeSteps(app.admin, ada, 'requestReopening', 'confirmReopening');
  app.on('2027-06-21');
  await ok(app.approve('transaction', await ok(ada.deposit(wallet, 5))));
  const page = (query: string) => app.read(`/wallets/${wallet.walletID}/transactions/pagination?${query}`);
  expect(await page('per_page=1&page=2')).toMatchObject({ total: 3, data: [closure] });
  expect(await page('search=cls')).toMatchObject({ total: 1, data: [closure] });
  expect(await page('status=PENDING')).toMatchObject({ total: 0 });
});
