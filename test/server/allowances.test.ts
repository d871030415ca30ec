import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { openDatabase } from '../../server/platform/db/open';
import { DAY, startApp } from '../support/server/app';
import { differencesIn, expectVerified } from '../support/server/books';
import { ok, statusesOf } from '../support/server/client';
import { tallyOf, times } from '../support/server/crowds';
import { openOffice } from '../support/server/office';

const app = await openOffice();

const EXTRA = { extraOnly: true, savingsAmount: 1 };
const today = (count: number) => Array(count).fill('15-06-2027');

describe('a member has at most', () => {
  test('500 pending records of their own making, of all kinds together', async () => {
    const ada = await app.addHolder();
    const wallet = await ada.walletWith(1000);
    await ada.loanOf(1200);
    const uploaded = { membershipCode: ada.code, contributionDate: '15-06-2027', ...EXTRA };
    await ok(app.secretary.post('/contributions', [uploaded]));
    await ok(app.admin.post('/withdrawals/request', { membershipCode: ada.code, requestAmount: 1 }));
    for (let list = 0; list < 9; list++) await ok(ada.pay(today(55), EXTRA));
    const fromWallet = () => ada.pay(today(1), { ...EXTRA, wallet: wallet.walletID, evidenceOfPaymentImageUrl: null });
    await ok(fromWallet());
    const kinds = [
      () => ada.withdraw(1),
      () => ada.borrow(1),
      () => ada.repay({ amount: 1 }),
      () => ada.deposit(wallet, 1),
    ];
    const made = [];
    for (const ask of kinds) made.push(await ok(ask()));

    for (const ask of [...kinds, fromWallet]) await app.refuses(422, /at most 500 pending records/, ask);
    await ok(app.secretary.post('/contributions', [uploaded]));
    await ok(ada.takeBack(made[0]));
    await app.refuses(422, /at most 500 pending records/, () => ada.pay(today(2), EXTRA));
    await ok(ada.pay(today(1), EXTRA));
  });

  test('ten pending mandates, even if they are sent together, and 50 in a day', async () => {
    const ada = await app.addMember();
    const ask = () => ada.setMandate(5000, '01-07-2027');
    for (let round = 0; round < 5; round++) {
      const replies = await Promise.all(times(11, ask));
      expect(replies.filter(({ status }) => status !== 201)).toMatchObject([
        { status: 422, message: expect.stringContaining('at most 10 pending mandates') },
      ]);
      await Promise.all(replies.flatMap(({ data }) => (data ? [ok(ada.post(`/mandates/${data.id}/cancel`))] : [])));
    }
    await app.refuses(429, /at most 50 mandates in a day/, ask);
    app.clock.advance(DAY);
    await ok(ask());
  });

  test('ten pending loans, each with ten guarantors', async () => {
    const ada = await app.addHolder();
    const names = times(11, (index) => ({ firstName: 'Obi', lastName: `Eze${index}` }));
    const users = await ok(app.admin.post('/auth/register/bulk', names));
    const guarantors = users.map(({ members }) => ({ code: members[0].membershipCode }));
    await app.refuses(422, 'A loan can have at most 10 guarantors.', () => ada.borrow(1, guarantors));
    expect((await ok(ada.borrow(1, [...guarantors.slice(1), { code: '' }]))).guarantors).toHaveLength(10);
    expect(tallyOf(await statusesOf(times(10, () => ada.borrow(1))))).toEqual({ 201: 9, 422: 1 });
    await app.refuses(422, /at most 10 pending loans/, () => ada.borrow(1));
  });

  test('100 wallets', async () => {
    const ada = await app.addHolder();
    await Promise.all(times(100, () => ok(ada.openWallet())));
    await app.refuses(422, 'A member can have at most 100 wallets.', () => ada.openWallet());
  });
});

test('sums past 2^53 kobo stay exact, and one that was stored rounded is mended on opening', async () => {
  const own = await startApp();
  const summary = () => ok(own.admin.get('/reports/summary/contributions'));
  const ada = await own.addSaver();
  await ok(ada.pay(today(1), { ...EXTRA, savingsAmount: 0.07 }));
  const records = [];
  for (let list = 0; list < 20; list++) {
    const row = {
      membershipCode: ada.code,
      contributionDate: '15-06-2027',
      ...EXTRA,
      savingsAmount: 99_999_999_999.99,
    };
    records.push(...(await ok(own.secretary.post('/contributions', Array(60).fill(row)))));
  }
  await ok(own.decide(records, 'DECLINED'));
  await expectVerified(own);
  expect(await summary()).toMatchObject({
    pendingContributionSummary: { totalCount: 1, totalAmount: 0.07 },
    // 1,200 times ₦99,999,999,999.99, and 7 kobo, as nearly as a JSON number holds it.
    contributionSummary: { totalCount: 1201, totalAmount: expect.closeTo(119_999_999_999_988 + 0.07, 1) },
  });

  await sql`update tallies set amount = amount + 3 where list = 'contributions'`.execute(own.db);
  expect(await differencesIn(own)).toHaveLength(2);
  await (await openDatabase(own.storage)).close();
  await expectVerified(own);
  expect((await summary()).pendingContributionSummary.totalAmount).toBe(0.07);
});

test('near the most that a database can add up, only vast payments are refused, and past it the database opens', async () => {
  const own = await startApp();
  const ada = await own.addSaver();
  const save = (savingsAmount: number) => ada.pay(today(1), { ...EXTRA, savingsAmount });
  await ok(own.decide(await ok(save(100_000_000.01)), 'DECLINED'));
  await sql`update tallies set amount = 5000000000000000000 where list = 'contributions'`.execute(own.db);
  await own.refuses(422, /no payment above ₦100,000,000\.00/, () => save(100_000_000.01));
  await ok(save(100_000_000));
  await (await openDatabase(own.storage)).close();
});
