import excel from 'exceljs';
import { afterAll, describe, expect, test } from 'vitest';
import { findAccount } from '../../server/people/directory/actors';
import { addProfile } from '../../server/people/users/profiles';
import { openApp, PUBLIC_URL, startApp } from '../support/server/app';
import { keyed, ok } from '../support/server/client';
import { foundSociety } from '../support/server/society';

const app = await openApp();
afterAll(() => app.close());
const away = await foundSociety(app, 'AWAY');

type User = { id: number; username: string };
const codeIn = (text: string) => /\/resetpassword\/([\w-]+)/.exec(text)![1]!;
const copy = ({ id }: User) => app.admin.post(`/users/${id}/password-link`, undefined, keyed('same'));
const use = async (link: string, { username }: User, on = app) =>
  (
    await on.visitor.post('/auth/password/reset', {
      verificationCode: codeIn(link),
      uniqueParameter: username,
      newPassword: 'a new password',
    })
  ).status;
async function joinAway({ username }: User) {
  const account = (await findAccount(app.db, username))!;
  await away.act((scope) => addProfile(scope, account));
}
const elect = ({ id }: User) => ok(app.admin.post('/users/roles', { userIds: [id], roleIds: ['secretary'] }));
const deactivate = ({ id }: User) => ok(app.admin.post(`/users/${id}/deactivate`));

describe('copying a link', () => {
  test('sets a first password for 14 days, is audited and told, and is stored nowhere', async () => {
    const user = await app.addImported();
    expect(user).toMatchObject({ hasPassword: false, linkCopyable: true });
    const { link, expiresAt } = await ok(copy(user));
    expect([link.startsWith(PUBLIC_URL), expiresAt]).toEqual([true, '2027-06-29T09:00:00.000Z']);
    expect(JSON.stringify(await app.snapshot())).not.toContain(codeIn(link));
    expect(await app.mail()).toMatchObject([
      { recipient: user.emailAddress, subject: expect.stringMatching(/officer/) },
    ]);
    const audit = app.db.selectFrom('auditRecords').selectAll().where('action', '=', 'passwords.copyLink');
    expect(await audit.execute()).toMatchObject([{ actorId: app.admin.id, subjectKind: 'user', subjectId: user.id }]);

    expect(await use(link, user)).toBe(200);
    expect(await ok(app.admin.get(`/users/${user.id}`))).toMatchObject({ hasPassword: true, linkCopyable: false });
    await app.refuses(403, /can be copied only/, () => copy(user));
  });

  test('lasts an hour for a member with a password and no email, who is notified', async () => {
    const { user, memberId } = await app.addApplicant({ emailAddress: null });
    expect((await ok(copy(user))).expiresAt).toBe('2027-06-15T10:00:00.000Z');
    const notices = app.db.selectFrom('notifications').select('title').where('memberId', '=', memberId);
    expect(await notices.execute()).toEqual([{ title: expect.stringMatching(/password link/) }]);
  });

  test.each([
    ['becomes an officer', elect],
    ['joins another cooperative', joinAway],
    ['is deactivated', deactivate],
  ])('ends, with the links already copied, once the member %s', async (_, change) => {
    const { user } = await app.addMember({ emailAddress: null });
    const { link } = await ok(copy(user));
    await change(user);
    expect((await ok(app.admin.get(`/users/${user.id}`))).linkCopyable).toBe(false);
    await app.refuses(403, /can be copied only/, () => copy(user));
    expect(await use(link, user)).toBe(400);
  });
});

describe('mailing a link', () => {
  const resend = ({ id }: User) => app.admin.post(`/users/${id}/password-link/mail`, undefined, keyed('same'));

  test('sends it to the user alone, five times an hour at most', async () => {
    const { user } = await app.addMember({ roleNames: ['secretary', 'member'] });
    await app.mail();
    for (let count = 0; count < 5; count++)
      expect(JSON.stringify(await ok(resend(user)))).not.toContain('resetpassword');
    await app.refuses(429, /several links in the last hour/, () => resend(user));
    const letters = await app.mail();
    expect(letters).toMatchObject(Array(5).fill({ recipient: user.emailAddress }));
    expect(await use(letters[0]!.body, user)).toBe(200);
  });

  test('needs an address and an active user', async () => {
    const [unreachable, inactive] = [await app.addImported({ emailAddress: null }), await app.addImported()];
    await deactivate(inactive);
    await app.refuses(422, /has no email address/, () => resend(unreachable));
    await app.refuses(422, /is deactivated/, () => resend(inactive));
  });
});

test('Text as code: the sheet has a working link for each member without a password, in text cells', async () => {
  const own = await startApp();
  const download = () => own.admin.post('/users/password-links', undefined, keyed('same'));
  await own.addMember({ emailAddress: null });
  await own.addImported({ roleNames: ['secretary', 'member'] });
  await (await foundSociety(own, 'AWAY')).addImported();
  await own.refuses(422, 'No member is waiting for a link to set a first password.', download);

  const users = [await own.addImported({ firstName: '=1+1' }), await own.addImported({ username: '007' })];
  const { bytes, headers } = await download();
  expect(headers['content-type']).toContain('spreadsheetml.sheet');
  const sheet = (await new excel.Workbook().xlsx.load(new Uint8Array(bytes).buffer)).worksheets[0]!;
  const rows = sheet.getRows(2, sheet.rowCount - 1)!.map((row) => (row.values as string[]).slice(1));
  expect(rows).toEqual([
    ['COOP0003', '=1+1 Obi', 'member3', '08031234567', expect.any(String), '29-06-2027'],
    ['COOP0004', 'Ada Obi', '007', '08031234567', expect.any(String), '29-06-2027'],
  ]);
  expect(sheet.getCell('B2')).toMatchObject({ type: excel.ValueType.String, numFmt: '@' });
  const stored = JSON.stringify(await own.snapshot());
  for (const [index, user] of users.entries()) {
    expect(stored).not.toContain(codeIn(rows[index]![4]!));
    expect(await use(rows[index]![4]!, user, own)).toBe(200);
  }
});
