import { describe, expect, test } from 'vitest';
import { ok } from '../support/server/client';
import { ACCOUNT, decisionOf, KIN, openOffice, pathsOf } from '../support/server/office';

const app = await openOffice();
const backers = [await app.addHolder(5_000_000), await app.addHolder(5_000_000)];
const overLimit = (limit: string) => `The requested amount exceeds your maximum loanable limit of NGN ${limit}.`;

test('a request moves nothing, and approval pays out the amount approved', async () => {
  const ada = await app.addHolder();
  const asked = await ok(ada.borrow(90_000, [], { comment: 'Rent', priority: 'HIGH', accountInfo: ACCOUNT }));
  expect(asked).toMatchObject({
    loanRequester: { id: ada.memberId, membershipCode: ada.code, firstName: 'Ada', phoneNumber: '08031234567' },
    requestedBy: ada.id,
    requestStatus: 'PENDING',
    requestDate: '2027-06-15',
    priority: 'HIGH',
    request: { comment: 'Rent' },
    accountInfo: ACCOUNT,
    tenorOfLoan: 12,
    repaymentOption: 'MONTHLY',
    installmentAmount: 7500,
    approvedLoanAmount: 0,
    outstandingLoanBalance: 0,
    installments: [],
    nextDueDate: null,
  });
  expect(await ada.profile()).toMatchObject({ hasOutstandingLoan: false, pendingLoanAmount: 90_000 });

  app.clock.set('2027-06-20T09:00:00Z');
  await ok(app.approve('loan', asked, 60_000));
  const applicant = { savingsBalance: 100_000, freeSavings: 100_000, availableSavings: 40_000, pendingLoanAmount: 0 };
  expect(await app.loan(asked)).toMatchObject({
    requestStatus: 'APPROVED',
    requestAmount: 90_000,
    approvedLoanAmount: 60_000,
    outstandingLoanBalance: 60_000,
    installmentAmount: 5000,
    approvedDate: '2027-06-20',
    nextDueDate: '2027-07-20',
    nextDueAmount: 5000,
    applicant: { ...applicant, outstandingLoanBalance: 60_000, monthsContributed: 6 },
  });
  expect(await ada.profile()).toMatchObject({ ...applicant, hasOutstandingLoan: true });
  expect(await app.postings(asked)).toEqual([['loan', 'bank', 60_000_00]]);
});

test('Month ends: approved on 31-01-2027, it falls due on 28-02, 31-03 and 30-04, whatever the policy becomes', async () => {
  const ada = await app.addHolder();
  await app.configure('loanPolicy', { tenorOfLoan: 3, eligibleContributionPeriod: 0 });
  app.clock.set('2027-01-30T23:30:00Z');
  const loan = await ada.loanOf(100_000);
  await app.configure('loanPolicy', { tenorOfLoan: 24 });
  expect((await app.loan(loan)).installments).toEqual([
    { dueDate: '2027-02-28', amount: 33_333.33 },
    { dueDate: '2027-03-31', amount: 33_333.33 },
    { dueDate: '2027-04-30', amount: 33_333.34 },
  ]);
});

test("the repayment option is one of the policy's, and its first by default", async () => {
  const ada = await app.addHolder();
  const refusal = await app.refuses(422, 'Repayment option must be one of MONTHLY, QUARTERLY.', () =>
    ada.borrow(1000, [], { repaymentOption: 'ANNUALLY' }),
  );
  expect(pathsOf(refusal)).toEqual(['repaymentOption']);
  await app.configure('loanPolicy', { repaymentOptions: ['QUARTERLY', 'ANNUALLY'] });
  expect(await ada.loanOf(1000)).toMatchObject({ installmentAmount: 250, nextDueDate: '2027-09-15' });
});

describe('the limit', () => {
  test('is 200% of savings, and more than 100% needs two guarantors', async () => {
    const ada = await app.addHolder();
    const tooMuch = await app.refuses(422, overLimit('200,000'), () => ada.borrow(200_000.01, backers));
    const unbacked = await app.refuses(422, 'Please provide all 2 required guarantor membership codes.', () =>
      ada.borrow(100_000.01, [backers[0]!, { code: ' ' }]),
    );
    expect([pathsOf(tooMuch), pathsOf(unbacked)]).toEqual([['requestAmount'], ['guanratorMemberCodes']]);
    await ok(ada.takeBack(await ok(ada.borrow(100_000))));
    expect((await ada.borrow(200_000, backers)).status).toBe(201);
  });

  test('counts pending and outstanding loans against a request', async () => {
    const ada = await app.addHolder();
    await ada.loanOf(30_000);
    await ok(ada.borrow(50_000));
    await app.refuses(422, /Please provide all 2/, () => ada.borrow(20_000.01));
    await app.refuses(422, overLimit('120,000'), () => ada.borrow(120_000.01, backers));
  });

  test('counts only outstanding loans at approval, against the savings that are free then', async () => {
    const ada = await app.addHolder();
    const [first, second] = [await ok(ada.borrow(50_000)), await ok(ada.borrow(50_000))];
    await ok(ada.withdraw(30_000));
    await ok(app.approve('loan', first));
    const refusal = await app.refuses(422, 'More than ₦20,000.00 now needs 2 guarantors, and this loan has 0.', () =>
      app.approve('loan', second, 20_000.01),
    );
    expect(pathsOf(refusal)).toEqual(['approvedAmount']);
    expect((await app.approve('loan', second, 20_000)).status).toBe(200);
  });

  test('follows the policy', async () => {
    const ada = await app.addHolder();
    const policy = {
      maxPercentSavingsLoanable: 150,
      fromPercentSavingsRequiresGuarantor: 50,
      noOfGuarantorRequired: 1,
    };
    await app.configure('loanPolicy', policy);
    await app.refuses(422, overLimit('150,000'), () => ada.borrow(150_000.01, backers));
    await app.refuses(422, /Please provide all 1/, () => ada.borrow(50_000.01));
    expect((await ada.loanOf(50_000.01, backers.slice(0, 1))).guarantors).toMatchObject([{ held: 0 }]);
  });
});

describe.each([
  ['loan', 'borrow', 'loanPolicy', 6],
  ['withdrawal', 'withdraw', 'withdrawalPolicy', 3],
] as const)('a %s', (kind, ask, policy, months) => {
  test(`needs ${months} months that have begun, and is checked again at approval`, async () => {
    const ada = await app.addHolder();
    app.clock.set(`2027-0${months - 1}-28T09:00:00Z`);
    const message = `A ${kind} needs ${months} months of approved contributions, and ${ada.code} has ${months - 1}.`;
    await app.refuses(422, message, () => ada[ask](1000));
    app.clock.set(`2027-0${months}-01T09:00:00Z`);
    const asked = await ok(ada[ask](1000));
    await app.configure(policy, { eligibleContributionPeriod: 7 });
    await app.refuses(422, /needs 7 months/, () => app.approve(kind, asked));
  });

  test('needs a next of kin and bank details when they are mandatory, and keeps the account that it was given', async () => {
    const ada = await app.addHolder();
    const edit = (change: object) => ok(ada.put(`/members/${ada.memberId}`, change));
    expect((await ok(ada[ask](1000))).accountInfo).toBeNull();
    await app.configure('membershipConfig', { isMandatoryFieldsRequired: true });
    for (const half of [{ nextOfKin: KIN }, { nextOfKin: null, accountInfo: { ...ACCOUNT, accountType: 'SAVINGS' } }]) {
      await edit(half);
      await app.refuses(422, /needs a next of kin and bank details/, () => ada[ask](1000));
    }
    await edit({ nextOfKin: KIN });
    const asked = await ok(ada[ask](1000));
    await edit({ accountInfo: { ...ACCOUNT, accountNumber: '9999999999' } });
    expect((await ok(app.approve(kind, asked))).accountInfo).toEqual(ACCOUNT);
  });

  test('is approved for more than nothing and no more than was asked', async () => {
    const asked = await ok((await app.addHolder())[ask](1000));
    for (const [amount, message] of [
      [0, 'Approved amount must be greater than zero.'],
      [1000.01, 'Approved amount cannot be more than the ₦1,000.00 requested.'],
    ] as const) {
      expect(pathsOf(await app.refuses(422, message, () => app.approve(kind, asked, amount)))).toEqual([
        'approvedAmount',
      ]);
    }
    const declined = await ok(app.admin.post(...decisionOf(kind, asked, 'DECLINED', { amount: 1000 })));
    expect(declined.approvedLoanAmount ?? declined.approvedWithdrawalAmount).toBe(0);
    expect(await app.postings(asked)).toEqual([]);
  });

  test("is answered by mail, with the officer's comment", async () => {
    const ada = await app.addHolder();
    const [first, second] = [await ok(ada[ask](2000)), await ok(ada[ask](3000))];
    await app.mail();
    await ok(app.approve(kind, first, 1500));
    expect((await ok(app.decline(kind, second, 'One at a time'))).processingComment).toBe('One at a time');
    const recipient = ada.user.emailAddress;
    expect(await app.mail()).toMatchObject([
      { recipient, subject: `Your ${kind} request was approved`, body: expect.stringMatching(/2,000.00.*₦1,500.00/) },
      { recipient, subject: `Your ${kind} request was declined`, body: expect.stringContaining('One at a time') },
    ]);
  });
});
