import { describe, expect, test } from 'vitest';
import { submitContributions } from '../../server/kinds/contribution/submit';
import { debtsOf } from '../../server/kinds/repayment/debts';
import { getRepayments } from '../../server/kinds/repayment/queries';
import { saveRepayments } from '../../server/kinds/repayment/submit';
import { memberById } from '../../server/people/directory/members';
import { contributionItem } from '../../src/contract/contributions';
import { ok, refusalsOf } from '../support/server/client';
import { openOffice, pathsOf } from '../support/server/office';

const app = await openOffice();

/** Owes ₦100,000, in three installments. */
async function borrower() {
  await app.configure('loanPolicy', { tenorOfLoan: 3 });
  const ada = await app.addHolder(200_000);
  return { ada, loan: await ada.loanOf(100_000) };
}

const decideAll = (records, repaymentStatus: string) =>
  app.secretary.post(
    '/loanrepayments/status',
    records.map((each) => ({ repayReferenceNumber: each.referenceNumber, repaymentStatus })),
  );

test('Rounding: 100,000 repaid in three installments leaves nothing, and the loan is CLOSED', async () => {
  const { ada, loan } = await borrower();
  const states = [];
  for (let count = 0; count < 3; count++) {
    await ok(app.approve('repayment', await ok(ada.repay({ numberOfRepayment: 1 }))));
    const { requestStatus, outstandingLoanBalance, nextDueDate, nextDueAmount } = await app.loan(loan);
    states.push([requestStatus, outstandingLoanBalance, nextDueDate, nextDueAmount]);
  }
  expect(states).toEqual([
    ['APPROVED', 66_666.67, '2027-08-15', 33_333.33],
    ['APPROVED', 33_333.34, '2027-09-15', 33_333.34],
    ['CLOSED', 0, null, 0],
  ]);
  const history = await app.repayments(loan);
  expect(history).toMatchObject([
    { paymentAmount: 33_333.34, loanBalance: 0, evidenceOfPaymentUrl: ada.proof, evidenceType: 'image/png' },
    { paymentAmount: 33_333.33, loanBalance: 33_333.34 },
    { paymentAmount: 33_333.33, loanBalance: 66_666.67 },
  ]);
  expect(await app.postings(history[0])).toEqual([['bank', 'loan', 33_333_34]]);
  expect(await ada.profile()).toMatchObject({ hasOutstandingLoan: false, savingsBalance: 200_000 });
  await app.refuses(422, `${ada.code} has no outstanding loan.`, () => ada.repay({ amount: 1 }));
});

test('all three installments come to 100,000.00, and after 10,000, pending or paid, one is 23,333.33', async () => {
  const { ada, loan } = await borrower();
  const priceOf = async (numberOfRepayment: number) => {
    const asked = await ok(ada.repay({ numberOfRepayment }));
    await ok(ada.takeBack(asked));
    return asked.paymentAmount;
  };
  expect(await priceOf(3)).toBe(100_000);
  const part = await ok(ada.repay({ amount: 10_000, numberOfRepayment: 2 }));
  expect(part).toMatchObject({ paymentAmount: 10_000, loanBalance: 100_000, repaymentStatus: 'PENDING', wallet: null });
  expect(await app.loan(loan)).toMatchObject({ pendingRepaymentAmount: 10_000, nextDueAmount: 33_333.33 });
  expect(await priceOf(1)).toBe(23_333.33);
  await ok(app.approve('repayment', part));
  expect([await priceOf(1), (await app.loan(loan)).nextDueAmount]).toEqual([23_333.33, 23_333.33]);
});

describe('Overpayment', () => {
  test('of two pending repayments that together exceed the debt, the second is refused', async () => {
    const { ada } = await borrower();
    const first = await ok(ada.repay({ numberOfRepayment: 2 }));
    const byCount = await app.refuses(422, /has 1 installment left to pay, counting/, () =>
      ada.repay({ numberOfRepayment: 2 }),
    );
    const byAmount = await app.refuses(422, /has ₦33,333.34 left to pay/, () => ada.repay({ amount: 33_333.35 }));
    expect([pathsOf(byCount), pathsOf(byAmount)]).toEqual([['numberOfRepayment'], ['amount']]);
    await ok(app.decline('repayment', first));
    expect((await ada.repay({ amount: 100_000 })).status).toBe(201);
  });

  test('Race: of ten at once, each for the whole debt, one is accepted', async () => {
    const { ada } = await borrower();
    const together = (amount: number) => refusalsOf(Array.from({ length: 10 }, () => ada.repay({ amount })));
    expect(await together(100_000.01)).toHaveLength(10);
    expect(await together(100_000)).toEqual(Array(9).fill(expect.stringContaining('has ₦0.00 left to pay')));
  });

  test('within one list, the row that goes too far refuses them all', async () => {
    const { ada } = await borrower();
    const submit = (...counts: number[]) =>
      app.secretary.post(
        '/loanrepayments/submit/bulk',
        counts.map((numberOfRepayment) => ({ membershipCode: ada.code, numberOfRepayment, confirmRepeat: true })),
      );
    expect(pathsOf(await app.unchangedBy(() => submit(1, 1, 2)))).toEqual(['2.numberOfRepayment']);
    expect((await ok(submit(1, 2))).map((each) => each.paymentAmount)).toEqual([33_333.33, 66_666.67]);
  });
});

test("a repayment goes to the loan that it names, or else the oldest, and never to another member's", async () => {
  const { ada, loan: oldest } = await borrower();
  const { loanReferenceNumber } = await ada.loanOf(3000);
  const outstanding = await ok(ada.get(`/loans/member/${ada.code}/outstanding`));
  expect(outstanding.map((each) => each.outstandingLoanBalance)).toEqual([100_000, 3000]);
  expect((await ok(ada.repay({ amount: 1 }))).loanReferenceNumber).toBe(oldest.loanReferenceNumber);
  expect(await ok(ada.repay({ numberOfRepayment: 1, loanReferenceNumber }))).toMatchObject({
    loanReferenceNumber,
    paymentAmount: 1000,
  });
  const obi = await app.addHolder();
  const refusal = await app.refuses(404, /^Loan .* was not found/, () => obi.repay({ amount: 1, loanReferenceNumber }));
  expect(pathsOf(refusal)).toEqual(['loanReferenceNumber']);
});

test('a list is decided in the order of payment, across loans, whole or not at all', async () => {
  const [one, two] = [await borrower(), await borrower()];
  const records = [];
  for (const [{ ada }, amount] of [
    [one, 60_000],
    [two, 500],
    [one, 40_000],
  ] as const) {
    records.push(await ok(ada.repay({ amount })));
  }
  const declined = await ok(two.ada.repay({ amount: 1 }));
  await ok(app.decline('repayment', declined));
  const refusal = await app.refuses(409, /already been declined/, () => decideAll([...records, declined], 'APPROVED'));
  expect(pathsOf(refusal)).toEqual(['3']);

  const decided = await ok(decideAll(records.toReversed(), 'APPROVED'));
  expect(decided.map((each) => each.loanBalance)).toEqual([0, 99_500, 40_000]);
  expect([await app.loan(one.loan), await app.loan(two.loan)]).toMatchObject([
    { requestStatus: 'CLOSED' },
    { requestStatus: 'APPROVED', pendingRepaymentAmount: 0 },
  ]);
});

test('a member needs evidence of their own; staff need none, and still record for a suspended member', async () => {
  const { ada } = await borrower();
  const { proof } = await app.addHolder();
  for (const [evidenceOfPaymentUrl, message] of [
    [null, 'Please upload your evidence of payment.'],
    [proof, /not one of your uploads/],
  ] as const) {
    const refusal = await app.refuses(422, message, () => ada.repay({ amount: 1, evidenceOfPaymentUrl }));
    expect(pathsOf(refusal)).toEqual(['evidenceOfPaymentUrl']);
  }
  const record = () => app.secretary.post('/loanrepayments/submit', { membershipCode: ada.code, amount: 1 });
  await ada.become({ suspended: 1 });
  await app.refuses(422, /is suspended/, () => ada.repay({ amount: 1 }));
  expect(await ok(decideAll([await ok(record())], 'APPROVED'))).toMatchObject([{ loanBalance: 99_999 }]);
  // Whoever has left with a debt can still pay it.
  await ada.become({ suspended: 0, closed: 1 });
  expect((await record()).status).toBe(201);
});

describe('beside a contribution', () => {
  const paying = ({ loanReferenceNumber }, amount: number) => ({
    outStandingRepayments: [{ loanReferenceNumber, amount }],
  });

  test('each makes a pending repayment with the same proof, and together they cannot overpay', async () => {
    const { ada, loan } = await borrower();
    const months = ['10-07-2027', '10-08-2027'];
    const refusal = await app.refuses(422, /₦49,999.99 left to pay/, () => ada.pay(months, paying(loan, 50_000.01)));
    expect(pathsOf(refusal)).toEqual(['1.outStandingRepayments']);
    expect(await ok(ada.pay(months, paying(loan, 50_000)))).toMatchObject(Array(2).fill({ amountContributed: 10_000 }));
    expect(await app.repayments(loan)).toMatchObject(
      Array(2).fill({ paymentAmount: 50_000, repaymentStatus: 'PENDING', evidenceOfPaymentUrl: ada.proof }),
    );
  });

  test('in a month already paid, a wallet repays with no extra savings, and no contribution is made', async () => {
    const { ada, loan } = await borrower();
    const { walletID: wallet } = await ada.walletWith(5000);
    const send = (more: object) =>
      ada.pay(['10-06-2027'], { extraOnly: true, wallet, evidenceOfPaymentImageUrl: null, ...more });
    await app.refuses(422, /greater than zero/, () => send({ outStandingRepayments: [] }));
    await app.refuses(422, /any other amount/, () => send({ ...paying(loan, 1), voluntaryAmount: 1 }));

    expect(await send(paying(loan, 2000))).toMatchObject({ status: 201, data: [] });
    const repayments = await app.repayments(loan);
    expect(repayments).toMatchObject([{ paymentAmount: 2000, repaymentStatus: 'PENDING', wallet }]);
    await app.refuses(422, /has ₦3,000.00 available/, () => send(paying(loan, 3000.01)));
    expect(await ok(decideAll(repayments, 'APPROVED'))).toMatchObject([{ loanBalance: 98_000 }]);
    expect(await app.postings(repayments[0])).toEqual([['wallet', 'loan', 2000_00]]);
    expect(await ada.profile()).toMatchObject({ unClearedBalance: 0, savingsBalance: 200_000 });
  });

  test('an officer records both for a member, without proof, if they may record repayments', async () => {
    const { ada, loan } = await borrower();
    const item = { membershipCode: ada.code, contributionDate: '10-07-2027', ...paying(loan, 1) };
    const roles = [{ name: 'secretary', permissions: [{ name: 'contributions:update' }] }];
    const withoutPermission = app.act(
      (scope) => submitContributions({ ...scope, actor: { ...scope.actor!, roles } }, [contributionItem.parse(item)]),
      app.secretary.id,
    );
    await expect(withoutPermission).rejects.toMatchObject({
      status: 403,
      errors: [{ path: '0.outStandingRepayments' }],
    });
    await ok(app.secretary.post('/contributions', [item]));
    expect(await app.repayments(loan)).toMatchObject([{ requestedBy: app.secretary.id, evidenceOfPaymentUrl: null }]);
  });
});

test('a list of 1,250 is recorded and approved in two writes, and closes the loan', async () => {
  const { ada, loan } = await borrower();
  const items = Array(1250).fill({ amount: 80_00 });
  // Below the routes, which take only 60 for one member.
  const records = await app.act(async (scope) => {
    const debt = (await debtsOf(scope, [ada.memberId]))(await memberById(scope, ada.memberId), scope.today);
    return getRepayments(
      scope,
      await saveRepayments(
        scope,
        items.map((item) => debt.pay(item)),
      ),
    );
  }, app.secretary.id);
  const decided = await ok(decideAll(records, 'APPROVED'));
  expect(decided.map((each) => each.loanBalance)).toEqual(items.map((_, index) => 100_000 - 80 * (index + 1)));
  expect(await app.loan(loan)).toMatchObject({ requestStatus: 'CLOSED', pendingRepaymentAmount: 0 });
});
