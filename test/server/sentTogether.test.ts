import { expect, test } from 'vitest';
import { ok } from '../support/server/client';
import { startTreasury } from '../support/server/treasury';

/** From a wallet, Ada pays July with extra savings and a repayment, and August. A second later she pays September. */
async function paid() {
  const app = await startTreasury();
  const ada = await app.addHolder();
  const { loanReferenceNumber } = await ada.loanOf(12_000);
  const { walletID: wallet } = await ada.walletWith(50_000);
  const more = { wallet, savingsAmount: 500.25, outStandingRepayments: [{ loanReferenceNumber, amount: 1000 }] };
  const items = [await ada.item('10-07-2027', more), await ada.item('10-08-2027', { wallet })];
  const [july, extra, august] = (await ok(ada.post('/contributions', items))).map((each) => each.referenceNumber);
  const [{ referenceNumber: repayment }] = await app.repayments({ loanReferenceNumber });
  app.clock.advance(1000);
  const [{ referenceNumber: september }] = await ok(ada.pay(['10-09-2027']));
  return {
    app,
    ada,
    loanReferenceNumber,
    july,
    extra,
    august,
    repayment,
    september,
    sentWith: (reference: string) => ok(ada.get(`/requests/${reference}/sent-with`)),
    takeBack: (reference: string, alongWith: string[]) =>
      ada.post(`/requests/${reference}/cancel-together`, { alongWith }),
  };
}

test('everything that was sent together is listed, and taken back at once', async () => {
  const { app, ada, loanReferenceNumber, july, extra, august, repayment, september, sentWith, takeBack } = await paid();
  expect(await sentWith(july)).toEqual([
    { reference: extra, description: 'Extra savings for July 2027', amount: 500.25 },
    { reference: august, description: 'Contribution for August 2027', amount: 10_000 },
    { reference: repayment, description: `Repayment of loan ${loanReferenceNumber}`, amount: 1000 },
  ]);
  expect((await sentWith(repayment)).map((each) => each.reference)).toEqual([july, extra, august]);
  expect(await sentWith(september)).toEqual([]);

  await ok(takeBack(july, [extra, august, repayment, extra]));
  expect(await app.list('/contributions', 'status=PENDING')).toMatchObject([{ referenceNumber: september }]);
  expect(await app.repayments({ loanReferenceNumber })).toMatchObject([
    { repaymentStatus: 'DECLINED', processingComment: 'Taken back by the member.' },
  ]);
  expect(await ada.wallets()).toMatchObject([{ availableBalance: 50_000 }]);
});

test('nothing is taken back if one of them is decided or was sent apart, and one can still go alone', async () => {
  const { app, ada, july, extra, august, repayment, september, sentWith, takeBack } = await paid();
  await ok(app.decide([{ referenceNumber: august }], 'APPROVED'));
  for (const stray of [august, september]) {
    await app.refuses(409, `${stray} has been decided, or was not sent with ${july}.`, () =>
      takeBack(july, [extra, stray]),
    );
  }
  await ok(ada.takeBack({ referenceNumber: extra }));
  expect(await sentWith(july)).toMatchObject([{ reference: repayment }]);
});

test("a member's own history shows a repayment once, on the payment that it was sent with", async () => {
  const { app, ada, loanReferenceNumber, july, repayment } = await paid();
  const repaying = async (caller, query = '') =>
    (await ok(caller.get(`/contributions/pagination/member/${ada.code}${query}`))).data
      .filter((record) => record.repayments)
      .map((record) => [record.referenceNumber, record.repayments]);
  expect(await repaying(ada)).toEqual([
    [july, [{ referenceNumber: repayment, loanReferenceNumber, paymentAmount: 1000, repaymentStatus: 'PENDING' }]],
  ]);
  // This page holds August alone.
  expect(await repaying(ada, '?per_page=1&page=2')).toEqual([]);
  expect(await repaying(app.secretary)).toEqual([]);
});
