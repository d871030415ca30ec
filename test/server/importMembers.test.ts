import { expect, test } from 'vitest';
import { startApp } from '../support/server/app';
import { ok } from '../support/server/client';
import { importsOf, problemsOf } from '../support/server/imports';
import { officeOf } from '../support/server/office';
import { foundSociety, PASSWORD } from '../support/server/society';

async function start() {
  const app = officeOf(await startApp());
  return { app, ...importsOf(app) };
}
const person = (firstName: string, more: object = {}) => ({ firstName, lastName: 'Eze', ...more });
const codesOf = (users) => users.map((user) => user.members[0].membershipCode);

test('members keep their codes and join dates, are approved, and have no password', async () => {
  const { app, send } = await start();
  const kept = { membershipCode: ' coop0007', joinDate: '05-02-2019', phoneNumber: '8031234567' };
  const users = await ok(send('members', [person('Ngozi'), person('Obi', kept), person('Uche', { username: 'uche' })]));
  expect(codesOf(users)).toEqual(['COOP0008', 'COOP0007', 'COOP0009']);
  expect(users.map((user) => user.username)).toEqual(['COOP0008', 'COOP0007', 'uche']);
  expect(await ok(app.admin.get(`/users/${users[1].id}`))).toMatchObject({
    verified: true,
    hasPassword: false,
    linkCopyable: true,
    roles: [{ name: 'member' }],
    members: [{ approvedMembership: true, joinDate: '2019-02-05', phoneNumber: '08031234567' }],
  });
  expect((await app.addMember()).code).toBe('COOP0010');
  const { data } = await ok(app.admin.get('/audit/pagination?search=imported'));
  expect(data.map((record) => record.subject)).toEqual(['Uche Eze', 'Obi Eze', 'Ngozi Eze']);
});

test('a member with an address is mailed a link that sets the first password, unless that mail is off', async () => {
  const { app, send } = await start();
  await ok(send('members', [person('Ngozi', { emailAddress: 'ngozi@example.com' }), person('Obi')]));
  const [letter, ...others] = await app.mail();
  expect(others).toEqual([]);
  const verificationCode = /resetpassword\/(\S+)/.exec(JSON.stringify(letter).replaceAll(/\\n|"/g, ' '))![1];
  await ok(
    app.visitor.post('/auth/password/reset', { verificationCode, uniqueParameter: 'coop0001', newPassword: PASSWORD }),
  );
  await ok(app.visitor.post('/auth/login', { uniqueParameter: 'COOP0001', password: PASSWORD }));
  expect(JSON.stringify((await app.snapshot()).notifications)).not.toContain(verificationCode);

  await app.configure('membershipConfig', { confirmationMailAfterApproval: false });
  await ok(send('members', [person('Uche', { emailAddress: 'uche@example.com' })]));
  expect(await app.mail()).toEqual([]);
});

test('a new code is never one that is taken, as a code or as the username that it would become', async () => {
  const { app, send } = await start();
  const other = await foundSociety(app, 'OTHER');
  await other.addMember({ username: 'coop0001' });
  const users = await ok(send('members', [person('Ngozi'), person('Obi', { username: 'Coop0003' }), person('Uche')]));
  expect(codesOf(users)).toEqual(['COOP0002', 'COOP0004', 'COOP0005']);

  await ok(
    send(
      'members',
      [999_999_999, 1_000_000_000].map((n) => person('Big', { membershipCode: `COOP${n}` })),
    ),
  );
  expect((await app.addMember()).code).toBe('COOP1000000001');
});

test('the preview names every clash, and a row with a problem claims nothing', async () => {
  const { app, check, sendUsable } = await start();
  await app.addMember();
  await foundSociety(app, 'OTHER');
  const unread = { phoneNumber: '0803', problems: [{ column: 'phoneNumber', message: 'Too short.' }] };
  const checked = await check('members', [
    person('A', { username: 'MEMBER1', emailAddress: 'Member1@example.com' }),
    person('B', { membershipCode: 'COOP0001' }),
    person('C', { membershipCode: 'OTHER0009' }),
    person('D', { username: 'dee', emailAddress: 'member1@example.com', ...unread }),
    person('E', { username: 'dee', membershipCode: 'S/12' }),
    person('F', { username: 'DEE' }),
    person('G', { membershipCode: 's/12' }),
    person('H', { joinDate: '16-06-2027' }),
    person('I', { username: 'i@example.com', lastName: null }),
  ]);
  expect(problemsOf(checked)).toEqual([
    [
      'username: The username MEMBER1 is already in use.',
      'emailAddress: The email address Member1@example.com is already in use.',
    ],
    ['membershipCode: The membership code COOP0001 is already in use.'],
    ['membershipCode: Another cooperative on this server uses the prefix OTHER.'],
    ['phoneNumber: Too short.', 'emailAddress: The email address member1@example.com is already in use.'],
    undefined,
    ['username: The username DEE is also in row 6.'],
    ['membershipCode: The membership code S/12 is also in row 6.'],
    ['joinDate: The join date cannot be after today.'],
    ['username: Username cannot contain @.', 'lastName: Last Name is required.'],
  ]);
  expect(codesOf(await sendUsable('members', checked))).toEqual(['S/12']);
});

test('the same sheet twice doubles no one, even people who have only a name and a phone', async () => {
  const { app, check, send } = await start();
  const rows = [
    person('Adéọlá', { phoneNumber: '08030000001' }),
    person('Adéọlá', { phoneNumber: '08030000002' }),
    person('Obi'),
  ];
  expect(problemsOf(await check('members', [...rows, person('OBI')]))[3]).toEqual([
    expect.stringContaining('as row 4.'),
  ]);
  await ok(send('members', rows));
  const { errors } = await app.refuses(409, /same name and phone number as member COOP0001/, () =>
    send('members', [person('New'), { ...rows[0], firstName: 'Adeola' }, ...rows.slice(1)]),
  );
  expect(errors.map((each) => each.path)).toEqual(['1.firstName', '2.firstName', '3.firstName']);
});

test('Race: one sheet sent five times at once is saved once', async () => {
  const { send } = await start();
  const replies = await Promise.all(Array.from({ length: 5 }, () => send('members', [person('Obi')])));
  expect(replies.map((reply) => reply.status).sort((a, b) => a - b)).toEqual([201, 409, 409, 409, 409]);
});

test('a list longer than one statement keeps its order, and a refusal counts its rows from the top', async () => {
  const { app, send } = await start();
  const rows = Array.from({ length: 2001 }, (_, index) => person(`N${index}`));
  const { errors } = await app.refuses(400, 'Row 1501: First name is required.', () =>
    send('members', rows.with(1500, person(''))),
  );
  expect(errors).toMatchObject([{ path: '1500.firstName' }]);
  const codes = codesOf(await ok(send('members', rows)));
  expect(codes).toEqual(rows.map((_, index) => `COOP${String(index + 1).padStart(4, '0')}`));

  const mandates = await ok(
    send(
      'mandates',
      codes.map((membershipCode) => ({ membershipCode, amount: 10_000, startDate: '01-01-2027' })),
    ),
  );
  expect(await ok(app.admin.post(`/batches/${mandates[0].batchId}/status`, { status: 'APPROVED' }))).toMatchObject({
    total: 20_010_000,
  });
  const reply = await send(
    'contributions',
    codes.map((membershipCode) => ({ membershipCode, contributionDate: '10-06-2027', amount: 0.15 })),
  );
  expect(reply.data).toMatchObject(codes.map((membershipCode) => ({ membershipCode, amountContributed: 0.15 })));
  expect(reply.message).toMatch(/short of the mandate: .* and 1996 more\.$/);
});
