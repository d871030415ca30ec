import { describe, expect, test } from 'vitest';
import { startApp } from '../support/server/app';
import { expectVerified } from '../support/server/books';
import { ok } from '../support/server/client';
import { importsOf, problemsOf, runningLoan } from '../support/server/imports';
import { officeOf } from '../support/server/office';
import { uploadSheet } from '../support/server/sheetFiles';
import { cellsOf } from '../support/server/workbook';

const SPLIT = { mapping: { columns: { C: 'totalDeducted' } } };
const partsOf = (rows) => rows.map((row) => [row.loanRepayment, row.amount, row.savingsAmount]);

/** It is 15 June. From May, three members owe ₦50,000 a month, and Ada an installment of ₦50,000 too. */
async function payroll(outstandingBalance = 100_000) {
  const app = officeOf(await startApp());
  const imports = importsOf(app);
  const members = [];
  for (const [at, firstName] of ['Ada', 'Bayo', 'Chidi'].entries()) {
    const member = await app.addMember({ firstName, ...(at === 2 && { emailAddress: null }) });
    await app.approvedMandate(member, 50_000, '01-05-2027');
    await ok(app.admin.put(`/members/${member.memberId}`, { staffNumber: `0${at + 1}` }));
    members.push(member);
  }
  const [ada] = members;
  const terms = { amount: 600_000, outstandingBalance, installmentAmount: 50_000, asOfDate: '30-04-2027' };
  const [loan] = await imports.bringIn('loans', [runningLoan(ada, terms)]);
  const upload = (rows: string[], fields?: object, heading = 'Deduction') =>
    uploadSheet(
      app.admin,
      'contributions',
      ['Return for May 2027', `IPPIS No,Name,${heading}`, ...rows].join('\n'),
      fields,
    );
  return {
    app,
    ...imports,
    members,
    ada,
    loan,
    upload,
    split: (rows: string[], more?: object) => ok(upload(rows, { ...SPLIT, ...more })),
    month: () => ok(app.secretary.get('/payroll/2027-05')),
    step: (name: string, month = '2027-05', body?: object) => app.secretary.post(`/payroll/${month}/${name}`, body),
    owes: async (member) =>
      (await ok(member.get(`/members/${member.code}/overview`))).outstanding.map(({ month }) => month),
    overdue: async () =>
      (await ok(app.admin.get('/arrears/pagination'))).data.map(({ overdueAmount }) => overdueAmount),
  };
}

describe('a return with one figure a member', () => {
  test('pays the installment due, then the mandate, then extra savings', async () => {
    const { split } = await payroll();
    for (const [total, parts] of [
      [30_000, [30_000, 0, 0]],
      [70_000.5, [50_000, 20_000.5, 0]],
      [100_000, [50_000, 50_000, 0]],
      [125_000, [50_000, 50_000, 25_000]],
    ]) {
      const rows = await split([`1,OBI ADA,${String(total)}`]);
      expect([partsOf(rows), rows[0].total]).toEqual([[parts], total]);
    }
    expect(partsOf(await split(['1,,50000', '1,,60000', '2,,60000']))).toEqual([
      [50_000, 0, 0],
      [0, 50_000, 10_000],
      [0, 50_000, 10_000],
    ]);
  });

  test('pays nobody twice when it is uploaded again, though nothing is then due', async () => {
    const { split, sendUsable, decide, latest } = await payroll();
    await sendUsable('contributions', await split(['1,,100000', '2,,30000']));
    await ok(decide((await latest()).id));
    const again = await split(['1,,100000', '2,,30000']);
    expect(problemsOf(again)).toEqual(
      ['COOP0001', 'COOP0002'].map((code) => [expect.stringContaining(`already has a contribution for ${code}`)]),
    );
    expect((await split(['1,,101000']))[0].total).toBe(1000);
  });

  test("is a question where the books show that it may hold an installment, and the API's amount is never split", async () => {
    const { upload, send, ada } = await payroll();
    const { body } = await upload(['1,,100000', '2,,50000']);
    expect([body.questions, body.data.filter(({ problems }) => !problems)]).toMatchObject([[{ column: 'C' }], []]);
    const [own] = await ok(upload(['1,,100000'], {}, 'Amount Deducted'));
    expect(own).toMatchObject({ amount: 100_000, warnings: [{ message: expect.stringMatching(/Total to Split/) }] });
    const records = await ok(
      send('contributions', [{ membershipCode: ada.code, contributionDate: '01-05-2027', amount: 100_000 }]),
    );
    expect(records).toMatchObject([{ amountContributed: 100_000 }]);
  });

  test('is remembered for the cooperative only when an officer says so', async () => {
    const { app, upload } = await payroll();
    const { body } = await app.unchangedBy(() => upload(['1,,100000'], SPLIT));
    await ok(app.secretary.put('/uploads/layouts', { type: 'contributions', ...body.layout.toRemember }));
    const next = await upload(['1,,100000']);
    expect([next.body.questions, partsOf(next.data), next.message]).toEqual([
      undefined,
      [[50_000, 50_000, 0]],
      expect.stringMatching(/^The columns are matched as/),
    ]);
    await app.refuses(400, 'The mapping must be JSON.', () => upload(['1,,5'], { mapping: '{' }));
  });
});

test('a sheet names members by staff number, or by a code in its place, and a name that does not fit is a warning', async () => {
  const { app, upload } = await payroll();
  const rows = await ok(upload(['001,MRS OBI A.,50000', 'coop0002,OBI Musa,50000', '9,Nobody,50000']));
  expect(
    rows.map(({ membershipCode, warnings, problems }) => [
      membershipCode,
      (problems ?? warnings)?.map(({ message }) => message),
    ]),
  ).toEqual([
    ['COOP0001', undefined],
    ['COOP0002', ['COOP0002 is Bayo Obi. Check that this is the same person.']],
    [null, ['No member has the staff number 9.']],
  ]);
  const crossed = await ok(uploadSheet(app.admin, 'mandates', 'Code,Staff No,Amount,Date\nCOOP0001,2,5000,1/7/27'));
  expect(problemsOf(crossed)).toEqual([['staffNumber: This is the staff number of COOP0002, not of COOP0001.']]);
});

test('a blank amount stays marked through a check, until the officer says what it means', async () => {
  const { app, upload } = await payroll();
  const [blank] = await ok(upload(['2,,', '3,,50000']));
  const check = async (row: object) =>
    (await ok(app.admin.post('/uploads/check', { type: 'contributions', rows: [row] })))[0];
  expect(await check(blank)).toMatchObject({ blank: true, problems: [{ column: 'amount' }] });
  expect((await check({ ...blank, blank: undefined })).total).toBe(50_000);
  expect((await check({ ...blank, amount: '4,000' })).total).toBe(4000);
});

test('the day on which the money came is its value day, even where the month that it pays for is locked', async () => {
  const { app, split, send, sendUsable, decide, latest } = await payroll();
  await ok(app.admin.post('/books/months/2027-05/lock'));
  expect((await split(['1,,100000']))[0].locked).toBe(true);
  await app.refuses(422, 'The money cannot have come after today.', () =>
    send('contributions', [{ membershipCode: 'COOP0002', contributionDate: '01-05-2027', receivedOn: '16-06-2027' }]),
  );
  const twoDays = ['01', '02'].map((day) => ({
    membershipCode: `COOP00${day}`,
    contributionDate: '01-06-2027',
    receivedOn: `${day}-06-2027`,
  }));
  await app.refuses(422, /different days/, () => send('contributions', twoDays));

  const [record] = await sendUsable('contributions', await split(['1,,100000'], { receivedOn: '2027-06-10' }));
  expect([record.contributionDate, await latest()]).toMatchObject([
    '2027-05-01',
    { receivedOn: '2027-06-10', lockedCount: 0 },
  ]);
  await ok(decide((await latest()).id));
  await ok(send('repayments', [{ membershipCode: 'COOP0001', amount: 100, receivedOn: '10-06-2027' }]));
  await ok(decide((await latest()).id));
  const entries = await app.db
    .selectFrom('entries')
    .select(['valueDay', 'bookedOn'])
    .where('kind', 'in', ['contribution', 'repayment'])
    .execute();
  expect(entries).toEqual(Array.from({ length: 3 }, () => ({ valueDay: '2027-06-10', bookedOn: '2027-06-10' })));
  await expectVerified(app);
});

describe('a sheet that is marked as sent', () => {
  test('is not owed by its members, nor in arrears, until its return is approved. Reversing that sends it back', async () => {
    const { app, members, ada, loan, step, month, owes, overdue, split, sendUsable, decide, latest } = await payroll();
    const state = async () => [(await month()).status, await Promise.all(members.map(owes)), await overdue()];
    const MAY = ['2027-05'];
    const OUT = ['SENT', [[], [], []], []];
    expect(await state()).toEqual(['UNSENT', [MAY, MAY, MAY], [50_000]]);
    await app.refuses(409, /^The sheet now comes to ₦200,000.00/, () =>
      step('send', '2027-05', { expectedTotal: 150_000 }),
    );
    await ok(step('send'));
    expect(await state()).toEqual(OUT);
    await app.refuses(409, 'The sheet for May 2027 is already with payroll.', () => step('send'));
    expect((await ok(ada.get(`/members/${ada.code}/overview`))).loans).toMatchObject([{ withPayroll: 50_000 }]);
    expect(await ok(ada.get(`/loans/${loan.loanReferenceNumber}/installments`))).toMatchObject([
      { status: 'UPCOMING', withPayroll: true },
      {},
    ]);

    const rows = await split(['1,,30000', '2,,50000']);
    expect(rows.map(({ awaited }) => awaited)).toEqual([true, true]);
    await sendUsable('contributions', rows);
    expect(await state()).toEqual(OUT);
    const batch = await ok(decide((await latest()).id));
    expect(await state()).toEqual(['RETURNED', [MAY, [], MAY], [20_000]]);
    expect(await month()).toMatchObject({
      asked: { count: 3, total: 200_000 },
      returned: { count: 2, total: 80_000 },
      short: { count: 2, total: 120_000 },
      shortfalls: [
        { member: { firstName: 'Ada' }, asked: 100_000, returned: 30_000 },
        { member: { firstName: 'Chidi' }, asked: 50_000, returned: 0 },
      ],
    });
    expect((await cellsOf(await app.secretary.get('/payroll/2027-05/short'))).at(-1).slice(-3)).toEqual([
      150_000, 30_000, 120_000,
    ]);
    await app.refuses(409, 'The sheet for May 2027 has been returned.', () => step('withdraw'));

    const reversal = await ok(
      app.admin.post('/corrections/reversals', { reference: batch.reference, reason: 'Wrong file' }),
    );
    await ok(app.superadmin.post(`/corrections/${reversal.id}/status`, { status: 'APPROVED' }));
    expect(await state()).toEqual(OUT);
    await ok(step('withdraw'));
    expect(await state()).toEqual(['UNSENT', [MAY, MAY, MAY], [50_000]]);
  });

  test('stays out after a paper form, and after a part that is not its return', async () => {
    const { step, month, bringIn, overdue } = await payroll();
    await ok(step('send'));
    await bringIn('contributions', [{ membershipCode: 'COOP0002', contributionDate: '10-05-2027' }]);
    await bringIn('contributions', [
      {
        row: 2,
        membershipCode: 'COOP0001',
        contributionDate: '10-05-2027',
        amount: 0,
        loanRepayment: 10_000,
        isReturn: false,
      },
    ]);
    // Payroll has answered for Ada, so the rest of her installment is overdue.
    expect([(await month()).status, await overdue()]).toEqual(['SENT', [40_000]]);
  });

  test('downloads as it was sent, hides no older arrears, and leaves its last installment off the next sheet', async () => {
    const { app, members, step, overdue } = await payroll(50_000);
    const totalsOf = async (month: string) =>
      (await cellsOf(await app.admin.get(`/deductions?month=${month}`))).at(-1).slice(3, 5);
    await ok(step('send'));
    await ok(members[1].pay(['10-05-2027']));
    expect([await totalsOf('2027-05'), await totalsOf('2027-06')]).toEqual([
      [150_000, 50_000],
      [150_000, 0],
    ]);
    const longer = await payroll();
    await ok(longer.step('send', '2027-06'));
    expect([await overdue(), await longer.overdue()]).toEqual([[], [50_000]]);
  });
});

test('who has not paid a month is downloaded, and reminded once a day', async () => {
  const { app, members, step, month } = await payroll();
  await ok(app.admin.put(`/members/${members[1].memberId}`, { onPayroll: false }));
  await ok(step('send'));
  expect((await month()).unpaid).toEqual({ count: 1, total: 50_000 });
  expect((await cellsOf(await app.secretary.get('/payroll/2027-05/unpaid')))[1]).toEqual([
    'COOP0002',
    'Bayo Obi',
    '02',
    null,
    '08031234567',
    50_000,
  ]);
  await app.mail();
  expect(await ok(step('remind'))).toMatchObject({ remindedOn: '2027-06-15' });
  expect(await app.mail()).toMatchObject([{ subject: 'Your contribution for May 2027 is unpaid' }]);
  await app.refuses(409, /already been reminded/, () => step('remind'));
  await app.refuses(422, /has not begun/, () => step('remind', '2027-07'));
  await app.refuses(422, /more than 2 months ahead/, () => step('send', '2027-09'));
  await app.refuses(422, /nothing to deduct/, () => step('send', '2027-01'));
});
