import { describe, expect, test } from 'vitest';
import { startApp } from '../support/server/app';
import { expectSoundBooks } from '../support/server/books';
import { ok, statusesOf } from '../support/server/client';
import { tenthOf } from '../support/server/imports';
import { decisionOf } from '../support/server/office';
import { verdicts } from '../support/server/society';

const MARCH_TO_JUNE = ['10-03-2027', '10-04-2027', '10-05-2027', '10-06-2027'];
const parts = (records: { amountSaved: number; amountInvested: number }[]) =>
  records.map((record) => [record.amountSaved, record.amountInvested]);

test('approving three months and declining one moves exactly the three', async () => {
  const app = await startApp();
  const ada = await app.addSaver();
  const records = await ok(ada.pay(MARCH_TO_JUNE, { voluntaryAmount: 0.15 }));
  const list = [...verdicts(records.slice(0, 3), 'APPROVED'), ...verdicts(records.slice(3), 'DECLINED', 'Blurred')];
  expect(await ok(app.secretary.post('/contributions/status', list))).toMatchObject([
    ...Array(3).fill({ contributionStatus: 'APPROVED', amountSaved: 10_000.15, processingComment: null }),
    { contributionStatus: 'DECLINED', amountSaved: 0, amountInvested: 0, processingComment: 'Blurred' },
  ]);
  expect(await ada.profile()).toMatchObject({
    savingsBalance: 30_000.45,
    investmentBalance: 0,
    clearedBalance: 30_000.45,
    unClearedBalance: 0,
    canInvest: true,
  });
  await expectSoundBooks(app.db);
});

describe('the split', () => {
  test('starts once three months are behind the member, in month order however the list runs', async () => {
    const app = await startApp();
    const ada = await app.addSaver();
    const decided = await ok(app.decide((await ok(ada.pay(MARCH_TO_JUNE))).reverse(), 'APPROVED'));
    expect(parts(decided)).toEqual([[5000, 5000], ...Array(3).fill([10_000, 0])]);
    expect(await ada.profile()).toMatchObject({
      savingsBalance: 35_000,
      investmentBalance: 5000,
      clearedBalance: 40_000,
    });
  });

  test('counts no month that has not begun, was declined, or had only extra savings', async () => {
    const app = await startApp();
    const ada = await app.addSaver();
    await ok(app.decide(await ok(ada.pay(['10-01-2027'])), 'DECLINED'));
    await ok(app.decide(await ok(ada.pay(['10-02-2027'], { extraOnly: true, savingsAmount: 1 })), 'APPROVED'));
    const ahead = await ok(ada.pay(['10-05-2027', '30-06-2027', '10-07-2027', '10-08-2027']));
    expect(parts(await ok(app.decide(ahead, 'APPROVED')))).toEqual(Array(4).fill([10_000, 0]));
    expect((await ada.profile()).canInvest).toBe(false);
    app.clock.set('2027-07-01T09:00:00Z');
    expect((await ada.profile()).canInvest).toBe(true);
  });

  test('counts for each member apart', async () => {
    const app = await startApp();
    const [ada, obi] = [await app.addSaver(), await app.addSaver()];
    const records = [...(await ok(ada.pay(MARCH_TO_JUNE.slice(0, 3)))), ...(await ok(obi.pay(['10-06-2027'])))];
    expect(parts(await ok(app.decide(records, 'APPROVED')))).toEqual(Array(4).fill([10_000, 0]));
  });

  test.each([
    [50, 50, 2500.01, 2500],
    [33, 67, 1650, 3350.01],
    [0, 100, 0, 5000.01],
  ])(
    'Splits: 5,000.01 at %i/%i saves %d and invests %d',
    async (percentOfSavings, percentageOfInvestment, ...split) => {
      const app = await startApp();
      const ada = await app.addMember();
      await app.approvedMandate(ada, 5000, '01-01-2027');
      await app.configure('contributionConfig', {
        percentOfSavings,
        percentageOfInvestment,
        noOfContributionBeforeInvestment: 0,
      });
      const decided = await ok(app.decide(await ok(ada.pay(['10-06-2027'], { voluntaryAmount: 0.01 })), 'APPROVED'));
      expect(parts(decided)).toEqual([split]);

      await app.configure('contributionConfig', { percentOfSavings: 100, percentageOfInvestment: 0 });
      expect((await ok(ada.get('/contributions/pagination/member/COOP0001'))).data).toEqual(decided);
      expect(await ada.profile()).toMatchObject({ savingsBalance: split[0], clearedBalance: 5000.01 });
    },
  );

  test('leaves extra savings whole, and they are decided on their own', async () => {
    const app = await startApp();
    await app.configure('contributionConfig', { noOfContributionBeforeInvestment: 0 });
    const ada = await app.addSaver();
    const [, extra] = await ok(ada.pay(['10-06-2027'], { savingsAmount: 3000 }));
    expect(parts(await ok(app.decide([extra], 'APPROVED')))).toEqual([[3000, 0]]);
    expect(await ada.profile()).toMatchObject({ savingsBalance: 3000, investmentBalance: 0, unClearedBalance: 10_000 });
  });
});

test('Floating point: 5,000.15, then 0.10 and 0.20, is 5,000.45', async () => {
  const app = await startApp();
  const ada = await app.addSaver();
  const balances = [];
  for (const savingsAmount of [5000.15, 0.1, 0.2]) {
    await ok(app.decide(await ok(ada.pay(['10-06-2027'], { extraOnly: true, savingsAmount })), 'APPROVED'));
    balances.push((await ada.profile()).savingsBalance);
  }
  expect(balances).toEqual([5000.15, 5000.25, 5000.45]);
});

test('Time zones: an approval at 23:30 UTC on 28 February is booked on 1 March', async () => {
  const app = await startApp();
  const records = await ok((await app.addSaver()).pay(['10-01-2027']));
  app.clock.set('2027-02-28T23:30:00Z');
  await ok(app.decide(records, 'APPROVED'));
  expect(await app.db.selectFrom('entries').selectAll().execute()).toMatchObject([
    { reference: records[0].referenceNumber, bookedOn: '2027-03-01', postedBy: app.admin.id },
  ]);
});

describe('a list is decided whole or not at all', () => {
  test('and the refusal names each row at fault', async () => {
    const app = await startApp();
    const records = await ok((await app.addSaver()).pay(MARCH_TO_JUNE));
    const [march, april, , june] = records;
    await ok(app.decide([april], 'APPROVED'));
    await ok(app.decide([june], 'DECLINED'));
    const { errors } = await app.refuses(409, /already been approved.*already been declined/, () =>
      app.decide(records, 'APPROVED'),
    );
    expect(errors).toEqual([
      { path: '1', message: `${april.referenceNumber} has already been approved.` },
      { path: '3', message: `${june.referenceNumber} has already been declined.` },
    ]);
    const respelt = { referenceNumber: ` ${march.referenceNumber.toLowerCase()}` };
    await app.refuses(409, /in the list twice/, () => app.decide([march, respelt], 'APPROVED'));
    await app.refuses(404, /CTB9 was not found/, () => app.decide([march, { referenceNumber: 'CTB9' }], 'APPROVED'));
  });

  test('and never by the officer whose own row it holds, superadmin included', async () => {
    const app = await startApp();
    const [ada, chair] = [await app.addSaver(), await app.addSaver()];
    await app.db.insertInto('userRoles').values({ userId: chair.id, role: 'superadmin' }).execute();
    const records = [...(await ok(ada.pay(['10-06-2027']))), ...(await ok(chair.pay(['10-06-2027'])))];
    for (const verdict of ['APPROVED', 'DECLINED']) {
      await app.refuses(403, /is your own/, () => chair.post('/contributions/status', verdicts(records, verdict)));
    }
  });
});

test('a decision checks the member again: once closed, a payout can only be declined', async () => {
  const app = await startApp();
  const ada = await app.addSaver();
  const months = await ok(ada.pay(MARCH_TO_JUNE));
  await ada.become({ suspended: 1 });
  expect((await app.decide(months, 'APPROVED')).status).toBe(200);
  await ada.become({ suspended: 0 });
  const asked = await ok(ada.post('/withdrawals/request', { membershipCode: ada.code, requestAmount: 1000 }));
  const decide = (status: string) => app.admin.post(...decisionOf('withdrawal', asked, status));
  await ada.become({ closed: 1 });
  await app.refuses(422, 'Membership COOP0001 is closed.', () => decide('APPROVED'));
  expect((await decide('DECLINED')).status).toBe(200);
});

// SQLite's one connection takes these in turn. On PostgreSQL they really overlap.
describe('Double decision', () => {
  test('of ten officers at once, one wins and the money moves as that one said', async () => {
    const app = await startApp();
    const ada = await app.addSaver();
    const records = await ok(ada.pay(['10-06-2027']));
    const calls = Array.from({ length: 10 }, (_, index) => app.decide(records, index % 2 ? 'DECLINED' : 'APPROVED'));
    expect(await statusesOf(calls)).toEqual([200, ...Array(9).fill(409)]);
    const [won] = (await Promise.all(calls)).find((reply) => reply.status === 200)!.data;
    expect((await ada.profile()).savingsBalance).toBe(won.contributionStatus === 'APPROVED' ? 10_000 : 0);
    expect((await ok(app.admin.get('/contributions/pagination'))).data).toEqual([won]);
  });

  test('of one mandate, approved and declined at once, one wins', async () => {
    const app = await startApp();
    const { id } = await ok((await app.addMember()).setMandate(5000, '01-06-2027'));
    const calls = [1, 2, 3].flatMap(() => [
      app.admin.post(`/mandates/${id}/approve`),
      app.secretary.put(`/mandates/${id}`, { status: 'DECLINED' }),
    ]);
    expect(await statusesOf(calls)).toEqual([200, ...Array(5).fill(409)]);
  });

  test("of a member's different months at once loses no update, and splits all but three", async () => {
    const app = await startApp();
    const ada = await app.addSaver();
    const records = await ok(ada.pay(['10-01-2027', '10-02-2027', ...MARCH_TO_JUNE]));
    expect(await statusesOf(records.map((record) => app.decide([record], 'APPROVED')))).toEqual(Array(6).fill(200));
    expect(await ada.profile()).toMatchObject({ savingsBalance: 45_000, investmentBalance: 15_000 });
    await expectSoundBooks(app.db);
  });
});

test('a payroll of 2,400 rows is recorded and approved in two calls', async () => {
  const app = await startApp();
  const savers = [];
  for (let count = 0; count < 40; count++) savers.push(await app.addSaver());
  const items = savers.flatMap(({ code }) =>
    Array.from({ length: 60 }, (_, month) => ({ membershipCode: code, contributionDate: tenthOf(month - 60) })),
  );
  const decided = await ok(app.decide(await ok(app.secretary.post('/contributions', items)), 'APPROVED'));
  expect(decided).toHaveLength(2400);
  const { data: members } = await ok(app.admin.get('/members/pagination?per_page=40'));
  expect(members).toMatchObject(Array(40).fill({ savingsBalance: 315_000, investmentBalance: 285_000 }));
  await expectSoundBooks(app.db);
});
