import { jwtDecode } from 'jwt-decode';
import { describe, expect, test } from 'vitest';
import { HOUR, MINUTE, startApp, type TestApp } from '../support/server/app';
import { ok, statusesOf, type Sending } from '../support/server/client';
import { tallyOf, times, whileLocked } from '../support/server/crowds';
import { PASSWORD } from '../support/server/society';

const logIn = (app: TestApp, uniqueParameter: string, password = PASSWORD, sending?: Sending) =>
  app.visitor.post('/auth/login', { uniqueParameter, password }, sending);

const fail = (app: TestApp, name: string, times: number, sending?: Sending) =>
  statusesOf(Array.from({ length: times }, () => logIn(app, name, 'wrong guess', sending)));

describe('signing in', () => {
  test('takes a username or an e-mail, whatever its case and outer spaces', async () => {
    const app = await startApp();
    const ada = await app.addMember({ username: 'Ada', emailAddress: 'Ada.Obi@example.com' });
    for (const name of ['ada', ' ADA ', 'ada.obi@EXAMPLE.com ']) {
      const { token, user } = await ok(logIn(app, name));
      expect(user).toMatchObject({
        id: ada.id,
        roles: [{ name: 'member' }],
        members: [{ membershipCode: 'COOP0001' }],
      });
      expect(await ok(app.withToken(token).get(`/users/${ada.id}`))).toEqual(user);
    }
  });

  test('takes a password whichever way the keyboard composes its letters', async () => {
    const app = await startApp();
    await app.addMember({ username: 'ada', password: '\u1ecdm\u1ecd-oba-1' });
    expect((await logIn(app, 'ada', 'o\u0323mo\u0323-oba-1')).status).toBe(200);
    expect((await logIn(app, 'ada', 'omo-oba-1')).status).toBe(401);
  });

  test('answers an unknown name exactly as a wrong password, up to and past the throttle', async () => {
    const app = await startApp();
    for (let attempt = 1; attempt <= 11; attempt++) {
      const [known, unknown] = [await logIn(app, 'admin', 'wrong guess'), await logIn(app, 'nobody', 'wrong guess')];
      expect([unknown.status, unknown.body]).toEqual([known.status, known.body]);
      expect(known.status).toBe(attempt <= 10 ? 401 : 429);
    }
  });

  test('stores passwords as argon2 hashes, shows none, and keeps nothing typed in the wrong field', async () => {
    const app = await startApp();
    await app.addMember({ username: 'ada' });
    await logIn(app, PASSWORD, 'ada');
    expect(JSON.stringify(await app.snapshot())).not.toContain(PASSWORD);
    const users = await app.db.selectFrom('users').select('passwordHash').execute();
    expect(users.map((user) => user.passwordHash?.slice(0, 10))).toEqual(Array(4).fill('$argon2id$'));
    const replies = [await ok(logIn(app, 'ada')), await ok(app.superadmin.get('/users/pagination'))];
    expect(JSON.stringify(replies).replaceAll('"hasPassword":true', '')).not.toMatch(/argon2|password/i);
  });
});

describe('the throttle', () => {
  test('after ten failures stops that account at that address for 15 minutes, and no other', async () => {
    const app = await startApp();
    await fail(app, 'admin', 9);
    expect((await logIn(app, 'admin')).status).toBe(200);
    await fail(app, 'ADMIN ', 1);
    await app.refuses(429, /15 minutes/, () => logIn(app, 'admin'));
    expect((await logIn(app, 'secretary')).status).toBe(200);
    expect((await logIn(app, 'admin', PASSWORD, { remoteAddress: '192.0.2.7' })).status).toBe(200);
    app.clock.advance(15 * MINUTE - 1);
    expect((await logIn(app, 'admin')).status).toBe(429);
    app.clock.advance(1);
    expect((await logIn(app, 'admin')).status).toBe(200);
  });

  test('never counts a success', async () => {
    const app = await startApp();
    for (let count = 0; count < 12; count++) expect((await logIn(app, 'admin')).status).toBe(200);
  });

  test('judges only ten of the guesses that are sent together', async () => {
    const app = await startApp();
    expect(await fail(app, 'admin', 14)).toEqual([...Array(10).fill(401), ...Array(4).fill(429)]);
  });

  test('after 200 failures stops that address under any name, and no other address', async () => {
    const app = await startApp();
    const failedAt = app.clock.now().toISOString();
    const earlier = times(199, (index) => ({ attemptKey: `name${index} 127.0.0.1`, failedAt }));
    await app.db.insertInto('signInFailures').values(earlier).execute();
    expect((await logIn(app, 'admin')).status).toBe(200);
    expect(await statusesOf(times(3, (index) => logIn(app, `fresh${index}`)))).toEqual([401, 429, 429]);
    await app.refuses(429, /from your network/, () => logIn(app, 'admin'));
    expect((await logIn(app, 'admin', PASSWORD, { remoteAddress: '27.0.0.1' })).status).toBe(200);
    app.clock.advance(15 * MINUTE);
    expect((await logIn(app, 'admin')).status).toBe(200);
  });

  test('counts guesses during a long write without waiting for it, and a new password forgives them', async () => {
    const app = await startApp();
    const ada = await app.addMember({ username: 'ada', emailAddress: null });
    await fail(app, 'ada', 4);
    const { queued } = await whileLocked(app.runtime.database, app.cooperativeId, async () => {
      // Enough to take every connection that PostgreSQL's writers have.
      const waiting = times(12, () =>
        app.db.transaction().execute((tx) => app.runtime.database.lockCooperative(tx, app.cooperativeId)),
      );
      expect((await logIn(app, 'ada')).status).toBe(200);
      expect(tallyOf(await fail(app, 'ada', 7))).toEqual({ 401: 6, 429: 1 });
      return { queued: waiting };
    });
    await Promise.all(queued);
    expect((await logIn(app, 'ada')).status).toBe(429);

    const { link } = await ok(app.admin.post(`/users/${ada.id}/password-link`));
    const reset = { verificationCode: link.split('/').at(-1), uniqueParameter: 'ada', newPassword: PASSWORD };
    await ok(app.visitor.post('/auth/password/reset', reset));
    expect(await fail(app, 'ada', 5)).toEqual(Array(5).fill(401));
  });

  test.each([
    ['ignores X-Forwarded-For by default', undefined, 429],
    ["tells a trusted proxy's visitors apart", ['127.0.0.1'], 200],
  ])('%s', async (_, trustProxy, status) => {
    const app = await startApp({ trustProxy });
    await fail(app, 'admin', 10, { headers: { 'x-forwarded-for': '192.0.2.1' } });
    expect((await logIn(app, 'admin', PASSWORD, { headers: { 'x-forwarded-for': '192.0.2.2' } })).status).toBe(status);
  });
});

describe('a token', () => {
  test('lasts 12 hours, and says so in its exp claim', async () => {
    const app = await startApp();
    const { token } = await ok(logIn(app, 'admin'));
    expect(jwtDecode(token).exp).toBe(Date.parse('2027-06-15T21:00:00Z') / 1000);
    app.clock.advance(12 * HOUR - 1000);
    expect((await app.withToken(token).get('/roles')).status).toBe(200);
    app.clock.advance(1000);
    await app.refuses(401, /log in again/, () => app.withToken(token).get('/roles'));
  });

  test("is refused when it is malformed, altered, unsigned or another server's", async () => {
    const [app, other] = [await startApp(), await startApp()];
    const { token } = await ok(logIn(app, 'secretary'));
    const [header, , signature] = token.split('.');
    const encode = (part: object) => Buffer.from(JSON.stringify(part)).toString('base64url');
    const claims = encode({ ...jwtDecode(token), sub: String(app.superadmin.id) });
    const foreign = (await ok(logIn(other, 'admin'))).token;
    for (const bad of [
      'nonsense',
      `${header}.${claims}.${signature}`,
      `${encode({ alg: 'none' })}.${claims}.`,
      foreign,
    ]) {
      await app.refuses(401, /log in again/, () => app.withToken(bad).get('/roles'));
    }
  });

  test('loses a removed role, and ends with a deactivation, on the next request', async () => {
    const app = await startApp();
    const admin = app.withToken((await ok(logIn(app, 'admin'))).token);
    await app.db.updateTable('userRoles').set({ role: 'secretary' }).where('userId', '=', app.admin.id).execute();
    expect((await admin.get('/users/verified/false')).status).toBe(403);
    expect((await admin.get('/roles')).status).toBe(200);

    await app.db.updateTable('users').set({ active: 0 }).where('id', '=', app.admin.id).execute();
    expect((await admin.get('/roles')).status).toBe(401);
    await app.refuses(403, /deactivated/, () => logIn(app, 'admin'));
    expect((await logIn(app, 'admin', 'wrong guess')).message).toBe('Invalid username or password.');
  });
});
