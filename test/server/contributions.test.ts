import { describe, expect, test } from 'vitest';
import { startApp } from '../support/server/app';
import { ok } from '../support/server/client';
import { tenthOf } from '../support/server/imports';
import type { TestMember } from '../support/server/society';

const amounts = (records: { amountContributed: number }[]) => records.map((record) => record.amountContributed);

describe('submitting', () => {
  test('four months make four pending records, which count as uncleared only', async () => {
    const app = await startApp();
    const ada = await app.addSaver();
    const reply = await ada.pay(['10-03-2027', '10-04-2027', '2027-05-10', '10-06-2027'], {
      voluntaryAmount: 2500.5,
      savingsAmount: 0,
      outStandingRepayments: [],
      wallet: null,
    });
    expect(reply.status).toBe(201);
    expect(new Set(reply.data.map((record) => record.referenceNumber)).size).toBe(4);
    const { evidenceOfPaymentImageUrl } = await ada.item('');
    expect(reply.data).toMatchObject(
      ['2027-03-10', '2027-04-10', '2027-05-10', '2027-06-10'].map((contributionDate) => ({
        contributionDate,
        memberId: ada.memberId,
        amountContributed: 12_500.5,
        voluntaryAmount: 2500.5,
        amountSaved: 0,
        amountInvested: 0,
        refund: false,
        contributionStatus: 'PENDING',
        evidenceOfPaymentImageUrl,
        imageUrl: evidenceOfPaymentImageUrl,
      })),
    );
    expect(await ada.profile()).toMatchObject({ unClearedBalance: 50_002, clearedBalance: 0, savingsBalance: 0 });
  });

  test('a month with no mandate in force is paid by the active one, or by the first to come', async () => {
    const app = await startApp();
    const [ada, obi] = [await app.addSaver(), await app.addMember()];
    await app.approvedMandate(ada, 20_000, '01-05-2027');
    expect(amounts(await ok(ada.pay(['10-12-2026', '10-01-2027'])))).toEqual([20_000, 10_000]);
    await app.approvedMandate(obi, 5000, '01-08-2027');
    await app.approvedMandate(obi, 50_000, '01-12-2027');
    expect(amounts(await ok(obi.pay(['10-06-2027'])))).toEqual([5000]);
  });

  test('savingsAmount makes a second record', async () => {
    const app = await startApp();
    expect(await ok((await app.addSaver()).pay(['10-06-2027'], { savingsAmount: 3000 }))).toMatchObject([
      { refund: false, amountContributed: 10_000, fundSavings: 0 },
      { refund: true, amountContributed: 3000, fundSavings: 3000, contributionDate: '2027-06-10' },
    ]);
  });

  test('a month takes one contribution, pending or approved, and is free again once declined', async () => {
    const app = await startApp();
    const ada = await app.addSaver();
    const [march, april] = await ok(ada.pay(['10-03-2027', '10-04-2027']));
    await app.refuses(409, 'March 2027 already has a contribution for COOP0001.', () => ada.pay(['31-03-2027']));
    await app.refuses(409, /^May 2027 already/, () => ada.pay(['01-05-2027', '31-05-2027']));

    await ok(app.decide([march], 'APPROVED'));
    await ok(app.decide([april], 'DECLINED'));
    expect(await ok(ada.get('/contributions/months/member/COOP0001'))).toEqual(['2027-03']);
    const { errors } = await app.refuses(409, /^March 2027 already/, () => ada.pay(['10-04-2027', '01-03-2027']));
    expect(errors).toMatchObject([{ path: '1.contributionDate' }]);
    expect((await ada.pay(['10-04-2027'])).status).toBe(201);
  });

  test('extraOnly adds savings alone, to a paid month or an unpaid one, which stays unpaid', async () => {
    const app = await startApp();
    const ada = await app.addSaver();
    await ok(ada.pay(['10-05-2027']));
    const extras = await ok(ada.pay(['10-05-2027', '10-06-2027'], { extraOnly: true, savingsAmount: 700 }));
    expect(extras).toMatchObject(Array(2).fill({ refund: true, amountContributed: 700 }));
    expect(await ok(ada.get('/contributions/months/member/COOP0001'))).toEqual(['2027-05']);
    await app.refuses(422, /greater than zero/, () => ada.pay(['10-05-2027'], { extraOnly: true }));
    const mixed = { extraOnly: true, savingsAmount: 700, voluntaryAmount: 1 };
    await app.refuses(422, /any other amount/, () => ada.pay(['10-05-2027'], mixed));
  });

  test('a member needs proof, an officer paying their own too, and staff entering for others do not', async () => {
    const app = await startApp();
    const [ada, officer] = [await app.addSaver(), await app.addSaver({ roleNames: ['secretary', 'member'] })];
    const bare = ({ code }: TestMember) => [{ membershipCode: code, contributionDate: '10-06-2027' }];
    for (const payer of [ada, officer]) {
      await app.refuses(422, 'Proof of payment is required for June 2027.', () =>
        payer.post('/contributions', bare(payer)),
      );
    }
    expect(await ok(officer.post('/contributions', bare(ada)))).toMatchObject([{ evidenceOfPaymentImageUrl: null }]);
  });

  test('staff may give what was really deducted, and a shortfall only warns', async () => {
    const app = await startApp();
    const ada = await app.addSaver();
    const deducted = (contributionDate: string, amount: number) => ({
      membershipCode: ada.code,
      contributionDate,
      amount,
    });
    const reply = await app.secretary.post('/contributions', [
      deducted('25-04-2027', 7500.25),
      deducted('25-05-2027', 12_000),
    ]);
    expect(reply.data).toMatchObject([
      { amountContributed: 7500.25, shortfall: 2499.75, voluntaryAmount: 0 },
      { amountContributed: 12_000, shortfall: 0, voluntaryAmount: 2000 },
    ]);
    expect(reply.message).toBe(`Recorded, but short of the mandate: ${reply.data[0].referenceNumber} by ₦2,499.75.`);
    const own = await ada.item('10-06-2027', { amount: 1 });
    await app.refuses(403, /Only another officer/, () => ada.post('/contributions', [own]));
  });

  test.each([
    ['has not been approved yet', { approved: 0 }, 422],
    ['is suspended', { suspended: 1 }, 201],
    ['is being closed', { closureStatus: 'REQUEST_ACCOUNT_CLOSE' }, 201],
    ['is closed', { closed: 1, closureStatus: 'CANCELLED' }, 422],
  ] as const)('a member who %s cannot pay, and may or may not be paid for by staff', async (words, flags, status) => {
    const app = await startApp();
    const ada = await app.addSaver();
    const item = await ada.item('10-06-2027');
    await ada.become(flags);
    await app.refuses(422, `Membership COOP0001 ${words}.`, () => ada.post('/contributions', [item]));
    const byStaff = await app.secretary.post('/contributions', [{ ...item, evidenceOfPaymentImageUrl: null }]);
    expect(byStaff.status).toBe(status);
  });

  test('60 months are taken at once, and 61 are not', async () => {
    const app = await startApp();
    const ada = await app.addSaver();
    const dates = Array.from({ length: 61 }, (_, index) => tenthOf(12 + index));
    await ada.item('');
    await app.refuses(422, /At most 60 months/, () => ada.pay(dates));
    expect(await ok(ada.pay(dates.slice(1)))).toHaveLength(60);
  });
});

describe('outstanding months', () => {
  const outstanding = async (member: TestMember, query = '') =>
    ok(member.get(`/outstandcontributions/pagination/member/${member.code}?${query}`));
  const months = async (member: TestMember) => (await outstanding(member)).data.map((row) => row.month);

  test("are those since the mandate's start that ended with nothing pending or approved", async () => {
    const app = await startApp();
    const ada = await app.addSaver();
    await app.approvedMandate(ada, 20_000, '01-05-2027');
    const [january, , march] = await ok(ada.pay(['10-01-2027', '10-02-2027', '10-03-2027']));
    await ok(app.decide([january], 'APPROVED'));
    await ok(app.decide([march], 'DECLINED'));
    await ok(ada.pay(['10-04-2027'], { extraOnly: true, savingsAmount: 500 }));

    expect((await outstanding(ada)).data).toMatchObject([
      { month: '2027-05', amount: 20_000 },
      { month: '2027-04', amount: 10_000 },
      { month: '2027-03', amount: 10_000 },
    ]);
    expect(await outstanding(ada, 'search=PENDING&per_page=1')).toMatchObject({ total: 3, last_page: 3 });
  });

  test('are none under a pending mandate, or for a closed member', async () => {
    const app = await startApp();
    const [ada, obi] = [await app.addMember(), await app.addSaver()];
    await ok(ada.setMandate(5000, '01-01-2027'));
    await obi.become({ closed: 1 });
    expect([await months(ada), await months(obi)]).toEqual([[], []]);
  });

  test('Time zones: February ends at midnight in Lagos, which is 23:00 UTC', async () => {
    const app = await startApp();
    const ada = await app.addSaver();
    app.clock.set('2027-02-28T22:59:59Z');
    expect(await months(ada)).toEqual(['2027-01']);
    app.clock.set('2027-02-28T23:30:00Z');
    expect(await months(ada)).toEqual(['2027-02', '2027-01']);
  });

  test('Month ends: a mandate from 31-01-2027 skips no month', async () => {
    const app = await startApp();
    const ada = await app.addMember();
    await app.approvedMandate(ada, 5000, '31-01-2027');
    expect(await months(ada)).toEqual(['2027-05', '2027-04', '2027-03', '2027-02', '2027-01']);
  });
});
