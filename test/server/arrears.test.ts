import { describe, expect, test } from 'vitest';
import { ok, statusesOf } from '../support/server/client';
import { importsOf, runningLoan } from '../support/server/imports';
import { DEFAULTERS, pagesOf, readsPdf, startTreasury } from '../support/server/treasury';

/** 180,000 lent on 15 June against savings of 100,000: 15,000 a month from 15 July, and 40,000 held of each guarantor. */
async function withLoan() {
  const app = await startTreasury();
  await app.reconfigure(DEFAULTERS);
  const ada = await app.addHolder(100_000, { firstName: 'Ṣọlá' });
  const [obi, eze] = [await app.addHolder(100_000, { roleNames: ['admin', 'member'] }), await app.addHolder()];
  const loan = await ada.loanOf(180_000, [obi, eze]);
  const repay = async (amount: number) => ok(app.approve('repayment', await ok(ada.repay({ amount }))));
  return { app, ada, obi, eze, loan, repay, path: `/loans/${loan.loanReferenceNumber}` };
}

const sourcesOf = ({ sources }) => sources.map(({ role, account, amount }) => [role, account, amount]);

test('a loan is overdue from the day after a due date, and ages by its oldest unpaid installment', async () => {
  const { app } = await withLoan();
  app.on('2027-07-15');
  expect(await app.list('/arrears')).toEqual([]);
  for (const [day, daysOverdue, age, overdueAmount] of [
    ['2027-07-16', 1, '1-30', 15_000],
    ['2027-08-14', 30, '1-30', 15_000],
    ['2027-08-15', 31, '31-60', 15_000],
    ['2027-09-13', 60, '31-60', 30_000],
    ['2027-09-14', 61, '61-90', 30_000],
    ['2027-10-13', 90, '61-90', 45_000],
    ['2027-10-14', 91, 'over-90', 45_000],
    ['2029-07-15', 731, 'over-90', 180_000],
  ] as const) {
    app.on(day);
    expect(await app.list('/arrears', `status=${age}`)).toMatchObject([
      { daysOverdue, age, overdueAmount, outstandingLoanBalance: 180_000 },
    ]);
  }
});

test('approved payments fill the installments in order, and the totals ignore the filters', async () => {
  const { app, ada, eze, repay, path } = await withLoan();
  await importsOf(app).bringIn('loans', [runningLoan(eze)]);
  app.on('2027-07-20');
  await repay(20_000.01);
  await ok(ada.repay({ amount: 5 }));
  app.on('2027-09-16');
  expect((await ok(ada.get(`${path}/installments`))).slice(0, 4)).toEqual([
    { id: 1, dueDate: '2027-07-15', amount: 15_000, paid: 15_000, paidOn: '2027-07-20', status: 'PAID' },
    { id: 2, dueDate: '2027-08-15', amount: 15_000, paid: 5000.01, paidOn: null, status: 'OVERDUE' },
    { id: 3, dueDate: '2027-09-15', amount: 15_000, paid: 0, paidOn: null, status: 'OVERDUE' },
    { id: 4, dueDate: '2027-10-15', amount: 15_000, paid: 0, paidOn: null, status: 'UPCOMING' },
  ]);
  expect(await app.read('/arrears/pagination?search=sola')).toMatchObject({
    data: [{ overdueAmount: 24_999.99, oldestDueDate: '2027-08-15' }],
    totals: { '1-30': 0, '31-60': 24_999.99, '61-90': 25_000, 'over-90': 0 },
  });
});

test.runIf(readsPdf)('a warning is a notice, a mail and a letter, and costs nothing', async () => {
  const { app, ada, path } = await withLoan();
  await app.refuses(422, /Nothing is overdue/, () => app.admin.post(`${path}/warning`));
  app.on('2027-08-20');
  await app.mail();
  const books = await app.trialBalance();
  const warned = await ok(app.admin.post(`${path}/warning`));
  expect([warned.warnedAt, await app.list('/arrears')]).toEqual(['2027-08-20T09:00:00.000Z', [warned]]);
  const FACTS = /₦30,000\.00 is overdue on your loan LN1-000001.* Jul 15, 2027, 36 days ago/;
  expect(await app.mail()).toMatchObject([{ subject: 'Your loan is overdue', body: expect.stringMatching(FACTS) }]);
  expect((await ok(ada.get(`/notifications/pagination?membershipCode=${ada.code}`))).data[0].body).toMatch(FACTS);
  const [letter] = pagesOf(await app.admin.get(`${path}/warning-letter`));
  for (const words of [FACTS, /Dear Ṣọlá,/, /2 Aug 15, 2027 ₦15,000\.00 ₦0\.00 ₦15,000\.00/])
    expect(letter).toMatch(words);
  expect(await app.trialBalance()).toEqual(books);
  expect((await app.list('/audit'))[0].description).toBe('Warned a borrower of arrears');
});

test('each setting that is off refuses what it governs', async () => {
  const { app, path } = await withLoan();
  await app.reconfigure();
  app.on('2027-08-20');
  await app.refuses(422, /switched off/, () => app.admin.post(`${path}/warning`));
  await app.refuses(422, /switched off/, () => app.admin.get(`${path}/warning-letter`));
  await app.refuses(422, (await app.read(`${path}/recovery`)).obstacle, () => app.admin.post(`${path}/recovery`));
});

describe('a recovery', () => {
  test("from the borrower alone leaves the guarantors' holds, and counts a pending repayment as paid", async () => {
    const { app, ada, loan, path } = await withLoan();
    app.on('2027-08-20');
    const stale = await app.read(`${path}/recovery`);
    await ok(ada.repay({ amount: 4000 }));
    await app.refuses(409, /changed since the preview/, () => app.admin.post(`${path}/recovery`, stale));
    const preview = await app.unchangedBy(() => app.read(`${path}/recovery`));
    expect(sourcesOf(preview)).toEqual([['BORROWER', 'savings', 26_000]]);
    expect(await statusesOf([1, 2].map(() => app.admin.post(`${path}/recovery`, preview)))).toEqual([200, 422]);
    expect(await ada.profile()).toMatchObject({ savingsBalance: 74_000, outstandingLoanBalance: 154_000 });
    expect(await app.holds(loan)).toEqual([40_000, 40_000]);
    expect((await app.list('/audit'))[0].description).toBe('Recovered overdue installments');
  });

  test('takes savings, profit and investment, then the guarantors, who are never held for more than is owed', async () => {
    const { app, ada, obi, eze, loan, path } = await withLoan();
    await app.enter('bank', 'income', 400, '31-05-2027');
    await ok(app.admin.post('/distributions', { startMonth: '2027-05', endMonth: '2027-05' }));
    app.on('2028-02-16');
    await app.refuses(403, /You borrowed or guarantee/, () => obi.post(`${path}/recovery`));
    const done = await ok(app.admin.post(`${path}/recovery`));
    // Eight installments are 120,000.
    expect(sourcesOf(done)).toEqual([
      ['BORROWER', 'savings', 100_000],
      ['BORROWER', 'profit', 100],
      ['BORROWER', 'investment', 1500],
      ['GUARANTOR', 'savings', 9200],
      ['GUARANTOR', 'savings', 9200],
    ]);
    expect(await app.holds(loan)).toEqual([30_000, 30_000]);
    expect((await ok(eze.get(`/notifications/pagination?membershipCode=${eze.code}`))).data[0].body).toContain(
      '₦9,200.00 was taken from your savings.',
    );
    const { lines } = await ok(eze.get(`/members/${eze.code}/statement?startDate=16-02-2028&endDate=16-02-2028`));
    expect(lines).toMatchObject([{ amount: -9200, balance: 90_800, hasReceipt: false }]);

    const asked = await ok(app.askToReverse(lines[0]));
    await app.refuses(403, /concerns your own membership/, () => app.rule(asked, 'APPROVED', obi));
    await ok(app.rule(asked));
    expect(await app.holds(loan)).toEqual([40_000, 40_000]);
    expect(await ada.profile()).toMatchObject({
      savingsBalance: 100_000,
      profitBalance: 100,
      outstandingLoanBalance: 180_000,
    });

    app.on('2028-07-01');
    await ok(app.admin.post(`${path}/recovery`));
    expect([(await app.loan(loan)).requestStatus, await app.holds(loan)]).toEqual(['CLOSED', [0, 0]]);
  });

  test('leaves what is reserved, and says what stays overdue', async () => {
    const app = await startTreasury();
    await app.reconfigure(DEFAULTERS);
    const ada = await app.addHolder();
    await ok(ada.withdraw(90_000));
    const [{ loanReferenceNumber }] = await importsOf(app).bringIn('loans', [runningLoan(ada)]);
    const recover = () => app.admin.post(`/loans/${loanReferenceNumber}/recovery`);
    app.on('2028-01-01');
    expect(await ok(recover())).toMatchObject({ overdueAmount: 25_000, total: 11_500, stillOverdue: 13_500 });
    await app.refuses(422, /no free balance/, recover);
  });
});
