import { describe, expect, test } from 'vitest';
import { releasedDatabase, upgraded } from '../released/open';
import { differencesIn, expectVerified } from '../support/server/books';
import { ok } from '../support/server/client';
import { importsOf, openingBalance } from '../support/server/imports';
import { startTreasury } from '../support/server/treasury';

const YEAR = { startMonth: '2026-01', endMonth: '2026-12', reservePercent: 0 };
const monthOf2027 = (number: number) => ({
  startMonth: `2027-0${number}`,
  endMonth: `2027-0${number}`,
  reservePercent: 0,
});

/** Ada has held ₦100,000 since before 2026. */
async function start() {
  const app = await startTreasury();
  const [ada, bala] = [await app.addMember(), await app.addMember()];
  const imports = importsOf(app);
  const invest = async (member, investment: number, more = {}) =>
    (
      await imports.bringIn('balances', [
        openingBalance(member, { savings: 0, investment, asOfDate: '31-12-2025', monthsContributed: 9, ...more }),
      ])
    )[0];
  await invest(ada, 100_000);
  const share = (terms) => ok(app.admin.post('/distributions', terms));
  return {
    app,
    ada,
    bala,
    invest,
    share,
    sharesOf: async (terms) =>
      (await app.list(`/distributions/${(await share(terms)).id}/shares`)).map(({ amount }) => amount),
    earnLate: async (amount: number, date: string) => {
      const entry = { debit: 'bank', credit: 'income', amount, date, reason: 'Rent', bookLate: true };
      return ok(app.rule(await ok(app.superadmin.post('/corrections/entries', entry))));
    },
  };
}

describe.each([
  ['open', false],
  ['locked meanwhile', true],
])('with the year %s', (_, locks) => {
  test('income of 900,000, reversed after the end and entered again as 90,000, makes a surplus of 90,000', async () => {
    const { app, share, earnLate } = await start();
    const wrong = await app.enter('bank', 'income', 900_000, '01-12-2026');
    if (locks) await ok(app.admin.post('/books/months/2026-12/lock'));
    await app.reverse(wrong);
    await earnLate(90_000, '01-12-2026');
    expect(await share(YEAR)).toMatchObject({ income: 90_000, surplus: 90_000, adjustment: 0, toMembers: 90_000 });
    expect(await app.read('/distributions/preview')).toMatchObject({
      startMonth: '2027-01',
      surplus: 0,
      adjustment: 0,
    });
  });

  test('a balance first uploaded as 1,000,000 weighs only as the 100,000 that replaced it', async () => {
    const { app, bala, invest, sharesOf } = await start();
    const wrong = await invest(bala, 1_000_000);
    await app.enter('bank', 'income', 120_000, '01-12-2026');
    if (locks) await ok(app.admin.post('/books/months/2026-12/lock'));
    await app.reverse(wrong);
    await invest(bala, 100_000, { bookLate: true });
    expect(await sharesOf(YEAR)).toEqual([60_000, 60_000]);
  });
});

test("a day's balance below zero weighs nothing", async () => {
  const { app, bala, invest, sharesOf } = await start();
  await app.configure('withdrawalPolicy', { withdrawalNotMoreThanSavings: false });
  await app.approvedMandate(bala, 200_000, '01-01-2026');
  const wrong = await invest(bala, 100_000);
  app.on('2027-04-01');
  await ok(
    app.approve(
      'withdrawal',
      await ok(bala.post('/withdrawals/request', { membershipCode: bala.code, requestAmount: 100_000 })),
    ),
  );
  app.on('2027-05-03');
  // Half of it is invested, on 21 April. Without the balance, Bala is at -100,000 until then and at 200,000 after.
  await importsOf(app).bringIn('contributions', [
    { membershipCode: bala.code, contributionDate: '21-04-2027', amount: 600_000 },
  ]);
  await app.reverse(wrong);
  await app.enter('bank', 'income', 5000, '01-04-2027');
  // 30 days of 100,000, and 10 of 200,000.
  expect(await sharesOf(monthOf2027(4))).toEqual([3000, 2000]);
});

describe('where months already shared come to another sum', () => {
  test('more is added to the next distribution, once, as a line of its own', async () => {
    const { app, share, earnLate } = await start();
    await app.enter('bank', 'income', 1000, '01-12-2026');
    await share(YEAR);
    await earnLate(300, '01-06-2026');
    expect(await share(monthOf2027(1))).toMatchObject({ surplus: 0, adjustment: 300, shared: 300, toMembers: 300 });
    await app.enter('bank', 'income', 50, '01-02-2027');
    expect(await share(monthOf2027(2))).toMatchObject({ surplus: 50, adjustment: 0, shared: 50 });
  });

  test('an excess is carried against later surpluses until it is made good, and is never a loss', async () => {
    const { app, ada, share } = await start();
    const wrong = await app.enter('bank', 'income', 1000, '01-12-2026');
    await share(YEAR);
    await app.reverse(wrong);
    await app.refuses(422, 'These months have neither a surplus nor a loss to share.', () =>
      app.admin.post('/distributions', monthOf2027(1)),
    );

    await app.enter('bank', 'income', 400, '01-02-2027');
    await app.enter('expenses', 'bank', 70, '01-03-2027');
    await app.enter('bank', 'income', 850, '01-04-2027');
    expect(await share(monthOf2027(2))).toMatchObject({
      adjustment: -1000,
      shared: 0,
      toMembers: 0,
      carriedForward: -600,
    });
    expect(await share(monthOf2027(3))).toMatchObject({ adjustment: -600, shared: -70, carriedForward: -600 });
    expect(await share(monthOf2027(4))).toMatchObject({ adjustment: -600, shared: 250, carriedForward: 0 });
    expect(await ada.profile()).toMatchObject({ profitBalance: 1250, investmentBalance: 99_930 });
  });

  test('a distribution that only made good an excess can be reversed, which carries the excess again', async () => {
    const { app, share } = await start();
    const wrong = await app.enter('bank', 'income', 1000, '01-12-2026');
    await share(YEAR);
    await app.reverse(wrong);
    await app.enter('bank', 'income', 400, '01-01-2027');
    await app.reverse(await share(monthOf2027(1)));
    expect(await app.read('/distributions/preview')).toMatchObject({
      surplus: 400,
      adjustment: -1000,
      carriedForward: -600,
    });
  });

  test('a year that an earlier release shared with a reversed entry in it is made good too', async () => {
    const app = await upgraded('63cbbfe', await releasedDatabase('63cbbfe'));
    // 990,000 was shared of 2025, which earned 90,000. The reversal was booked in January 2026.
    expect(await ok(app.reader.get('/distributions/preview'))).toMatchObject({
      startMonth: '2026-01',
      surplus: 0,
      adjustment: -900_000,
      shared: 0,
      carriedForward: -900_000,
    });
    const shares = await ok(
      app.reader.get('/distributions/preview/shares/pagination?startMonth=2026-01&endMonth=2026-01'),
    );
    expect(shares.data.map(({ averageInvestment }) => averageInvestment)).toEqual([100_000, 100_000]);
    await expectVerified(app);
  });
});

describe('verify', () => {
  async function withChanged(change) {
    const { app, share } = await start();
    await app.enter('bank', 'income', 1000, '01-12-2026');
    await app.enter('bank', 'income', 30, '01-01-2027');
    await share(YEAR);
    await share(monthOf2027(1));
    const first = app.db.updateTable('distributions').where('startMonth', '=', '2026-01');
    await first.set(change).execute();
    const differences = await differencesIn(app);
    await first.set({ endMonth: '2026-12' }).execute();
    return differences;
  }

  test('finds a month that was shared twice', async () => {
    expect(await withChanged({ endMonth: '2027-01' })).toContain(
      'The surplus, shared and unshared, is ₦1,060.00, but ₦1,030.00 by all income less all expenses.',
    );
  });

  test('finds a distribution that shared what its months did not earn', async () => {
    expect(await withChanged({ endMonth: '2026-11' })).toContain(
      'The amount shared by DST1-000001 is ₦1,000.00, but ₦0.00 by the income and expenses.',
    );
  });
});
