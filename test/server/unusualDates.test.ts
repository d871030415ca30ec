import { describe, expect, test } from 'vitest';
import { releasedDatabase, upgraded } from '../released/open';
import { ok } from '../support/server/client';
import { importsOf, openingBalance, runningLoan } from '../support/server/imports';
import { startTreasury } from '../support/server/treasury';

/** Ada joined in June 2027, and her first mandate is from January. So do the books begin in June. */
async function start() {
  const app = await startTreasury();
  const ada = await app.addSaver();
  const imports = importsOf(app);
  return {
    app,
    ada,
    imports,
    row: (contributionDate: string) => ({ membershipCode: ada.code, contributionDate }),
    warningsOn: async (type, row) => (await imports.check(type, [row]))[0]!.warnings?.map(({ message }) => message),
    outstanding: async () =>
      (await ok(ada.get(`/outstandcontributions/pagination/member/${ada.code}`))).data.map(({ month }) => month),
  };
}

describe("a contribution's month", () => {
  const EARLY =
    'December 2026 is before the membership and its first mandate began, so it never counts toward a loan or withdrawal.';

  test('before both the joining and the first mandate is flagged, and counts toward no loan or withdrawal', async () => {
    const { app, ada, row, warningsOn } = await start();
    expect(await warningsOn('contributions', row('10-12-2026'))).toEqual([EARLY]);
    const sent = await ada.pay(['10-12-2026', '10-01-2027', '10-02-2027']);
    expect(sent.message).toBe(EARLY);
    expect((await app.list('/contributions')).map((each) => each.beforeMembership)).toEqual([false, false, true]);
    await ok(app.decide(sent.data, 'APPROVED'));

    expect(await ada.profile()).toMatchObject({ savingsBalance: 30_000, monthsContributed: 2 });
    await app.refuses(422, `A withdrawal needs 3 months of approved contributions, and ${ada.code} has 2.`, () =>
      ada.post('/withdrawals/request', { membershipCode: ada.code, requestAmount: 100 }),
    );
  });

  test('after the joining counts, though no mandate bound it', async () => {
    const { app, ada } = await start();
    await ada.become({ joinDate: '2026-12-31' });
    const paid = await ok(app.decide(await ok(ada.pay(['10-12-2026'])), 'APPROVED'));
    expect([paid[0].beforeMembership, (await ada.profile()).monthsContributed]).toEqual([false, 1]);
  });

  test.each([
    [
      '31-12-2021',
      '01-01-2022',
      'December 2021 is more than 5 years before the membership of COOP0001 and its first mandate began. Check the year.',
    ],
    ['01-07-2037', '30-06-2037', 'July 2037 is more than 10 years ahead. Check the year.'],
  ])('of %s is refused as a slip, and %s is not', async (slip, taken, message) => {
    const { app, ada, imports, row } = await start();
    await app.refuses(422, message, () => imports.send('contributions', [row(slip)]));
    await ada.item('');
    await app.refuses(422, message, () => ada.pay([slip]));
    await ok(ada.pay([taken]));
  });

  test('more than two months ahead gets a warning in a sheet', async () => {
    const { row, warningsOn } = await start();
    expect(await warningsOn('contributions', row('31-08-2027'))).toBeUndefined();
    expect(await warningsOn('contributions', row('01-09-2027'))).toEqual([
      'September 2027 is more than 2 months ahead.',
    ]);
  });
});

describe('any other day', () => {
  const FAR = 'May 2022 is more than 5 years before the books begin, in June 2027. Check the year.';
  const rice = (date: string, principal: number) => ({
    name: 'Rice',
    profit: 5,
    principal,
    date,
    expirationDate: '01-01-2099',
  });

  test('that would be booked far from the books is refused', async () => {
    const { app, ada, imports } = await start();
    const date = '31-05-2022';
    await app.refuses(422, FAR, () => app.askToEnter('bank', 'income', 5, date));
    await app.refuses(422, FAR, () => app.admin.post('/investments', rice(date, 100)));
    await app.refuses(422, FAR, () => imports.send('balances', [openingBalance(ada, { asOfDate: date })]));
    await app.refuses(422, FAR, () => imports.send('loans', [runningLoan(ada, { startDate: date, asOfDate: date })]));
    await app.refuses(422, /July 2037 is more than 10 years ahead/, () =>
      app.askToEnter('bank', 'income', 5, '01-07-2037'),
    );

    const { id } = await ok(app.admin.post('/investments', rice(date, 0)));
    await app.refuses(422, FAR, () =>
      app.admin.post(`/investments/${id}/result`, { outcome: 'PROFIT', amount: 5, date }),
    );
    // The books now begin in June 2022.
    await app.enter('bank', 'income', 5, '01-06-2022');
    await app.enter('bank', 'income', 5, date);
  });

  test('that books nothing only gets a warning', async () => {
    const { app, ada, imports, warningsOn } = await start();
    const loan = runningLoan(ada, { startDate: '31-05-2022' });
    expect(await warningsOn('loans', loan)).toEqual([FAR]);
    await imports.bringIn('loans', [loan]);
    expect((await app.admin.post('/investments', rice('31-05-2022', 0))).message).toBe(FAR);
    expect(await warningsOn('members', { firstName: 'Bala', lastName: 'Musa', joinDate: '01-01-1927' })).toEqual([
      'This is more than 60 years ago. Check the year.',
    ]);
  });
});

describe('the months list and the default distribution', () => {
  test('start where the books do, and not at an early contribution, a reversed entry or an old loan', async () => {
    const { app, ada, imports, row } = await start();
    await app.enter('bank', 'income', 5, '20-03-2027');
    await imports.bringIn('contributions', [row('10-03-2023')]);
    await app.reverse(await app.enter('bank', 'income', 5, '20-03-2024'));
    await imports.bringIn('loans', [runningLoan(ada, { startDate: '01-01-2024' })]);
    expect((await app.read('/books/months')).map(({ month }) => month)).toEqual(['2027-05', '2027-04', '2027-03']);
    expect((await app.read('/distributions/preview')).startMonth).toBe('2027-03');
  });

  test('reach back to what was booked late, and no further for a lock in a mistyped year', async () => {
    const { app } = await start();
    const listed = async () => (await app.read('/books/months')).map(({ month }) => month);
    await ok(app.admin.post('/books/months/1927-03/lock'));
    expect([await listed(), (await app.read('/distributions/preview')).startMonth]).toEqual([['1927-03'], '2027-05']);

    await ok(app.admin.post('/books/months/2027-04/lock'));
    const entry = { debit: 'bank', credit: 'income', amount: 50, date: '20-02-2027', reason: 'Fees', bookLate: true };
    await ok(app.rule(await ok(app.superadmin.post('/corrections/entries', entry))));
    expect(await app.read('/distributions/preview')).toMatchObject({
      startMonth: '2027-02',
      surplus: 50,
      unsharedBefore: 0,
    });
    expect(await app.read('/distributions/preview?startMonth=2027-03')).toMatchObject({
      surplus: 0,
      unsharedBefore: 50,
    });
  });

  test('pass over a loan that an earlier release booked on the day it was lent', async () => {
    const app = await upgraded('63cbbfe', await releasedDatabase('63cbbfe'));
    const months = await ok(app.reader.get('/books/months'));
    expect(months.at(-1).month).toBe('2024-12');
    expect(months.filter(({ locked }) => !locked).map(({ month }) => month)).toEqual(['2026-05', '2026-04']);
  });
});

describe('a back-dated mandate', () => {
  test('says how many past months it opens, before its approval and after', async () => {
    const { app, ada, warningsOn, outstanding } = await start();
    await ok(ada.pay(['10-11-2026']));
    // September, October and December: November is paid, and the months since were outstanding already.
    const warning = 'This mandate starts in the past, and makes 3 past months outstanding.';
    expect(await warningsOn('mandates', { membershipCode: ada.code, amount: 5000, startDate: '20-09-2026' })).toEqual([
      `${warning} An opening balance would cover them.`,
    ]);
    const { id } = await ok(ada.setMandate(5000, '20-09-2026'));
    expect((await app.read(`/mandates/pagination/${ada.code}`)).data[0]).toMatchObject({ id, opensMonths: 3 });
    const { length: before } = await outstanding();
    expect(await app.admin.post(`/mandates/${id}/approve`)).toMatchObject({
      message: warning,
      data: { opensMonths: 3 },
    });
    expect(await outstanding()).toHaveLength(before + 3);
  });
});

describe('an outstanding month', () => {
  test('is excused by an officer, with a reason, and can still be paid', async () => {
    const { app, ada, outstanding } = await start();
    const excuse = (months: string[], by = app.secretary, reason = 'On unpaid leave') =>
      by.post('/outstandcontributions/excuse', { membershipCode: ada.code, months, reason });
    await app.refuses(403, /permission/, () => excuse(['2027-02'], ada));
    await app.refuses(400, /Reason/, () => excuse(['2027-02'], app.secretary, ' '));
    await app.refuses(409, `June 2027 is not outstanding for ${ada.code}.`, () => excuse(['2027-02', '2027-06']));

    await ok(excuse(['2027-03', '2027-02']));
    expect(await outstanding()).toEqual(['2027-05', '2027-04', '2027-01']);
    await app.refuses(409, /February 2027 is not outstanding/, () => excuse(['2027-02']));
    expect(await ok(ada.get(`/outstandcontributions/excused/member/${ada.code}`))).toMatchObject([
      { month: '2027-03', reason: 'On unpaid leave' },
      { month: '2027-02' },
    ]);
    expect((await ok(ada.get(`/notifications/pagination?membershipCode=${ada.code}`))).data[0].body).toBe(
      'February 2027, March 2027.\n\nThe officer wrote: On unpaid leave',
    );
    expect((await app.list('/audit'))[0].description).toBe('Excused outstanding months');
    expect((await ada.profile()).monthsContributed).toBe(0);
    await ok(ada.pay(['10-02-2027']));
  });

  test('is never excused by the officer whose month it is', async () => {
    const { app, ada } = await start();
    await ok(app.superadmin.post('/users/roles', { userIds: [ada.id], roleIds: ['secretary'] }));
    await app.refuses(403, 'These months are your own, so another officer must excuse them.', () =>
      ada.post('/outstandcontributions/excuse', { membershipCode: ada.code, months: ['2027-02'], reason: 'Busy' }),
    );
  });
});
