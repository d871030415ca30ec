import { describe, expect, test } from 'vitest';
import { ok } from '../support/server/client';
import { importsOf, openingBalance, runningLoan } from '../support/server/imports';
import { referenceOf } from '../support/server/office';
import { startTreasury } from '../support/server/treasury';
import { cellsOf } from '../support/server/workbook';

/** One member holds 100,000 of savings and 1,500 of investment, and owes 12,000. */
async function withBooks() {
  const app = await startTreasury();
  const ada = await app.addHolder(100_000, { firstName: '=1+1', lastName: 'Ọ̀ṣun' });
  const loan = await ada.loanOf(12_000);
  await app.enter('bank', 'income', 700.5, '31-05-2027', 'Entrance fees');
  await app.enter('expenses', 'bank', 1000, '01-06-2027', 'Stamps');
  return { app, ada, loan };
}

describe('the trial balance', () => {
  test('of a new cooperative is zero in every account', async () => {
    const app = await startTreasury();
    const { date, accounts, totalDebit } = await app.read('/books/trial-balance');
    expect([date, accounts.length, totalDebit]).toEqual(['2027-06-15', 13, 0]);
    expect(await app.read('/books/months')).toEqual([]);
  });

  test('takes in its own day, and puts an overdrawn account on the other side', async () => {
    const app = await startTreasury();
    await app.enter('expenses', 'bank', 5000.15, '31-05-2027');
    expect(await app.trialBalance('30-05-2027')).toEqual({});
    expect(await app.trialBalance('31-05-2027')).toEqual({ bank: -5000.15, expenses: 5000.15 });
  });

  test("drills down to an account's entries, which add up to its line", async () => {
    const { app, ada, loan } = await withBooks();
    const bank = await app.list('/books/entries', 'account=bank');
    expect(bank.reduce((total, { debit, credit }) => total + debit - credit, 0)).toBe(101_500 - 12_000 + 700.5 - 1000);
    expect(bank[0]).toMatchObject({
      reference: loan.loanReferenceNumber,
      description: 'Loan paid out',
      member: { membershipCode: ada.code },
      debit: 0,
      credit: 12_000,
      lines: [{ debit: 'Loans Receivable', credit: 'Bank', amount: 12_000 }],
      reversible: true,
    });
    expect(await app.list('/books/entries', 'account=investment&date=10-05-2027')).toMatchObject([
      { description: 'Contribution for May 2027', amount: 1000, credit: 500 },
      { bookedOn: '2027-04-10' },
    ]);
    const found = async (search: string) => (await app.list('/books/entries', `search=${search}`)).length;
    expect([
      await found('ENTRANCE'),
      await found('osun'),
      await found('coop0001'),
      await found(loan.loanReferenceNumber),
      await found('%25'),
      await found('entrance osun'),
      await found('osun contribution april'),
    ]).toEqual([1, 8, 8, 1, 0, 0, 1]);
  });
});

test('income and expenditure names each figure, and may be a deficit', async () => {
  const { app } = await withBooks();
  await app.enter('expenses', 'bank', 0.1, '02-06-2027', 'Stamps');
  await app.reverse(await app.enter('expenses', 'bank', 99, '02-06-2027', 'Entered twice'));
  expect(await app.read('/books/income-and-expenditure?startDate=31-05-2027&endDate=15-06-2027')).toMatchObject({
    income: [{ name: 'Entrance fees', amount: 700.5 }],
    expenses: [{ name: 'Stamps', amount: 1000.1 }],
    surplus: -299.6,
  });
});

test("the schedule's totals are everyone's, whatever the search", async () => {
  const { app } = await withBooks();
  const obi = await app.addHolder(50_000);
  await obi.walletWith(300);
  await obi.walletWith(0.5);
  expect(await app.read(`/books/members/pagination?search=${obi.code}`)).toMatchObject({
    data: [{ savings: 50_000, wallets: 300.5, loans: 0 }],
    totals: { savings: 150_000, investment: 3000, wallets: 300.5, loans: 12_000 },
  });
});

test('each report downloads with real number and date cells, and names as text', async () => {
  const { app, ada } = await withBooks();
  const sheet = async (path: string) => cellsOf(await app.admin.get(`/books/${path}format=xlsx`));
  expect((await sheet('trial-balance?')).at(-1)).toEqual(['Total', 102_200.5, 102_200.5]);
  expect(
    (await sheet('balance-sheet?')).filter(([section]) => /^Total (Assets|.*and)/.test(section as string)),
  ).toEqual([
    ['Total Assets', null, 101_200.5],
    ['Total Liabilities and Funds', null, 101_200.5],
  ]);
  expect((await sheet('income-and-expenditure?startDate=01-01-2027&endDate=30-06-2027&')).at(-1)).toEqual([
    'Deficit',
    null,
    -299.5,
  ]);
  expect((await sheet('members/pagination?')).slice(1)).toEqual([
    [ada.code, '=1+1 Ọ̀ṣun', 100_000, 1500, 0, 0, 12_000, null],
    ['Total', null, 100_000, 1500, 0, 0, 12_000, null],
  ]);
  expect((await sheet('entries/pagination?account=income&'))[1]).toEqual([
    'COR1-000001',
    new Date('2027-05-31'),
    'Entrance fees',
    null,
    null,
    'Bank',
    'Income',
    0,
    700.5,
    new Date('2027-05-31'),
    null,
  ]);
});

test('a download longer than one read has each member and each entry once', async () => {
  const app = await startTreasury();
  const { send, bringIn } = importsOf(app);
  const codes = Array.from({ length: 520 }, (_, at) => `OLD${1000 + at}`);
  await ok(
    send(
      'members',
      codes.map((membershipCode) => ({ membershipCode, firstName: 'Ada', lastName: membershipCode })),
    ),
  );
  await bringIn(
    'balances',
    codes.map((code) => openingBalance({ code }, { savings: 10, investment: 1 })),
  );
  const sheet = async (name: string) =>
    (await cellsOf(await app.admin.get(`/books/${name}/pagination?format=xlsx`))).slice(1, -1);
  expect((await sheet('members')).map(([code, , savings]) => [code, savings])).toEqual(codes.map((code) => [code, 10]));
  expect((await sheet('entries')).map((row) => row[3])).toEqual(codes);
  await app.enter('bank', 'income', 5.2, '30-04-2027');
  const preview = await app.read('/distributions/preview?startMonth=2027-04&endMonth=2027-04');
  expect(preview).toMatchObject({ memberCount: 520, totalAverageInvestment: 520 });
});

describe('a locked month', () => {
  test('takes no entry by any path, until a superadmin unlocks it', async () => {
    const app = await startTreasury();
    const { send, decide } = importsOf(app);
    const [ada, obi] = [await app.addSaver(), await app.addMember()];
    const waiting = await ok(app.askToEnter('expenses', 'bank', 1, '31-03-2027'));
    const uploads = [
      await ok(send('contributions', [{ membershipCode: ada.code, contributionDate: '01-03-2027' }])),
      await ok(send('balances', [openingBalance(obi)])),
      await ok(send('loans', [runningLoan(obi, { asOfDate: '15-03-2027' })])),
    ].flat();
    expect(await ok(app.admin.post('/books/months/2027-03/lock'))).toMatchObject({
      locked: true,
      lockedAt: '2027-06-15T09:00:00.000Z',
    });

    const LOCKED = 'would be booked in March 2027, which is locked.';
    for (const record of uploads)
      await app.refuses(422, `${referenceOf(record)} ${LOCKED}`, () => decide(record.batchId));
    await app.refuses(422, `${waiting.reference} ${LOCKED}`, () => app.rule(waiting));
    await app.refuses(422, `This entry ${LOCKED}`, () => app.askToEnter('expenses', 'bank', 1, '01-03-2027'));
    const venture = { name: 'Rice', profit: 1, principal: 1, date: '09-03-2027', expirationDate: '09-03-2028' };
    await app.refuses(422, `This investment ${LOCKED}`, () => app.admin.post('/investments', venture));
    await app.refuses(409, 'March 2027 is already locked.', () => app.admin.post('/books/months/2027-03/lock'));
    expect((await app.read('/books/months')).map(({ month, locked }) => [month, locked])).toEqual([
      ['2027-05', false],
      ['2027-04', false],
      ['2027-03', true],
    ]);

    await ok(app.superadmin.post('/books/months/2027-03/unlock'));
    await app.refuses(409, 'March 2027 is not locked.', () => app.superadmin.post('/books/months/2027-03/unlock'));
    expect((await app.list('/audit')).slice(0, 2)).toMatchObject([
      { description: 'Unlocked a month', changes: [{ to: 'March 2027' }] },
      { description: 'Locked a month' },
    ]);
    await ok(app.rule(waiting));
  });

  test("ends by the cooperative's clock: 23:30 UTC on 28 February is March", async () => {
    const app = await startTreasury();
    app.clock.set('2027-02-28T22:30:00Z');
    await app.refuses(422, /has not ended/, () => app.admin.post('/books/months/2027-02/lock'));
    app.clock.set('2027-02-28T23:30:00Z');
    await ok(app.admin.post('/books/months/2027-02/lock'));
  });
});
