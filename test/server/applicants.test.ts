import { afterAll, expect, test } from 'vitest';
import { findAccount } from '../../server/people/directory/actors';
import { addProfile } from '../../server/people/users/profiles';
import { openApp } from '../support/server/app';
import { ok } from '../support/server/client';
import { PASSWORD, userDetails } from '../support/server/society';
import { takeSteps } from '../support/server/standing';

const app = await openApp();
afterAll(() => app.close());

const reason = 'Zqreason: not on the payroll';
const turnDown = ({ id }: { id: number }, officer = app.admin) => officer.post(`/users/${id}/turn-down`, { reason });
const idsIn = (rows: { id: number }[]) => rows.map(({ id }) => id);
const awaiting = async (officer = app.admin) => idsIn(await ok(officer.get('/users/verified/false')));
const turnedDown = async () => (await ok(app.admin.get('/users/turned-down/pagination'))).data;
const logIn = async (uniqueParameter: string) =>
  (await app.visitor.post('/auth/login', { uniqueParameter, password: PASSWORD })).status;

test('an applicant who is turned down is told why, is signed out, and waits in no queue', async () => {
  const ada = await app.addApplicant();
  await ok(ada.setMandate(10_000, '01-07-2027'));
  await app.mail();
  expect(await ok(turnDown(ada))).toMatchObject({
    active: false,
    verified: false,
    turnedDownFor: reason,
    members: [{ approvedMembership: false, turnedDown: true, mandates: [{ status: 'DECLINED' }] }],
  });
  expect(await app.mail()).toMatchObject([{ recipient: ada.user.emailAddress, body: expect.stringContaining(reason) }]);
  expect([(await ada.get(`/users/${ada.id}`)).status, await logIn(ada.user.username)]).toEqual([401, 403]);

  expect(await awaiting()).not.toContain(ada.id);
  expect(idsIn((await ok(app.admin.get('/members/pagination?status=PENDING'))).data)).not.toContain(ada.memberId);
  expect(await turnedDown()).toMatchObject([{ id: ada.id, turnedDownFor: reason }]);
  expect(await ok(app.admin.get(`/search?search=${ada.code}`))).toMatchObject([
    { detail: `${ada.code}, Pending Approval, Turned Down` },
  ]);
  expect((await ok(app.admin.get('/audit/pagination'))).data[0]).toMatchObject({
    description: 'Turned down an applicant',
    changes: [
      { field: 'Reason', to: reason },
      { field: 'Active', to: 'No' },
    ],
  });
});

test('they cannot be verified until they are reconsidered, and then keep their code and password', async () => {
  const ada = await app.addApplicant();
  const verify = () => app.admin.get(`/auth/verify/email/${ada.user.emailVerificationCode}`);
  await ok(turnDown(ada));
  await app.refuses(409, /has been turned down/, verify);
  await app.refuses(409, /has been turned down/, () => app.admin.post('/auth/verify/bulk', { userIds: [ada.id] }));
  await app.refuses(409, /already been turned down/, () => turnDown(ada));

  await ok(app.admin.post(`/users/${ada.id}/activate`));
  expect(await awaiting()).toContain(ada.id);
  expect(idsIn(await turnedDown())).not.toContain(ada.id);
  expect((await ok(verify())).members).toMatchObject([{ membershipCode: ada.code, approvedMembership: true }]);
  expect(await logIn(ada.user.username)).toBe(200);
});

test('their details and the reason can be erased, after which they can be registered afresh', async () => {
  const ada = await app.addApplicant({ username: 'again' });
  await ok(app.admin.post(`/users/${ada.id}/turn-down`, { reason: 'Zqerased' }));
  await takeSteps(app.admin, ada, 'requestClosure', 'confirmDeletion');
  expect(JSON.stringify(await app.snapshot())).not.toMatch(/zqerased/i);
  await app.addApplicant({ username: 'again' });
});

test('a reason is needed, and no member, superadmin or officer themselves can be turned down', async () => {
  const [applicant, admitted] = [await app.addApplicant(), await app.addApplicant()];
  await app.refuses(400, /reason/i, () => app.admin.post(`/users/${applicant.id}/turn-down`, { reason: ' ' }));
  const member = await app.addMember();
  await app.refuses(409, /already verified/, () => turnDown(member));
  await app.act(async (scope) => addProfile(scope, (await findAccount(scope.db, admitted.user.username))!));
  await app.refuses(409, /approved membership/, () => turnDown(admitted));
  const senior = await ok(app.superadmin.post('/auth/register', userDetails('senior', { roleNames: ['superadmin'] })));
  await app.refuses(403, /Only a superadmin/, () => turnDown(senior));
  const officer = await app.addApplicant({ roleNames: ['admin', 'member'] });
  await app.refuses(403, /Another officer/, () => turnDown(officer, officer));
});

test('those awaiting approval leave out the viewer and closed members', async () => {
  const [officer, closed] = [await app.addApplicant({ roleNames: ['admin', 'member'] }), await app.addApplicant()];
  expect(await awaiting()).toEqual(expect.arrayContaining([officer.id, closed.id]));
  expect(await awaiting(officer)).not.toContain(officer.id);
  await takeSteps(app.admin, closed, 'requestClosure', 'confirmClosure');
  expect(await awaiting()).not.toContain(closed.id);
});
