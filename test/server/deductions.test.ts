import { expect, test } from 'vitest';
import { startApp } from '../support/server/app';
import { formOf, ok } from '../support/server/client';
import { importsOf, openingBalance, runningLoan } from '../support/server/imports';
import { officeOf } from '../support/server/office';
import { cellsOf } from '../support/server/workbook';

test("a month's sheet lists what payroll should deduct, goes back in unchanged, and is then empty", async () => {
  const app = officeOf(await startApp());
  const { bringIn, send, sendUsable } = importsOf(app);
  const [saver, twoLoans, paid, noMandate] = [
    await app.addSaver(),
    await app.addSaver(),
    await app.addSaver(),
    await app.addMember(),
  ];
  const [paidUp, closed] = [await app.addSaver(), await app.addSaver()];
  await closed.become({ closed: 1 });
  await ok(app.admin.put(`/members/${saver.memberId}`, { staffNumber: 'ss/0042' }));
  await ok(app.admin.put(`/members/${(await app.addSaver()).memberId}`, { onPayroll: false }));
  await app.approvedMandate(saver, 20_000, '01-07-2027');
  const asOfDate = '30-06-2027';
  await bringIn('loans', [
    runningLoan(twoLoans, { asOfDate, outstandingBalance: 4000.15 }),
    runningLoan(twoLoans, { asOfDate, startDate: '01-01-2027' }),
    runningLoan(paid, { asOfDate }),
    runningLoan(noMandate, { asOfDate }),
  ]);
  await ok(paid.pay(['10-07-2027']));
  await ok(paidUp.pay(['10-07-2027']));
  await ok(send('repayments', [{ membershipCode: paid.code, amount: 2500 }]));

  const download = (month: string) => app.secretary.get(`/deductions?month=${month}`);
  const sheet = await download('2027-07');
  const tenth = '10 July 2027';
  expect(await cellsOf(sheet)).toEqual([
    ['Membership Code', 'Name', 'Contribution Date', 'Amount Deducted', 'Loan Repayment', 'Staff Number', 'Total'],
    [saver.code, 'Ada Obi', tenth, 20_000, 0, 'SS/0042', 20_000],
    [twoLoans.code, 'Ada Obi', tenth, 10_000, 14_000.15, null, 24_000.15],
    [paid.code, 'Ada Obi', tenth, 0, 7500, null, 7500],
    [noMandate.code, 'Ada Obi', tenth, 0, 10_000, null, 10_000],
    ['Total', null, null, 30_000, 31_500.15, null, 61_500.15],
  ]);
  const repaymentsIn = async (month: string) => (await cellsOf(await download(month))).at(-1)![4];
  // Nothing is due in a month that the balances cover, and arrears never raise a deduction above one installment.
  expect([await repaymentsIn('2027-06'), await repaymentsIn('2027-09')]).toEqual([0, 34_000.15]);

  const form = formOf(sheet.bytes, { name: 'deductions.xlsx' });
  form.append('type', 'contributions');
  const rows = await ok(app.secretary.post('/uploads/sheet', form));
  expect(rows.map((row) => row.problems ?? row.warnings ?? row.total)).toEqual([20_000, 24_000.15, 7500, 10_000]);
  await sendUsable('contributions', rows);
  expect((await cellsOf(await download('2027-07'))).slice(1)).toEqual([['Total', null, null, 0, 0, null, 0]]);
});

test('a month that an opening balance covers is not deducted', async () => {
  const app = officeOf(await startApp());
  await ok(importsOf(app).send('balances', [openingBalance(await app.addSaver())]));
  const totalOf = async (month: string) =>
    (await cellsOf(await app.admin.get(`/deductions?month=${month}`))).at(-1)![3];
  expect([await totalOf('2027-03'), await totalOf('2027-04')]).toEqual([0, 10_000]);
});

test('the sheet of the month in which a loan is moved in asks for its installment', async () => {
  const app = officeOf(await startApp());
  const ada = await app.addMember();
  await importsOf(app).bringIn('loans', [runningLoan(ada)]);
  const [, row] = await cellsOf(await app.secretary.get('/deductions?month=2027-06'));
  expect(row).toEqual([ada.code, 'Ada Obi', '10 June 2027', 0, 10_000, null, 10_000]);
});
