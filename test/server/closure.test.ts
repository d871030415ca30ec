import { describe, expect, test } from 'vitest';
import { ok, statusesOf } from '../support/server/client';
import { ACCOUNT, openOffice, referenceOf, type Holder } from '../support/server/office';
import { STEPS, takeSteps } from '../support/server/standing';

const app = await openOffice();

const preview = (member: Holder) => ok(member.get(`/members/${member.code}/closure`));
const confirm = ({ code }: Holder, more?: object) =>
  app.admin.post('/members/closure/confirm', { membershipCode: code, closureStatus: 'CLOSED', ...more });
const entries = () => app.db.selectFrom('entries').select(['reference', 'kind']).orderBy('id').execute();

test('one entry repays the loans, frees their guarantors and pays out the rest, as the preview said', async () => {
  const [ada, obi, eze] = [await app.addHolder(100_000), await app.addHolder(), await app.addHolder()];
  await ok(ada.put(`/members/${ada.memberId}`, { accountInfo: ACCOUNT }));
  await ada.walletWith(30_000.15);
  const loans = [await ada.loanOf(40_000), await ada.loanOf(80_000, [obi, eze])];
  expect((await obi.profile()).heldForGuarantees).toBe(10_000);
  await takeSteps(ada, ada, 'requestClosure');
  expect(await preview(ada)).toEqual({
    savings: 100_000,
    investment: 1500,
    profit: 0,
    wallets: 30_000.15,
    loansRepaid: 120_000,
    payout: 11_500.15,
    accountInfo: ACCOUNT,
    obstacles: [],
    fingerprint: expect.any(String),
  });

  const before = await entries();
  await app.mail();
  expect(await ok(confirm(ada, { expectedPayout: 11_500.15 }))).toMatchObject({
    closed: true,
    clearedBalance: 0,
    hasOutstandingLoan: false,
  });
  const posted = (await entries()).slice(before.length);
  expect(posted).toMatchObject([{ kind: 'closure' }]);
  expect(await app.postings({ referenceNumber: posted[0]!.reference })).toEqual([
    ['savings', 'loan', 40_000_00],
    ['savings', 'loan', 60_000_00],
    ['investment', 'loan', 1500_00],
    ['wallet', 'loan', 18_500_00],
    ['wallet', 'bank', 11_500_15],
  ]);
  for (const loan of loans) {
    expect(await app.loan(loan)).toMatchObject({ requestStatus: 'CLOSED', outstandingLoanBalance: 0 });
    expect(await app.repayments(loan)).toMatchObject([
      { repaymentStatus: 'APPROVED', paymentAmount: loan.requestAmount, loanBalance: 0 },
    ]);
  }
  for (const each of [obi, eze])
    expect(await each.profile()).toMatchObject({ heldForGuarantees: 0, freeSavings: 100_000 });
  expect(await ada.wallets()).toMatchObject([{ availableBalance: 0 }]);
  expect(await app.mail()).toMatchObject([{ body: expect.stringContaining('₦11,500.15') }]);
});

describe('Closing with a debt', () => {
  test('a loan one kobo above the balances is refused and named, and one that equals them pays out nothing', async () => {
    const [ada, obi, eze] = [await app.addHolder(100_000), await app.addHolder(), await app.addHolder()];
    const loan = await ada.loanOf(101_500.01, [obi, eze]);
    await takeSteps(ada, ada, 'requestClosure');
    const obstacle = `₦0.01 would still be owed on ${referenceOf(loan)} after using every balance.`;
    expect(await preview(ada)).toMatchObject({ payout: 0, obstacles: [obstacle] });
    await app.refuses(422, obstacle, () => confirm(ada));

    const [paid] = [
      await ok(app.secretary.post('/loanrepayments/submit', { membershipCode: ada.code, amount: 0.01 })),
    ].flat();
    await ok(app.approve('repayment', paid));
    expect(await ok(confirm(ada, { expectedPayout: 0 }))).toMatchObject({ closed: true, outstandingLoanBalance: 0 });
  });

  test('a guarantee is refused and named until its loan is repaid, even once nothing is held', async () => {
    const [ada, obi, eze] = [await app.addHolder(100_000), await app.addHolder(), await app.addHolder()];
    const loan = await ada.loanOf(120_000, [obi, eze]);
    await takeSteps(obi, obi, 'requestClosure');
    for (const amount of [20_000, 100_000]) {
      await app.refuses(422, new RegExp(`^${obi.code} guarantees loan ${referenceOf(loan)} of Ada Obi`), () =>
        confirm(obi),
      );
      await ok(app.approve('repayment', await ok(ada.repay({ amount }))));
    }
    expect((await ok(confirm(obi))).closed).toBe(true);
  });
});

test('everything that waits is named once, and a refused guarantee is not', async () => {
  const [ada, obi] = [await app.addHolder(), await app.addHolder()];
  const wallet = await ada.walletWith(20_000);
  await ada.loanOf(1000);
  await ok(ada.answer(await ok(obi.borrow(1, [ada])), 'REFUSED'));
  const waiting = [
    await ok(obi.borrow(1, [ada])),
    ...(await ok(ada.pay(['10-07-2027'], { wallet: wallet.walletID }))),
    await ok(ada.borrow(1)),
    await ok(ada.repay({ amount: 1 })),
    await ok(ada.withdraw(1)),
    await ok(ada.deposit(wallet, 1)),
  ];
  await ok(ada.setMandate(15_000, '01-08-2027'));
  await takeSteps(ada, ada, 'requestClosure');

  const { obstacles } = await preview(ada);
  expect(obstacles).toEqual(
    [...waiting.map(referenceOf), 'mandate of ₦15,000'].map((name) => expect.stringContaining(name)),
  );
  const { errors } = await app.refuses(422, /waiting for a decision/, () => confirm(ada, { deleteAccount: true }));
  expect(errors.map((error) => error.message)).toEqual(obstacles);
});

test('a payout other than the one that the officer saw is refused', async () => {
  const ada = await app.addHolder(100_000);
  await takeSteps(ada, ada, 'requestClosure');
  for (const expectedPayout of [0, 101_499.99]) {
    await app.refuses(409, /^The payout is now ₦101,500.00/, () => confirm(ada, { expectedPayout }));
  }
});

test('two officers confirming at once pay out once', async () => {
  const ada = await app.addHolder();
  await takeSteps(ada, ada, 'requestClosure');
  const before = await entries();
  expect(await statusesOf([confirm(ada), app.superadmin.post(...STEPS.confirmClosure(ada.code))])).toEqual([200, 409]);
  expect(await entries()).toHaveLength(before.length + 1);
});

test('a member closes, reopens and closes again, and owes no month that ended while closed', async () => {
  const ada = await app.addHolder();
  const owing = async () =>
    (await ok(ada.get(`/outstandcontributions/pagination/member/${ada.code}`))).data.map((each) => each.month);
  app.clock.set('2027-08-10T09:00:00Z');
  await takeSteps(app.admin, ada, 'requestClosure', 'confirmClosure');
  app.clock.set('2027-11-10T09:00:00Z');
  expect(await owing()).toEqual([]);
  await takeSteps(app.admin, ada, 'requestReopening', 'confirmReopening');
  app.clock.set('2028-01-10T09:00:00Z');
  expect(await owing()).toEqual(['2027-12', '2027-11', '2027-07']);

  await ok(app.decide(await ok(ada.pay(['10-12-2027'])), 'APPROVED'));
  await takeSteps(ada, ada, 'requestClosure');
  expect(await ok(confirm(ada, { expectedPayout: 10_000 }))).toMatchObject({ closed: true, clearedBalance: 0 });
  app.clock.set('2028-03-10T09:00:00Z');
  await takeSteps(app.admin, ada, 'requestReopening', 'confirmReopening');
  expect(await owing()).toEqual(['2027-11', '2027-07']);
});
