import { describe, expect, test } from 'vitest';
import { ok, statusesOf } from '../support/server/client';
import { ACCOUNT, openOffice, pathsOf } from '../support/server/office';

const app = await openOffice();

test('Floating point: a deposit counts once approved, and 5,000.15, 0.10 and 0.20 make 5,000.45', async () => {
  const ada = await app.addHolder();
  const wallet = await ok(ada.openWallet({ purpose: 'Fare', expectedEndDate: '01-05-2028' }));
  expect(wallet).toMatchObject({
    name: 'Hajj',
    purpose: 'Fare',
    active: true,
    balance: 0,
    expectedEndDate: '2028-05-01',
  });
  const balances = [];
  for (const amount of [5000.15, 0.1, 0.2]) {
    const deposit = await ok(ada.deposit(wallet, amount));
    expect(deposit).toMatchObject({ entryType: 'CREDIT', paymentAmount: amount, imageUrl: ada.proof, paysFor: null });
    expect(await ada.wallets()).toMatchObject([{ balance: balances.at(-1) ?? 0, pendingTransactions: 1 }]);
    await ok(app.approve('transaction', deposit));
    balances.push((await ada.wallets())[0].balance);
  }
  expect(balances).toEqual([5000.15, 5000.25, 5000.45]);
  expect((await ada.profile()).savingsBalance).toBe(100_000);
});

test('a debit reserves at once, and is paid when approved', async () => {
  const ada = await app.addHolder();
  const wallet = await ada.walletWith(5000);
  const debit = await ok(ada.debit(wallet, 3000, { accountInfo: ACCOUNT }));
  expect(debit).toMatchObject({ entryType: 'DEBIT', accountInfo: ACCOUNT, performedBy: { firstName: 'Ada' } });
  expect(await ada.wallets()).toMatchObject([{ balance: 5000, availableBalance: 2000 }]);
  const refusal = await app.refuses(422, 'The wallet Hajj has ₦2,000.00 available, and this needs ₦2,000.01.', () =>
    ada.debit(wallet, 2000.01),
  );
  expect(pathsOf(refusal)).toEqual(['amount']);
  await ok(app.approve('transaction', debit));
  expect(await ada.wallets()).toMatchObject([{ balance: 2000, availableBalance: 2000, pendingTransactions: 0 }]);
  expect(await app.postings(debit)).toEqual([['wallet', 'bank', 3000_00]]);
});

test('Race: of debits and contributions at once, each for the whole wallet, one is accepted', async () => {
  const ada = await app.addHolder();
  const wallet = await ada.walletWith(10_000);
  const calls = [1, 2, 3, 4, 5].flatMap((month) => [
    ada.debit(wallet, 10_000),
    ada.pay([`10-0${month}-2028`], { wallet: wallet.walletID }),
  ]);
  expect(await statusesOf(calls)).toEqual([201, ...Array(9).fill(422)]);
});

test('a member deposits with proof, and an officer without', async () => {
  const ada = await app.addHolder();
  const deposit = { walletId: (await ok(ada.openWallet())).walletID.toLowerCase(), amount: 100 };
  const refusal = await app.refuses(422, 'Proof of payment is required for deposits.', () =>
    ada.post('/wallets/credit', deposit),
  );
  expect(pathsOf(refusal)).toEqual(['evidenceOfPaymentUrl']);
  const recorded = await ok(app.admin.post('/wallets/credit', deposit));
  expect(recorded).toMatchObject({ imageUrl: null, performedBy: { firstName: 'Hauwa', lastName: 'Sani' } });
});

test('an inactive wallet takes nothing, and a wallet cannot end before it starts', async () => {
  const ada = await app.addHolder();
  const wallet = await ok(ada.openWallet({ active: false, expectedEndDate: '15-06-2027' }));
  await app.refuses(422, 'The wallet Hajj is inactive.', () => ada.deposit(wallet, 1));
  await app.refuses(422, 'The wallet Hajj is inactive.', () => ada.pay(['10-07-2027'], { wallet: wallet.walletID }));
  const refusal = await app.refuses(422, /before the start date/, () =>
    ada.openWallet({ expectedEndDate: '14-06-2027' }),
  );
  expect(pathsOf(refusal)).toEqual(['expectedEndDate']);
});

test('the history has what is pending first, and then the newest', async () => {
  const ada = await app.addHolder();
  const wallet = await ada.walletWith(1);
  await ok(ada.deposit(wallet, 2));
  await ok(app.decline('transaction', await ok(ada.deposit(wallet, 3))));
  await ok(app.approve('transaction', await ok(ada.deposit(wallet, 4))));
  expect((await ada.history(wallet)).map((each) => each.paymentAmount)).toEqual([2, 4, 3, 1]);
});

describe('paying from a wallet', () => {
  test('covers every record of the item, needs no proof, and each record is settled on its own', async () => {
    const ada = await app.addHolder();
    const [wallet, loan] = [await ada.walletWith(20_000), await ada.loanOf(12_000)];
    const [month, extra] = await ok(
      ada.pay(['10-07-2027'], {
        wallet: ` ${wallet.walletID.toLowerCase()}`,
        evidenceOfPaymentImageUrl: null,
        savingsAmount: 3000,
        outStandingRepayments: [{ loanReferenceNumber: loan.loanReferenceNumber, amount: 1000 }],
      }),
    );
    const [repayment] = await app.repayments(loan);
    expect([month, extra, repayment]).toMatchObject(Array(3).fill({ wallet: wallet.walletID }));
    expect(await ada.wallets()).toMatchObject([{ balance: 20_000, availableBalance: 6000, pendingTransactions: 0 }]);
    await app.refuses(409, /pays for a contribution, and is decided with it/, () => app.approve('transaction', month));
    await app.refuses(409, /pays for a repayment/, () => app.decline('transaction', repayment));

    await ok(app.approve('contribution', month));
    await ok(app.approve('repayment', repayment));
    await ok(ada.takeBack(extra));
    expect(await ada.wallets()).toMatchObject([{ balance: 9000, availableBalance: 9000 }]);
    expect([...(await app.postings(month)), ...(await app.postings(repayment))]).toEqual([
      ['wallet', 'savings', 5000_00],
      ['wallet', 'investment', 5000_00],
      ['wallet', 'loan', 1000_00],
    ]);
    const debit = ({ referenceNumber }, paysFor: string, transactionStatus: string, paymentAmount: number) => ({
      entryType: 'DEBIT',
      referenceNumber,
      paysFor,
      transactionStatus,
      paymentAmount,
    });
    expect(await ada.history(wallet)).toMatchObject([
      debit(repayment, 'REPAYMENT', 'APPROVED', 1000),
      { ...debit(extra, 'CONTRIBUTION', 'DECLINED', 3000), processingComment: 'Taken back by the member.' },
      debit(month, 'CONTRIBUTION', 'APPROVED', 10_000),
      { entryType: 'CREDIT' },
    ]);
  });

  test("is refused whole when the months together cost more than it has, or it is another member's", async () => {
    const [ada, obi] = [await app.addHolder(), await app.addHolder()];
    const { walletID: wallet } = await ada.walletWith(19_999.99);
    const short = await app.refuses(422, /has ₦9,999.99 available/, () =>
      ada.pay(['10-07-2027', '10-08-2027'], { wallet }),
    );
    const foreign = await app.refuses(404, `Wallet ${wallet} was not found.`, () =>
      obi.pay(['10-07-2027'], { wallet }),
    );
    expect([pathsOf(short), pathsOf(foreign)]).toEqual([['1.wallet'], ['0.wallet']]);
  });
});
