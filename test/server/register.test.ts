import { expect, test } from 'vitest';
import { startApp } from '../support/server/app';
import { ok } from '../support/server/client';
import { importsOf, problemsOf } from '../support/server/imports';
import { ACCOUNT, officeOf } from '../support/server/office';
import { uploadSheet } from '../support/server/sheetFiles';
import { takeSteps } from '../support/server/standing';
import { cellsOf } from '../support/server/workbook';

// Excel has dropped the zeros of Aisha's account number.
const REGISTER = [
  'IPPIS No,Surname,Other Names,GSM,Dept,Home Address,Bank,Acct No,Mode of Payment,Next of Kin,Relationship,NOK Phone',
  '0410021,YAKUBU,Aisha,8031110011,Works,4 Marina Road,First Bank,14579,Standing order,Musa Yakubu,Husband,8031110013',
  'SS/22,Eze,Obinna,,Audit,,Zenith Bank,12345,Salary,Uche,Cousin,two numbers',
].join('\n');

async function withRegister() {
  const app = officeOf(await startApp());
  const preview = (file: string | Buffer, fields?: object, by = app.admin) =>
    ok(uploadSheet(by, 'members', file, fields));
  const rows = await preview(REGISTER);
  await ok(importsOf(app).send('members', rows));
  return { app, rows, preview, member: (code: string) => ok(app.admin.get(`/members/${code}`)) };
}

test('the whole register moves in. A detail that cannot be used is a warning, and keeps no one out', async () => {
  const { rows, member } = await withRegister();
  expect(rows.map(({ warnings }) => warnings.map(({ column }) => column))).toEqual([
    ['accountNumber'],
    ['kinPhone', 'accountNumber'],
  ]);
  expect(await member('COOP0001')).toMatchObject({
    staffNumber: '0410021',
    department: 'Works',
    address: '4 Marina Road',
    onPayroll: true,
    accountInfo: { bankName: 'First Bank', accountNumber: '0000014579', accountName: 'Aisha YAKUBU' },
    modeOfContribution: { modeType: 'BANK_STANDING_ORDER' },
    nextOfKin: { firstName: 'Musa', lastName: 'Yakubu', relationship: 'SPOUSE', phoneNumber: '08031110013' },
  });
  expect(await member('COOP0002')).toMatchObject({
    accountInfo: null,
    nextOfKin: null,
    kinAsWritten: { nextOfKin: { name: 'Uche', relationship: 'Cousin' } },
  });
});

test('it moves out again, and the download changes nothing when it comes back', async () => {
  const { app, preview } = await withRegister();
  const file = await app.secretary.get('/register');
  const [headings, aisha] = await cellsOf(file);
  expect(Object.fromEntries(headings.map((heading, at) => [heading, aisha[at]]))).toMatchObject({
    'Membership Code': 'COOP0001',
    'Staff Number': '0410021',
    'Account Number': '0000014579',
    'Next of Kin': 'Musa Yakubu',
    Status: 'Active',
  });
  expect(await preview(file.bytes)).toMatchObject([
    { existing: true, problems: expect.any(Array) },
    { existing: true },
  ]);
  const again = await preview(file.bytes, { update: 'true' });
  expect(again.map(({ changes, problems, warnings }) => [changes, problems, warnings])).toEqual(
    Array.from({ length: 2 }, () => [[], undefined, undefined]),
  );
});

test('a sheet updates members by staff number or code, with each change shown first. A blank changes nothing', async () => {
  const { app, preview, member } = await withRegister();
  const file = 'Coop No,Staff No,Department,On Payroll\n,410021,Finance,\ncoop0002,,,No\n,ss 22,Again,\n,777,Nobody,';
  const rows = await app.unchangedBy(() => preview(file, { update: 'true' }));
  expect(rows.map(({ changes }) => changes)).toEqual([
    [{ column: 'department', from: 'Works' }],
    [{ column: 'onPayroll', from: 'Yes' }],
    undefined,
    undefined,
  ]);
  expect(problemsOf(rows).slice(2)).toEqual([
    ['firstName: COOP0002 is also in row 3.'],
    ['firstName: First Name is required.', 'lastName: Last Name is required.'],
  ]);

  const both = [rows[0], { firstName: 'Ngozi', lastName: 'Obi' }, rows[1]];
  const saved = await ok(importsOf(app).send('members', both));
  expect(saved.map(({ username }) => username)).toEqual(['COOP0001', 'COOP0003', 'COOP0002']);
  expect([await member('COOP0001'), await member('COOP0002')]).toMatchObject([
    { department: 'Finance', address: '4 Marina Road', staffNumber: '0410021' },
    { department: 'Audit', onPayroll: false },
  ]);
  await app.refuses(409, /already in use/, () => importsOf(app).send('members', [{ ...rows[1], update: undefined }]));
});

test('a staff number belongs to one member in any spelling, only an officer sets it, and erasure frees it', async () => {
  const { app, preview } = await withRegister();
  const ada = await app.addMember();
  const set = (staffNumber: string, by = app.admin) =>
    by.put(`/members/${ada.memberId}`, { staffNumber, address: 'Kano' });
  await app.refuses(409, 'The staff number SS/22 belongs to COOP0002.', () => set('ss-022'));
  expect(await ok(set('99', ada))).toMatchObject({ staffNumber: null, address: 'Kano' });
  await ok(set('99'));
  const twice = await preview('Surname,First Name,Staff No\nObi,Uche,5\nObi,Uche,6\nEze,Ife,05');
  expect(problemsOf(twice)).toEqual([undefined, undefined, ['staffNumber: The staff number 05 is also in row 2.']]);

  await takeSteps(app.admin, ada, 'requestClosure', 'confirmDeletion');
  expect(await ok(app.admin.get(`/members/${ada.code}`))).toMatchObject({ staffNumber: null, address: null });
  expect(await cellsOf(await app.admin.get('/register'))).toHaveLength(3);
});

test('search finds staff numbers and phones in any spelling', async () => {
  const { app } = await withRegister();
  for (const [search, code] of Object.entries({
    410021: 'COOP0001',
    'ss 022': 'COOP0002',
    '+234 803 111 0011': 'COOP0001',
    '0803-111-0011': 'COOP0001',
    '+234803111': 'COOP0001',
  })) {
    const query = encodeURIComponent(search);
    const listed = (await ok(app.admin.get(`/members/pagination?search=${query}`))).data.map(
      (each) => each.membershipCode,
    );
    const hits = (await ok(app.admin.get(`/search?search=${query}`))).map(({ id }) => id);
    expect({ search, listed, hits }).toEqual({ search, listed: [code], hits: [code] });
  }
});

test("an account that a sheet changes follows the rules of any officer's change", async () => {
  const app = officeOf(await startApp());
  const [ada, treasurer] = [await app.addHolder(), await app.addOfficer('admin', 'treasurer')];
  const row = { firstName: 'Ada', lastName: 'Obi', membershipCode: ada.code, update: true };
  const send = (more: object) => importsOf(app).send('members', [{ ...row, ...more }]);
  await app.reconfigure({ dualControl: true });
  expect((await send({ department: 'Works', staffNumber: '1' })).status).toBe(201);
  expect((await send({ staffNumber: '2' })).status).toBe(202);
  await app.mail();

  const { status, data } = await send(ACCOUNT);
  expect([status, (await ada.profile()).accountInfo]).toEqual([202, null]);
  await ok(treasurer.post(`/proposals/${data.proposalId}/status`, { status: 'APPROVED' }));
  expect((await ada.profile()).accountInfo).toMatchObject(ACCOUNT);
  expect((await app.mail()).map(({ subject }) => subject)).toContain('Your bank account was changed');

  await app.reconfigure();
  await ok(send({ ...ACCOUNT, accountNumber: '0123456789' }));
  await ok(ada.withdraw(1000));
  const [{ review }] = (await ok(app.admin.get('/withdrawals/pagination'))).data;
  expect(review.ownInterest).toMatch(/account/);
});
