import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { READ_GUARANTOR_PAYMENTS } from '../../server/platform/db/migrations/019-credit';
import { ok } from '../support/server/client';
import { guaranteedLoanIn, startCredit } from '../support/server/credit';
import { controlOf } from '../support/server/dualControl';
import { DEFAULTERS } from '../support/server/treasury';
import { cellsOf } from '../support/server/workbook';

/** Savings of ₦100,000, and ₦60,000 owed at ₦5,000 a month from 15 July 2027. */
async function owing() {
  const app = await startCredit();
  const ada = await app.addHolder();
  return { app, ada, loan: await ada.loanOf(60_000) };
}

describe('repaying from savings', () => {
  test('closes the loan, shows in both histories, and can be reversed', async () => {
    const { app, ada, loan } = await owing();
    const asked = await ok(app.askChange(loan, 'REPAY_FROM_SAVINGS', { amount: 60_000 }, ada));
    expect(asked.preview).toMatchObject({
      before: { owed: 60_000, savings: 100_000 },
      after: { owed: 0, savings: 40_000, lastDueDate: null },
    });
    expect(await ada.profile()).toMatchObject({ savingsBalance: 100_000, freeSavings: 40_000 });
    await ok(app.ruleOnChange(asked));
    await app.refuses(409, /already been approved/, () => app.ruleOnChange(asked));
    expect(await app.loan(loan)).toMatchObject({ requestStatus: 'CLOSED', outstandingLoanBalance: 0, changeCount: 1 });
    expect(await ada.profile()).toMatchObject({ savingsBalance: 40_000, availableSavings: 40_000 });
    const [repayment] = await app.repayments(loan);
    expect(repayment).toMatchObject({ paymentAmount: 60_000, loanBalance: 0 });

    await app.refuses(422, `${repayment.referenceNumber} is part of ${asked.reference}. Reverse that instead.`, () =>
      app.askToReverse(repayment),
    );
    await app.reverse(asked);
    expect(await app.loan(loan)).toMatchObject({ requestStatus: 'APPROVED', outstandingLoanBalance: 60_000 });
    expect(await app.read(`/loans/${loan.loanReferenceNumber}/changes`)).toMatchObject([
      { status: 'DECLINED', endedAs: 'REVERSED' },
    ]);
    expect((await ada.profile()).savingsBalance).toBe(100_000);
  });

  test('cannot use what is held for others, or pay more than is left', async () => {
    const app = await startCredit();
    const { obi, eze } = await guaranteedLoanIn(app);
    const ngozi = await app.addHolder();
    const own = await obi.loanOf(90_000, [ngozi, eze]);
    await app.refuses(422, "Only ₦60,000.00 of the savings is free. ₦40,000.00 is held for other members' loans.", () =>
      app.askChange(own, 'REPAY_FROM_SAVINGS', { amount: 60_000.01 }),
    );
    await ok(obi.repay({ amount: 40_000 }));
    await app.refuses(422, /has ₦50,000.00 left to pay, counting/, () =>
      app.askChange(own, 'REPAY_FROM_SAVINGS', { amount: 50_000.01 }),
    );
  });

  test('frees no guarantor of what the savings already backed', async () => {
    const app = await startCredit();
    const { loan } = await guaranteedLoanIn(app);
    await ok(app.change(loan, 'REPAY_FROM_SAVINGS', { amount: 100_000 }));
    expect(await app.holds(loan)).toEqual([40_000, 40_000]);
    await ok(app.pay(loan, 20_000));
    expect(await app.holds(loan)).toEqual([30_000, 30_000]);
  });
});

describe('rescheduling', () => {
  test("spreads the same debt past the policy's tenor, and payroll's sheet follows", async () => {
    const { app, ada, loan } = await owing();
    await ok(app.change(loan, 'RESCHEDULE', { months: 24 }));
    const after = await app.loan(loan);
    expect(after).toMatchObject({ outstandingLoanBalance: 60_000, installmentAmount: 2500, tenorOfLoan: 24 });
    expect([after.installments.length, after.installments.at(-1).dueDate]).toEqual([24, '2029-06-15']);
    expect((await app.sheetFor('2027-07'))[ada.code]).toEqual([10_000, 2500]);
  });

  test('moves no past statement and no arrears', async () => {
    const { app, ada, loan } = await owing();
    await ok(app.pay(loan, 2000));
    app.on('2027-08-20');
    const past = () =>
      Promise.all([
        app.read(`/members/${ada.code}/statement?startDate=01-01-2027&endDate=19-08-2027`),
        app.list('/arrears'),
      ]);
    const before = await past();
    expect(before[1]).toMatchObject([{ overdueAmount: 8000, oldestDueDate: '2027-07-15' }]);
    const { preview } = await ok(app.change(loan, 'RESCHEDULE', { months: 20 }));
    expect(preview.after).toMatchObject({ owed: 58_000, overdue: 8000, installment: 2500, lastDueDate: '2029-04-20' });
    expect(await past()).toEqual(before);
  });

  test('spreads only what is owed where the member has paid ahead', async () => {
    const { app, ada, loan } = await owing();
    await ok(app.pay(loan, 24_000));
    await ok(app.change(loan, 'RESCHEDULE', { months: 18 }));
    expect(await app.loan(loan)).toMatchObject({ nextDueDate: '2027-07-15', nextDueAmount: 2000 });
    // Two are due by August, and a sheet asks for one of the new size.
    expect((await app.sheetFor('2027-08'))[ada.code]).toEqual([10_000, 2000]);
  });

  test('needs the consent of guarantors only where it runs longer', async () => {
    const app = await startCredit();
    const { ada, obi, eze, loan } = await guaranteedLoanIn(app);
    expect((await ok(app.change(loan, 'RESCHEDULE', { months: 10 }))).consents).toEqual([]);
    const longer = await ok(app.askChange(loan, 'RESCHEDULE', { months: 18 }, ada));
    await app.refuses(409, /already has a change that awaits a decision/, () =>
      app.askChange(loan, 'RESCHEDULE', { months: 2 }),
    );
    expect(await obi.guarantees()).toMatchObject([
      { change: { summary: 'Reschedule over 18 months', status: 'PENDING', hold: 40_000 } },
    ]);
    await ok(obi.answer(loan, 'ACCEPTED'));
    await ok(eze.answer(loan, 'REFUSED'));
    await app.refuses(403, /permission/, () => eze.answer(loan, 'ACCEPTED', ada));
    await app.refuses(422, `Every guarantor must accept first: ${eze.code} has refused.`, () =>
      app.ruleOnChange(longer),
    );
    const stale = { status: 'ACCEPTED', changeId: longer.id - 1 };
    await app.refuses(409, /no longer waiting/, () =>
      eze.post(`/loans/${loan.loanReferenceNumber}/guarantors/${eze.code}`, stale),
    );
    await ok(eze.answer(loan, 'ACCEPTED'));
    await ok(app.ruleOnChange(longer));
    expect((await app.loan(loan)).installmentAmount).toBe(10_000);
  });
});

describe('topping up', () => {
  test('makes one loan and one payout, and a reversal takes both back', async () => {
    const { app, ada, loan } = await owing();
    const change = await ok(app.change(loan, 'TOP_UP', { amount: 30_000, months: 12 }));
    expect(await ok(ada.get(`/loans/member/${ada.code}/outstanding`))).toMatchObject([
      { outstandingLoanBalance: 90_000, installmentAmount: 7500, approvedLoanAmount: 90_000 },
    ]);
    expect((await app.payoutsOf(ada)).at(-1)).toMatchObject({
      reference: change.reference,
      amount: 30_000,
      status: 'DUE',
    });
    await app.refuses(422, /has a change/, () => app.askToReverse(loan));

    const paid = await ok(app.pay(loan, 7500));
    await app.refuses(422, /has had repayments since/, () => app.askToReverse(change));
    await app.reverse(paid);
    await app.reverse(change);
    expect(await app.loan(loan)).toMatchObject({ outstandingLoanBalance: 60_000, installmentAmount: 5000 });
    expect((await app.payoutsOf(ada)).at(-1).status).toBe('CANCELLED');
  });

  test('checks the limit and the guarantors on the whole, and holds what is uncovered', async () => {
    const { app, loan } = await owing();
    const [obi, eze] = [await app.addHolder(), await app.addHolder()];
    const newGuarantors = [obi.code, eze.code];
    await app.refuses(422, /can borrow now is ₦140,000.00/, () =>
      app.askChange(loan, 'TOP_UP', { amount: 140_000.01, newGuarantors }),
    );
    await app.refuses(422, /More than ₦40,000.00 now needs 2 guarantors/, () =>
      app.askChange(loan, 'TOP_UP', { amount: 40_001 }),
    );
    await app.refuses(422, /at most 12 months/, () => app.askChange(loan, 'TOP_UP', { amount: 1, months: 13 }));
    const first = await ok(app.pay(loan, 10_000));
    await ok(app.change(loan, 'TOP_UP', { amount: 110_000, newGuarantors }));
    expect(await app.holds(loan)).toEqual([30_000, 30_000]);
    await ok(app.pay(loan, 20_000));
    await app.reverse(first);
    expect(await app.holds(loan)).toEqual([25_000, 25_000]);
    expect((await app.repayments(loan))[0].loanBalance).toBe(150_000);
  });

  test('is checked again at approval', async () => {
    const { app, ada, loan } = await owing();
    const asked = await ok(app.askChange(loan, 'TOP_UP', { amount: 40_000 }, ada));
    await ok(ada.withdraw(1));
    await app.refuses(422, /now needs 2 guarantors/, () => app.ruleOnChange(asked));
    expect((await app.list('/loan-changes'))[0].obstacle).toMatch(/now needs 2 guarantors/);
  });
});

test('a hold moves to the new guarantor once they accept, and the old one can then close', async () => {
  const app = await startCredit();
  const { ada, obi, loan } = await guaranteedLoanIn(app);
  const [poor, bola] = [await app.addHolder(30_000), await app.addHolder()];
  const replacing = ({ code }) => ({ guarantor: obi.code, newGuarantors: [code] });
  await app.refuses(422, /is the borrower/, () => app.askChange(loan, 'REPLACE_GUARANTOR', replacing(ada)));
  expect((await app.change(loan, 'REPLACE_GUARANTOR', replacing(poor))).message).toMatch(/cover a hold of ₦40,000.00/);

  const asked = await ok(app.askChange(loan, 'REPLACE_GUARANTOR', replacing(bola), ada));
  await app.refuses(422, /has not answered/, () => app.ruleOnChange(asked));
  await ok(bola.answer(loan, 'ACCEPTED'));
  await ok(app.ruleOnChange(asked));
  expect([(await obi.profile()).heldForGuarantees, (await bola.profile()).heldForGuarantees]).toEqual([0, 40_000]);
  expect((await app.read(`/members/${obi.code}/closure`)).obstacles).toEqual([]);
});

test('whoever asks does not approve, though they may withdraw it, and the member can take one back', async () => {
  const { app, ada, loan } = await owing();
  const asked = await ok(app.askChange(loan, 'REPAY_FROM_SAVINGS', { amount: 1000 }));
  await app.refuses(403, /You entered .*another officer/, () => app.ruleOnChange(asked, 'APPROVED', app.superadmin));
  expect((await app.read('/desk')).items.filter(({ kind }) => kind === 'loanChange')).toMatchObject([
    { loanChange: { id: asked.id } },
  ]);
  await ok(app.ruleOnChange(asked, 'DECLINED', app.superadmin));
  const again = await ok(app.askChange(loan, 'REPAY_FROM_SAVINGS', { amount: 1000 }, ada));
  await ok(ada.post(`/requests/${again.reference}/cancel`));
  expect((await ada.profile()).freeSavings).toBe(100_000);
});

describe('a default', () => {
  test('what guarantors paid is owed to them, can be repaid at any time, and is at closure', async () => {
    const app = await startCredit();
    const { ada, obi, eze, loan } = await guaranteedLoanIn(app);
    app.on('2028-07-01');
    await ok(app.recover(loan));
    // 180,000 less savings of 100,000 and an investment of 1,500, in halves.
    expect((await app.loan(loan)).owedToGuarantors).toMatchObject([{ amount: 39_250 }, { amount: 39_250 }]);
    expect(await obi.guarantees()).toMatchObject([{ owedToYou: 39_250 }]);
    await app.refuses(422, /are owed ₦78,500.00/, () => ada.repay({ amount: 78_501 }));
    expect((await ok(app.pay(loan, 18_500))).afterwards).toEqual({
      toGuarantors: 18_500,
      toWrittenOff: 0,
      toSavings: 0,
    });
    expect((await obi.profile()).savingsBalance).toBe(70_000);
    const recovery = (await app.repayments(loan)).at(-1);
    await app.refuses(422, /has had back what/, () => app.askToReverse(recovery));

    await ada.walletWith(75_000);
    await ok(app.leave(ada, 'RESIGNED'));
    expect(await app.read(`/members/${ada.code}/closure`)).toMatchObject({ toGuarantors: 60_000, payout: 15_000 });
    await ok(app.closeAccount(ada));
    expect([(await obi.profile()).savingsBalance, (await eze.profile()).savingsBalance]).toEqual([100_000, 100_000]);
    expect((await app.loan(loan)).owedToGuarantors).toBeUndefined();
  });

  /** A running loan of ₦250,000 from the old books, of which recovery takes ₦101,500 of Ada's and ₦30,000 of Obi's. */
  async function unrecoverable() {
    const app = await startCredit();
    const [ada, obi] = [await app.addHolder(), await app.addHolder(30_000)];
    const row = {
      membershipCode: ada.code,
      amount: 250_000,
      outstandingBalance: 250_000,
      installmentAmount: 125_000,
      startDate: '01-01-2027',
      guarantors: [obi.code],
    };
    const [loan] = await ok(app.superadmin.post('/loans/bulk', [row]));
    await ok(app.admin.post(`/batches/${loan.batchId}/status`, { status: 'APPROVED' }));
    app.on('2027-09-01');
    return { app, ada, obi, loan };
  }

  test('a write-off waits for recovery, is an expense, and is never shown as repaid', async () => {
    const { app, ada, loan } = await unrecoverable();
    await app.refuses(422, /the borrower has ₦101,500.00, and ₦30,000.00 is held/, () =>
      app.askChange(loan, 'WRITE_OFF'),
    );
    await ok(app.recover(loan));
    await app.refuses(403, /Only an officer/, () => app.askChange(loan, 'WRITE_OFF', {}, ada));
    const change = await ok(app.change(loan, 'WRITE_OFF'));
    expect(await app.loan(loan)).toMatchObject({
      requestStatus: 'CLOSED',
      outstandingLoanBalance: 0,
      writtenOff: 118_500,
    });
    expect((await app.trialBalance()).expenses).toBe(118_500);
    expect(await app.list('/arrears')).toEqual([]);
    const [recovery] = await app.repayments(loan);
    await app.refuses(422, /Reverse the write-off first/, () => app.askToReverse(recovery));

    await app.reverse(change);
    expect(await app.list('/arrears')).toMatchObject([{ overdueAmount: 118_500 }]);
    expect((await app.loan(loan)).writtenOff).toBeUndefined();
  });

  test('a write-off is of the whole debt, and waits for what lies in a wallet', async () => {
    const { app, ada, loan } = await unrecoverable();
    await app.reconfigure();
    await app.refuses(422, /switch on "Allow deduction from guarantors"/, () => app.askChange(loan, 'WRITE_OFF'));
    await app.reconfigure(DEFAULTERS);
    await ok(app.recover(loan));
    await app.refuses(422, 'A write-off is of all that is owed, which is ₦118,500.00.', () =>
      app.askChange(loan, 'WRITE_OFF', { amount: 10_000 }),
    );
    await ada.walletWith(500);
    await app.refuses(422, /wallets hold ₦500.00/, () => app.askChange(loan, 'WRITE_OFF'));
  });

  test('a written-off loan is named so in its due dates and the search, and its borrower cannot be erased', async () => {
    const { app, ada, loan } = await unrecoverable();
    await ok(app.recover(loan));
    await ok(app.change(loan, 'WRITE_OFF'));
    const unpaid = (await app.read(`/loans/${loan.loanReferenceNumber}/installments`)).filter(
      ({ writtenOff }) => writtenOff,
    );
    expect(unpaid.reduce((left, { amount, paid }) => left + amount - paid, 0)).toBe(118_500);
    expect(JSON.stringify(await app.read(`/search?search=${loan.loanReferenceNumber}`))).toContain('Written off');
    await ok(app.leave(ada, 'EXPELLED'));
    expect((await app.read(`/members/${ada.code}/closure`)).stillClaimed).toBe(148_500);
    await app.refuses(422, /₦148,500.00 would still be owed to guarantors/, () =>
      app.closeAccount(ada, { deleteAccount: true }),
    );
  });

  test('savings made since pay the guarantors and then the write-off, and payments are reversed last first', async () => {
    const { app, ada, obi, loan } = await unrecoverable();
    await ok(app.recover(loan));
    await ok(app.change(loan, 'WRITE_OFF'));
    const first = await ok(app.pay(loan, 20_000));
    await app.deduct(ada, '10-08-2027', 10_000, { savingsAmount: 195_000 });
    const change = await ok(app.change(loan, 'REPAY_FROM_SAVINGS'));
    expect(change.preview).toMatchObject({
      before: { owed: 128_500, savings: 200_000 },
      after: { owed: 0, savings: 71_500 },
    });
    expect([(await obi.profile()).savingsBalance, (await app.trialBalance()).income]).toEqual([30_000, -118_500]);
    await app.refuses(422, /has paid toward the write-off .* Reverse it first/, () => app.askToReverse(first));
    await app.reverse(change);
    expect(await app.loan(loan)).toMatchObject({ writtenOffLeft: 118_500, owedToGuarantors: [{ amount: 10_000 }] });
  });

  test('an upgrade finds what guarantors paid in earlier recoveries, but not in one that was reversed', async () => {
    const app = await startCredit();
    const { obi, eze, loan } = await guaranteedLoanIn(app);
    app.on('2028-02-16');
    await ok(app.recover(loan));
    await app.reverse((await app.repayments(loan))[0]);
    await ok(app.recover(loan));
    await app.db.deleteFrom('guarantorPayments').execute();
    await sql.raw(READ_GUARANTOR_PAYMENTS).execute(app.db);
    // Eight installments are 120,000, of which Ada's own balances pay 101,500.
    expect((await app.loan(loan)).owedToGuarantors).toMatchObject(
      [obi, eze].map(({ code }) => ({ membershipCode: code, amount: 9250 })),
    );
  });

  test('the loans report names a write-off, and counts a top-up', async () => {
    const { app, loan } = await unrecoverable();
    await ok(app.recover(loan));
    await ok(app.change(loan, 'WRITE_OFF'));
    await ok(app.change(await (await app.addHolder()).loanOf(60_000), 'TOP_UP', { amount: 30_000, months: 9 }));
    const [, ...rows] = await cellsOf(
      await app.admin.get('/reports/download?type=loans&startDate=01-01-2020&endDate=31-12-2028'),
    );
    expect([rows[0][6], rows[1].slice(5, 10)]).toEqual(['WRITTEN OFF', [9, 'APPROVED', 90_000, 90_000, 90_000]]);
  });

  test('money after a write-off goes to guarantors, then income, then savings, and until then nothing is lent', async () => {
    const { app, ada, obi, loan } = await unrecoverable();
    await ok(app.recover(loan));
    const change = await ok(app.change(loan, 'WRITE_OFF'));
    await app.deduct(ada, '10-08-2027', 10_000, { loanRepayment: 40_000 });
    expect((await app.repayments(loan)).find(({ paymentAmount }) => paymentAmount === 40_000).afterwards).toEqual({
      toGuarantors: 30_000,
      toWrittenOff: 10_000,
      toSavings: 0,
    });
    expect((await obi.profile()).savingsBalance).toBe(30_000);
    await app.refuses(422, /cannot borrow until the ₦108,500.00/, () => ada.borrow(1000));
    await app.refuses(422, /./, () => ada.withdraw(1000));
    await app.refuses(422, /Money has come in since/, () => app.askToReverse(change));

    expect((await ok(app.pay(loan, 110_000))).afterwards).toEqual({
      toGuarantors: 0,
      toWrittenOff: 108_500,
      toSavings: 1500,
    });
    expect(await app.read('/books/income-and-expenditure?startDate=01-01-2027&endDate=31-12-2027')).toMatchObject({
      income: [{ name: 'Recovered after a write-off', amount: 118_500 }],
      expenses: [{ name: 'Loans written off', amount: 118_500 }],
    });
    expect((await ada.borrow(1000)).status).toBe(201);
  });
});

test('savings that back one loan cannot free the guarantors of another', async () => {
  const app = await startCredit();
  const [ada, obi, eze] = [await app.addHolder(), await app.addHolder(), await app.addHolder()];
  const [first, second] = [await ada.loanOf(100_000), await ada.loanOf(100_000, [obi, eze])];
  await app.refuses(422, /savings that back another loan/, () =>
    app.askChange(second, 'REPAY_FROM_SAVINGS', { amount: 1 }),
  );
  await ok(app.change(first, 'REPAY_FROM_SAVINGS'));
  expect(await app.holds(second)).toEqual([50_000, 50_000]);
});

describe("a guarantor's consent", () => {
  async function askedToGuarantee() {
    const app = await startCredit();
    const [ada, obi, eze] = [await app.addHolder(), await app.addHolder(), await app.addHolder()];
    const loan = await ada.loanOf(60_000);
    const change = await ok(
      app.askChange(loan, 'TOP_UP', { amount: 50_000, newGuarantors: [obi.code, eze.code] }, ada),
    );
    return { app, ada, obi, eze, loan, change };
  }

  test('covers no larger hold than they were shown', async () => {
    const { app, ada, obi, eze, loan, change } = await askedToGuarantee();
    for (const each of [obi, eze]) await ok(each.answer(loan, 'ACCEPTED'));
    await ok(app.approve('withdrawal', await ok(ada.withdraw(40_000))));
    await app.refuses(422, /₦25,000.00 would now be held of COOP0002, which is more than they were asked/, () =>
      app.ruleOnChange(change),
    );
  });

  test('is told to them when an officer records it, and no officer overturns their refusal', async () => {
    const { app, obi, eze, loan } = await askedToGuarantee();
    await ok(app.consent(loan, eze));
    expect((await controlOf(app).bellOf(eze, eze.code))[0]).toMatch(/An officer recorded that you accept LCH1-000001/);
    await ok(obi.answer(loan, 'REFUSED'));
    await app.refuses(403, 'COOP0002 has refused, and only they can change that answer.', () => app.consent(loan, obi));
    await ok(obi.answer(loan, 'ACCEPTED'));
  });
});
