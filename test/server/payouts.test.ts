import { expect, test } from 'vitest';
import { bankOf } from '../support/server/bank';
import { ok } from '../support/server/client';
import { controlOf, MULE } from '../support/server/dualControl';
import { importsOf, runningLoan } from '../support/server/imports';
import { ACCOUNT } from '../support/server/office';
import { takeSteps } from '../support/server/standing';
import { pagesOf, readsPdf, startTreasury } from '../support/server/treasury';
import { cellsOf } from '../support/server/workbook';

/** Ada has savings of ₦100,000, an investment of ₦1,500 and a bank account. */
async function start() {
  const app = controlOf(await startTreasury());
  const bank = bankOf(app);
  const ada = await app.addHolder();
  await ok(ada.put(`/members/${ada.memberId}`, { accountInfo: { ...ACCOUNT, accountType: 'SAVINGS' } }));
  return {
    app,
    ...bank,
    ada,
    withdraw: async (amount: number, more?: object): Promise<string> =>
      (await ok(app.approve('withdrawal', await ok(ada.withdraw(amount, more))))).withdrawalReferenceNumber,
    standing: async () => (await bank.payouts()).toReversed().map(({ status, amount }) => [status, amount]),
    fail: (reference: string) => app.admin.post(`/payouts/${reference}/failed`, { reason: 'Account dormant' }),
  };
}

test('each approved loan, withdrawal and wallet debit is due, but no loan that was moved in', async () => {
  const { app, ada, withdraw, payouts } = await start();
  const withdrawal = await withdraw(5000);
  const loan = await ok(app.approve('loan', await ok(ada.borrow(30_000)), 20_000));
  const debit = await ok(app.approve('transaction', await ok(ada.debit(await ada.walletWith(900), 400))));
  await ok(app.decline('withdrawal', await ok(ada.withdraw(1))));
  await importsOf(app).bringIn('loans', [runningLoan(await app.addSaver())]);
  await takeSteps(app.admin, await app.addMember(), 'requestClosure', 'confirmClosure');
  expect((await payouts('DUE')).map(({ reference, amount, bankCode }) => [reference, amount, bankCode])).toEqual([
    [withdrawal, 5000, '011'],
    [loan.loanReferenceNumber, 20_000, '011'],
    [debit.referenceNumber, 400, '011'],
  ]);
  expect(await app.read('/desk/summary')).toMatchObject({ payoutsDue: 25_400, cash: 102_400 });
});

test('a run is released by another officer, gives its files, and is paid by the statement', async () => {
  const { app, ada, withdraw, store, lines, match, standing, fail } = await start();
  const first = await withdraw(5000);
  const second = await withdraw(700.5, {
    accountInfo: { bankName: 'Village MFB', accountNumber: '0000000017', accountName: '=1+1' },
  });
  const run = await ok(app.admin.post('/payout-runs', { references: [first, second] }));
  const path = `/payout-runs/${run.id}`;
  await app.refuses(409, `${first} is already in run ${run.reference}.`, () =>
    app.superadmin.post('/payout-runs', { references: [first] }),
  );
  await app.refuses(403, /another officer must release it/, () => app.admin.post(`${path}/release`));
  await app.refuses(409, /has not been released/, () => app.admin.get(`${path}/file`));
  await app.refuses(409, /Cancel the run first/, () =>
    app.admin.put(`/payouts/${first}/account`, { accountInfo: MULE }),
  );
  await app.refuses(409, /changed since the preview/, () =>
    app.superadmin.post(`${path}/release`, { fingerprint: 'old' }),
  );
  const { cash, payouts, fingerprint } = await app.read(path);
  expect(cash).toBe(101_500);
  expect(payouts[1].flags).toEqual(
    expect.arrayContaining([
      expect.stringContaining('No code is known for Village MFB'),
      'This member has never been paid into this account.',
    ]),
  );
  await ok(app.superadmin.post(`${path}/release`, { fingerprint }));
  await app.refuses(409, /already been released/, () => app.superadmin.post(`${path}/release`));

  expect(JSON.stringify(await cellsOf(await app.admin.get(`${path}/file`)))).toContain(
    `5000,"011","First Bank","0000014579","Ada Obi","${first} Withdrawal"`,
  );
  if (readsPdf)
    expect(pagesOf(await app.admin.get(`${path}/schedule`))[0]).toMatch(/Total ₦5,700.50.*0000014579.*Signatories/);
  await store(['2027-06-15', `NIP TRF ${first} Withdrawal`, -5000]);
  const [{ id, suggestion }] = await lines();
  expect(suggestion).toMatchObject({ references: [first], sure: true });
  await app.refuses(403, /permission to mark/, () => match(id, [first], app.secretary));
  await ok(match(id, [first]));
  expect(await standing()).toEqual([
    ['PAID', 5000],
    ['SENT', 700.5],
  ]);
  const own = (await ok(ada.get(`/withdrawals/pagination/member/${ada.code}?sort=withdrawalReferenceNumber`))).data;
  expect(own.map(({ payout }) => [payout.status, payout.paidOn])).toEqual([
    ['PAID', '2027-06-15'],
    ['SENT', null],
  ]);

  const columns = Object.entries({ Sum: 'amount', Code: 'bankCode', No: 'accountNumber', Name: 'accountName' }).map(
    ([heading, field]) => ({ heading, field }),
  );
  await app.refuses(422, /needs the amount/, () =>
    app.admin.put('/payouts/layout', { format: 'csv', columns: columns.slice(1) }),
  );
  await ok(app.admin.put('/payouts/layout', { format: 'csv', columns }));
  expect(String((await app.admin.get(`${path}/file`)).bytes)).toBe("Sum,Code,No,Name\r\n700.50,,0000000017,'=1+1\r\n");

  await ok(fail(first));
  expect((await lines())[0].status).toBe('UNMATCHED');
  expect((await app.list('/payouts', 'status=DUE')).map(({ status, run: inRun }) => [status, inRun])).toEqual([
    ['FAILED', null],
  ]);
  expect(await app.bellOf(ada, ada.code)).toEqual(
    expect.arrayContaining([expect.stringContaining('has been paid'), expect.stringContaining('Account dormant')]),
  );
});

test('one debit pays a whole run, and a payout paid by hand leaves the run that it was in', async () => {
  const { app, withdraw, store, lines, match, standing } = await start();
  const references = [await withdraw(100), await withdraw(200), await withdraw(300)];
  const run = await ok(app.superadmin.post('/payout-runs', { references }));
  await ok(app.admin.post(`/payouts/${references[0]}/paid`, { bankReference: 'Cheque 12' }));
  await app.refuses(409, /already been paid/, () =>
    app.admin.post(`/payouts/${references[0]}/paid`, { bankReference: 'Again' }),
  );
  expect(await ok(app.admin.post(`/payout-runs/${run.id}/release`))).toMatchObject({ count: 2, total: 500 });
  const [id] = await store(['2027-06-15', 'BULK TRANSFER', -500]);
  expect((await lines())[0].suggestion).toMatchObject({ references: [run.reference], sure: true });
  await ok(match(id, [run.reference]));
  expect(await standing()).toEqual([100, 200, 300].map((amount) => ['PAID', amount]));
});

test('a reversal cancels one that is due, and one that has gone is set against the next', async () => {
  const { app, withdraw, release, store, match, standing, payouts, reconciled } = await start();
  await app.reverse({ reference: await withdraw(900) });
  const wrong = await withdraw(50_000);
  await release(wrong);
  const [debit, refund] = await store(['2027-06-15', 'A', -50_000], ['2027-06-15', 'B', 4000]);
  await ok(match(debit, [wrong]));
  await app.reverse({ reference: wrong });
  expect(await payouts('OVERPAID')).toMatchObject([{ reference: wrong, overpaid: 50_000 }]);
  await withdraw(40_000);
  await ok(match(refund, [wrong]));
  const next = await withdraw(10_000);
  expect(await standing()).toEqual([
    ['CANCELLED', 900],
    ['PAID', 50_000],
    ['PAID', 0],
    ['DUE', 4000],
  ]);
  // Her savings came before the statement began.
  expect((await reconciled()).items).toEqual([
    ['BEFORE_STATEMENTS', -101_500],
    ['NOT_IN_BANK', 4000],
  ]);
  await app.reverse({ reference: next });
  expect(await payouts('OVERPAID')).toMatchObject([{ overpaid: 6000 }]);
});

test('a replacement that was approved first is set off too, and is owed again if the first never arrived', async () => {
  const { app, withdraw, release, standing, fail } = await start();
  const wrong = await withdraw(5000);
  await release(wrong);
  await withdraw(3000);
  await app.reverse({ reference: wrong });
  expect(await standing()).toEqual([
    ['SENT', 5000],
    ['PAID', 0],
  ]);
  await ok(fail(wrong));
  expect(await standing()).toEqual([
    ['FAILED', 3000],
    ['PAID', 0],
  ]);
});

test("a correction of its account is any officer's change of account", async () => {
  const { app, ada, withdraw, payouts, release } = await start();
  const reference = await withdraw(5000);
  const correct = () => app.admin.put(`/payouts/${reference}/account`, { accountInfo: MULE });
  await app.turnOn();
  await app.seconded(correct);
  expect((await payouts())[0].accountInfo).toEqual(MULE);
  expect((await app.bellOf(ada, ada.code))[0]).toContain('to Zenith Bank ******6543');
  await release(reference);
  await app.refuses(409, /already been sent/, correct);
});

test('Close and Delete keeps the account until the payout is paid', async () => {
  const { app, ada, payouts, release, store, match } = await start();
  await takeSteps(app.admin, ada, 'requestClosure', 'confirmDeletion');
  const [{ reference, amount, accountInfo }] = await payouts('DUE');
  expect([amount, accountInfo]).toEqual([101_500, ACCOUNT]);
  await release(reference);
  await ok(match((await store(['2027-06-15', 'TRF TO ADA OBI 0000014579', -101_500]))[0], [reference]));
  expect(JSON.stringify(await app.snapshot())).not.toMatch(/0000014579|Ada Obi/i);
});
