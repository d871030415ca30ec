import { describe, expect, test } from 'vitest';
import { ok } from '../support/server/client';
import { guaranteedLoanIn, nominee, startCredit, type Credit } from '../support/server/credit';
import { controlOf } from '../support/server/dualControl';
import { pathOf } from '../support/server/files';
import { ACCOUNT } from '../support/server/office';
import { PASSWORD } from '../support/server/society';
import { STEPS, takeSteps } from '../support/server/standing';

const outstanding = async (member) =>
  (await ok(member.get(`/members/${member.code}/overview`))).outstanding.map(({ month }) => month);

test('from the day of leaving nothing is deducted or outstanding for the mandate, until the request is declined', async () => {
  const app = await startCredit();
  const [ada, obi] = [await app.addHolder(), await app.addHolder()];
  await Promise.all([ada.loanOf(12_000), obi.loanOf(12_000)]);
  app.on('2027-10-05');
  await app.refuses(403, /Only another officer can record an expulsion/, () =>
    app.leave(ada, 'EXPELLED', undefined, ada),
  );
  await app.refuses(422, /within the last 5 years/, () => app.leave(ada, 'RETIRED', '20-08-2017'));
  expect((await ok(app.leave(ada, 'RETIRED', '20-08-2027', ada))).leaving).toMatchObject({
    reason: 'RETIRED',
    date: '2027-08-20',
  });
  await ok(app.leave(obi, 'RESIGNED', '20-08-2027'));
  expect(await outstanding(ada)).toEqual(['2027-07']);
  // Whoever only resigned still has a salary, and a loan.
  expect(await app.sheetFor('2027-10')).toEqual({ [obi.code]: [0, 1000] });

  await takeSteps(app.admin, ada, 'declineClosure');
  expect(await outstanding(ada)).toEqual(['2027-07', '2027-08', '2027-09']);
  await takeSteps(app.admin, obi, 'confirmClosure', 'requestReopening', 'confirmReopening');
  expect([await outstanding(obi), (await app.member(obi)).leaving]).toEqual([['2027-07'], undefined]);
});

test('each obstacle leads to its remedy', async () => {
  const app = await startCredit();
  const { obi, loan } = await guaranteedLoanIn(app);
  const { withdrawalReferenceNumber } = await ok(obi.withdraw(1000));
  expect((await app.read(`/members/${obi.code}/closure`)).remedies).toMatchObject([
    { label: 'Replace', target: { page: 'loans', search: loan.loanReferenceNumber } },
    { label: 'Decide', target: { page: 'withdrawal', search: withdrawalReferenceNumber } },
  ]);
});

test('what payroll sends after a closure becomes a further payout, which can be reversed and paid again', async () => {
  const app = await startCredit();
  const ada = await app.addHolder();
  await ok(ada.put(`/members/${ada.memberId}`, { accountInfo: ACCOUNT }));
  await takeSteps(app.admin, ada, 'requestClosure', 'confirmClosure');
  await app.refuses(422, /is closed/, () =>
    app.secretary.post('/contributions', [{ membershipCode: ada.code, contributionDate: '10-07-2027', row: 2 }]),
  );
  const [late] = await app.deduct(ada, '10-07-2027', 10_000, { loanRepayment: 2000 });
  expect(late.warnings).toContain(
    `${ada.code} has left, so this pays any debt of theirs, and the rest becomes a further payout.`,
  );
  const [, further] = await app.payoutsOf(ada);
  expect(further).toMatchObject({ kind: 'furtherPayout', amount: 12_000, status: 'DUE', accountInfo: ACCOUNT });
  expect(await app.member(ada)).toMatchObject({ savingsBalance: 0, investmentBalance: 0, closed: true });

  await app.refuses(422, /Reverse their further payout first/, () => app.askToReverse(late));
  await app.reverse(further);
  await app.reverse(late);
  expect((await app.read('/desk')).items.find(({ kind }) => kind === 'closure').title).toMatch(
    /^Pay out what is left of/,
  );
  await ok(app.admin.post('/members/closure/further-payout', { membershipCode: ada.code }));
  expect((await app.payoutsOf(ada)).map(({ amount, status }) => [amount, status])).toEqual([
    [101_500, 'DUE'],
    [12_000, 'CANCELLED'],
    [2000, 'DUE'],
  ]);
});

describe('a leaver who owes more than they hold', () => {
  test('is set off, stays a debtor who can repay, and keeps their guarantors', async () => {
    const app = await startCredit();
    const { ada, loan } = await guaranteedLoanIn(app);
    await ok(app.leave(ada, 'EXPELLED'));
    expect(await app.read(`/members/${ada.code}/closure`)).toMatchObject({
      stillOwed: 78_500,
      payout: 0,
      obstacles: [],
    });
    await app.refuses(422, /can be closed, but not deleted/, () => app.closeAccount(ada, { deleteAccount: true }));
    expect(await ok(app.closeAccount(ada))).toMatchObject({
      closed: true,
      savingsBalance: 0,
      outstandingLoanBalance: 78_500,
    });
    expect(await app.holds(loan)).toEqual([39_250, 39_250]);
    await app.refuses(409, /closed with a debt/, () => app.admin.post(...STEPS.requestReopening(ada.code)));

    const [paid] = await ok(app.approve('repayment', await ok(ada.repay({ amount: 70_000 }))));
    await app.deduct(ada, '10-07-2027', 10_000);
    expect(await app.loan(loan)).toMatchObject({ requestStatus: 'CLOSED', outstandingLoanBalance: 0 });
    expect((await app.payoutsOf(ada)).at(-1)).toMatchObject({ kind: 'furtherPayout', amount: 1500 });
    await app.reverse(paid);
    expect((await app.member(ada)).outstandingLoanBalance).toBe(70_000);
  });

  test('goes on paying by payroll from the next month, until they die', async () => {
    const app = await startCredit();
    const { ada } = await guaranteedLoanIn(app);
    await ok(app.leave(ada, 'RESIGNED'));
    await ok(app.closeAccount(ada));
    expect((await app.sheetFor('2027-07'))[ada.code]).toEqual([0, 15_000]);
    app.on('2027-08-20');
    expect(await app.list('/arrears')).toMatchObject([{ overdueAmount: 30_000 }]);

    await ok(app.recordDeath(ada, '19-08-2027'));
    expect((await app.read('/desk')).items.find(({ kind }) => kind === 'closure').title).toMatch(
      /^Confirm the death of/,
    );
    expect((await ok(app.death('confirm', ada))).leaving).toMatchObject({ reason: 'DIED', date: '2027-08-19' });
    expect([(await app.sheetFor('2027-09'))[ada.code], (await ada.get(`/members/${ada.code}`)).status]).toEqual([
      undefined,
      401,
    ]);
    expect(await ok(app.death('undo', ada))).toMatchObject({
      closed: true,
      leaving: { reason: 'RESIGNED', date: '2027-06-15' },
    });
  });

  test('is left with the debt that guarantors cover', async () => {
    const app = await startCredit();
    const [ada, obi, eze] = [await app.addHolder(), await app.addHolder(), await app.addHolder()];
    const [first, second] = [await ada.loanOf(100_000), await ada.loanOf(100_000, [obi, eze])];
    await ok(app.leave(ada, 'RESIGNED'));
    await ok(app.closeAccount(ada));
    expect([(await app.loan(first)).outstandingLoanBalance, await app.holds(second)]).toEqual([0, [49_250, 49_250]]);
  });

  test('is still refused where no reason was given, unless the officer says so', async () => {
    const app = await startCredit();
    const { ada } = await guaranteedLoanIn(app);
    await takeSteps(app.admin, ada, 'requestClosure');
    await app.refuses(422, /₦78,500.00 would still be owed/, () => app.closeAccount(ada));
    expect((await ok(app.closeAccount(ada, { asDebtor: true }))).outstandingLoanBalance).toBe(78_500);
  });
});

describe('a death', () => {
  const FAMILY = [nominee('Amina Obi', 33.33), nominee('Bayo Obi', 33.33), nominee('Chika Obi', 33.34)];
  const paid = async (app: Credit, member) =>
    (await app.payoutsOf(member)).filter(({ payee }) => payee).map(({ payee, amount }) => [payee, amount]);

  test('nominees have shares that make 100%', async () => {
    const app = await startCredit();
    const ada = await app.addHolder();
    await app.refuses(422, 'The shares make 66.66%, and must make 100%.', () =>
      app.nominate(ada, FAMILY.slice(0, 2), ada),
    );
    await app.refuses(422, /above zero/, () => app.nominate(ada, [nominee('A', 101), nominee('B', -1)], ada));
    expect((await ok(app.nominate(ada, FAMILY, ada))).nominees).toMatchObject(FAMILY);
    const control = controlOf(app);
    await control.turnOn();
    await control.seconded(() => app.nominate(ada, [nominee('Someone Else', 100)], app.admin));
    expect((await control.bellOf(ada, ada.code))[0]).toMatch(/An officer has changed the nominees/);
  });

  test('takes two officers, stops the sign-in and all messages, settles debts, and pays each nominee to the kobo', async () => {
    const app = await startCredit();
    const ada = await app.addHolder(100_000.01);
    await ok(app.nominate(ada, FAMILY, ada));
    const loan = await ada.loanOf(60_000);
    expect(await app.recordDeath(ada, '16-06-2027')).toMatchObject({
      status: 422,
      message: expect.stringMatching(/after today/),
    });
    expect(await ok(app.recordDeath(ada))).toMatchObject({
      closureStatus: 'REQUEST_ACCOUNT_CLOSE',
      leaving: { reason: 'DIED', death: 'RECORDED' },
    });
    await app.refuses(403, /another officer must confirm/, () => app.death('confirm', ada, app.superadmin));
    await app.refuses(409, /waiting for a death to be confirmed/, () => app.closeAccount(ada));
    await app.refuses(409, /can no longer be changed/, () => app.nominate(ada, [nominee('Thief', 100)], app.admin));
    await ok(app.death('confirm', ada));
    const bell = () => app.db.selectFrom('notifications').select('id').where('memberId', '=', ada.memberId).execute();
    const before = await bell();

    expect((await ada.get(`/members/${ada.code}`)).status).toBe(401);
    await app.refuses(409, /recorded as having died/, () => app.admin.post(`/users/${ada.id}/activate`));
    expect(await app.sheetFor('2027-07')).toEqual({});
    await ok(app.admin.post(`/payouts/${loan.loanReferenceNumber}/paid`, { bankReference: '1' }));
    await ok(app.pay(loan, 1000));
    await ok(app.closeAccount(ada));
    // 42,500.01: a third is 14,165.2533, and 33.34% is 14,169.5033. The spare kobo goes by the largest remainder.
    expect(await paid(app, ada)).toEqual([
      ['Amina Obi', 14_165.25],
      ['Bayo Obi', 14_165.25],
      ['Chika Obi', 14_169.51],
    ]);
    expect((await app.loan(loan)).requestStatus).toBe('CLOSED');
    expect([await bell(), (await app.mail()).filter(({ recipient }) => recipient === ada.user.emailAddress)]).toEqual([
      before,
      [],
    ]);
    await app.refuses(409, /settled after a death/, () => app.death('undo', ada));
  });

  test('without nominees, one officer names the payees and another pays them', async () => {
    const app = await startCredit();
    const ada = await app.addHolder();
    await app.dies(ada);
    await app.refuses(422, /has no nominees/, () => app.closeAccount(ada));
    await ok(app.nominate(ada, [nominee('Amina Obi', 100)], app.admin));
    const { fingerprint } = await app.read(`/members/${ada.code}/closure`);
    await app.refuses(422, /You entered these payees/, () => app.closeAccount(ada));
    await ok(app.nominate(ada, [nominee('Amina Obi', 100, '2209876543')], app.admin));
    await app.refuses(409, /changed since the preview/, () => app.closeAccount(ada, { fingerprint }, app.superadmin));
    await ok(app.closeAccount(ada, {}, app.superadmin));
    await app.deduct(ada, '10-07-2027', 10_000);
    expect(await paid(app, ada)).toEqual([
      ['Amina Obi', 101_500],
      ['Amina Obi', 10_000],
    ]);
    await app.refuses(409, /can no longer be changed/, () => app.nominate(ada, [nominee('Thief', 100)], app.admin));
  });

  test('only what is held for a guarantee waits, and follows as it is freed', async () => {
    const app = await startCredit();
    const { obi, loan } = await guaranteedLoanIn(app);
    await ok(app.nominate(obi, [nominee('Amina Obi', 100)], obi));
    await app.dies(obi);
    await app.refuses(422, /COOP0002 has died, and so cannot consent/, () =>
      app.askChange(loan, 'RESCHEDULE', { months: 24 }),
    );
    await app.refuses(422, /can be closed, but not deleted/, () => app.closeAccount(obi, { deleteAccount: true }));
    expect(await ok(app.closeAccount(obi))).toMatchObject({ savingsBalance: 40_000, heldForGuarantees: 40_000 });
    await ok(app.pay(loan, 30_000));
    await ok(
      app.change(loan, 'REPLACE_GUARANTOR', { guarantor: obi.code, newGuarantors: [(await app.addHolder()).code] }),
    );
    expect((await paid(app, obi)).map(([, amount]) => amount)).toEqual([61_500, 15_000, 25_000]);
  });

  test('leaves no payout going to the member, and the nominees bear alike what was overpaid', async () => {
    const app = await startCredit();
    const ada = await app.addHolder();
    await ok(app.nominate(ada, [nominee('Amina Obi', 50), nominee('Bayo Obi', 50)], ada));
    const [gone, due] = [
      await ok(app.approve('withdrawal', await ok(ada.withdraw(40_000)))),
      await ok(app.approve('withdrawal', await ok(ada.withdraw(500)))),
    ];
    await ok(app.admin.post(`/payouts/${gone.withdrawalReferenceNumber}/paid`, { bankReference: '1' }));
    await app.dies(ada);
    await app.refuses(422, /WDR1-000002, of ₦500.00, has not been paid/, () => app.closeAccount(ada));
    for (const each of [due, gone]) await app.reverse(each);
    await ok(app.closeAccount(ada));
    expect(await paid(app, ada)).toEqual([
      ['Amina Obi', 30_750],
      ['Bayo Obi', 30_750],
    ]);
  });

  test("gives a nominee's reversed payout back to that nominee, and tells the admins of a changed account", async () => {
    const app = await startCredit();
    const ada = await app.addHolder();
    await app.refuses(422, /same name/, () => app.nominate(ada, [nominee('Amina', 50), nominee('Amina', 50)], ada));
    await ok(app.nominate(ada, [nominee('Amina', 50), nominee('Bayo', 50)], ada));
    await app.dies(ada);
    await ok(app.closeAccount(ada));
    await app.deduct(ada, '10-07-2027', 10_000);
    await app.reverse((await app.payoutsOf(ada)).at(-2));
    await ok(app.admin.post('/members/closure/further-payout', { membershipCode: ada.code }));
    expect((await paid(app, ada)).slice(3)).toEqual([
      ['Bayo', 5000],
      ['Amina', 5000],
    ]);

    await ok(
      app.admin.put(`/payouts/${(await app.payoutsOf(ada)).at(-1).reference}/account`, { accountInfo: ACCOUNT }),
    );
    expect((await ok(app.superadmin.get('/notifications/pagination'))).data[0].title).toBe(
      'The account for a payout after a death was changed',
    );
  });

  test('keeps an earlier day of leaving for the mandate', async () => {
    const app = await startCredit();
    const ada = await app.addHolder();
    await ok(app.leave(ada, 'RETIRED', '01-07-2027'));
    app.on('2027-11-21');
    expect((await ok(app.recordDeath(ada, '20-11-2027'))).leaving.date).toBe('2027-11-20');
    expect(await outstanding(ada)).toEqual([]);
  });

  test('that was recorded by mistake is undone, with the sign-in and the mandate', async () => {
    const app = await startCredit();
    const ada = await app.addHolder();
    const { leaving } = await app.dies(ada);
    await ok(app.nominate(ada, [nominee('Amina Obi', 100)], app.admin));
    const alive = await ok(app.death('undo', ada));
    expect([alive.leaving, alive.nominees, alive.closureStatus]).toEqual([undefined, undefined, 'CANCELLED']);
    expect(
      (await app.visitor.post('/auth/login', { uniqueParameter: ada.user.username, password: PASSWORD })).status,
    ).toBe(200);
    expect(await app.sheetFor('2027-07')).toEqual({ [ada.code]: [10_000, 0] });
    expect((await app.visitor.get(pathOf(leaving.documentUrl))).status).toBe(404);
  });

  test('of an officer cannot be used to put them out of office', async () => {
    const app = await startCredit();
    const officer = await controlOf(app).addMemberAdmin();
    await ok(app.recordDeath(officer));
    await app.refuses(422, /Deactivate their user first/, () => app.death('confirm', officer));
  });

  test('with deletion leaves no nominee, document or reason once the payouts are paid', async () => {
    const app = await startCredit();
    const ada = await app.addHolder();
    await ok(app.nominate(ada, [nominee('Zubaidah Quist', 100, '2209876543')], ada));
    await ok(app.change(await ada.loanOf(1000), 'RESCHEDULE', { months: 3, reason: 'Chemotherapy' }));
    await ok(app.admin.post('/payouts/LN1-000001/paid', { bankReference: '1' }));
    const { leaving } = await app.dies(ada);
    await ok(app.closeAccount(ada, { deleteAccount: true }));
    const payout = (await app.payoutsOf(ada)).at(-1);
    expect(payout).toMatchObject({ payee: 'Zubaidah Quist', accountInfo: { accountNumber: '2209876543' } });
    await ok(app.admin.post(`/payouts/${payout.reference}/paid`, { bankReference: '1' }));
    expect(JSON.stringify(await app.snapshot())).not.toMatch(/Zubaidah|2209876543|Chemotherapy/);
    expect((await app.visitor.get(pathOf(leaving.documentUrl))).status).toBe(404);
  });
});
