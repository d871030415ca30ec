import { describe, expect, test } from 'vitest';
import { DAY } from '../support/server/app';
import { ok } from '../support/server/client';
import { importsOf, numbered, problemsOf, runningLoan } from '../support/server/imports';
import { openOffice } from '../support/server/office';

const app = await openOffice();
const { check, send, sendUsable, decide, latest, bringIn, bookedOn } = importsOf(app);

const deduction = ({ code }: { code: string }, month: number, more: object = {}) => ({
  membershipCode: code,
  contributionDate: `10-0${month}-2027`,
  ...more,
});
const owed = async ({ code }: { code: string }) =>
  (await ok(app.admin.get(`/loans/member/${code}/outstanding`))).map((loan) => loan.outstandingLoanBalance);

/** Has a mandate of ₦10,000, and owes ₦25,000 at ₦10,000 a month from July. */
async function borrower() {
  const member = await app.addSaver();
  await bringIn('loans', [runningLoan(member)]);
  return member;
}

describe('contributions', () => {
  test('the preview marks each bad cell, and the rows that it calls usable are accepted together', async () => {
    const [ada, obi, closed, applicant] = [
      await borrower(),
      await app.addMember(),
      await app.addSaver(),
      await app.addApplicant(),
    ];
    await closed.become({ closed: 1 });
    await ok(send('contributions', [deduction(ada, 1)]));
    const unread = { voluntaryAmount: 'lots', problems: [{ column: 'voluntaryAmount', message: 'Not an amount.' }] };
    const checked = await check('contributions', [
      deduction({ code: 'NOBODY' }, 2, unread),
      deduction(ada, 2, unread),
      deduction(ada, 1),
      deduction(ada, 2, { amount: 0, voluntaryAmount: 1 }),
      deduction(ada, 2, { voluntaryAmount: 2500.15, savingsAmount: 1500.5, loanRepayment: 20_000, amount: null }),
      deduction(ada, 2, { loanRepayment: 5000 }),
      deduction(ada, 3, { amount: 7500, loanRepayment: 5000 }),
      deduction(ada, 4, { amount: 0, loanRepayment: 0 }),
      deduction(obi, 2),
      deduction(closed, 2),
      deduction(applicant, 2),
    ]);
    expect(problemsOf(checked)).toEqual([
      ['voluntaryAmount: Not an amount.', 'membershipCode: Member NOBODY was not found.'],
      ['voluntaryAmount: Not an amount.'],
      [`contributionDate: January 2027 already has a contribution for ${ada.code}.`],
      ['amount: The amount deducted is 0, but it has to include the additional amount.'],
      undefined,
      [`contributionDate: February 2027 already has a contribution for ${ada.code}, in row 6.`],
      undefined,
      [`amount: Nothing was deducted from ${ada.code}, so there is nothing to record.`],
      [`membershipCode: ${obi.code} has no approved mandate, so cannot contribute yet.`],
      [`membershipCode: Membership ${closed.code} is closed.`],
      [`membershipCode: Membership ${applicant.code} has not been approved yet.`],
    ]);
    expect([checked[1], checked[4], checked[6]]).toMatchObject([
      { memberName: 'Ada Obi', voluntaryAmount: 'lots' },
      { total: 34_000.65 },
      {
        total: 12_500,
        warnings: [
          { column: 'amount', message: 'This is ₦2,500.00 short of the mandate of ₦10,000.00.' },
          { column: 'loanRepayment', message: expect.stringContaining('moved in with its balance as of Jun 15, 2027') },
        ],
      },
    ]);
    await app.refuses(409, /^Row 4: January 2027 already/, () => send('contributions', [checked[4]!, checked[2]!]));

    await sendUsable('contributions', checked);
    const batch = await ok(decide((await latest()).id));
    expect(batch.parts).toEqual([
      { name: 'Contributions', amount: 20_000.15 },
      { name: 'Extra savings', amount: 1500.5 },
      { name: 'Loan repayments', amount: 25_000 },
    ]);
    expect(await ada.profile()).toMatchObject({ savingsBalance: 21_500.65, outstandingLoanBalance: 0 });
  });

  test('an amount of 0 leaves the month unpaid and still repays, with or without a mandate', async () => {
    const [ada, obi] = [await borrower(), await app.addMember()];
    await bringIn('loans', [runningLoan(obi)]);
    const rows = [ada, obi].map((each) => deduction(each, 5, { amount: 0, loanRepayment: 4000 }));
    expect(await bringIn('contributions', rows)).toEqual([]);
    expect([await owed(ada), await owed(obi)]).toEqual([[21_000], [21_000]]);
    expect(await ok(ada.get(`/contributions/months/member/${ada.code}`))).toEqual([]);
    await app.refuses(403, /Only another officer/, async () =>
      ada.post('/contributions', [{ ...rows[0], loanRepayment: null }]),
    );
  });

  test("a sum for two loans pays each one's installment, and otherwise the oldest first", async () => {
    const ada = await borrower();
    await bringIn('loans', [runningLoan(ada, { startDate: '01-01-2027', installmentAmount: 5000 })]);
    await bringIn('contributions', [deduction(ada, 7, { loanRepayment: 15_000 })]);
    expect(await owed(ada)).toEqual([15_000, 20_000]);
    await bringIn('contributions', [deduction(ada, 6, { loanRepayment: 16_000 })]);
    expect(await owed(ada)).toEqual([19_000]);
  });

  test("an upload is booked on its own date, or today if that is to come, and a member's own on approval", async () => {
    const ada = await app.addSaver();
    await bringIn('loans', [runningLoan(ada, { asOfDate: '01-03-2027' })]);
    const [march, august] = await ok(
      send('contributions', [deduction(ada, 3, { loanRepayment: 1 }), deduction(ada, 8)]),
    );
    const [own] = await ok(ada.pay(['10-04-2027']));
    expect([march.batchId, own.batchId]).toEqual([(await latest()).id, null]);
    await ok(app.decide([march, own], 'APPROVED'));
    await ok(decide(march.batchId));
    const [repayment] = (await ok(app.admin.get(`/loanrepayments/pagination?search=${ada.code}`))).data;
    expect(await Promise.all([march, repayment, august, own].map(bookedOn))).toEqual([
      '2027-03-10',
      '2027-03-10',
      '2027-06-15',
      '2027-06-15',
    ]);
  });

  test('a row that takes no month is a repeat of the same payment on the same date, however long ago', async () => {
    const ada = await borrower();
    const rows = [
      deduction(ada, 5, { amount: 0, loanRepayment: 4000 }),
      deduction(ada, 5, { amount: 0, savingsAmount: 700 }),
    ];
    await bringIn('contributions', rows);
    app.clock.advance(40 * DAY);
    const checked = await check('contributions', [...rows, deduction(ada, 6, { amount: 0, loanRepayment: 4000 })]);
    expect(checked.map((row) => row.repeats)).toEqual([true, true, undefined]);
    await app.refuses(409, /already has extra savings of ₦700.00 in batch BAT/, () =>
      send('contributions', [rows[1]!]),
    );
  });
});

describe('repayments', () => {
  const payment = ({ code }: { code: string }, more: object = { numberOfRepayment: 1 }) => ({
    membershipCode: code,
    ...more,
  });

  test('Overpayment: rows count against each other, and a refused one against none', async () => {
    const [ada, obi] = [await borrower(), await app.addSaver()];
    const checked = await check('repayments', [
      payment(ada, { numberOfRepayment: 4 }),
      payment(ada, { numberOfRepayment: 2, amount: null, loanReferenceNumber: null }),
      payment(ada, { amount: 5000.01 }),
      payment(ada, { amount: 5000 }),
      payment(ada, { amount: 1, loanReferenceNumber: 'LN9' }),
      payment(obi),
    ]);
    expect(problemsOf(checked)).toEqual([
      [expect.stringMatching(/^numberOfRepayment: .* has 3 installments left/)],
      undefined,
      [expect.stringMatching(/^amount: .* has ₦5,000.00 left/)],
      undefined,
      ['loanReferenceNumber: Loan LN9 was not found.'],
      [`loanReferenceNumber: ${obi.code} has no outstanding loan.`],
    ]);
    expect(await sendUsable('repayments', checked)).toMatchObject([{ paymentAmount: 20_000 }, { paymentAmount: 5000 }]);
  });

  test('the same row again is refused until it is confirmed, for 25 days or while it is pending', async () => {
    const ada = await borrower();
    const repeats = async () => (await check('repayments', [payment(ada)]))[0]!.repeats;
    await ok(send('repayments', [payment(ada, { amount: 10_000 })]));
    const first = await latest();
    const message = `${ada.code} already has a repayment of ₦10,000.00 in batch ${first.reference}.`;
    expect(await check('repayments', [payment(ada)])).toMatchObject([{ repeats: true, warnings: [{ message }] }]);
    await app.refuses(409, /Confirm that it is a new payment/, () => send('repayments', [payment(ada)]));
    app.clock.advance(30 * DAY);
    expect(await repeats()).toBe(true);
    await ok(decide(first.id, 'DECLINED'));
    expect(await repeats()).toBeUndefined();

    await bringIn('repayments', [payment(ada), { ...payment(ada), confirmRepeat: true }]);
    app.clock.advance(25 * DAY);
    // The installment that is left costs ₦5,000, so only the count is the same.
    expect(await repeats()).toBe(true);
    app.clock.advance(1);
    expect(await repeats()).toBeUndefined();
  });

  test('a row that is twice in one sheet is a repeat, unless each names its own loan', async () => {
    const ada = await app.addSaver();
    const loans = await bringIn('loans', [runningLoan(ada), runningLoan(ada, { startDate: '01-01-2027' })]);
    const named = loans.map(({ loanReferenceNumber }) => payment(ada, { amount: 100, loanReferenceNumber }));
    const checked = await check('repayments', [...named, named[1]]);
    expect(checked.map((row) => row.warnings?.[0]?.message)).toEqual([
      undefined,
      undefined,
      expect.stringContaining('in row 3'),
    ]);
  });

  test('a sheet takes 60 repayments for one member, and not 61', async () => {
    const ada = await borrower();
    const checked = await check(
      'repayments',
      Array.from({ length: 61 }, (_, index) => payment(ada, { amount: index + 1 })),
    );
    expect(problemsOf(checked).slice(59)).toEqual([undefined, [expect.stringContaining('At most 60 repayments')]]);
  });

  test('Race, Lost reply: one sheet sent five times at once pays once, and its key gives the first reply', async () => {
    const rows = numbered([payment(await borrower())]);
    const sendWith = (key: number) =>
      app.admin.post('/loanrepayments/submit/bulk', rows, { headers: { 'idempotency-key': `k${key}` } });
    const replies = await Promise.all([0, 1, 2, 3, 4].map(sendWith));
    expect(replies.map((reply) => reply.status).sort((a, b) => a - b)).toEqual([201, 409, 409, 409, 409]);
    const winner = replies.findIndex((reply) => reply.status === 201);
    expect((await app.unchangedBy(() => sendWith(winner))).data).toEqual(replies[winner]!.data);
  });
});

describe('mandates', () => {
  const mandate = ({ code }: { code: string }, amount: number, startDate: string) => ({
    membershipCode: code,
    amount,
    startDate,
  });

  test('are checked against the policy and each other, and take over in the order of their months', async () => {
    const ada = await app.addSaver();
    const checked = await check('mandates', [
      mandate(ada, 7000, '01-09-2027'),
      mandate(ada, 30_000, '01-09-2027'),
      mandate(ada, 35_000, '20-09-2027'),
      mandate(ada, 10_000, '15-01-2027'),
      mandate(ada, 20_000, '01-07-2027'),
    ]);
    expect(problemsOf(checked)).toEqual([
      ['amount: Amount must be a multiple of NGN 5,000.'],
      undefined,
      [`startDate: ${ada.code} already has a mandate from September 2027, in row 3.`],
      [`startDate: ${ada.code} already has a mandate of ₦10,000.00 from January 2027.`],
      undefined,
    ]);
    const [{ batchId }] = await sendUsable('mandates', checked);
    await ok(decide(batchId));
    expect((await ada.profile()).mandates).toMatchObject([
      { amount: 20_000, status: 'APPROVED', discontinuedDate: '2027-09-01', batchId },
      { amount: 30_000, status: 'APPROVED', discontinuedDate: null },
      { amount: 10_000, discontinuedDate: '2027-07-01', batchId: null },
    ]);
  });

  test('are checked again at approval, and the refusal names the member', async () => {
    const [ada, obi] = [await app.addMember(), await app.addMember()];
    const [{ batchId }] = await ok(
      send('mandates', [mandate(ada, 5000, '01-07-2027'), mandate(obi, 50_000, '01-07-2027')]),
    );
    await app.configure('mandateConfig', { maximumMandate: 20_000_00 as never });
    await app.refuses(422, `${obi.code}: Amount cannot exceed NGN 20,000.`, () => decide(batchId));
  });
});
