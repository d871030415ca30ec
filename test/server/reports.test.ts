import { afterAll, describe, expect, test } from 'vitest';
import { inChunks } from '../../server/platform/base/sets';
import { BANK, loanAccount, savingsOf } from '../../server/ledger/accounts';
import { post } from '../../server/ledger/post';
import type { Day } from '../../src/domain/days';
import { kobo } from '../../src/domain/money';
import { openApp, startApp } from '../support/server/app';
import { ok, type Client } from '../support/server/client';
import { officeOf } from '../support/server/office';
import { foundSociety } from '../support/server/society';
import { takeSteps } from '../support/server/standing';
import { cellsOf, workbookOf } from '../support/server/workbook';

const app = officeOf(await openApp());
afterAll(() => app.close());
const report = (startDate: string, endDate: string, by: Client = app.secretary) =>
  ok(by.get(`/reports/financial?startDate=${startDate}&endDate=${endDate}`));
const download = (type: string, startDate = '01-08-2027', endDate = '31-10-2027', by: Client = app.secretary) =>
  by.get(`/reports/download?type=${type}&startDate=${startDate}&endDate=${endDate}`);

// By June: 100,000 saved and 1,500 invested.
const ada = await app.addHolder(100_000, { firstName: '=1+1' });
app.clock.set('2027-08-31T22:30:00Z');
await ada.loanOf(30_000);
await ok(app.decline('loan', await ok(ada.borrow(7000))));
await ok(app.decide(await ok(ada.pay(['31-08-2027'], { savingsAmount: 0.15 })), 'APPROVED'));
// In Lagos it is October by now.
app.clock.set('2027-09-30T23:30:00Z');
await ok(app.approve('repayment', await ok(ada.repay({ amount: 2500.1 }))));
await ok(ada.repay({ amount: 100 }));
await ok(app.approve('withdrawal', await ok(ada.withdraw(5000)), 4000));
await ok(ada.withdraw(900));
await ada.walletWith(777);
await ok(ada.pay(['01-10-2027']));

describe('the financial report', () => {
  test('has every month, and counts only approved contributions, repayments, loans and withdrawals', async () => {
    expect(await report('01-07-2027', '01-10-2027')).toEqual({
      trialBalance: {
        totalMemberSavings: 101_000.15,
        totalMemberInvestments: 6500,
        totalMemberProfits: 0,
        totalOutstandingLoans: 27_499.9,
      },
      cashFlow: [
        { month: '2027-07', totalIn: 0, totalOut: 0 },
        { month: '2027-08', totalIn: 10_000.15, totalOut: 30_000 },
        { month: '2027-09', totalIn: 0, totalOut: 0 },
        { month: '2027-10', totalIn: 2500.1, totalOut: 4000 },
      ],
      memberGrowth: ['07', '08', '09', '10'].map((month) => ({ month: `2027-${month}`, newMembers: 0 })),
    });
  });

  test('includes both end days, and nothing after the last', async () => {
    expect(await report('31-08-2027', '31-08-2027')).toMatchObject({
      trialBalance: { totalOutstandingLoans: 30_000 },
      cashFlow: [{ totalOut: 30_000 }],
    });
    expect(await report('01-08-2027', '30-08-2027')).toMatchObject({
      trialBalance: { totalMemberSavings: 100_000, totalOutstandingLoans: 0 },
      cashFlow: [{ totalIn: 0, totalOut: 0 }],
    });
    expect((await report('02-10-2027', '31-10-2027')).cashFlow).toEqual([
      { month: '2027-10', totalIn: 0, totalOut: 0 },
    ]);
  });

  test('opening balances are no cash flow, and an entry that runs backwards nets out', async () => {
    const own = await startApp();
    const savings = savingsOf((await own.addMember()).memberId);
    const opening = { kind: 'openingBalances', ownerId: 0 } as const;
    const moves = [
      ['contribution', opening, savings, 900_000],
      ['loan', loanAccount(1), opening, 400_000],
      ['contribution', BANK, savings, 50_000],
      ['contribution', savings, BANK, 20_000],
    ] as const;
    const entries = moves.map(([kind, debit, credit, amount], at) => ({
      reference: `T${at}`,
      kind,
      transfers: [{ debit, credit, amount: kobo(amount) }],
    }));
    await own.act((scope) => post(scope, entries));
    expect(await report('01-06-2027', '30-06-2027', own.admin)).toMatchObject({
      trialBalance: { totalMemberSavings: 9300, totalOutstandingLoans: 4000 },
      cashFlow: [{ totalIn: 300, totalOut: 0 }],
    });
  });

  test('stays the same when a member is erased later', async () => {
    const own = officeOf(await startApp());
    const leaver = await own.addHolder();
    await (await own.addMember()).become({ joinDate: '2027-05-31' as Day });
    const before = await report('31-05-2027', '30-06-2027', own.admin);
    expect(before.memberGrowth.map((month) => month.newMembers)).toEqual([1, 1]);
    own.clock.set('2028-01-10T09:00:00Z');
    await takeSteps(own.admin, leaver, 'requestClosure');
    const closure = { membershipCode: leaver.code, closureStatus: 'CLOSED', deleteAccount: true };
    await ok(own.admin.post('/members/closure/confirm', closure));
    expect(await report('31-05-2027', '30-06-2027', own.admin)).toEqual(before);
  });
});

describe('a download', () => {
  const [august, october] = [new Date('2027-08-31'), new Date('2027-10-01')];
  const loan = expect.stringMatching(/^LN/);
  test.each(
    Object.entries({
      contributions: [
        [august, 'Contribution', 'APPROVED', 10_000, 10_000, 5000, 5000],
        [august, 'Extra savings', 'APPROVED', 0.15, 0.15, 0.15, 0],
        [october, 'Contribution', 'PENDING', 10_000, null, null, null],
        [null, null, null, null, 10_000.15, 5000.15, 5000],
      ],
      loans: [
        [august, august, 12, 'APPROVED', 30_000, 30_000, 27_499.9],
        [august, null, 12, 'DECLINED', 7000, null, null],
        [null, null, null, null, null, 30_000, 27_499.9],
      ],
      withdrawals: [
        [october, 'Savings', 'APPROVED', 5000, 4000],
        [october, 'Savings', 'PENDING', 900, null],
        [null, null, null, null, 4000],
      ],
      repayments: [
        [october, loan, 'APPROVED', 2500.1, 2500.1],
        [october, loan, 'PENDING', 100, null],
        [null, null, null, null, 2500.1],
      ],
    }),
  )('of %s has numbers, dates, a frozen header, and totals of what was approved', async (type, expected) => {
    const file = await download(type, '31-08-2027', '01-10-2027');
    expect(file.headers['content-disposition']).toContain(`${type}-report-31-08-2027-to-01-10-2027.xlsx`);
    const [, ...rows] = await cellsOf(file);
    expect(rows.map((row) => row.slice(3))).toEqual(expected.map((row) => [...row, null]));
    expect([rows[0]!.slice(1, 3), rows.at(-1)![0]]).toEqual([[ada.code, '=1+1 Obi'], 'Total']);
    expect((await workbookOf(file)).worksheets[0]!.views).toMatchObject([{ state: 'frozen', ySplit: 1 }]);
  });

  test('has each of 2,000 records of one day once', async () => {
    const own = officeOf(await startApp());
    await ok((await own.addHolder()).withdraw(1));
    const { id: _, ...record } = await own.db.selectFrom('withdrawals').selectAll().executeTakeFirstOrThrow();
    const copies = Array.from({ length: 1999 }, (_, at) => ({ ...record, reference: `COPY${at}` }));
    await inChunks(copies, (chunk) => own.db.insertInto('withdrawals').values(chunk).execute());
    const rows = await cellsOf(await download('withdrawals', '01-06-2027', '30-06-2027', own.admin));
    expect(rows.slice(1, -1).map(([reference]) => reference)).toEqual(
      [record, ...copies].map((each) => each.reference),
    );
  });

  test('of an empty range is refused', async () => {
    await app.refuses(404, 'There are no loans from Sep 1, 2027 to Oct 31, 2027.', () =>
      download('loans', '01-09-2027'),
    );
  });
});

test('another cooperative sees none of it', async () => {
  const { admin } = await foundSociety(app, 'AWAY');
  const { trialBalance, memberGrowth } = await report('01-06-2027', '31-10-2027', admin);
  expect([trialBalance.totalMemberSavings, memberGrowth[0].newMembers]).toEqual([0, 0]);
  expect((await download('loans', '01-06-2027', '31-10-2027', admin)).status).toBe(404);
});
