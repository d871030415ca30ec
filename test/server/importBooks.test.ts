import { describe, expect, test } from 'vitest';
import { ok } from '../support/server/client';
import { importsOf, openingBalance, problemsOf, runningLoan } from '../support/server/imports';
import { openOffice } from '../support/server/office';
import { takeSteps } from '../support/server/standing';

const app = await openOffice();
const { check, send, sendUsable, decide, bringIn, bookedOn } = importsOf(app);

async function memberWith(savings: number) {
  const member = await app.addMember();
  await bringIn('balances', [openingBalance(member, { savings })]);
  return member;
}

describe('an opening balance', () => {
  test('is posted against opening balances on its own date, and its months count once it is approved', async () => {
    const ada = await app.addSaver();
    const figures = { savings: 5000.15, investment: 0.1, profit: 0.2, monthsContributed: 14 };
    const [balance] = await ok(send('balances', [openingBalance(ada, figures)]));
    expect(await ada.profile()).toMatchObject({ savingsBalance: 0, monthsContributed: 0, canInvest: false });
    expect(await ok(decide(balance.batchId))).toMatchObject({
      total: 5000.45,
      parts: [
        { name: 'Savings', amount: 5000.15 },
        { name: 'Investment', amount: 0.1 },
        { name: 'Profit', amount: 0.2 },
      ],
    });
    expect(await app.postings(balance)).toEqual([
      ['openingBalances', 'savings', 5000_15],
      ['openingBalances', 'investment', 10],
      ['openingBalances', 'profit', 20],
    ]);
    expect(await bookedOn(balance)).toBe('2027-03-31');
    expect(await ada.profile()).toMatchObject({ clearedBalance: 5000.25, monthsContributed: 14, canInvest: true });
    expect(await ok(app.decide(await ok(ada.pay(['10-04-2027'])), 'APPROVED'))).toMatchObject([
      { amountInvested: 5000 },
    ]);
    await ok(ada.post('/loans/request', { membershipCode: ada.code, requestAmount: 1000 }));
  });

  test.each([
    ['31-03-2027', ['2027-05', '2027-04']],
    ['01-04-2027', ['2027-05', '2027-04']],
    ['02-04-2027', ['2027-05']],
  ])('as of %s covers the months before %j, even while it is pending', async (asOfDate, unpaid) => {
    const ada = await app.addSaver();
    const [{ batchId }] = await ok(send('balances', [openingBalance(ada, { asOfDate })]));
    const outstanding = async () =>
      (await ok(ada.get(`/outstandcontributions/pagination/member/${ada.code}`))).data.map((row) => row.month);
    expect(await outstanding()).toEqual(unpaid);
    expect(await ok(ada.get(`/contributions/months/member/${ada.code}`))).toHaveLength(5 - unpaid.length);
    await ada.item('');
    await app.refuses(409, /^March 2027 is covered by the opening balance/, () => ada.pay(['31-03-2027']));
    await ok(decide(batchId, 'DECLINED'));
    expect(await outstanding()).toHaveLength(5);
    await ok(send('balances', [openingBalance(ada)]));
  });

  test('comes once for a member, and never over a month that is already in the books', async () => {
    const [ada, obi, uche] = [await app.addSaver(), await app.addSaver(), await app.addSaver()];
    await ok(obi.pay(['10-03-2027']));
    const [pending] = await ok(send('balances', [openingBalance(uche)]));
    const checked = await check('balances', [
      openingBalance(ada, { asOfDate: '31-07-2027' }),
      openingBalance(ada, { savings: null }),
      openingBalance(ada),
      openingBalance(obi),
      openingBalance(obi, { asOfDate: '28-02-2027' }),
      openingBalance(uche),
    ]);
    expect(problemsOf(checked)).toEqual([
      ['asOfDate: An opening balance cannot cover July 2027, which has not begun.'],
      undefined,
      [`membershipCode: ${ada.code} already has an opening balance, in row 3.`],
      [`asOfDate: ${obi.code} already has a contribution for March 2027, which this balance would count again.`],
      undefined,
      [`membershipCode: ${uche.code} already has an opening balance, ${pending.referenceNumber}.`],
    ]);
    await ok(decide((await sendUsable('balances', checked))[0].batchId));
  });

  test('Race: five uploads at once give a member one', async () => {
    const rows = [openingBalance(await app.addMember())];
    const replies = await Promise.all(Array.from({ length: 5 }, () => send('balances', rows)));
    expect(replies.map((reply) => reply.status).sort((a, b) => a - b)).toEqual([201, 409, 409, 409, 409]);
  });
});

describe('a running loan', () => {
  test('skips policy, moves no cash, and is booked and falls due from its approval', async () => {
    const ada = await app.addMember();
    const [loan] = await ok(send('loans', [runningLoan(ada)]));
    expect(await ada.profile()).toMatchObject({ pendingLoanAmount: 25_000, outstandingLoanBalance: 0 });
    app.clock.set('2027-08-02T09:00:00Z');
    await ok(decide(loan.batchId));
    expect(await app.postings(loan)).toEqual([['loan', 'openingBalances', 25_000_00]]);
    expect(await bookedOn(loan)).toBe('2027-08-02');
    expect(await app.loan(loan)).toMatchObject({
      requestStatus: 'APPROVED',
      approvedLoanAmount: 120_000,
      outstandingLoanBalance: 25_000,
      installmentAmount: 10_000,
      tenorOfLoan: 3,
      nextDueDate: '2027-08-31',
      installments: [
        { dueDate: '2027-08-31', amount: 10_000 },
        { dueDate: '2027-09-30', amount: 10_000 },
        { dueDate: '2027-10-31', amount: 5000 },
      ],
    });
    await bringIn('repayments', [{ membershipCode: ada.code, amount: 12_000 }]);
    expect(await app.loan(loan)).toMatchObject({ nextDueDate: '2027-09-30', nextDueAmount: 8000 });
    expect(await bringIn('repayments', [{ membershipCode: ada.code, numberOfRepayment: 2 }])).toMatchObject([
      { paymentAmount: 13_000 },
    ]);
    expect((await app.loan(loan)).requestStatus).toBe('CLOSED');
    expect((await ok(app.admin.get('/batches/pagination?search=loans'))).data[0]).toMatchObject({
      status: 'APPROVED',
      total: 25_000,
    });
  });

  test('holds what its guarantors have available, after their own debts, and repayments free them', async () => {
    const [ada, rich, poor] = [await memberWith(100_000), await memberWith(100_000), await memberWith(35_000)];
    const [loan] = await bringIn('loans', [
      runningLoan(ada, {
        amount: 200_000,
        outstandingBalance: 160_000,
        guarantors: `${rich.code}, ${poor.code.toLowerCase()}`,
      }),
      runningLoan(poor, { guarantors: [] }),
    ]);
    const held = async () => (await app.loan(loan)).guarantors.map((each) => each.held);
    expect(await held()).toEqual([30_000, 10_000]);
    expect(await rich.profile()).toMatchObject({ heldForGuarantees: 30_000, freeSavings: 70_000 });
    await bringIn('repayments', [{ membershipCode: ada.code, amount: 20_000 }]);
    expect(await held()).toEqual([15_000, 5000]);
  });

  test('decided from the list of loans still pays no cash, and cannot be approved in part', async () => {
    const [ada, obi] = [await app.addMember(), await app.addMember()];
    const [loan] = await ok(send('loans', [runningLoan(ada, { guarantors: [obi.code] })]));
    const refusing = () => obi.post(`/loans/${loan.loanReferenceNumber}/guarantors/${obi.code}`, { status: 'REFUSED' });
    await app.refuses(409, /stand as uploaded/, refusing);
    await app.refuses(422, /approved whole, at ₦120,000.00/, () => app.approve('loan', loan, 25_000));
    await ok(app.approve('loan', loan));
    expect(await app.postings(loan)).toEqual([['loan', 'openingBalances', 25_000_00]]);
    await app.refuses(409, /already been approved/, () => decide(loan.batchId));
  });

  test('is checked for its figures, its guarantors and an earlier upload', async () => {
    const [ada, obi] = [await app.addMember(), await app.addMember()];
    const [earlier] = await ok(send('loans', [runningLoan(obi)]));
    const checked = await check('loans', [
      runningLoan(ada, { outstandingBalance: 120_000.01 }),
      runningLoan(ada, { installmentAmount: 10 }),
      runningLoan(ada, { installmentAmount: 0 }),
      runningLoan(ada, { startDate: '16-06-2027' }),
      runningLoan(ada, { guarantors: `${obi.code}, ${obi.code.toLowerCase()} ` }),
      runningLoan(ada, { guarantors: ada.code }),
      runningLoan(ada, { guarantors: 'NOBODY' }),
      runningLoan(ada, { guarantors: null }),
      runningLoan(ada),
      runningLoan(obi, { outstandingBalance: 15_000 }),
    ]);
    expect(problemsOf(checked).map((each) => each?.join())).toEqual([
      'outstandingBalance: The outstanding balance cannot be more than the ₦120,000.00 lent.',
      'installmentAmount: At ₦10.00 a month, the balance would take more than 600 months.',
      'installmentAmount: Installment Amount must be greater than zero.',
      'startDate: A running loan cannot start after today.',
      expect.stringMatching(/^guarantors: .* is already a guarantor/),
      expect.stringMatching(/^guarantors: .* is the borrower/),
      'guarantors: Member NOBODY was not found.',
      undefined,
      `amount: ${ada.code} already has a loan of ₦120,000.00 from Aug 1, 2026, in row 9.`,
      `amount: ${obi.code} already has a loan of ₦120,000.00 from Aug 1, 2026, as ${earlier.loanReferenceNumber}.`,
    ]);
    await sendUsable('loans', checked);
  });
});

test("while pending, both stand in the way of closure, and neither is the member's to take back", async () => {
  const ada = await app.addMember();
  const [{ referenceNumber }] = await ok(send('balances', [openingBalance(ada)]));
  const [{ loanReferenceNumber }] = await ok(send('loans', [runningLoan(ada)]));
  await takeSteps(app.admin, ada, 'requestClosure');
  expect((await ok(app.admin.get(`/members/${ada.code}/closure`))).obstacles).toEqual([
    `Loan ${loanReferenceNumber} is waiting for a decision.`,
    `Opening balance ${referenceNumber} is waiting for a decision.`,
  ]);
  for (const reference of [referenceNumber, loanReferenceNumber]) {
    await app.refuses(403, /only an officer can decline it/, () => ada.post(`/requests/${reference}/cancel`));
  }
});

test('deleting an imported member leaves no copy of their details, and their batch as it was', async () => {
  const keyed = (key: string) => ({ headers: { 'idempotency-key': key } });
  const person = { firstName: 'Zubairu', lastName: 'Kwankwaso', emailAddress: 'zubairu@example.com' };
  const [{ members }] = await ok(app.admin.post('/auth/register/bulk', [person], keyed('people')));
  const [{ membershipCode }] = members;
  const [{ batchId }] = await ok(
    app.admin.post('/balances/bulk', [openingBalance({ code: membershipCode })], keyed('sums')),
  );
  await ok(decide(batchId));
  await ok(app.admin.post('/members/closure/request', { membershipCode }));
  await ok(
    app.admin.post('/members/closure/confirm', { membershipCode, closureStatus: 'CLOSED', deleteAccount: true }),
  );
  expect(JSON.stringify(await app.snapshot())).not.toMatch(/zubairu|kwankwaso/i);
  expect((await ok(app.admin.get(`/batches/${batchId}/records/pagination`))).data).toMatchObject([
    { member: { firstName: 'Deleted', membershipCode }, amount: 100_000, status: 'APPROVED' },
  ]);
});
