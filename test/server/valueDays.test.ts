import { describe, expect, test } from 'vitest';
import { ok } from '../support/server/client';
import { importsOf, openingBalance, problemsOf, runningLoan } from '../support/server/imports';
import { decisionOf, pathsOf } from '../support/server/office';
import { startTreasury } from '../support/server/treasury';

async function start() {
  const app = await startTreasury();
  const ada = await app.addSaver();
  return {
    app,
    ada,
    imports: importsOf(app),
    march: (amount: number, more = {}) => ({
      membershipCode: ada.code,
      contributionDate: '10-03-2027',
      amount,
      ...more,
    }),
    lock: (month: string) => ok(app.admin.post(`/books/months/${month}/lock`)),
    unlock: (month: string) => ok(app.superadmin.post(`/books/months/${month}/unlock`)),
    locked: async () => (await app.read('/books/months')).filter((each) => each.locked).map((each) => each.month),
    /** Each entry's booking day and value day, in the order of posting. */
    days: async () =>
      (await app.list('/books/entries')).toSorted((a, b) => a.id - b.id).map((each) => [each.bookedOn, each.valueDay]),
  };
}

describe('a reversal', () => {
  test("of March's batch on 2 April leaves March with only the replacement, and April with nothing", async () => {
    const { app, ada, imports, march } = await start();
    app.on('2027-03-28');
    await imports.bringIn('contributions', [march(692_500)]);
    app.on('2027-04-02');
    await app.reverse(await imports.latest());
    await imports.bringIn('contributions', [march(622_500)]);

    expect((await app.read('/reports/financial?startDate=01-03-2027&endDate=30-04-2027')).cashFlow).toEqual([
      { month: '2027-03', totalIn: 622_500, totalOut: 0 },
      { month: '2027-04', totalIn: 0, totalOut: 0 },
    ]);
    expect(await app.trialBalance('31-03-2027')).toEqual({ bank: 622_500, savings: -622_500 });
    const statement = (range: string) => app.read(`/members/${ada.code}/statement?${range}`);
    expect((await statement('startDate=01-03-2027&endDate=31-03-2027')).closingBalances.savings).toBe(622_500);
    expect((await statement('startDate=01-04-2027&endDate=30-04-2027')).lines).toEqual([]);
  });

  test('of a locked entry is always taken, on the first open day', async () => {
    const { app, lock, days } = await start();
    const entry = await app.enter('bank', 'income', 900, '10-03-2027');
    await lock('2027-04');
    await app.reverse(entry);
    expect(await days()).toEqual([
      ['2027-03-10', '2027-03-10'],
      ['2027-05-01', '2027-03-10'],
    ]);
    expect(await app.trialBalance('30-04-2027')).toEqual({ bank: 900, income: -900 });
    expect(await app.trialBalance('01-05-2027')).toEqual({});
  });

  test('is never booked before its entry, even once the months between are unlocked', async () => {
    const { app, imports, march, lock, unlock, days } = await start();
    await lock('2027-04');
    await imports.bringIn('contributions', [march(5000, { bookLate: true })]);
    await unlock('2027-03');
    await app.reverse(await imports.latest());
    expect(await days()).toEqual(Array(2).fill(['2027-05-01', '2027-03-10']));
  });
});

describe('a lock', () => {
  test('closes every earlier month too, so that a locked figure never moves', async () => {
    const { app, lock, locked } = await start();
    await app.enter('bank', 'income', 100, '01-02-2027');
    await lock('2027-04');
    expect(await locked()).toEqual(['2027-04', '2027-03', '2027-02']);
    await app.refuses(422, 'This entry would be booked in March 2027, which is locked.', () =>
      app.askToEnter('bank', 'income', 5, '31-03-2027'),
    );
    await app.enter('bank', 'income', 5, '01-05-2027');
    expect(await app.trialBalance('30-04-2027')).toEqual({ bank: 100, income: -100 });
    // A program that locks months in any order is not refused.
    await lock('2027-03');
  });

  test('is undone with every later one, and the earlier months stay locked', async () => {
    const { app, lock, unlock, locked } = await start();
    await app.enter('bank', 'income', 100, '01-02-2027');
    await lock('2027-05');
    await unlock('2027-04');
    expect(await locked()).toEqual(['2027-03', '2027-02']);
    await unlock('2027-02');
    expect(await locked()).toEqual([]);
    await app.enter('bank', 'income', 5, '01-01-2027');
  });

  test('stays while a distribution covers a later month', async () => {
    const { app, ada, imports } = await start();
    await imports.bringIn('balances', [openingBalance(ada, { investment: 100, asOfDate: '01-01-2027' })]);
    await app.enter('bank', 'income', 100, '01-04-2027');
    await ok(app.admin.post('/distributions', { startMonth: '2027-04', endMonth: '2027-05' }));
    await app.refuses(409, 'April 2027 is covered by distribution DST1-000001. Reverse that first.', () =>
      app.superadmin.post('/books/months/2027-02/unlock'),
    );
  });

  test('is preceded by a list of what is still pending in its months', async () => {
    const { app, ada, imports, march } = await start();
    const wrong = await app.enter('bank', 'income', 70, '01-02-2027');
    await ok(
      imports.send('contributions', [
        march(4000, { savingsAmount: 500 }),
        march(1, { contributionDate: '01-04-2027' }),
      ]),
    );
    await ok(app.askToEnter('expenses', 'bank', 25, '31-03-2027', 'Charges'));
    await ok(app.askToEnter('expenses', 'bank', 26, '01-04-2027'));
    await ok(app.askToReverse(wrong));
    await ok(app.askToReverse(await app.enter('bank', 'income', 71, '01-04-2027')));
    // A member's own payment counts from its approval, so no lock stands in its way.
    await ok(ada.pay(['10-01-2027']));

    const pending = [
      { id: 'BAT1-000001', summary: 'A batch of contributions, 2 records', amount: 4500 },
      { id: 'COR1-000002', summary: 'Debit Expenses, credit Bank: Charges', amount: 25 },
      { id: 'COR1-000004', summary: 'Reverse COR1-000001: A mistake', amount: 70 },
    ];
    expect(await app.read('/books/months/2027-03/pending')).toEqual(pending);
    expect((await app.read('/distributions/preview?endMonth=2027-03')).pending).toEqual(pending);
    expect(await app.read('/books/months/2027-01/pending')).toEqual([]);
  });
});

describe('something dated in locked time', () => {
  const LATE = ['2027-05-01', '2027-03-10'];
  const ROWS = {
    contributions: ({ code }) => [{ membershipCode: code, contributionDate: '10-03-2027' }, 'contributionDate'],
    balances: (member) => [openingBalance(member, { asOfDate: '10-03-2027' }), 'asOfDate'],
    loans: (member) => [runningLoan(member, { asOfDate: '10-03-2027' }), 'asOfDate'],
  };

  test.each(Object.keys(ROWS))(
    'in a sheet of %s is refused from the preview on, unless it is booked late',
    async (type) => {
      const { app, ada, imports, lock, days } = await start();
      const [row, column] = ROWS[type](ada);
      await lock('2027-04');
      const refusal = 'This row would be booked in March 2027, which is locked.';
      const checked = await imports.check(type, [row]);
      expect([problemsOf(checked), checked[0]!.locked]).toEqual([[[`${column}: ${refusal}`]], true]);
      expect(pathsOf(await app.refuses(422, refusal, () => imports.send(type, [row])))).toEqual(['0.bookLate']);

      const late = await ok(app.admin.post('/uploads/check', { type, rows: [{ ...checked[0], bookLate: true }] }));
      expect(late[0].warnings).toEqual([
        { column, message: 'March 2027 is locked, so this is booked late, on May 1, 2027.' },
      ]);
      expect(await ok(app.admin.post('/uploads/check', { type, rows: checked, bookLate: true }))).toEqual(late);
      await imports.sendUsable(type, late);
      await ok(imports.decide((await imports.latest()).id));
      expect(await days()).toEqual([LATE]);
    },
  );

  test.each(Object.keys(ROWS))('in a waiting batch of %s is approved only late', async (type) => {
    const { app, ada, imports, lock, days } = await start();
    await ok(imports.send(type, [ROWS[type](ada)[0]]));
    expect((await imports.latest()).lockedCount).toBe(0);
    await lock('2027-04');
    const { id, lockedCount } = await imports.latest();
    expect(lockedCount).toBe(1);
    await app.refuses(422, /would be booked in March 2027, which is locked/, () => imports.decide(id));
    await ok(app.admin.post(`/batches/${id}/status`, { status: 'APPROVED', bookLate: true }));
    expect(await days()).toEqual([LATE]);
  });

  test('is approved late from its ordinary list too', async () => {
    const { app, ada, imports, march, lock, days } = await start();
    const approveLate = async (kind, record) => {
      const [path, body] = decisionOf(kind, record, 'APPROVED');
      await app.refuses(422, /which is locked/, () => app.admin.post(path, body));
      await ok(
        app.admin.post(
          path,
          Array.isArray(body) ? [{ ...body[0], bookLate: true }] : { ...(body as object), bookLate: true },
        ),
      );
    };
    const [loan] = await imports.bringIn('loans', [runningLoan(ada, { asOfDate: '01-03-2027' })]);
    const [another] = await ok(imports.send('loans', [runningLoan(ada, { amount: 90_000, asOfDate: '10-03-2027' })]));
    const [contribution] = await ok(imports.send('contributions', [march(5000, { loanRepayment: 100 })]));
    await lock('2027-04');
    expect(
      [...(await app.list('/contributions')), ...(await app.repayments(loan))].map((each) => each.inLockedMonth),
    ).toEqual([true, true]);
    await approveLate('loan', another);
    await approveLate('contribution', contribution);
    await approveLate('repayment', (await app.repayments(loan))[0]);
    expect((await days()).slice(1)).toEqual([LATE, LATE, LATE]);
  });

  test('as a manual entry is booked late at the word of whoever asks or approves', async () => {
    const { app, lock, days } = await start();
    const waiting = await ok(app.askToEnter('bank', 'income', 5, '10-03-2027'));
    await lock('2027-04');
    const entry = { debit: 'bank', credit: 'income', amount: 6, date: '10-03-2027', reason: 'Fees', bookLate: true };
    const chosen = await ok(app.superadmin.post('/corrections/entries', entry));
    expect((await app.list('/corrections')).map((each) => each.inLockedMonth)).toEqual([false, true]);
    await ok(app.rule(chosen));
    await app.refuses(422, /which is locked/, () => app.rule(waiting));
    await ok(app.admin.post(`/corrections/${waiting.id}/status`, { status: 'APPROVED', bookLate: true }));
    expect(await days()).toEqual([LATE, LATE]);
  });

  test('as an investment or its result is booked late only on request', async () => {
    const { app, lock, days } = await start();
    await lock('2027-04');
    const rice = { name: 'Rice', profit: 5, principal: 100, date: '10-03-2027', expirationDate: '01-09-2027' };
    await app.refuses(422, /which is locked/, () => app.admin.post('/investments', rice));
    const { id } = await ok(app.admin.post('/investments', { ...rice, bookLate: true }));
    const result = { outcome: 'PROFIT', amount: 5, date: '10-03-2027' };
    await app.refuses(422, /which is locked/, () => app.admin.post(`/investments/${id}/result`, result));
    await ok(app.admin.post(`/investments/${id}/result`, { ...result, bookLate: true }));
    expect(await days()).toEqual([LATE, LATE]);
  });
});

test("an investment's result is never booked before the investment", async () => {
  const { app, lock, unlock, days } = await start();
  await lock('2027-04');
  const rice = {
    name: 'Rice',
    profit: 5,
    principal: 100,
    date: '10-03-2027',
    expirationDate: '01-09-2027',
    bookLate: true,
  };
  const { id } = await ok(app.admin.post('/investments', rice));
  await unlock('2027-03');
  await ok(app.admin.post(`/investments/${id}/result`, { outcome: 'PROFIT', amount: 5, date: '10-04-2027' }));
  expect((await days())[1]).toEqual(['2027-05-01', '2027-04-10']);
});

describe('a running loan', () => {
  test.each([
    [{}, '2027-06-15', ['2027-06-30', '2027-07-31', '2027-08-31']],
    [{ asOfDate: '31-03-2027' }, '2027-03-31', ['2027-04-30', '2027-05-31', '2027-06-30']],
    [{ asOfDate: '01-04-2027' }, '2027-04-01', ['2027-04-30', '2027-05-31', '2027-06-30']],
    [{ asOfDate: '02-04-2027' }, '2027-04-02', ['2027-05-31', '2027-06-30', '2027-07-31']],
    [{ asOfDate: '30-06-2027' }, '2027-06-15', ['2027-07-31', '2027-08-31', '2027-09-30']],
    [{ nextDueDate: '25-06-2027' }, '2027-06-15', ['2027-06-25', '2027-07-25', '2027-08-25']],
  ])('with %j is booked on %s, and falls due on %j', async (dates, bookedOn, dueDates) => {
    const { app, ada, imports } = await start();
    const [loan] = await imports.bringIn('loans', [runningLoan(ada, dates)]);
    expect(await imports.bookedOn(loan)).toBe(bookedOn);
    expect((await app.loan(loan)).installments.map(({ dueDate }) => dueDate)).toEqual(dueDates);
  });

  test.each([
    [{ asOfDate: '31-07-2026' }, 'The as-of date cannot be before the loan was made, on Aug 1, 2026.'],
    [{ nextDueDate: '31-07-2026' }, 'The next due date cannot be before the loan was made, on Aug 1, 2026.'],
    [{ asOfDate: '02-07-2027' }, "A running loan's balance cannot cover July 2027, which has not begun."],
  ])('with %j is refused', async (dates, message) => {
    const { app, ada, imports } = await start();
    await app.refuses(422, message, () => imports.send('loans', [runningLoan(ada, dates)]));
  });

  test('takes no repayment that is booked before it', async () => {
    const { ada, imports, march, lock, unlock, days } = await start();
    await lock('2027-04');
    await imports.bringIn('loans', [runningLoan(ada, { asOfDate: '31-03-2027', bookLate: true })]);
    await unlock('2027-03');
    await imports.bringIn('contributions', [march(0, { loanRepayment: 1000 })]);
    expect(await days()).toEqual(Array(2).fill(['2027-05-01', '2027-03-31']));
  });
});
