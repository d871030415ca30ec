import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { balances, BANK, savingsOf, type Account } from '../../server/ledger/accounts';
import { post } from '../../server/ledger/post';
import { release, reserve } from '../../server/ledger/reserve';
import { kobo } from '../../src/domain/money';
import { startApp } from '../support/server/app';
import { expectSoundBooks } from '../support/server/books';
import { foundSociety } from '../support/server/society';

const SAVINGS = savingsOf(1);
const NOT_ENOUGH = { status: 422, message: 'There is not enough in the savings account for this.' };

const entry = (reference: string, debit: Account, credit: Account, amount: number) => ({
  reference,
  kind: 'manual',
  transfers: [{ debit, credit, amount: kobo(amount) }],
});

/** One member has saved 1,000 kobo. */
async function withSavings() {
  const app = await startApp();
  await app.act((scope) => post(scope, [entry('IN', BANK, SAVINGS, 1000)]));
  return {
    app,
    totals: (account = SAVINGS) => app.act(async (scope) => (await balances(scope, [account]))(account)),
    hold: (reference: string, amount: number) =>
      app.act((scope) => reserve(scope, [{ reference, account: SAVINGS, amount: kobo(amount) }])),
    payOut: (reference: string, amount: number) =>
      app.act(async (scope) => {
        await release(scope, [reference]);
        await post(scope, [entry(reference, SAVINGS, BANK, amount)]);
      }),
  };
}

describe('the database itself', () => {
  test('refuses to change or remove an entry, a line or an audit record', async () => {
    const { app } = await withSavings();
    await app.unchangedBy(async () => {
      for (const table of ['entries', 'lines', 'audit_records']) {
        for (const statement of [`update ${table} set id = id + 100`, `delete from ${table}`]) {
          await expect(sql.raw(statement).execute(app.db)).rejects.toThrow(`${table} is append-only`);
        }
      }
    });
  });

  test.each([
    ['an overdraft', "update accounts set balance = -1 where kind = 'savings'", /no_overdraft/],
    ['reserving more than is there', "update accounts set reserved = 1001 where kind = 'savings'", /no_overdraft/],
    ['a line with one side', 'insert into lines (entry_id, debit_account_id, amount) values (1, 1, 5)', /null/i],
    ['a line of nothing', 'insert into lines values (9, 1, 1, 2, 0)', /real_transfer/],
    ['a line from an account to itself', 'insert into lines values (9, 1, 1, 1, 5)', /real_transfer/],
    ['a line to no account', 'insert into lines values (9, 1, 1, 99, 5)', /foreign key/i],
  ])('refuses %s', async (_, statement, reason) => {
    const { app } = await withSavings();
    await expect(sql.raw(statement).execute(app.db)).rejects.toThrow(reason);
  });
});

describe('posting', () => {
  test("takes a member's account to zero and no further", async () => {
    const { app, totals, payOut } = await withSavings();
    await app.unchangedBy(() => expect(payOut('OUT', 1001)).rejects.toMatchObject(NOT_ENOUGH));
    await payOut('OUT', 1000);
    expect([await totals(), await totals(BANK)]).toMatchObject([{ balance: 0 }, { balance: 0 }]);
  });

  test("lets the cooperative's own accounts go below zero", async () => {
    const { app, totals } = await withSavings();
    const fund: Account = { kind: 'reserveFund', ownerId: 0 };
    await app.act((scope) => post(scope, [entry('LOSS', fund, BANK, 300)]));
    expect([await totals(fund), await totals(BANK)]).toMatchObject([{ balance: -300 }, { balance: 700 }]);
    await expectSoundBooks(app.db);
  });

  test('never takes one reference twice', async () => {
    const { app, payOut } = await withSavings();
    await payOut('OUT', 100);
    await app.unchangedBy(() => expect(payOut('OUT', 100)).rejects.toMatchObject({ status: 409 }));
  });

  test('is exact up to 2^53 kobo, and refuses to go past it', async () => {
    const { app, totals } = await withSavings();
    const payIn = (reference: string, amount: number) =>
      app.act((scope) => post(scope, [entry(reference, BANK, SAVINGS, amount)]));
    await payIn('A', Number.MAX_SAFE_INTEGER - 1000);
    expect((await totals()).balance).toBe(Number.MAX_SAFE_INTEGER);
    await expect(payIn('B', 1)).rejects.toMatchObject({ status: 422 });
  });
});

describe('reserving', () => {
  test('keeps money from any other use, and a part payment frees the rest', async () => {
    const { app, totals, hold, payOut } = await withSavings();
    await hold('A', 600);
    expect(await totals()).toMatchObject({ balance: 1000, reserved: 600 });
    await expect(hold('B', 401)).rejects.toMatchObject(NOT_ENOUGH);
    await expect(payOut('B', 401)).rejects.toMatchObject(NOT_ENOUGH);
    await expectSoundBooks(app.db);
    await payOut('A', 250);
    expect(await totals()).toMatchObject({ balance: 750, reserved: 0 });
  });

  test('Double decision: a reservation is released once, and only by its own cooperative', async () => {
    const { app, totals, hold } = await withSavings();
    await hold('A', 300);
    await hold('B', 200);
    await (await foundSociety(app, 'OTHER')).act((scope) => release(scope, ['A']));
    expect((await totals()).reserved).toBe(500);
    await Promise.all([1, 2, 3].map(() => app.act((scope) => release(scope, ['A', 'A']))));
    expect(await totals()).toMatchObject({ balance: 1000, reserved: 200 });
  });

  test('Race: of twenty at once, each for the whole balance, one is accepted', async () => {
    const { app, hold, totals } = await withSavings();
    // Fills the pool, or the first would finish while the others were still connecting.
    await Promise.all(Array.from({ length: 20 }, () => totals()));
    const results = await Promise.allSettled(Array.from({ length: 20 }, (_, index) => hold(`R${index}`, 1000)));
    expect(results.flatMap((result) => (result.status === 'rejected' ? [result.reason] : []))).toMatchObject(
      Array(19).fill(NOT_ENOUGH),
    );
    await expectSoundBooks(app.db);
  });
});
