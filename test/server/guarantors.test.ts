import { describe, expect, test } from 'vitest';
import { ok, refusalsOf } from '../support/server/client';
import { openOffice, pathsOf, type Holder } from '../support/server/office';
import { foundSociety } from '../support/server/society';

const app = await openOffice();

const three = async (...savings: number[]) =>
  [await app.addHolder(savings[0]), await app.addHolder(savings[1]), await app.addHolder(savings[2])] as const;
const heldOf = (...members: Holder[]) =>
  Promise.all(members.map(async (each) => (await each.profile()).heldForGuarantees));
const repay = async (borrower: Holder, amount: number) =>
  ok(app.approve('repayment', await ok(borrower.repay({ amount }))));
const replace = (loan, old: Holder, membershipCode: string, by = app.admin) =>
  by.put(`/loans/${loan.loanReferenceNumber}/guarantors/${old.code}`, { membershipCode });

describe('holds', () => {
  test('savings 100,000, loan 160,000: 30,000 of each guarantor is held, and 10,000 after repaying 40,000', async () => {
    const [ada, obi, eze] = await three();
    await ada.loanOf(160_000, [obi, eze]);
    expect(await obi.profile()).toMatchObject({
      savingsBalance: 100_000,
      heldForGuarantees: 30_000,
      reservedSavings: 0,
      freeSavings: 70_000,
      availableSavings: 70_000,
    });
    await app.refuses(422, /available savings balance of NGN 70,000\./, () => eze.withdraw(70_000.01));
    await app.refuses(422, /loanable limit of NGN 140,000\./, () => eze.borrow(140_000.01));

    const pending = await ok(ada.repay({ amount: 40_000 }));
    expect(await heldOf(obi, eze)).toEqual([30_000, 30_000]);
    await ok(app.approve('repayment', pending));
    expect(await heldOf(obi, eze)).toEqual([10_000, 10_000]);
    expect(await obi.guarantees()).toMatchObject([{ held: 10_000, outstandingLoanBalance: 120_000, expectedHold: 0 }]);

    await repay(ada, 20_000);
    expect([await heldOf(obi, eze), (await ada.profile()).availableSavings]).toEqual([[0, 0], 0]);
    await repay(ada, 0.01);
    expect((await ada.profile()).availableSavings).toBe(0.01);
  });

  test('Splits: an odd kobo falls to the lower code, however they were named', async () => {
    const [ada, obi, eze] = await three();
    const loan = await ada.loanOf(100_000.05, [eze, obi]);
    expect(loan.guarantors).toMatchObject([
      { membershipCode: obi.code, held: 0.03 },
      { membershipCode: eze.code, held: 0.02 },
    ]);
    await repay(ada, 0.02);
    expect(await heldOf(obi, eze)).toEqual([0.02, 0.01]);
  });

  test("start where the borrower's available savings end", async () => {
    const [ada, obi, eze] = await three();
    await ada.loanOf(70_000);
    await ada.loanOf(50_000, [obi, eze]);
    expect(await heldOf(obi, eze)).toEqual([10_000, 10_000]);
  });

  test("need that much available, and no refusal gives away a guarantor's balance", async () => {
    const [ada, obi, eze] = await three(100_000, 100_000, 41_234);
    await eze.loanOf(12_000);
    const loan = await ok(ada.borrow(160_000, [obi, eze]));
    for (const each of [obi, eze]) await ok(each.answer(loan, 'ACCEPTED'));
    const { message } = await app.refuses(422, new RegExp(`^Guarantor ${eze.code} .* share of ₦30,000.00`), () =>
      app.approve('loan', loan),
    );
    expect(message + JSON.stringify(await ok(ada.get(`/loans/${loan.loanReferenceNumber}`)))).not.toMatch(
      /(41|29),?234/,
    );
    await ok(app.approve('loan', loan, 158_468));
    expect(await eze.profile()).toMatchObject({ heldForGuarantees: 29_234, availableSavings: 0 });
  });

  test('Race: two loans approved at once cannot both hold the same savings', async () => {
    const [ada, obi, eze] = await three(100_000, 40_000, 100_000);
    const loans = [
      await ok(ada.borrow(160_000, [obi, eze])),
      await ok((await app.addHolder()).borrow(160_000, [obi, eze])),
    ];
    for (const loan of loans) for (const each of [obi, eze]) await ok(each.answer(loan, 'ACCEPTED'));
    const together = (amount: number) => refusalsOf(loans.map((loan) => app.approve('loan', loan, amount)));
    expect(await together(160_000.01)).toHaveLength(2);
    expect(await together(160_000)).toEqual([expect.stringContaining(`Guarantor ${obi.code} does not have`)]);
    expect(await heldOf(obi, eze)).toEqual([30_000, 30_000]);
  });
});

test('Same guarantor twice, the borrower, and anyone who is not an active member here are refused', async () => {
  const [ada, obi] = [await app.addHolder(), await app.addHolder()];
  const [alias, twin, suspended] = [await app.addMember(), await app.addMember(), await app.addMember()];
  await alias.become({ userId: ada.id });
  await twin.become({ userId: obi.id });
  await suspended.become({ suspended: 1 });
  const cases = [
    [`${obi.code.toLowerCase()} `, 422, /is already a guarantor/],
    [twin.code, 422, /is already a guarantor/],
    [ada.code, 422, /is the borrower/],
    [alias.code, 422, /is the borrower/],
    [suspended.code, 422, /is not an active member/],
    [(await app.addApplicant()).code, 422, /is not an active member/],
    [(await (await foundSociety(app, 'OTHER')).addMember()).code, 404, /^Member OTHER0001 was not found/],
  ] as const;
  const named = await app.addMember();
  const loan = await ok(ada.borrow(1000, [obi, named]));
  for (const [code, status, message] of cases) {
    const asking = await app.refuses(status, message, () => ada.borrow(160_000, [obi, { code }]));
    const replacing = await app.refuses(status, message, () => replace(loan, named, code));
    expect([pathsOf(asking), pathsOf(replacing)]).toEqual([['guanratorMemberCodes'], ['membershipCode']]);
  }
});

describe('consent', () => {
  test('is asked and told by mail, may change, and is needed from all', async () => {
    const [ada, obi, eze] = await three();
    await app.mail();
    const loan = await ok(ada.borrow(160_000, [obi, eze]));
    const asked = { body: expect.stringContaining(`${loan.loanReferenceNumber}, for ₦160,000.00`) };
    expect(await app.mail()).toMatchObject([obi, eze].map(({ user }) => ({ ...asked, recipient: user.emailAddress })));

    expect(await ok(obi.answer(loan, 'REFUSED'))).toMatchObject({
      borrower: { membershipCode: ada.code },
      status: 'REFUSED',
      held: 0,
      expectedHold: 30_000,
    });
    const waiting = `Every guarantor must accept first: ${obi.code} has refused, ${eze.code} has not answered.`;
    await app.refuses(422, waiting, () => app.approve('loan', loan));
    await ok(obi.answer(loan, 'ACCEPTED'));
    await ok(obi.answer(loan, 'ACCEPTED'));
    expect(await app.mail()).toMatchObject(
      ['refused', 'accepted'].map((word) => ({ recipient: ada.user.emailAddress, subject: `A guarantor has ${word}` })),
    );
    await app.refuses(422, /has not answered/, () => app.approve('loan', loan));
    await ok(eze.answer(loan, 'ACCEPTED', app.admin));

    await eze.become({ suspended: 1 });
    await app.refuses(422, `Membership ${eze.code} is suspended.`, () => app.approve('loan', loan));
    await app.refuses(422, /is suspended/, () => eze.answer(loan, 'ACCEPTED'));
    await eze.become({ suspended: 0 });
    expect((await app.approve('loan', loan)).status).toBe(200);
  });

  test('is never recorded, nor a guarantor replaced, by an officer who is the borrower', async () => {
    const chair = await app.addHolder(100_000, { roleNames: ['admin', 'member'] });
    const [obi, eze, stranger] = await three();
    const loan = await ok(chair.borrow(160_000, [obi, eze]));
    await app.refuses(403, /is your own/, () => obi.answer(loan, 'ACCEPTED', chair));
    await app.refuses(403, /is your own/, () => replace(loan, obi, stranger.code, chair));
    await app.refuses(404, /is not a guarantor of/, () => stranger.answer(loan, 'ACCEPTED'));
  });

  test('starts afresh with a replacement, who is mailed, and the one replaced is free of the loan', async () => {
    const [ada, obi, eze] = await three();
    const ife = await app.addHolder();
    const loan = await ok(ada.borrow(160_000, [obi, eze]));
    for (const each of [obi, eze]) await ok(each.answer(loan, 'ACCEPTED'));
    await app.mail();
    expect((await ok(replace(loan, obi, ife.code))).guarantors).toMatchObject([
      { membershipCode: eze.code, status: 'ACCEPTED' },
      { membershipCode: ife.code, status: 'PENDING' },
    ]);
    expect(await app.mail()).toMatchObject([{ recipient: ife.user.emailAddress }]);
    expect(await obi.guarantees()).toEqual([]);
    await ok(ife.answer(loan, 'ACCEPTED'));
    await ok(app.approve('loan', loan));
    expect(await heldOf(obi, eze, ife)).toEqual([0, 30_000, 30_000]);
  });

  test('that is still wanted comes first in the list, and then the newest', async () => {
    const [ada, obi] = [await app.addHolder(), await app.addHolder()];
    const loans = [];
    for (const amount of [1, 2, 3, 4]) loans.push(await ok(ada.borrow(amount, [obi])));
    await ok(obi.answer(loans[2], 'ACCEPTED'));
    await ok(ada.takeBack(loans[3]));
    expect((await obi.guarantees()).map((each) => each.requestAmount)).toEqual([2, 1, 4, 3]);
  });
});
