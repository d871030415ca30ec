import { expect, test } from 'vitest';
import { ok } from '../support/server/client';
import { openOffice, pathsOf } from '../support/server/office';

const app = await openOffice();

test('a month whose mandate has changed since the review is refused, with its new total', async () => {
  const ada = await app.addSaver();
  await app.approvedMandate(ada, 60_000, '01-07-2027');
  const pay = (expectedTotal?: number) => ada.pay(['10-07-2027'], { savingsAmount: 500.25, expectedTotal });

  expect(pathsOf(await pay(0))).toEqual(['0.expectedTotal']);
  const message = `July 2027 for ${ada.code} now comes to ₦60,500.25, not the ₦10,500.25 that you confirmed.`;
  await app.refuses(409, message, () => pay(10_500.25));
  expect(await ok(pay(60_500.25))).toMatchObject([{ amountContributed: 60_000 }, { amountContributed: 500.25 }]);
});

test('the total of a month includes its repayments, and one month that differs refuses them all', async () => {
  const ada = await app.addHolder();
  const { loanReferenceNumber } = await ada.loanOf(12_000);
  const outStandingRepayments = [{ loanReferenceNumber, amount: 1000 }];
  const july = await ada.item('10-07-2027', { outStandingRepayments, expectedTotal: 11_000 });
  const august = await ada.item('10-08-2027', { expectedTotal: 5000 });

  await app.refuses(409, /^August 2027 .* ₦10,000.00, not/, () => ada.post('/contributions', [july, august]));
  expect(await ok(ada.post('/contributions', [july]))).toHaveLength(1);
});

test('an installment that costs more than it did on screen is refused, with its new cost', async () => {
  const ada = await app.addHolder();
  await ada.loanOf(12_000);
  // While 400 of the first 1,000 is pending, one installment is shown as 600.
  await ok(app.decline('repayment', await ok(ada.repay({ amount: 400 }))));

  await app.refuses(409, 'This repayment now comes to ₦1,000.00, not the ₦600.00 that you confirmed.', () =>
    ada.repay({ numberOfRepayment: 1, expectedTotal: 600 }),
  );
  expect(await ok(ada.repay({ numberOfRepayment: 1, expectedTotal: 1000 }))).toMatchObject({ paymentAmount: 1000 });
});
