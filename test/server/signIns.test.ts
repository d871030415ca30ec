import { createSigner } from 'fast-jwt';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { tidy } from '../../server/app/start/housekeeping';
import { HOUR, MINUTE, openApp } from '../support/server/app';
import { ok } from '../support/server/client';
import { whileLocked } from '../support/server/crowds';
import { PASSWORD } from '../support/server/society';

const app = await openApp();
afterAll(() => app.close());

const ANDROID =
  'Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/120.0.0.0 Mobile Safari/537.36';
const WINDOWS = 'Mozilla/5.0 (Windows NT 10.0; Win64; x64; rv:121.0) Gecko/20100101 Firefox/121.0';

const holding = (token: string) => ({ token, ...app.withToken(token) });

async function signIn({ user }, userAgent = ANDROID, remoteAddress = '192.0.2.1') {
  const credentials = { uniqueParameter: user.username, password: PASSWORD };
  const sending = { headers: { 'user-agent': userAgent }, remoteAddress };
  return holding((await ok(app.visitor.post('/auth/login', credentials, sending))).token);
}

/** As release 63cbbfe signed them: with no id, and no record. */
async function releasedToken({ id }, secondsAgo = 0) {
  const { value: key } = await app.db
    .selectFrom('secrets')
    .select('value')
    .where('name', '=', 'token-signing-key')
    .executeTakeFirstOrThrow();
  const iat = app.clock.now().getTime() / 1000 - secondsAgo;
  return holding(createSigner({ key, algorithm: 'HS256' })({ sub: String(id), version: 0, iat, exp: iat + 12 * 3600 }));
}

const listOf = (holder) => ok(holder.get('/auth/sign-ins'));
const statusesOf = (...holders) => Promise.all(holders.map(async (each) => (await each.get('/auth/sign-ins')).status));

describe('logout', () => {
  test('ends that token, and not another of the same second', async () => {
    const ada = await app.addMember();
    const [phone, desk] = [await signIn(ada), await signIn(ada)];
    await ok(phone.post('/auth/logout'));
    await app.refuses(401, /log in again/, () => phone.get(`/users/${ada.id}`));
    await app.refuses(401, /log in again/, () => phone.post('/auth/logout'));
    expect(await listOf(desk)).toHaveLength(1);
  });

  test("ends a released token, which works until then, however its signature's last letter is spelt", async () => {
    const ada = await app.addMember();
    const [old, older] = [await releasedToken(ada), await releasedToken(ada, 60)];
    expect(await listOf(old)).toMatchObject([
      { current: true, device: null, startedAt: app.clock.now().toISOString() },
    ]);
    await ok(old.post('/auth/logout'));
    // The last letter of 256 bits in base 64 has two bits to spare.
    const respelt = old.token.slice(0, -1) + String.fromCharCode(old.token.at(-1)!.charCodeAt(0) + 1);
    expect(await statusesOf(old, holding(respelt), older)).toEqual([401, 401, 200]);
  });

  test('is remembered for as long as the token would have worked, and then housekeeping forgets it', async () => {
    const ada = await app.addMember();
    const phone = await signIn(ada);
    await ok(phone.post('/auth/logout'));
    app.clock.advance(12 * HOUR - 1000);
    await tidy(app.runtime);
    expect(await statusesOf(phone)).toEqual([401]);
    app.clock.advance(2 * HOUR);
    await tidy(app.runtime);
    expect(await app.db.selectFrom('signIns').selectAll().execute()).toEqual([]);
  });
});

describe("a user's sign-ins", () => {
  test('are listed with the present one first, then the latest, and with none that has expired', async () => {
    const [ada, obi] = [await app.addMember(), await app.addMember()];
    await signIn(ada);
    app.clock.advance(12 * HOUR - MINUTE);
    const phone = await signIn(ada);
    app.clock.advance(MINUTE);
    const startedAt = app.clock.now().toISOString();
    await signIn(ada, WINDOWS, '192.0.2.2');
    app.clock.advance(MINUTE);
    await signIn(ada, 'Ring-08031234567/1.0 (now)');
    await signIn(obi);
    expect(await listOf(phone)).toMatchObject([
      { current: true, device: 'Chrome on Android', address: '192.0.2.1' },
      { current: false, device: null },
      { current: false, device: 'Firefox on Windows', address: '192.0.2.2', startedAt },
    ]);
  });

  test('can be ended one at a time, by their owner alone', async () => {
    const ada = await app.addMember();
    const [phone, desk] = [await signIn(ada), await signIn(ada, WINDOWS)];
    const end = `/auth/sign-ins/${(await listOf(phone))[1].id}/end`;
    await app.refuses(404, /not found/, () => app.superadmin.post(end));
    for (const _ of ['once', 'again']) await ok(phone.post(end));
    expect(await statusesOf(phone, desk)).toEqual([200, 401]);
    expect(await listOf(phone)).toHaveLength(1);
  });

  test.each([
    ['a new token', signIn],
    ['a released token', releasedToken],
  ])('can all be ended, recorded or not, but for the present one: %s', async (_, start) => {
    const [ada, obi] = [await app.addMember(), await app.addMember()];
    const [kept, desk, old, neighbour] = [
      await start(ada),
      await signIn(ada),
      await releasedToken(ada, 60),
      await signIn(obi),
    ];
    for (const _ of ['once', 'again']) await ok(kept.post('/auth/sign-ins/end-others'));
    expect(await statusesOf(kept, desk, old, neighbour, await signIn(ada))).toEqual([200, 401, 401, 200, 200]);
    expect(await listOf(kept)).toHaveLength(2);

    const { token } = await ok(
      kept.post('/auth/password/change', { currentPassword: PASSWORD, newPassword: 'battery staple' }),
    );
    expect(await statusesOf(kept)).toEqual([401]);
    expect(await listOf(holding(token))).toMatchObject([{ current: true, address: '127.0.0.1' }]);
  });

  test('include one that was made during a long write, which it did not wait for', async () => {
    const ada = await app.addMember();
    const desk = await signIn(ada, WINDOWS);
    await whileLocked(app.runtime.database, app.cooperativeId, async () => {
      expect(await statusesOf(await signIn(ada))).toEqual([200]);
    });
    await vi.waitFor(async () => expect((await listOf(desk))[1]?.device).toBe('Chrome on Android'), 5000);
  });
});
