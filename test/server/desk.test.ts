import { expect, test } from 'vitest';
import { bankOf } from '../support/server/bank';
import { ok } from '../support/server/client';
import { importsOf, openingBalance } from '../support/server/imports';
import { startTreasury } from '../support/server/treasury';

const itemsOf = async (officer) => (await ok(officer.get('/desk'))).items;

test('the desk has what its officer may decide, by kind, the urgent and then the oldest first', async () => {
  const app = await startTreasury();
  const [ada, bayo] = [await app.addHolder(), await app.addHolder(100_000, { firstName: 'Bayo', lastName: 'Eze' })];
  await ok(app.superadmin.post('/users/roles', { userIds: [bayo.id], roleIds: ['admin'] }));
  await ada.loanOf(12_000);
  for (const ask of [
    () => ada.withdraw(1),
    () => bayo.withdraw(2, { priority: 'HIGH' }),
    () => app.admin.post('/withdrawals/request', { membershipCode: ada.code, requestAmount: 3 }),
    () =>
      ada.pay(['10-07-2027'], {
        savingsAmount: 4,
        outStandingRepayments: [{ loanReferenceNumber: 'LN1-000001', amount: 1000 }],
      }),
    () => app.askToEnter('expenses', 'bank', 5, '01-06-2027'),
  ]) {
    app.clock.advance(1000);
    await ok(ask());
  }
  const amountsOf = async (officer) => (await itemsOf(officer)).map(({ kind, amount }) => `${kind} ${amount}`);
  expect(await amountsOf(app.admin)).toEqual([
    'withdrawal 2',
    'withdrawal 1',
    'payment 11004',
    'correction 5',
    'payout 12000',
  ]);
  expect(await amountsOf(bayo)).toEqual([
    'withdrawal 1',
    'withdrawal 3',
    'payment 11004',
    'correction 5',
    'payout 12000',
  ]);
  expect(await amountsOf(app.secretary)).toEqual(['payment 11004']);
  expect(await amountsOf(await app.addOfficer('auditor'))).toEqual([]);

  const [lineId] = await bankOf(app).store(['2027-06-14', 'ADA OBI', 11_004]);
  const [{ payment }] = await itemsOf(app.secretary);
  expect(payment.parts.map(({ description }) => description)).toEqual([
    'Contribution for July 2027',
    'Extra savings',
    'Loan repayment',
  ]);
  expect(payment).toMatchObject({ proofs: [{ type: 'image/png' }], line: { id: lineId, suggestion: { sure: true } } });
  const approval = { references: payment.parts.map(({ reference }) => reference), status: 'APPROVED', lineId };
  await ok(app.secretary.post('/payments/status', approval));
  await app.refuses(409, /has already been approved/, () => app.admin.post('/payments/status', approval));
  expect(await amountsOf(app.secretary)).toEqual([]);
});

test("a new cooperative's checklist ticks itself", async () => {
  const app = await startTreasury();
  const done = async () => (await app.read('/desk/summary')).setup.flatMap(({ step, isDone }) => (isDone ? step : []));
  expect(await done()).toEqual(['secondOfficer']);
  await importsOf(app).bringIn('balances', [
    openingBalance(await app.addSaver(), { savings: 900, investment: 0, profit: 0 }),
  ]);
  expect(await done()).toEqual(['secondOfficer', 'register', 'mandates', 'balances']);
  await app.enter('bank', 'openingBalances', 900, '01-06-2027');
  expect((await done()).slice(4)).toEqual(['loans', 'openingAtZero']);
  expect((await ok(app.secretary.get('/desk/summary'))).setup).toEqual([]);
});
