import { expect, test } from 'vitest';
import { verifyBooks } from '../../server/reading/verification/verify';
import { startApp } from '../support/server/app';
import { bankOf, statementOf } from '../support/server/bank';
import { ok } from '../support/server/client';
import { PNG } from '../support/server/files';
import { officeOf } from '../support/server/office';
import { startTreasury } from '../support/server/treasury';
import { cellsOf } from '../support/server/workbook';

/** It is 15 June. Ada and Bayo each owe ₦10,000 a month. */
async function start() {
  const app = await startTreasury();
  const [ada, bayo] = [await app.addSaver(), await app.addSaver({ firstName: 'Bayo', lastName: 'Eze' })];
  async function pay(member, dates = ['10-06-2027'], more?: object): Promise<string[]> {
    app.clock.advance(1000);
    return (await ok(member.pay(dates, more))).map(({ referenceNumber }) => referenceNumber);
  }
  /** The value day of each that is in the books. */
  const daysOf = async (references: string[]) =>
    (await app.db.selectFrom('entries').select('valueDay').where('reference', 'in', references).execute()).map(
      ({ valueDay }) => valueDay,
    );
  return { app, ...bankOf(app), ada, bayo, pay, daysOf };
}

test('what was sent together is one payment, which a match approves on the day of its line', async () => {
  const { app, ada, pay, upload, lines, match, daysOf, reconciled } = await start();
  const references = await pay(ada, ['10-05-2027', '10-06-2027'], { savingsAmount: 250.5 });
  await ok(upload(statementOf(0, [['12-06-2027', 'NIP TFR FROM OBI ADA', 20_501]])));
  const [line] = await lines();
  expect(line).toMatchObject({ date: '2027-06-12', amount: 20_501, status: 'UNMATCHED' });
  expect(line.suggestion).toMatchObject({
    references: references.toSorted(),
    sure: true,
    reason: 'The amount and the name fit Ada Obi (COOP0001), 2 days apart.',
  });
  expect((await reconciled()).items).toEqual([['NOT_IN_BOOKS', 20_501]]);

  await ok(match(line.id, references, app.secretary));
  expect(await daysOf(references)).toEqual(Array(4).fill('2027-06-12'));
  expect(await reconciled()).toMatchObject({ bankBalance: 20_501, difference: 0, items: [] });
  await app.refuses(409, 'The line of ₦20,501.00 on Jun 12, 2027 has already been matched.', () =>
    match(line.id, references),
  );
  await app.refuses(409, /Undo those matches first/, () => app.admin.send('DELETE', '/bank/statements/1'));

  await ok(app.admin.post(`/bank/lines/${line.id}/unmatch`));
  expect((await ada.profile()).savingsBalance).toBe(20_501);
  expect((await reconciled()).items.map(([kind]) => kind)).toEqual(['NOT_IN_BOOKS', ...Array(4).fill('NOT_IN_BANK')]);
  const sheet = await cellsOf(await app.admin.get('/bank/reconciliation/file'));
  expect(JSON.stringify(sheet)).toMatch(/Balance by the books.*NIP TFR FROM OBI ADA.*Balance by the bank/);
});

test('two lines pay one payment once they cover it, on the later day, and one line pays two', async () => {
  const { app, ada, bayo, pay, store, lines, match, daysOf, reconciled } = await start();
  const two = await pay(ada, ['10-04-2027', '10-05-2027']);
  const [later, earlier, joint] = await store(
    ['2027-06-08', 'B', 8000],
    ['2027-06-03', 'A', 12_000],
    ['2027-06-09', 'C', 21_000],
  );
  await ok(match(later, two));
  expect(await daysOf(two)).toEqual([]);
  await ok(match(earlier, two));
  expect(await daysOf(two)).toEqual(['2027-06-08', '2027-06-08']);
  expect((await reconciled('05-06-2027')).difference).toBe(12_000);

  await app.refuses(409, /has already been matched/, () => match(joint, two));
  const both = [...(await pay(ada)), ...(await pay(bayo))];
  await ok(match(joint, both));
  expect(await daysOf(both)).toEqual(['2027-06-09', '2027-06-09']);
  expect((await lines()).at(-1)).toMatchObject({ status: 'PARTLY_MATCHED', unmatched: 1000, matchedTo: both });
});

test('a list is matched whole or not at all, and by the usual rights', async () => {
  const { app, ada, bayo, pay, store, match, daysOf } = await start();
  const [first, second] = [await pay(ada), await pay(bayo)];
  const [one, other, debit] = await store(
    ['2027-05-31', 'A', 10_000],
    ['2027-06-01', 'B', 10_000],
    ['2027-06-01', 'C', -10_000],
  );
  const twice = [first, second].map((references) => ({ lineId: one, references }));
  await app.refuses(409, /already been matched/, () => app.admin.post('/bank/matches', twice));
  await app.refuses(422, /has nothing left for/, () => match(one, [...first, ...second]));
  await app.refuses(422, /is money in, and this line is a debit/, () => match(debit, first));
  await ok(app.superadmin.post('/users/roles', { userIds: [bayo.id], roleIds: ['admin'] }));
  await app.refuses(403, /is your own/, () => match(other, second, bayo));

  await ok(app.admin.post('/books/months/2027-05/lock'));
  await app.refuses(422, /May 2027, which is locked/, () => match(one, first));
  await ok(match(one, first, app.admin, { bookLate: true }));
  expect(await daysOf(first)).toEqual(['2027-05-31']);
});

test('an approved payment keeps its day, and a decline or a reversal frees its line', async () => {
  const { app, ada, bayo, pay, store, lines, match, daysOf, reconciled } = await start();
  const [approved, pending] = [await pay(ada), await pay(bayo)];
  await ok(app.decide([{ referenceNumber: approved[0] }], 'APPROVED'));
  const [whole, part] = await store(['2027-06-02', 'GRACE KALU', 10_000], ['2027-06-03', 'B', 4000]);
  await ok(match(whole, approved));
  await ok(match(part, pending));
  expect(await daysOf(approved)).toEqual(['2027-06-15']);
  expect((await reconciled('10-06-2027')).difference).toBe(14_000);

  const next = await pay(ada, ['10-05-2027']);
  await store(['2027-06-14', 'TRF FROM KALU GRACE', 10_000]);
  expect((await lines()).at(-1).suggestion).toMatchObject({ references: next, sure: true });

  await ok(app.decide([{ referenceNumber: pending[0] }], 'DECLINED'));
  await app.reverse({ reference: approved[0] });
  expect((await lines()).map(({ status }) => status)).toEqual(['UNMATCHED', 'UNMATCHED', 'UNMATCHED']);
  await app.refuses(409, /has already been declined/, () => match(whole, approved));
});

test("payroll's remittance approves its batch, and under dual control not for whoever uploaded it", async () => {
  const { app, ada, bayo, store, lines, match, daysOf } = await start();
  await app.reconfigure({ dualControl: true });
  const records = await ok(
    app.admin.post(
      '/contributions',
      [ada, bayo].map(({ code }) => ({ membershipCode: code, contributionDate: '28-03-2027' })),
    ),
  );
  const [id] = await store(['2027-06-11', 'IPPIS THIRD PARTY DEDUCTIONS', 20_000]);
  expect((await lines())[0].suggestion).toMatchObject({ references: ['BAT1-000001'], sure: true });
  expect(await app.read('/bank/work')).toMatchObject({ sure: [], leftToAnother: 1 });
  await app.refuses(403, /You entered BAT1-000001/, () => match(id, ['BAT1-000001']));
  expect(await ok(match(id, ['BAT1-000001'], app.superadmin))).toMatchObject([{ matchedTo: ['BAT1-000001'] }]);
  expect(await daysOf(records.map(({ referenceNumber }) => referenceNumber))).toEqual(['2027-06-11', '2027-06-11']);
});

test('an unclaimed credit goes to a member or to income, charges go in together, and a return cancels its debit', async () => {
  const { app, ada, bayo, store, match, reconciled } = await start();
  const [dues, extra, hall, back, out, second] = await store(
    ['2027-06-01', 'A', 12_500],
    ['2027-06-01', 'B', 700],
    ['2027-06-02', 'HALL', 3000],
    ['2027-06-05', 'REVERSAL', 900],
    ['2027-06-03', 'TRF', -900],
    ['2027-06-06', 'C', 60],
  );
  await store(
    ['2027-05-30', 'SMS ALERT', -4],
    ['2027-06-02', 'COMMISSION', -25],
    ['2027-06-03', 'VALUE ADDED TAX', -1.88],
  );
  await ok(app.secretary.post(`/bank/lines/${dues}/give`, { membershipCode: ada.code, paysDues: true }));
  await ok(app.secretary.post(`/bank/lines/${extra}/give`, { membershipCode: bayo.code }));
  expect(
    (await app.list('/contributions', 'sort=referenceNumber')).map((each) => [
      each.amountContributed,
      each.refund,
      each.contributionStatus,
    ]),
  ).toEqual([
    [10_000, false, 'APPROVED'],
    [2500, true, 'APPROVED'],
    [700, true, 'APPROVED'],
  ]);
  await ok(match(back, [`LINE-${out}`]));
  const { charges, rest } = await app.read('/bank/work');
  expect(rest).toEqual([hall, second]);
  await ok(app.superadmin.post('/bank/entries', { lineIds: charges.map(({ id }) => id) }));
  await ok(app.superadmin.post('/bank/entries', { lineIds: [hall], reason: 'Hall hire' }));
  const corrections = await app.list('/corrections');
  expect(corrections.map(({ reason, amount, status }) => [reason, amount, status])).toEqual([
    ['Hall hire', 3000, 'PENDING'],
    ['Bank charges, June 2027', 26.88, 'PENDING'],
    ['Bank charges, May 2027', 4, 'PENDING'],
  ]);
  for (const correction of corrections) await ok(app.rule(correction));
  expect((await reconciled('04-06-2027')).items).toEqual([['NOT_IN_BOOKS', -900]]);

  await app.reconfigure({ dualControl: true });
  await ok(app.admin.post(`/bank/lines/${second}/give`, { membershipCode: ada.code }));
  expect((await reconciled()).items).toEqual([['NOT_IN_BOOKS', 60]]);
  await ok(app.superadmin.post('/batches/3/status', { status: 'APPROVED' }));
  expect(await reconciled()).toMatchObject({ bankBalance: 16_229.12, items: [] });
});

test("a second credit that is given for one month's dues goes to savings, and is not taken for the first again", async () => {
  const { app, ada, store } = await start();
  for (const line of await store(['2027-06-01', 'A', 10_000], ['2027-06-02', 'B', 10_000]))
    await ok(app.secretary.post(`/bank/lines/${line}/give`, { membershipCode: ada.code, paysDues: true }));
  expect((await ada.profile()).savingsBalance).toBe(20_000);
});

test('the same proof on two payments is flagged to staff, but not one that was sent once for two months', async () => {
  const { app, ada, pay } = await start();
  const together = await pay(ada, ['10-03-2027', '10-04-2027']);
  const flagged = async () =>
    (await app.list('/contributions', 'sort=referenceNumber')).map(({ sameProofAs }) => sameProofAs);
  expect(await flagged()).toEqual([undefined, undefined]);
  const again = await pay(ada, ['10-05-2027'], { evidenceOfPaymentImageUrl: await ok(ada.upload(PNG)) });
  expect(await flagged()).toEqual([again, again, [together[0]]]);
  expect(JSON.stringify(await ok(ada.get(`/contributions/pagination/member/${ada.code}`)))).not.toContain(
    'sameProofAs',
  );
  await ok(app.decide([{ referenceNumber: again[0] }], 'DECLINED'));
  expect((await flagged()).slice(0, 2)).toEqual([undefined, undefined]);
});

test('verify finds a match or a payout that was tampered with', async () => {
  const app = officeOf(await startApp());
  const { store, match } = bankOf(app);
  const member = await app.addHolder();
  const { referenceNumber } = await ok(member.deposit(await ok(member.openWallet()), 500));
  await ok(app.approve('withdrawal', await ok(member.withdraw(1000))));
  await ok(match((await store(['2027-06-01', 'A', 900]))[0], [referenceNumber]));
  await app.db
    .updateTable('bankMatches')
    .set({ amount: 600_00 as never })
    .execute();
  await app.db
    .updateTable('payouts')
    .set({ amount: 2000_00 as never })
    .execute();
  expect((await verifyBooks(app.runtime))[0].differences).toEqual([
    'What is unmatched of bank line 1 is ₦400.00, but ₦300.00 by its matches.',
    `What the bank lines give to ${referenceNumber} is ₦600.00, but ₦500.00 at most, by its own amount.`,
    'The payout, with what is set off, of WDR1-000001 is ₦2,000.00, but ₦1,000.00 by its entry.',
  ]);
});
