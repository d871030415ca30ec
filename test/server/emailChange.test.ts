import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { tidy } from '../../server/app/start/housekeeping';
import { findAccount } from '../../server/people/directory/actors';
import { addProfile } from '../../server/people/users/profiles';
import { HOUR, openApp } from '../support/server/app';
import { keyed, ok } from '../support/server/client';
import { foundSociety, PASSWORD } from '../support/server/society';

const app = await openApp();
app.runtime.smsAvailable = true;
const away = await foundSociety(app, 'AWAY');
afterAll(() => app.close());
beforeEach(() => app.mail().then(() => undefined));

let count = 0;
const fresh = () => `New.${++count}@example.org`;
const DEAD = /invalid or expired/;

const byOwner = (member, emailAddress: string, currentPassword = PASSWORD) =>
  member.post('/auth/email/change', { emailAddress, currentPassword });
const byOfficer = ({ id }, emailAddress: string, officer = app.admin) =>
  officer.post(`/users/${id}/email`, { emailAddress });
const confirm = (verificationCode: string) => app.visitor.post('/auth/email/confirm', { verificationCode });
const addressOf = async ({ id }) => (await ok(app.superadmin.get(`/users/${id}`))).emailAddress;
const bellOf = async (member) =>
  (await ok(member.get(`/notifications/pagination?membershipCode=${member.code}`))).data.map(({ title }) => title);
const joinAway = async ({ user }) => {
  const account = (await findAccount(app.db, user.username))!;
  await away.act((scope) => addProfile(scope, account));
};

/** Asks for a new address, and reads the code in the mail that goes to it. */
async function ask(member, by = byOwner, address = fresh()) {
  await ok(by(member, address));
  const letters = await app.mail();
  const { body } = letters.find(({ recipient }) => recipient === address)!;
  return { address, letters, code: /https:\/\/coop\.example\.org\/confirmemail\/(\S+)/.exec(body)![1]! };
}

describe.each([
  ['its owner', byOwner],
  ['an officer', byOfficer],
])('an address that %s changes', (_, by) => {
  test('takes effect only with the link, and then the old address and the bell are told', async () => {
    const ada = await app.addMember();
    const old = ada.user.emailAddress;
    const { address, code } = await ask(ada, by);
    expect([await addressOf(ada), (await ada.profile()).emailAddress]).toEqual([old, old]);
    expect(JSON.stringify(await app.snapshot())).not.toContain(code);

    await ok(confirm(code));
    await app.unchangedBy(() => ok(confirm(code)));
    expect([await addressOf(ada), (await ada.profile()).emailAddress]).toEqual([address, address]);
    expect(await app.mail()).toMatchObject([{ recipient: old, body: expect.stringContaining(address) }]);
    expect(await bellOf(ada)).toContain('Your email address was changed');

    const logIn = async (uniqueParameter) =>
      (await app.visitor.post('/auth/login', { uniqueParameter, password: PASSWORD })).status;
    expect([await logIn(address.toUpperCase()), await logIn(old)]).toEqual([200, 401]);
    for (const list of ['users', 'members']) {
      expect((await ok(app.admin.get(`/${list}/pagination?search=${address}`))).total).toBe(1);
    }
    expect(JSON.stringify(await app.db.selectFrom('auditRecords').selectAll().execute())).not.toContain(address);
  });

  test("must be an address, and nobody's, both when it is asked for and when it is confirmed", async () => {
    const [ada, obi, far] = [await app.addMember(), await app.addMember(), await away.addMember()];
    for (const bad of ['', ' ', 'ada']) await app.refuses(400, /email address/i, () => by(ada, bad));
    await app.refuses(409, /already in use/, () => by(ada, far.user.emailAddress.toUpperCase()));
    await app.refuses(422, /already the email address/, () => by(ada, ada.user.emailAddress));
    const first = await ask(ada, by);
    await ok(confirm((await ask(obi, by, first.address)).code));
    await app.refuses(409, /already in use/, () => confirm(first.code));
  });
});

test('a link that expired while the mail was held up is not sent', async () => {
  const [ada, address] = [await app.addMember(), fresh()];
  await ok(byOwner(ada, address));
  app.clock.advance(25 * HOUR);
  expect((await app.mail()).map(({ recipient }) => recipient)).not.toContain(address);
});

test('its owner must give their password', async () => {
  const ada = await app.addMember();
  expect(await byOwner(ada, fresh(), 'a guess')).toMatchObject({ status: 422, errors: [{ path: 'currentPassword' }] });
  expect((await app.mail()).map(({ subject }) => subject)).not.toContain('Confirm your email address');
});

test('a first address is told to the phone, and ends the password link that an officer copied', async () => {
  const ada = await app.addMember({ emailAddress: null, phoneNumber: '08030000009' });
  const { link } = await ok(app.admin.post(`/users/${ada.id}/password-link`));
  const { address, code } = await ask(ada, byOfficer);
  await ok(confirm(code));
  const texts = await app.db
    .selectFrom('outbox')
    .select('body')
    .where('recipient', '=', '08030000009')
    .orderBy('id')
    .execute();
  expect(texts).toMatchObject([
    { body: expect.stringContaining('An officer asked') },
    { body: expect.stringContaining(`is now ${address}`) },
  ]);
  const reset = { verificationCode: link.split('/').at(-1), uniqueParameter: address, newPassword: PASSWORD };
  await app.refuses(400, /invalid, used or expired/, () => app.visitor.post('/auth/password/reset', reset));
});

test("an owner's change reaches their profiles in every cooperative, and an officer with no profile has a bell too", async () => {
  const ada = await app.addMember();
  await joinAway(ada);
  const { address, code } = await ask(ada);
  await ok(confirm(code));
  expect((await ok(ada.get(`/users/${ada.id}`))).members).toMatchObject([
    { emailAddress: address },
    { emailAddress: address },
  ]);

  await ok(confirm((await ask(app.secretary)).code));
  expect((await ok(app.secretary.get('/notifications/pagination'))).data[0].title).toBe(
    'Your email address was changed',
  );
});

describe("an officer's change", () => {
  test('is told to the member at once, has no secret in its reply, and is audited', async () => {
    const ada = await app.addMember();
    const { letters } = await ask(ada, byOfficer);
    expect(letters.find(({ subject }) => subject.startsWith('An officer asked'))).toMatchObject({
      recipient: ada.user.emailAddress,
      body: expect.not.stringContaining('confirmemail'),
    });
    const send = () => ok(app.admin.post(`/users/${ada.id}/email`, { emailAddress: 'once@example.org' }, keyed('a')));
    expect(await send()).toEqual({ expiresAt: new Date(app.clock.now().getTime() + 24 * HOUR).toISOString() });
    await app.unchangedBy(send);
    expect(
      (await ok(app.admin.get(`/audit/pagination?action=users.changeEmail&membershipCode=${ada.code}`))).total,
    ).toBe(2);
  });

  test('is refused for staff, for oneself, for a profile elsewhere, and for a deactivated user', async () => {
    const [both, gone] = [await app.addMember(), await app.addMember()];
    await joinAway(both);
    for (const user of [app.secretary, app.superadmin, both]) {
      await app.refuses(403, /must change their own/, () => byOfficer(user, fresh(), app.superadmin));
    }
    await ok(app.admin.post(`/users/${gone.id}/deactivate`));
    await app.refuses(422, /deactivated/, () => byOfficer(gone, fresh()));
  });

  test.each([
    ['becomes an officer', ({ id }) => ok(app.admin.post('/users/roles', { userIds: [id], roleIds: ['secretary'] }))],
    ['joins another cooperative', joinAway],
    [
      'changes their password',
      (ada) => ok(ada.post('/auth/password/change', { currentPassword: PASSWORD, newPassword: PASSWORD })),
    ],
    ['is deactivated', ({ id }) => ok(app.admin.post(`/users/${id}/deactivate`))],
  ])('ends when the member %s', async (_, meanwhile) => {
    const ada = await app.addMember();
    const { code } = await ask(ada, byOfficer);
    await meanwhile(ada);
    await app.refuses(400, DEAD, () => confirm(code));
  });
});

test('a link lasts 24 hours or until the next, and an account gets five in an hour', async () => {
  const ada = await app.addMember();
  const codes: string[] = [];
  for (let sent = 0; sent < 5; sent++) codes.push((await ask(ada, byOfficer)).code);
  app.clock.advance(HOUR - 1);
  await tidy(app.runtime);
  await app.refuses(429, /last hour/, () => byOwner(ada, fresh()));
  await app.refuses(400, DEAD, () => confirm(codes[3]!));
  app.clock.advance(23 * HOUR);
  await ok(confirm(codes[4]!));

  const { code } = await ask(ada);
  app.clock.advance(24 * HOUR);
  await app.refuses(400, DEAD, () => confirm(code));
  app.clock.advance(2 * HOUR);
  await tidy(app.runtime);
  expect(await app.db.selectFrom('emailChanges').selectAll().execute()).toEqual([]);
});
