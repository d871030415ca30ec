import { describe, expect, test } from 'vitest';
import { releasedDatabase, upgraded } from '../released/open';
import { ok } from '../support/server/client';
import { importsOf, problemsOf, runningLoan } from '../support/server/imports';
import { startTreasury } from '../support/server/treasury';

/** Ada has a mandate of ₦10,000, and owes ₦25,000 at ₦10,000 a month. */
async function start() {
  const app = await startTreasury();
  const ada = await app.addSaver();
  const imports = importsOf(app);
  const [loan] = await imports.bringIn('loans', [runningLoan(ada, { asOfDate: '01-01-2027' })]);
  const row = (month: number, cells: object) => ({
    membershipCode: ada.code,
    contributionDate: `10-0${month}-2027`,
    ...cells,
  });
  return {
    app,
    ada,
    loan,
    imports,
    row,
    /** Previews the rows, submits the usable ones and approves them. Returns the preview's warnings. */
    upload: async (...rows: object[]) => {
      const checked = await imports.check('contributions', rows);
      await imports.sendUsable('contributions', checked);
      await ok(imports.decide((await imports.latest()).id));
      return checked.flatMap(({ warnings = [] }) => warnings.map(({ message }) => message));
    },
    position: async () => {
      const { savingsBalance, outstandingLoanBalance, monthsContributed } = await ada.profile();
      return { saved: savingsBalance, owed: outstandingLoanBalance, months: monthsContributed };
    },
  };
}

const WHOLE = { amount: 10_000, savingsAmount: 500, loanRepayment: 10_000 };

describe('a sheet that comes again', () => {
  test('with an Amount Deducted corrected from 0 records only that amount', async () => {
    const { row, upload, position } = await start();
    await upload(row(3, { ...WHOLE, amount: 0 }));
    expect(await upload(row(3, WHOLE))).toEqual([
      "COOP0001 already has a repayment of ₦10,000.00 in batch BAT1-000002. This row's ₦10,000.00 for March 2027 is left out.",
      "COOP0001 already has extra savings of ₦500.00 in batch BAT1-000002. This row's ₦500.00 for March 2027 is left out.",
    ]);
    expect(await position()).toEqual({ saved: 10_500, owed: 15_000, months: 1 });
  });

  test('after one contribution was reversed records only that contribution, however much later', async () => {
    const { app, imports, row, position } = await start();
    const [contribution] = await imports.bringIn('contributions', [row(3, WHOLE)]);
    await app.reverse(contribution);
    app.on('2027-11-15');
    const sent = await imports.send('contributions', [
      row(3, { ...WHOLE, amount: 15_000, contributionDate: '28-03-2027' }),
    ]);
    expect(sent.message).toMatch(/already has a repayment of ₦10,000.00 .* is left out\./);
    await ok(imports.decide((await imports.latest()).id));
    expect(await position()).toEqual({ saved: 15_500, owed: 15_000, months: 1 });
  });

  test('records a repayment that is new or was reversed, beside a contribution that stands', async () => {
    const { app, loan, row, upload, position } = await start();
    await upload(row(3, { amount: 10_000 }));
    await upload(row(3, { amount: 10_000, loanRepayment: 9000 }));
    await app.reverse((await app.repayments(loan))[0]);
    await upload(row(3, { amount: 10_000, loanRepayment: 8000 }));
    expect(await position()).toEqual({ saved: 10_000, owed: 17_000, months: 1 });
  });

  test('records the piece of a repayment that was reversed, beside the piece that stands', async () => {
    const { app, loan, row, upload, position } = await start();
    const march = row(3, { amount: 10_000, loanRepayment: 29_000 });
    await upload(march);
    await app.reverse((await app.repayments(loan))[0]);
    expect((await upload(march)).at(-1)).toMatch(
      /of ₦4,000\.00 in batch BAT1-000002\. Only the other ₦25,000\.00 is recorded\.$/,
    );
    expect(await position()).toEqual({ saved: 14_000, owed: 0, months: 1 });
  });

  test('saves a first month wholly again, though later months have been paid since', async () => {
    const { app, ada, imports, row, upload } = await start();
    const [january] = await imports.bringIn(
      'contributions',
      [1, 2, 3, 4, 5].map((month) => row(month, {})),
    );
    await app.reverse(january);
    await upload(row(1, {}));
    expect(await ada.profile()).toMatchObject({ savingsBalance: 40_000, investmentBalance: 10_000 });
  });

  test('unchanged is refused, even when its repeats are confirmed', async () => {
    const { app, imports, row, upload } = await start();
    await upload(row(3, WHOLE));
    const refusal = 'March 2027 already has a contribution for COOP0001.';
    expect(problemsOf(await imports.check('contributions', [row(3, WHOLE)]))).toEqual([
      [`contributionDate: ${refusal}`],
    ]);
    await app.refuses(409, refusal, () => imports.send('contributions', [row(3, { ...WHOLE, confirmRepeat: true })]));
  });

  test('with another amount for a repayment is still the same repayment, until the officer confirms it', async () => {
    const { app, imports, row, upload, position } = await start();
    await upload(row(3, { amount: 0, loanRepayment: 10_000 }));
    const again = row(3, { amount: 0, loanRepayment: 4000 });
    await app.refuses(409, /already has a repayment of ₦10,000.00 in batch BAT1-000002\. Confirm/, () =>
      imports.send('contributions', [again]),
    );
    await imports.bringIn('contributions', [{ ...again, confirmRepeat: true }]);
    expect((await position()).owed).toBe(11_000);
  });

  test('is known although an earlier release took it, and dated its repayment in the month before', async () => {
    const app = await upgraded('63cbbfe', await releasedDatabase('63cbbfe'));
    const rows = ['10-02-2026', '10-03-2026', '10-04-2026'].map((contributionDate, row) => ({
      row,
      membershipCode: 'COOP0003',
      contributionDate,
      amount: 0,
      loanRepayment: 10_000,
      bookLate: true,
    }));
    const checked = await ok(app.reader.post('/uploads/check', { type: 'contributions', rows }));
    expect(checked.map(({ repeats }) => repeats)).toEqual([true, true, undefined]);
  });
});

test("March's and April's sheets may come in one week", async () => {
  const { row, upload, position } = await start();
  for (const month of [3, 4]) expect(await upload(row(month, { ...WHOLE, amount: 0 }))).toEqual([]);
  expect(await position()).toEqual({ saved: 1000, owed: 5000, months: 0 });
});

test('extra savings entered alone are never taken for a repeat, nor make one', async () => {
  const { imports, row, upload, position } = await start();
  const alone = row(3, { extraOnly: true, savingsAmount: 500 });
  await imports.bringIn('contributions', [alone]);
  expect(await upload(row(3, { amount: 0, savingsAmount: 500 }))).toEqual([]);
  await imports.bringIn('contributions', [alone]);
  expect((await position()).saved).toBe(1500);
});

test('a sheet of repayments only casts doubt on a deduction of the same amount, and never leaves it out', async () => {
  const { app, ada, imports, row, upload, position } = await start();
  app.on('2027-04-02');
  await imports.bringIn('repayments', [{ membershipCode: ada.code, amount: 10_000 }]);
  const doubt = 'COOP0001 already has a repayment of ₦10,000.00 in batch BAT1-000002.';
  await app.refuses(409, new RegExp(`^${doubt} Confirm`), () =>
    imports.send('contributions', [row(4, { amount: 0, loanRepayment: 10_000 })]),
  );
  expect(await upload(row(4, WHOLE))).toEqual([`${doubt} This one is recorded as well.`]);
  expect((await position()).owed).toBe(5000);
});

test("a repayment for a month that the running loan's balance covers gets a warning", async () => {
  const { app, imports, row } = await start();
  const bala = await app.addSaver();
  await imports.bringIn('loans', [runningLoan(bala, { asOfDate: '30-04-2027' })]);
  const checked = await imports.check(
    'contributions',
    [4, 5].map((month) => row(month, { membershipCode: bala.code, loanRepayment: 100 })),
  );
  expect(checked.map(({ warnings }) => warnings?.[0]!.message)).toEqual([
    'LN1-000002 was moved in with its balance as of Apr 30, 2027, which may already count this repayment.',
    undefined,
  ]);
});

describe('money that payroll took', () => {
  test('is not saved in place of a repayment without a word of what is pending', async () => {
    const { app, ada, row, upload } = await start();
    await ok(app.secretary.post('/loanrepayments/submit', { membershipCode: ada.code, amount: 25_000 }));
    expect(await upload(row(3, WHOLE))).toEqual([
      expect.stringMatching(/extra savings\. A loan or a repayment of theirs is pending/),
    ]);
  });

  test('beyond the debt goes to extra savings, and is known when the sheet comes again', async () => {
    const { app, imports, row, upload, position } = await start();
    const repay = (month: number) => row(month, { amount: 0, loanRepayment: 10_000 });
    await upload(repay(1), repay(2));
    expect(await upload(repay(3), row(4, WHOLE))).toEqual([
      'COOP0001 has only ₦5,000.00 left to repay, so ₦5,000.00 goes to extra savings.',
      'COOP0001 has nothing left to repay, so ₦10,000.00 goes to extra savings.',
    ]);
    expect(await position()).toEqual({ saved: 25_500, owed: 0, months: 1 });
    expect((await app.list('/contributions')).map((each) => [each.amountContributed, each.divertedFrom])).toEqual([
      [10_000, null],
      [10_000, 'repayment'],
      [500, null],
      [5000, 'repayment'],
    ]);
    const again = await imports.check('contributions', [repay(3), repay(4)]);
    expect(again.map(({ repeats, warnings }) => [repeats, warnings![0]!.message])).toEqual(
      Array(2).fill([true, 'COOP0001 already has a repayment of ₦10,000.00 in batch BAT1-000003.']),
    );
  });

  test.each([
    ['by transfer', ({ ada }) => ada.pay(['01-03-2027'])],
    [
      'on a paper form',
      ({ app, row }) => app.secretary.post('/contributions', [row(3, { outStandingRepayments: [] })]),
    ],
  ])('for a month already paid %s goes to extra savings, once', async (_, pay) => {
    const started = await start();
    const { app, imports, row, upload, position } = started;
    await ok(app.decide(await ok(pay(started)), 'APPROVED'));
    expect(await upload(row(3, WHOLE))).toEqual([
      'COOP0001 already has a payment for March 2027, approved or pending, so this ₦10,000.00 goes to extra savings.',
    ]);
    expect(await position()).toEqual({ saved: 20_500, owed: 15_000, months: 1 });
    await app.refuses(409, /already has a contribution/, () => imports.send('contributions', [row(3, WHOLE)]));
  });
});
