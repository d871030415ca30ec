import { describe, expect, test } from 'vitest';
import { ok, statusesOf } from '../support/server/client';
import { importsOf, openingBalance, runningLoan } from '../support/server/imports';
import { referenceOf, statusOf } from '../support/server/office';
import { REQUESTS } from '../support/server/requests';
import { takeSteps } from '../support/server/standing';
import { startTreasury, type Treasury } from '../support/server/treasury';

async function extraSavings(app: Treasury, member, savingsAmount: number) {
  const records = await ok(member.pay(['10-06-2027'], { extraOnly: true, savingsAmount }));
  return (await ok(app.decide(records, 'APPROVED')))[0];
}

const repaid = async (app: Treasury, member, amount: number) =>
  (await ok(app.approve('repayment', await ok(member.repay({ amount })))))[0];

describe('a manual entry', () => {
  test('waits for a second officer, and is booked on its own date, or today if that is to come', async () => {
    const app = await startTreasury();
    const asked = await ok(app.askToEnter('expenses', 'bank', 250.5, '02-05-2027', 'Stamps'));
    expect(asked).toMatchObject({ kind: 'MANUAL_ENTRY', summary: 'Debit Expenses, credit Bank', status: 'PENDING' });
    expect(await app.trialBalance()).toEqual({});
    expect(await app.list('/notifications')).toMatchObject([{ title: 'A correction awaits a decision' }]);
    await app.refuses(403, `You entered ${asked.reference}, so another officer must decide it.`, () =>
      app.rule(asked, 'APPROVED', app.superadmin),
    );
    expect(await statusesOf([app.rule(asked), app.rule(asked)])).toEqual([200, 409]);
    await app.enter('openingBalances', 'reserveFund', 9, '01-01-2028');
    await ok(app.rule(await ok(app.askToEnter('bank', 'income', 1, '01-06-2027')), 'DECLINED'));
    expect((await app.list('/books/entries')).map(({ bookedOn, amount }) => [bookedOn, amount])).toEqual([
      ['2027-06-15', 9],
      ['2027-05-02', 250.5],
    ]);
    expect(await app.list('/corrections', 'search=stamps')).toMatchObject([{ id: asked.id, status: 'APPROVED' }]);
    expect(await app.list('/audit', `search=${asked.reference}`)).toMatchObject([
      { description: 'Approved a correction' },
      { description: 'Asked for a manual entry' },
    ]);
  });

  test('may be decided by whoever asked, where no second officer is required', async () => {
    const app = await startTreasury();
    await app.reconfigure({ requireSecondOfficer: false });
    await ok(app.rule(await ok(app.askToEnter('expenses', 'bank', 1, '02-05-2027')), 'APPROVED', app.superadmin));
    expect(await app.trialBalance()).toEqual({ bank: -1, expenses: 1 });
  });
});

describe('a reversal', () => {
  test.each(Object.keys(REQUESTS))('of a %s puts the books back, once', async (name) => {
    const app = await startTreasury();
    const ada = await app.addHolder();
    const { kind, ask, reread } = await REQUESTS[name]!(ada);
    const [books, profile] = [await app.trialBalance(), await ada.profile()];
    const record = await ask();
    await ok(app.approve(kind, record));
    const asked = await ok(app.askToReverse(record));
    expect(asked).toMatchObject({ summary: `Reverse ${referenceOf(record)}`, amount: 1000 });
    await app.refuses(409, /already waiting for a decision/, () => app.askToReverse(record));
    expect((await app.list('/books/entries'))[0]).toMatchObject({ reversible: false, reversedBy: null });

    await ok(app.rule(asked));
    expect([await app.trialBalance(), await ada.profile()]).toEqual([books, profile]);
    const after = await reread(record);
    expect([statusOf(after), after.processingComment]).toEqual(['DECLINED', 'Reversed: A mistake']);
    const [reversal, original] = await app.list('/books/entries');
    expect([reversal.reversible, original.reversedBy]).toEqual([false, reversal.reference]);
    await app.refuses(409, /already been reversed/, () => app.askToReverse(record));
    await app.refuses(422, /is itself a reversal/, () => app.askToReverse(reversal));
    expect((await ok(ada.get(`/notifications/pagination?membershipCode=${ada.code}`))).data[0].body).toContain(
      referenceOf(record),
    );
  });

  test('of a contribution frees its month and lowers the count, and leaves a locked month as it was', async () => {
    const app = await startTreasury();
    const ada = await app.addHolder();
    const [may] = await app.list('/books/entries', 'search=may');
    await ok(app.admin.post('/books/months/2027-05/lock'));
    const before = await app.trialBalance('31-05-2027');
    await app.reverse(may);
    expect(await ada.profile()).toMatchObject({
      monthsContributed: 5,
      savingsBalance: 99_500,
      investmentBalance: 1000,
    });
    expect(await app.trialBalance('31-05-2027')).toEqual(before);
    expect((await app.read(`/outstandcontributions/pagination/member/${ada.code}`)).data).toMatchObject([
      { month: '2027-05' },
    ]);
    await ok(ada.pay(['10-05-2027']));
  });

  test('of a repayment reopens the loan, and the holds and later balances follow', async () => {
    const app = await startTreasury();
    const [ada, obi, eze] = [await app.addHolder(), await app.addHolder(), await app.addHolder()];
    const loan = await ada.loanOf(160_000, [obi, eze]);
    const [first, , last] = [
      await repaid(app, ada, 40_000),
      await repaid(app, ada, 10_000),
      await repaid(app, ada, 110_000),
    ];
    await app.reverse(last);
    expect(await app.loan(loan)).toMatchObject({ requestStatus: 'APPROVED', outstandingLoanBalance: 110_000 });
    expect(await app.holds(loan)).toEqual([5000, 5000]);
    await app.reverse(first);
    expect(await app.holds(loan)).toEqual([25_000, 25_000]);
    expect((await app.repayments(loan))[1]).toMatchObject({ paymentAmount: 10_000, loanBalance: 150_000 });
  });

  test('holds a guarantor who has since withdrawn only as far as their savings go', async () => {
    const app = await startTreasury();
    const [ada, obi, eze] = [await app.addHolder(), await app.addHolder(), await app.addHolder()];
    const loan = await ada.loanOf(160_000, [obi, eze]);
    const payment = await repaid(app, ada, 60_000);
    await ok(app.approve('withdrawal', await ok(obi.withdraw(88_000))));
    await app.reverse(payment);
    expect(await app.holds(loan)).toEqual([12_000, 30_000]);
    await repaid(app, ada, 40_000);
    expect(await app.holds(loan)).toEqual([10_000, 10_000]);
  });

  test('of a loan frees its guarantors, and waits until it has no repayment', async () => {
    const app = await startTreasury();
    const [ada, obi, eze] = [await app.addHolder(), await app.addHolder(), await app.addHolder()];
    const loan = await ada.loanOf(160_000, [obi, eze]);
    const pending = await ok(ada.repay({ amount: 1 }));
    await app.refuses(422, /has repayments/, () => app.askToReverse(loan));
    await ok(app.approve('repayment', pending));
    await app.refuses(422, /has repayments/, () => app.askToReverse(loan));
    await app.reverse(pending);
    await app.reverse(loan);
    expect((await obi.profile()).freeSavings).toBe(100_000);
    app.on('2028-01-01');
    expect(await app.list('/arrears')).toEqual([]);
  });

  test('is refused where the money is reserved, gone or guaranteed, when asked and again when decided', async () => {
    const app = await startTreasury();
    const [ada, obi, eze] = [await app.addHolder(10_000), await app.addHolder(), await app.addHolder()];
    const record = await extraSavings(app, ada, 50_000);
    const asked = await ok(app.askToReverse(record));
    const takes = `This takes ₦50,000.00 from the savings of ${ada.code}, where`;
    const withdrawal = await ok(ada.withdraw(10_000.01));
    await app.refuses(422, `${takes} ₦10,000.01 of ₦60,000.00 is reserved by pending requests.`, () => app.rule(asked));
    await ok(app.approve('withdrawal', withdrawal));
    await app.refuses(422, `${takes} only ₦49,999.99 is left.`, () => app.rule(asked));
    await app.reverse(withdrawal);
    await ok(app.rule(asked, 'DECLINED'));
    await obi.loanOf(160_000, [ada, eze]);
    await app.refuses(422, `${takes} ₦30,000.00 of ₦60,000.00 is held for guarantees.`, () => app.askToReverse(record));
  });

  test('is refused for a closed member, a closure and its repayments', async () => {
    const app = await startTreasury();
    const ada = await app.addHolder();
    const loan = await ada.loanOf(1000);
    const payment = await repaid(app, ada, 1);
    await takeSteps(app.admin, ada, 'requestClosure', 'confirmClosure');
    const [[closure], [settlement]] = [await app.list('/books/entries'), await app.repayments(loan)];
    expect(closure.reversible).toBe(false);
    await app.refuses(422, `Membership ${ada.code} is closed.`, () => app.askToReverse(payment));
    await app.refuses(422, /is a closure, which cannot be reversed/, () => app.askToReverse(closure));
    await app.refuses(422, /is part of a closure/, () => app.askToReverse(settlement));
  });

  test('is never decided by the member whom it concerns', async () => {
    const app = await startTreasury();
    const officer = await app.addHolder(100_000, { roleNames: ['admin', 'member'] });
    const [batch] = await app.list('/batches');
    for (const target of [await extraSavings(app, officer, 1), await officer.loanOf(1), batch]) {
      const asked = await ok(app.askToReverse(target));
      expect((await ok(officer.get('/corrections/pagination'))).data[0]).toMatchObject({ concernsCaller: true });
      await app.refuses(403, /concerns your own membership/, () => app.rule(asked, 'APPROVED', officer));
    }
    await ok(app.rule(await ok(app.askToEnter('bank', 'income', 1, '01-06-2027')), 'APPROVED', officer));
  });
});

describe('a batch', () => {
  test('is reversed whole or not at all, with its repayments', async () => {
    const app = await startTreasury();
    const { bringIn, latest } = importsOf(app);
    const [ada, obi] = [await app.addHolder(), await app.addHolder()];
    await ada.loanOf(12_000);
    const before = await app.trialBalance();
    const row = ({ code }, more) => ({ membershipCode: code, contributionDate: '10-07-2027', ...more });
    await bringIn('contributions', [row(ada, { loanRepayment: 12_000 }), row(obi, { savingsAmount: 500 })]);
    const batch = await latest();
    expect(batch.reversible).toBe(true);
    const withdrawal = await ok(obi.withdraw(100_001));
    await app.refuses(422, new RegExp(`savings of ${obi.code}`), () => app.askToReverse(batch));
    await ok(obi.takeBack(withdrawal));

    const asked = await ok(app.askToReverse(batch));
    expect([asked.amount, (await latest()).reversible]).toEqual([32_500, false]);
    await ok(app.rule(asked));
    expect(await app.trialBalance()).toEqual(before);
    expect(await latest()).toMatchObject({
      status: 'DECLINED',
      reversible: false,
      processingComment: 'Reversed: A mistake',
    });
    await app.refuses(422, /has no approved record that moved money/, () => app.askToReverse(batch));
  });

  test('of opening balances or running loans can be uploaded again once reversed', async () => {
    const app = await startTreasury();
    const { bringIn, latest } = importsOf(app);
    const [ada, obi] = [await app.addMember(), await app.addMember()];
    for (const round of [1, 2]) {
      await bringIn('balances', [openingBalance(ada), openingBalance(obi, { savings: 0, monthsContributed: 9 })]);
      const balances = await latest();
      await bringIn('loans', [runningLoan(obi, { guarantors: [ada.code] })]);
      await app.refuses(422, /held for guarantees/, () => app.askToReverse(balances));
      await app.reverse(await latest());
      await app.reverse(balances);
      expect([round, await app.trialBalance(), (await obi.profile()).monthsContributed]).toEqual([round, {}, 0]);
    }
  });
});
