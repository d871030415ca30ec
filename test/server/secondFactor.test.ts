import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { tidy } from '../../server/app/start/housekeeping';
import { DAY, MINUTE, openApp } from '../support/server/app';
import { codeAt, setUpFactor, STEP, wrongCodeAt } from '../support/server/authenticator';
import { ok, statusesOf } from '../support/server/client';
import { tallyOf, times, whileLocked } from '../support/server/crowds';
import { PASSWORD } from '../support/server/society';
import { takeSteps } from '../support/server/standing';

const app = await openApp();
afterAll(() => app.close());

const own = { currentPassword: PASSWORD };
const WRONG = {
  status: 401,
  errors: [{ path: 'secondFactorCode', message: 'That code is wrong, or has already been used.' }],
};

const logIn = (uniqueParameter: string, secondFactorCode?: string, remoteAddress?: string) =>
  app.visitor.post('/auth/login', { uniqueParameter, password: PASSWORD, secondFactorCode }, { remoteAddress });
const signedIn = async (username: string) => app.withToken((await ok(logIn(username))).token);

/** A member who is signed in, and has just set up a second factor. */
async function withFactor(given?: object) {
  const member = await app.addMember(given);
  const { username } = member.user;
  const client = await signedIn(username);
  const { secret, recoveryCodes } = await setUpFactor(client, PASSWORD, app.clock.now());
  return {
    ...member,
    ...client,
    secret,
    recoveryCodes,
    code: (steps = 0) => codeAt(secret, app.clock.now().getTime() + steps * STEP),
    wrongCode: () => wrongCodeAt(secret, app.clock.now()),
    logIn: (code?: string, address?: string) => logIn(username, code, address),
  };
}

test("the tests' authenticator gives the codes of RFC 6238", () => {
  const secret = 'GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ';
  expect([59, 1111111109, 2000000000].map((seconds) => codeAt(secret, seconds * 1000))).toEqual([
    '287082',
    '081804',
    '279037',
  ]);
});

describe('turning it on', () => {
  test("needs the password and the app's code", async () => {
    const ada = await app.addMember({ username: 'ada' });
    const { secret, uri } = await app.unchangedBy(() => ok(ada.get('/auth/second-factor/secret')));
    expect(uri).toMatch(/^otpauth:\/\/totp\/COOP%20Society:ada\?/);
    expect(new URL(uri).searchParams.get('secret')).toBe(secret);

    const turnOn = (change: object) =>
      ada.post('/auth/second-factor', { ...own, secret, code: codeAt(secret, app.clock.now()), ...change });
    expect(await turnOn({ currentPassword: 'a guess' })).toMatchObject({
      status: 422,
      errors: [{ path: 'currentPassword' }],
    });
    await app.refuses(422, /not the app's code/, () => turnOn({ code: wrongCodeAt(secret, app.clock.now()) }));
    await app.refuses(400, /32 characters/, () => turnOn({ secret: 'AAAA' }));
    expect((await ok(logIn('ada'))).user.hasSecondFactor).toBe(false);
  });

  test('ends the other sign-ins, tells the user, and gives ten recovery codes that are stored nowhere', async () => {
    const ada = await withFactor();
    expect((await app.asUser(ada.id).get('/auth/second-factor')).status).toBe(401);
    expect(await ok(ada.get('/auth/second-factor'))).toEqual({ enabled: true, required: false, recoveryCodesLeft: 10 });
    expect(new Set(ada.recoveryCodes).size).toBe(10);
    const stored = JSON.stringify(await app.snapshot());
    for (const code of ada.recoveryCodes) expect(stored).not.toMatch(new RegExp(code.replaceAll('-', '-?')));
    expect(JSON.stringify(await ok(app.admin.get(`/users/${ada.id}`)))).not.toContain(ada.secret);
    expect(await app.mail()).toContainEqual(
      expect.objectContaining({ recipient: ada.user.emailAddress, subject: 'Your second factor was turned on' }),
    );
  });

  test('again after a lost reply gives recovery codes that work, though the code is stale', async () => {
    const ada = await withFactor();
    const code = ada.code(-1);
    app.clock.advance(5 * MINUTE);
    const { recoveryCodes } = await ok(ada.post('/auth/second-factor', { ...own, secret: ada.secret, code }));
    expect(await ada.logIn(ada.recoveryCodes[0])).toMatchObject(WRONG);
    await ok(ada.logIn(recoveryCodes[0]));
  });
});

describe('signing in', () => {
  test('asks for the code only once the password is right, and gives no token without it', async () => {
    const ada = await withFactor();
    const asked = await app.refuses(401, 'Enter the code from your authenticator app.', () => ada.logIn());
    expect([asked.data, asked.errors[0].path]).toEqual([undefined, 'secondFactorCode']);
    const guess = { uniqueParameter: ada.user.username, password: 'a guess', secondFactorCode: ada.code() };
    expect((await app.visitor.post('/auth/login', guess)).body).toEqual({ message: 'Invalid username or password.' });
    const { token, user } = await ok(ada.logIn(ada.code().replace(/.../, '$& ')));
    expect(user.hasSecondFactor).toBe(true);
    await ok(app.withToken(token).get(`/users/${ada.id}`));
  });

  test('takes the codes of one step before and after, each once, and not the one that set it up', async () => {
    const ada = await withFactor();
    expect(await ada.logIn(ada.code(-1))).toMatchObject(WRONG);
    app.clock.advance(10 * STEP);
    for (const steps of [-2, 2]) expect(await ada.logIn(ada.code(steps))).toMatchObject(WRONG);
    for (const steps of [-1, 0, 1]) await ok(ada.logIn(ada.code(steps)));
    app.clock.advance(STEP);
    await tidy(app.runtime);
    expect(await ada.logIn(ada.code())).toMatchObject(WRONG);
  });

  test('takes a code once when it comes from several addresses together', async () => {
    const ada = await withFactor();
    for (const code of [ada.code(), ada.recoveryCodes[0]]) {
      expect(await statusesOf(times(3, (host) => ada.logIn(code, `192.0.2.${host}`)))).toEqual([200, 401, 401]);
    }
  });

  test('takes a recovery code once and for good, however it is copied, until new ones are made', async () => {
    const ada = await withFactor();
    const [first, second] = ada.recoveryCodes;
    await ok(ada.logIn(first.toLowerCase().replaceAll('-', ' ').replaceAll('o', '0')));
    expect((await ok(ada.get('/auth/second-factor'))).recoveryCodesLeft).toBe(9);
    app.clock.advance(400 * DAY);
    await tidy(app.runtime);
    expect(await ada.logIn(first)).toMatchObject(WRONG);

    const again = app.withToken((await ok(ada.logIn(ada.code()))).token);
    expect((await again.post('/auth/second-factor/recovery-codes', { currentPassword: 'a guess' })).status).toBe(422);
    const { recoveryCodes } = await ok(again.post('/auth/second-factor/recovery-codes', own));
    expect(await ada.logIn(second)).toMatchObject(WRONG);
    await ok(ada.logIn(recoveryCodes[0]));
  });

  test('does not wait for a long write, and a code that was used during it stays used', async () => {
    const ada = await withFactor();
    const codes = [ada.code(), ada.recoveryCodes[0]];
    await whileLocked(app.runtime.database, app.cooperativeId, async () => {
      for (const code of codes)
        expect([(await ada.logIn(code)).status, (await ada.logIn(code)).status]).toEqual([200, 401]);
    });
    await vi.waitFor(async () => expect((await ok(ada.get('/auth/second-factor'))).recoveryCodesLeft).toBe(9), 5000);
    for (const code of codes) expect(await ada.logIn(code)).toMatchObject(WRONG);
  });
});

describe('wrong codes', () => {
  test('are limited to five in 15 minutes and twenty in a day, from all addresses, while a recovery code still works', async () => {
    const [ada, obi] = [await withFactor(), await withFactor()];
    const guess = async (count: number) =>
      tallyOf(await statusesOf(times(count, (host) => ada.logIn(ada.wrongCode(), `192.0.2.${host}`))));
    expect(await guess(7)).toEqual({ 401: 5, 429: 2 });
    await app.refuses(429, /15 minutes/, () => ada.logIn(ada.code()));
    await ok(obi.logIn(obi.code()));
    for (let round = 0; round < 3; round++) {
      app.clock.advance(16 * MINUTE);
      await tidy(app.runtime);
      expect(await guess(5)).toEqual({ 401: 5 });
    }
    app.clock.advance(16 * MINUTE);
    await app.refuses(429, /tomorrow/, () => ada.logIn(ada.code()));
    await ok(ada.logIn(ada.recoveryCodes[0]));
    app.clock.advance(DAY);
    await ok(ada.logIn(ada.code()));
  });

  test('for recovery count as wrong passwords', async () => {
    const ada = await withFactor();
    const statuses = await statusesOf(times(11, () => ada.logIn('AAAA-BBBB-CCCC-DDDD')));
    expect(tallyOf(statuses)).toEqual({ 401: 10, 429: 1 });
  });
});

test('a password link neither removes it nor forgives wrong codes', async () => {
  const ada = await withFactor({ emailAddress: null });
  await statusesOf(times(5, () => ada.logIn(ada.wrongCode())));
  const { link } = await ok(app.admin.post(`/users/${ada.id}/password-link`));
  const reset = { verificationCode: link.split('/').at(-1), uniqueParameter: ada.user.username, newPassword: PASSWORD };
  expect(await ok(app.visitor.post('/auth/password/reset', reset))).toBeNull();
  expect([(await ada.logIn()).status, (await ada.logIn(ada.code())).status]).toEqual([401, 429]);
});

test('turning it off needs the password, and the user is told', async () => {
  const ada = await withFactor();
  expect((await ada.post('/auth/second-factor/off', { currentPassword: 'a guess' })).status).toBe(422);
  expect((await ada.logIn()).status).toBe(401);
  for (const _ of ['once', 'again']) await ok(ada.post('/auth/second-factor/off', own));
  await ok(ada.logIn());
  expect((await app.mail()).filter(({ subject }) => subject === 'Your second factor was turned off')).toHaveLength(1);
  await app.refuses(409, 'You have no second factor.', () => ada.post('/auth/second-factor/recovery-codes', own));
});

test("erasure leaves nothing of a member's factor, sign-ins or new address", async () => {
  const ada = await withFactor();
  await ok(ada.logIn(ada.recoveryCodes[0], '198.51.100.77'));
  await ada.logIn(ada.wrongCode());
  await ok(ada.post('/auth/email/change', { ...own, emailAddress: 'zqnew@example.com' }));
  await takeSteps(app.admin, { code: ada.user.members[0].membershipCode }, 'requestClosure', 'confirmDeletion');
  expect(JSON.stringify(await app.snapshot())).not.toMatch(
    new RegExp(`${ada.secret}|198.51.100.77|zqnew|user-${ada.id}\\b`),
  );
  expect(await app.db.selectFrom('usedCodes').selectAll().where('userId', '=', ada.id).execute()).toEqual([]);
});

describe('where the cooperative requires it', () => {
  async function require() {
    await app.reconfigure({ requireSecondFactor: true });
    onTestFinished(() => app.reconfigure());
  }

  test('an officer without one signs in, and is only a member until they set it up', async () => {
    const [officer, obi] = [await app.addMember({ roleNames: ['admin', 'member'] }), await app.addMember()];
    await require();
    const client = await signedIn(officer.user.username);
    await app.refuses(403, /requires a second factor/, () => client.get('/members/pagination'));
    await app.refuses(403, /requires a second factor/, () => app.superadmin.post(`/members/${obi.code}/suspend`));
    await app.refuses(403, /permission/, () => client.get(`/members/${obi.code}`));
    await app.refuses(403, /permission/, () => client.put(`/users/${obi.id}/profile`, { lastName: 'Eze' }));
    for (const [member, { code }] of [
      [client, officer],
      [obi, obi],
    ] as const)
      await ok(member.get(`/members/${code}`));
    expect((await ok(client.get(`/users/${officer.id}`))).roles.map(({ name }) => name)).toEqual(['admin', 'member']);
    expect(await ok(client.get('/auth/second-factor'))).toMatchObject({ enabled: false, required: true });

    await setUpFactor(client, PASSWORD, app.clock.now());
    await ok(client.get('/members/pagination'));
  });

  test('an officer cannot turn theirs off but can move it to a new phone, and a member can do either', async () => {
    const [officer, ada] = [await withFactor({ roleNames: ['secretary', 'member'] }), await withFactor()];
    await require();
    await app.refuses(403, /cannot be turned off/, () => officer.post('/auth/second-factor/off', own));
    const { secret } = await setUpFactor(officer, PASSWORD, app.clock.now());
    for (const old of [officer.code(), officer.recoveryCodes[0]]) expect(await officer.logIn(old)).toMatchObject(WRONG);
    await ok(officer.logIn(codeAt(secret, app.clock.now())));
    await ok(ada.post('/auth/second-factor/off', own));
  });
});
