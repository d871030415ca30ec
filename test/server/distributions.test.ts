import { describe, expect, test } from 'vitest';
import { ok, statusesOf } from '../support/server/client';
import { importsOf, openingBalance } from '../support/server/imports';
import { takeSteps } from '../support/server/standing';
import { startTreasury } from '../support/server/treasury';

const YEAR = { startMonth: '2026-01', endMonth: '2026-12' };
const inQuery = (terms: Record<string, string>) => new URLSearchParams(terms).toString();

/** Members who each hold an investment from a day on. */
async function withInvestors(...holdings: [investment: number, asOfDate: string][]) {
  const app = await startTreasury();
  const members = [];
  for (const _ of holdings) members.push(await app.addMember());
  const rows = holdings.map(([investment, asOfDate], at) =>
    openingBalance(members[at], { savings: 0, investment, asOfDate, monthsContributed: 9 }),
  );
  await importsOf(app).bringIn('balances', rows);
  return {
    app,
    members,
    post: (terms: object = YEAR) => app.admin.post('/distributions', terms),
    preview: (terms = YEAR) => app.read(`/distributions/preview?${inQuery(terms)}`),
    amounts: async () => (await app.list('/distributions/preview/shares', inQuery(YEAR))).map(({ amount }) => amount),
  };
}

test('a preview is worked out once for its pages, and again for other terms or after a write', async () => {
  const { app, members, amounts } = await withInvestors([100_000, '30-06-2025'], [300_000, '30-06-2025']);
  const names = async (terms: Record<string, string> = YEAR) =>
    (await app.list('/distributions/preview/shares', inQuery(terms))).map(({ member }) => member.firstName);
  const renameUnseen = (firstName: string) =>
    app.db.updateTable('members').set({ firstName }).where('id', '=', members[0].memberId).execute();
  await app.enter('bank', 'income', 16_000, '31-12-2026');
  expect(await amounts()).toEqual([3000, 9000]);

  await renameUnseen('Bisi');
  expect(await names()).toEqual(['Ada', 'Ada']);
  expect(await names({ ...YEAR, reservePercent: '30' })).toEqual(['Bisi', 'Ada']);
  expect(await amounts()).toEqual([3000, 9000]);
  await app.enter('bank', 'income', 16_000, '31-12-2026');
  expect(await amounts()).toEqual([6000, 18_000]);
});

describe('a distribution', () => {
  test('of 39,600 gives 36,500 for 365 days of 120,000, and 3,100 for 31', async () => {
    const { app, members, post, preview } = await withInvestors(
      [120_000, '30-06-2025'],
      [120_000, '01-12-2026'],
      [5, '01-01-2027'],
    );
    await app.enter('bank', 'income', 60_000, '31-12-2026');
    await app.enter('expenses', 'bank', 7200, '01-01-2026');
    await app.enter('bank', 'income', 999, '01-01-2027');
    const { fingerprint, obstacle, pending, unsharedBefore: _, ...workings } = await app.unchangedBy(preview);
    expect([obstacle, pending, workings]).toMatchObject([
      null,
      [],
      {
        days: 365,
        surplus: 52_800,
        toReserve: 13_200,
        toEducation: 0,
        toMembers: 39_600,
        memberCount: 2,
        totalAverageInvestment: 130_191.78,
      },
    ]);
    const shares = await app.list('/distributions/preview/shares', inQuery(YEAR));
    expect(shares).toMatchObject([
      { amount: 36_500, averageInvestment: 120_000, percent: 92.1717 },
      { amount: 3100, averageInvestment: 10_191.78, percent: 7.8283 },
    ]);
    const [, bala] = members;
    expect(await app.list('/distributions/preview/shares', `${inQuery(YEAR)}&search=${bala.code}`)).toEqual([
      shares[1],
    ]);

    await app.refuses(409, /changed since the preview/, () => post({ ...YEAR, reservePercent: 20, fingerprint }));
    expect(await statusesOf([post({ ...YEAR, fingerprint }), post({ ...YEAR, fingerprint })])).toEqual([201, 409]);
    const [posted] = await app.list('/distributions');
    expect(posted).toMatchObject(workings);
    expect(await app.list(`/distributions/${posted.id}/shares`)).toEqual(shares);
    expect(await ok(bala.get(`/members/${bala.code}/shares`))).toMatchObject([{ amount: 3100, distribution: posted }]);
    expect((await bala.profile()).profitBalance).toBe(3100);
    const recent = async () => (await ok(bala.get(`/members/${bala.code}/overview`))).recent;
    expect(await recent()).toMatchObject([{ description: 'Share of profit', amount: 3100 }]);
    expect((await ok(bala.get(`/notifications/pagination?membershipCode=${bala.code}`))).data[0].body).toBe(
      '₦3,100.00 was added to your profit, for January 2026 to December 2026.',
    );
    expect((await app.list('/audit'))[0]).toMatchObject({
      description: 'Posted a distribution',
      subject: posted.reference,
    });
    const covered = (await app.read('/books/months')).filter((month) => month.locked);
    // The lock reaches back to June 2025, where the books begin.
    expect(covered.map((month) => month.distribution)).toEqual([
      ...Array(12).fill(posted.reference),
      ...Array(7).fill(null),
    ]);
    await app.refuses(409, /Reverse that first/, () => app.superadmin.post('/books/months/2026-12/unlock'));
    await app.reverse(posted);
    expect(await recent()).toEqual([]);
  });

  test('gives a spare kobo to the lower code, and nothing to a closed member', async () => {
    const { app, members, amounts } = await withInvestors(...Array(4).fill([100, '01-01-2026']));
    await takeSteps(app.admin, members[0], 'requestClosure', 'confirmClosure');
    await app.enter('bank', 'income', 1.33, '01-06-2026');
    expect(await amounts()).toEqual([0.34, 0.33, 0.33]);
  });

  test('is exact where a profit times a weight passes 2^63', async () => {
    const { app, amounts } = await withInvestors([99_999_999_999.99, '01-01-2026'], [33_333_333_333.33, '01-01-2026']);
    await app.enter('bank', 'income', 80_000_000_000.08, '01-06-2026');
    // Three quarters go to members, and then 3 to 1 leaves half a kobo on each side.
    expect(await amounts()).toEqual([45_000_000_000.05, 15_000_000_000.01]);
  });

  test('lays a loss on unreserved investment, and the rest on the reserve', async () => {
    const { app, members, post } = await withInvestors([3000, '01-01-2026'], [1000, '01-01-2026']);
    await app.configure('withdrawalPolicy', { withdrawalNotMoreThanSavings: false });
    await ok(members[1].post('/withdrawals/request', { membershipCode: members[1].code, requestAmount: 900 }));
    await app.enter('expenses', 'bank', 2000, '01-06-2026');
    expect(await ok(post({ ...YEAR, educationPercent: 10 }))).toMatchObject({
      surplus: -2000,
      toMembers: -1600,
      toReserve: -400,
      toEducation: 0,
    });
    expect(await app.list('/books/members')).toMatchObject([{ investment: 1500 }, { investment: 900 }]);
    expect((await app.trialBalance()).reserveFund).toBe(400);
  });

  test('is refused, as its preview says, for a month not ended or covered, no surplus, or no weights', async () => {
    const { app, post, preview } = await withInvestors([100, '01-01-2026']);
    for (const date of ['01-06-2025', '01-06-2026']) await app.enter('bank', 'income', 1, date);
    await ok(post());
    for (const [startMonth, endMonth, status, message] of [
      ['2027-01', '2027-06', 422, 'June 2027 has not ended.'],
      ['2026-12', '2027-01', 409, 'December 2026 is already covered by distribution DST1-000001.'],
      ['2027-01', '2027-05', 422, 'These months have neither a surplus nor a loss to share.'],
      ['2025-01', '2025-12', 422, 'No open member held an investment in these months.'],
    ] as const) {
      await app.refuses(status, message, () => post({ startMonth, endMonth }));
      expect((await preview({ startMonth, endMonth })).obstacle).toBe(message);
    }
  });

  test('is reversed only while it is the latest and its money is there, and can then be posted again', async () => {
    const { app, members, post } = await withInvestors([100, '01-01-2026']);
    const [ada] = members;
    for (const date of ['01-06-2026', '01-02-2027']) await app.enter('bank', 'income', 400, date);
    const books = await app.trialBalance();
    const [first, second] = [await ok(post()), await ok(post({ startMonth: '2027-01', endMonth: '2027-03' }))];
    await app.refuses(422, `Only the latest distribution, ${second.reference}, can be reversed.`, () =>
      app.askToReverse(first),
    );
    const withdrawal = await ok(
      ada.post('/withdrawals/request', { membershipCode: ada.code, requestAmount: 301, source: 'PROFIT' }),
    );
    await app.refuses(422, /profit of COOP0001.*reserved/, () => app.askToReverse(second));
    await ok(app.decline('withdrawal', withdrawal));
    await app.reverse(second);
    await app.reverse(first);
    expect(await app.trialBalance()).toEqual(books);
    expect((await app.read('/books/months')).at(-1)).toMatchObject({ locked: true, distribution: null });
    await ok(post({ ...YEAR, reservePercent: 12.5 }));
    expect(
      (await app.read(`/members/${ada.code}/shares`)).map(({ amount, distribution }) => [
        amount,
        distribution.reversed,
      ]),
    ).toEqual([
      [300, true],
      [350, false],
      [300, true],
    ]);
  });
});

describe("an investment's result", () => {
  const RICE = { name: 'Rice', profit: 500, date: '01-03-2027', expirationDate: '01-09-2027' };

  test.each([
    [1000, 'PROFIT', 120.5, { bank: 120.5, income: -120.5 }],
    [1000, 'LOSS', 400, { bank: -400, expenses: 400 }],
    [1000, 'LOSS', 1000, { bank: -1000, expenses: 1000 }],
    [1000, 'PROFIT', 0, {}],
    [0, 'LOSS', 70, { bank: -70, expenses: 70 }],
    [0, 'PROFIT', 0, {}],
  ])('on %d, a %s of %d, is booked on its day, once', async (principal, outcome, amount, books) => {
    const app = await startTreasury();
    const { id } = await ok(app.admin.post('/investments', { ...RICE, principal }));
    const record = () => app.admin.post(`/investments/${id}/result`, { outcome, amount, date: '31-05-2027' });
    expect(await ok(record())).toMatchObject({
      status: 'COMPLETED',
      result: outcome === 'LOSS' ? -amount : amount,
      completedDate: '2027-05-31',
    });
    expect(await app.trialBalance('31-05-2027')).toEqual(books);
    await app.refuses(409, /already been recorded/, record);
    expect((await app.list('/audit'))[0].description).toBe("Recorded an investment's result");
  });

  test('is reversed before its placement, and can then be recorded again', async () => {
    const app = await startTreasury();
    const venture = await ok(app.admin.post('/investments', { ...RICE, principal: 1000 }));
    for (const amount of [5, 50]) {
      await ok(app.admin.post(`/investments/${venture.id}/result`, { outcome: 'PROFIT', amount, date: '15-06-2027' }));
      await app.refuses(422, /has a result\. Reverse RES/, () => app.askToReverse(venture));
      await app.reverse((await app.list('/books/entries'))[0]);
    }
    await app.reverse(venture);
    expect(await app.list('/investments')).toMatchObject([{ status: 'ONGOING', principal: 0, result: null }]);
    expect(await app.trialBalance()).toEqual({});
  });
});
