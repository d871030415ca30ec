// What an officer confirmed is what is recorded, where it can change between the screen and the server.
import { expect, test } from 'vitest';
import { ok } from '../support/server/client';
import { importsOf, runningLoan } from '../support/server/imports';
import { startTreasury } from '../support/server/treasury';

test('a mandate that was edited since the officer saw it is not approved', async () => {
  const app = await startTreasury();
  const ada = await app.addMember();
  const { id, amount, startDate } = await ok(ada.setMandate(5000, '01-06-2027'));
  const approve = (expected: object) => app.admin.post(`/mandates/${id}/approve`, { expected });
  await ok(ada.put(`/mandates/${id}`, { startDate: '01-06-2020' }));
  await app.refuses(409, 'This mandate has been changed to ₦5,000.00 a month from Jun 1, 2020. Look at it again.', () =>
    approve({ amount, startDate }),
  );
  await ok(ada.put(`/mandates/${id}`, { amount: 50_000, startDate }));
  await app.refuses(409, /changed to ₦50,000\.00/, () => approve({ amount, startDate }));
  await ok(approve({ amount: 50_000, startDate }));
});

test("a batch's reversal shows what it would take now, and takes only the total that was confirmed", async () => {
  const app = await startTreasury();
  const { code: membershipCode } = await app.addSaver();
  const imports = importsOf(app);
  const rows = ['10-01-2027', '10-02-2027'].map((contributionDate) => ({ membershipCode, contributionDate }));
  const [first, second] = await ok(imports.send('contributions', rows));
  await ok(app.decide([first], 'APPROVED'));
  const { id, amount } = await ok(app.askToReverse(await imports.latest()));
  await ok(app.decide([second], 'APPROVED'));

  const approve = (expectedTotal: number) =>
    app.admin.post(`/corrections/${id}/status`, { status: 'APPROVED', expectedTotal });
  await app.refuses(409, 'COR1-000001 now comes to ₦20,000.00, not the ₦10,000.00 that you confirmed.', () =>
    approve(amount),
  );
  expect(await app.list('/corrections')).toMatchObject([{ amount: 20_000 }]);
  await ok(approve(20_000));
});

test('an uploaded number of installments is refused once it comes to another sum than its preview', async () => {
  const app = await startTreasury();
  const ada = await app.addMember();
  const imports = importsOf(app);
  await imports.bringIn('loans', [runningLoan(ada)]);
  await ok(app.secretary.post('/loanrepayments/submit', { membershipCode: ada.code, amount: 4000 }));
  const send = (expectedTotal: number) =>
    imports.send('repayments', [{ membershipCode: ada.code, numberOfRepayment: 1, expectedTotal }]);
  await app.refuses(409, /now comes to ₦6,000\.00, not the ₦10,000\.00/, () => send(10_000));
  await ok(send(6000));
});
