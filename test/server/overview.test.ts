import { expect, test } from 'vitest';
import { ok } from '../support/server/client';
import { openOffice } from '../support/server/office';

// Today is 15 June 2027, and a saver's mandate is ₦10,000 from January.
const app = await openOffice();
const overviewOf = (member) => ok(member.get(`/members/${member.code}/overview`));
const monthsOf = (...months: string[]) => months.map((month) => ({ month: `2027-${month}`, amount: 10_000 }));

test('it lists the unpaid months oldest first, and the next one under the mandate of its own month', async () => {
  const ada = await app.addSaver();
  await app.approvedMandate(ada, 15_000, '01-08-2027');
  await ok(ada.pay(['10-02-2027', '10-04-2027']));
  expect(await overviewOf(ada)).toMatchObject({
    member: { membershipCode: ada.code, unClearedBalance: 20_000 },
    outstanding: monthsOf('01', '03', '05'),
    nextMonth: { month: '2027-06', amount: 10_000 },
  });
  await ok(ada.pay(['10-06-2027', '10-07-2027']));
  expect((await overviewOf(ada)).nextMonth).toEqual({ month: '2027-08', amount: 15_000 });
});

test('an applicant and a closed member have nothing to pay, and a suspended member still has', async () => {
  const nothing = { outstanding: [], nextMonth: null, loans: [], recent: [], walletBalance: 0 };
  expect(await overviewOf(await app.addApplicant())).toMatchObject(nothing);
  const ada = await app.addSaver();
  await ada.become({ suspended: 1 });
  expect((await overviewOf(ada)).outstanding).toHaveLength(5);
  await ada.become({ suspended: 0, closed: 1 });
  expect(await overviewOf(ada)).toMatchObject(nothing);
});

test('it has the loans, the wallets, and the five records that were last sent or decided', async () => {
  const ada = await app.addHolder();
  const later = async <T>(act: () => Promise<T>) => {
    app.clock.advance(1000);
    return act();
  };
  const withdrawal = await later(() => ok(ada.withdraw(3000)));
  const { loanReferenceNumber } = await later(() => ada.loanOf(12_000));
  const { walletID: wallet } = await later(() => ada.walletWith(50_000));
  await later(() => ok(ada.pay(['10-07-2027'], { wallet })));
  await later(async () => ok(ada.takeBack(await ok(ada.repay({ amount: 500 })))));
  // Past midnight in Lagos.
  app.clock.set('2027-06-15T23:30:00Z');
  await ok(app.approve('withdrawal', withdrawal, 2000));

  expect(await overviewOf(ada)).toMatchObject({
    walletBalance: 50_000,
    loans: [{ loanReferenceNumber, outstandingLoanBalance: 12_000 }],
    recent: [
      { description: 'Withdrawal', amount: 2000, status: 'APPROVED', day: '2027-06-16' },
      { description: 'Loan repayment', amount: 500, status: 'DECLINED', endedAs: 'TAKEN_BACK' },
      { description: 'Contribution for July 2027', amount: 10_000, status: 'PENDING', day: '2027-06-15' },
      { description: 'Wallet deposit', amount: 50_000, status: 'APPROVED' },
      { description: 'Loan', reference: loanReferenceNumber, amount: 12_000, status: 'APPROVED' },
    ],
  });
});
