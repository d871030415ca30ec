import { expect, test } from 'vitest';
import { DAY, HOUR, PUBLIC_URL, startApp } from '../support/server/app';
import { ok, statusesOf, type Sending } from '../support/server/client';
import { PASSWORD } from '../support/server/society';

const BAD_LINK = /invalid, used or expired/;

async function withAda() {
  const app = await startApp();
  const ada = await app.addApplicant({ username: 'ada', emailAddress: 'ada@example.com' });
  const ask = (identifier = 'ada@example.com', sending?: Sending) =>
    app.visitor.post('/auth/password/request/email', { identifier }, sending);
  return {
    app,
    ada,
    ask,
    newCode: async () => {
      await ok(ask());
      return /\/resetpassword\/(\S+)/.exec((await app.mail())[0]!.body)![1]!;
    },
    reset: (verificationCode: string, uniqueParameter = 'ada', newPassword = 'a new password') =>
      app.visitor.post('/auth/password/reset', { verificationCode, uniqueParameter, newPassword }),
    logIn: (password: string) => app.visitor.post('/auth/login', { uniqueParameter: 'ada', password }),
  };
}

test('a link sets a new password, which ends the old one, earlier tokens and every other link', async () => {
  const { app, ada, newCode, reset, logIn } = await withAda();
  const { token } = await ok(logIn(PASSWORD));
  const [first, second] = [await newCode(), await newCode()];
  await ok(reset(first, ' ADA@example.com'));

  expect((await logIn(PASSWORD)).status).toBe(401);
  expect((await app.withToken(token).get(`/users/${ada.id}`)).status).toBe(401);
  const fresh = await ok(logIn('a new password'));
  expect((await app.withToken(fresh.token).get(`/users/${ada.id}`)).status).toBe(200);
  for (const code of [first, second]) await app.refuses(400, BAD_LINK, () => reset(code));
});

test('a link used twice at once works once', async () => {
  const { newCode, reset } = await withAda();
  const code = await newCode();
  expect(await statusesOf([reset(code), reset(code, 'ada', 'another password')])).toEqual([200, 400]);
});

test.each([
  ['a reset', 'some hash', HOUR],
  ['a first password', null, 14 * DAY],
])('the link for %s lasts its time and no longer', async (_, passwordHash, life) => {
  const { app, ada, newCode, reset } = await withAda();
  await app.db.updateTable('users').set({ passwordHash }).where('id', '=', ada.id).execute();
  const older = await newCode();
  app.clock.advance(1);
  const newer = await newCode();
  app.clock.advance(life - 1);
  await app.refuses(400, BAD_LINK, () => reset(older));
  expect((await reset(newer)).status).toBe(200);
});

test('a link fits only its own account, and survives a slip', async () => {
  const { app, newCode, reset } = await withAda();
  const code = await newCode();
  for (const name of ['admin', 'nobody']) await app.refuses(400, BAD_LINK, () => reset(code, name));
  await app.refuses(400, 'New password must have at least 8 characters.', () => reset(code, 'ada', '1234567'));
  expect((await reset(code, 'ada', '12345678')).status).toBe(200);
});

test('the link starts with PUBLIC_URL, whatever the Host header says', async () => {
  const { app, ask } = await withAda();
  await ok(ask('ada', { headers: { host: 'elsewhere.example.com' } }));
  const body = expect.stringContaining(`\n${PUBLIC_URL}/resetpassword/`);
  expect(await app.mail()).toMatchObject([{ recipient: 'ada@example.com', subject: 'Reset your password', body }]);
});

test('once the mail is sent, the code is nowhere in the database', async () => {
  const { app, newCode } = await withAda();
  const code = await newCode();
  const stored = await app.snapshot();
  expect(stored.password_codes).toHaveLength(1);
  expect(JSON.stringify(stored)).not.toContain(code);
});

test('the reply is the same for an unknown name and for an account with no e-mail', async () => {
  const { app, ask } = await withAda();
  const real = await ask();
  for (const name of ['nobody@example.com', 'admin']) {
    expect(await app.unchangedBy(() => ask(name))).toMatchObject({ status: 200, body: real.body });
  }
  expect(real.body).toEqual({
    data: null,
    message: 'If an account with that email exists, a password reset link has been sent.',
  });
});

test('an inbox gets at most five links an hour', async () => {
  const { app, ask } = await withAda();
  expect(await statusesOf(Array.from({ length: 8 }, () => ask()))).toEqual(Array(8).fill(200));
  expect(await app.mail()).toHaveLength(5);
  app.clock.advance(HOUR);
  await ask();
  expect(await app.mail()).toHaveLength(1);
});

test('a reset lifts the sign-in throttle', async () => {
  const { newCode, reset, logIn } = await withAda();
  expect((await statusesOf(Array.from({ length: 11 }, () => logIn('wrong guess')))).at(-1)).toBe(429);
  await ok(reset(await newCode()));
  expect((await logIn('a new password')).status).toBe(200);
});
