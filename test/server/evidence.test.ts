import { expect, test } from 'vitest';
import { ok } from '../support/server/client';
import { PDF } from '../support/server/files';
import { openOffice } from '../support/server/office';

const app = await openOffice();

const totals = (records: { evidenceTotal: number }[]) => records.map((record) => record.evidenceTotal);

test('evidenceTotal adds up the months, savings, repayments and deposits of one proof, unless declined', async () => {
  const ada = await app.addHolder();
  const loan = await ada.loanOf(50_000);
  const outStandingRepayments = [{ loanReferenceNumber: loan.loanReferenceNumber, amount: 2000.25 }];
  const items = [
    await ada.item('10-07-2027', { savingsAmount: 3000, outStandingRepayments }),
    await ada.item('10-08-2027'),
    await ada.item('10-09-2027', { evidenceOfPaymentImageUrl: await ok(ada.upload(PDF)) }),
  ];
  const records = await ok(ada.post('/contributions', items));
  expect(totals(records)).toEqual([25_000.25, 25_000.25, 25_000.25, 10_000]);
  const [july, extra, , september] = records;

  const deposit = await ok(ada.deposit(await ok(ada.openWallet()), 400));
  const repayment = await ok(ada.repay({ amount: 50 }));
  expect(repayment.evidenceTotal).toBe(25_450.25);
  expect(totals(await ok(app.approve('contribution', july)))).toEqual([25_450.25]);
  expect(totals(await ok(app.decline('contribution', extra)))).toEqual([22_450.25]);
  expect(totals(await ok(app.decline('repayment', repayment)))).toEqual([22_400.25]);
  await ok(app.decline('transaction', deposit));
  expect(totals(await ok(app.decline('contribution', september)))).toEqual([0]);

  const listed = async (path: string) => totals((await ok(app.admin.get(`${path}&search=${ada.code}`))).data);
  expect(await listed('/contributions/pagination?status=PENDING')).toEqual([22_000.25]);
  expect(await listed('/loanrepayments/pagination?status=PENDING')).toEqual([22_000.25]);
  expect(totals(await app.repayments(loan))).toEqual([22_000.25, 22_000.25]);
});

test('evidenceTotal is zero without a proof', async () => {
  const ada = await app.addHolder();
  const loan = await ada.loanOf(50_000);
  const outStandingRepayments = [{ loanReferenceNumber: loan.loanReferenceNumber, amount: 2000 }];
  const item = { membershipCode: ada.code, contributionDate: '10-07-2027', outStandingRepayments };
  expect(totals(await ok(app.secretary.post('/contributions', [item])))).toEqual([0]);
  expect(totals(await app.repayments(loan))).toEqual([0]);
});
