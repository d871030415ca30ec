import { afterAll, describe, expect, test } from 'vitest';
import { openScope } from '../../server/platform/write/scope';
import { pageOfActivities } from '../../server/reading/reports/activities';
import { searchFor } from '../../server/reading/search/queries';
import { MINUTE, openApp } from '../support/server/app';
import { ok, type Client } from '../support/server/client';
import { officeOf, referenceOf } from '../support/server/office';
import { foundSociety } from '../support/server/society';

const app = officeOf(await openApp());
afterAll(() => app.close());
const other = await foundSociety(app, 'OTHER');

// Seven approved contributions that come to ₦101,500.
const ada = await app.addHolder(100_000, { firstName: 'Adéọlá', lastName: 'Bello' });
await ok(ada.pay(['10-07-2027'], { voluntaryAmount: 0.15 }));
await ok(app.decide(await ok(ada.pay(['10-08-2027'])), 'DECLINED'));

const later = <T>(work: () => Promise<T>) => (app.clock.advance(MINUTE), work());
const waitingLoan = await later(() => ok(ada.borrow(7000, [], { priority: 'HIGH' })));
const closed = await later(() => ada.loanOf(1000));
await ok(app.approve('repayment', await ok(ada.repay({ amount: 1000 }))));
const waitingWithdrawal = await later(() => ok(ada.withdraw(300)));
const running = await later(async () => ok(app.approve('loan', await ok(ada.borrow(30_000)), 24_000)));
await ok(app.approve('repayment', await ok(ada.repay({ amount: 2000 }))));
const repayment = await ok(ada.repay({ amount: 500 }));
const declined = await later(async () => ok(app.decline('withdrawal', await ok(ada.withdraw(50)))));
const wallet = await ok(ada.openWallet());
const deposit = await ok(ada.deposit(wallet, 100));

await ok(app.admin.post(`/users/${(await app.addApplicant()).id}/deactivate`));
const gone = await app.addMember();
await ok(gone.post('/members/closure/request', { membershipCode: gone.code }));
await ok(
  app.admin.post('/members/closure/confirm', {
    membershipCode: gone.code,
    closureStatus: 'CLOSED',
    deleteAccount: true,
  }),
);

const total = (totalAmount: number, totalCount: number) => ({ totalAmount, totalCount });

/** No role holds so little, so these tests call the queries with an officer of their own. */
const holding = (name: string) =>
  openScope(app.runtime, {
    cooperativeId: app.cooperativeId,
    actor: {
      id: 0,
      cooperativeId: app.cooperativeId,
      profiles: [],
      roles: [{ name: 'secretary' }],
      permissions: [{ name }],
    },
  });

test.each([
  [
    'contributions',
    {
      contributionSummary: total(121_500.15, 9),
      approvedContributionSummary: total(101_500, 7),
      pendingContributionSummary: total(10_000.15, 1),
    },
  ],
  [
    'loans',
    {
      loanSummary: total(38_000, 3),
      approvedLoanSummary: total(25_000, 2),
      closedLoanSummary: total(1000, 1),
      outstandingLoanSummary: total(22_000, 1),
    },
  ],
  [
    'repayments',
    {
      loanRepaymentSummary: total(3500, 3),
      approvedLoanRepaymentSummary: total(3000, 2),
      pendingLoanRepaymentSummary: total(500, 1),
    },
  ],
])('the summary of %s, which is empty in another cooperative', async (name, expected) => {
  expect(await ok(app.secretary.get(`/reports/summary/${name}`))).toEqual(expected);
  const empty = Object.fromEntries(Object.keys(expected).map((key) => [key, total(0, 0)]));
  expect(await ok(other.admin.get(`/reports/summary/${name}`))).toEqual(empty);
});

test('the summary of users leaves out the deleted, and closed memberships', async () => {
  expect(await ok(app.secretary.get('/reports/summary/users'))).toEqual({
    userSummary: { totalUsers: 5, totalActive: 4 },
    memberSummary: { totalMembers: 2 },
  });
  expect(await ok(other.admin.get('/reports/summary/users'))).toEqual({
    userSummary: { totalUsers: 3, totalActive: 3 },
    memberSummary: { totalMembers: 0 },
  });
});

describe('activities', () => {
  const idsOf = ({ data }) => data.map((each) => each.id);

  test('are pending first, then newest first', async () => {
    const page = await ok(app.secretary.get('/requests/pagination'));
    expect(idsOf(page)).toEqual([waitingWithdrawal, waitingLoan, declined, running, closed].map(referenceOf));
    expect(await ok(app.secretary.get('/requests/pagination?per_page=1&page=2'))).toMatchObject({
      total: 5,
      data: [
        {
          kind: 'LOAN',
          amount: 7000,
          requestBy: { firstName: 'Adéọlá', lastName: 'Bello', imageUrl: null },
          requestStatus: 'PENDING',
          priority: 'HIGH',
          requestedDate: '2027-06-15T09:01:00.000Z',
        },
      ],
    });
    expect(idsOf(await ok(app.secretary.get('/requests/pagination?search=adeola+declined')))).toEqual([
      referenceOf(declined),
    ]);
  });

  test('are only those that the officer may see', async () => {
    const page = await pageOfActivities(await holding('withdraws:view'), {
      page: 1,
      per_page: 10,
      sort: 'requestedDate',
      search: undefined,
    });
    expect(idsOf(page)).toEqual([waitingWithdrawal, declined].map(referenceOf));
    expect((await ok(other.superadmin.get('/requests/pagination'))).total).toBe(0);
  });
});

describe('search', () => {
  const find = (text: string, by: Client = app.secretary) => ok(by.get(`/search?search=${encodeURIComponent(text)}`));

  test.each([
    ['bello ADEOLA', 'MEMBER', 'members', 'members'],
    [' coop0001', 'MEMBER', 'members', 'members'],
    ['ctb1-000003', 'CONTRIBUTION', 'contributions', 'contributions'],
    [referenceOf(running), 'LOAN', 'loans', 'loans'],
    [referenceOf(repayment), 'REPAYMENT', 'repayments', 'loanrepayments'],
    [referenceOf(declined), 'WITHDRAWAL', 'withdrawal', 'withdrawals'],
    [wallet.walletID, 'WALLET', 'wallets', 'wallets'],
    [referenceOf(deposit), 'WALLET', 'wallets', 'wallets'],
  ])(
    "for %s leads to a filter that its page's list answers, in this cooperative only",
    async (text, kind, page, list) => {
      const hits = await find(text);
      expect(hits).toMatchObject([{ kind, target: { page, tab: null } }]);
      expect(hits[0].detail).toContain('COOP0001');
      expect((await ok(app.secretary.get(`/${list}/pagination?search=${hits[0].target.search}`))).total).toBe(1);
      expect(await find(text, other.superadmin)).toEqual([]);
    },
  );

  test('finds nothing for a blank or a wildcard', async () => {
    for (const text of ['', ' ', '%', '_']) expect(await find(text)).toEqual([]);
  });

  test('gives at most 20, of the kinds that the officer may see', async () => {
    expect(await find('000')).toHaveLength(20);
    const hits = await searchFor(await holding('loans:view'), '000');
    expect(hits.map((hit) => hit.id).sort()).toEqual([waitingLoan, closed, running].map(referenceOf));
  });
});
