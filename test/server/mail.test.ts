import { describe, expect, test, vi } from 'vitest';
import { sendDueMail } from '../../server/platform/mail/outbox';
import { DAY, HOUR, MINUTE, startApp, type TestApp } from '../support/server/app';
import { ok } from '../support/server/client';
import { startSmtp, transportTo } from '../support/server/smtp';

const outbox = (app: TestApp) => app.db.selectFrom('outbox').selectAll().execute();

test('Text as code: a member named <b>Adéọlá</b> is greeted as typed, in plain text over SMTP', async () => {
  const [app, smtp] = [await startApp(), await startSmtp()];
  await app.addMember({ firstName: '<b>Adéọlá</b>', emailAddress: 'ade@example.com' });
  await sendDueMail(app.runtime, transportTo(smtp.url));

  expect(smtp.inbox).toMatchObject([{ from: 'office@example.org', to: ['ade@example.com'] }]);
  expect(smtp.inbox[0]!.headers).toContain('From: COOP Society <office@example.org>');
  expect(smtp.inbox[0]!.headers).toContain('Content-Type: text/plain');
  expect(smtp.inbox[0]!.body).toContain('Hello <b>Adéọlá</b>,');
});

test('a mail that is put off is reported, waits, is tried again, and loses its body once sent', async () => {
  const [app, smtp, report] = [await startApp(), await startSmtp(), vi.fn()];
  const send = () => sendDueMail(app.runtime, transportTo(smtp.url), { report });
  await app.addMember();
  smtp.state.recipientCode = 450;
  await send();
  expect(report).toHaveBeenCalledOnce();
  expect(await outbox(app)).toMatchObject([{ attempts: 1, sentAt: null, lastError: expect.stringMatching(/busy/) }]);

  smtp.state.recipientCode = 0;
  await send();
  expect(smtp.inbox).toEqual([]);
  app.clock.advance(2 * MINUTE);
  await send();
  expect(smtp.inbox).toMatchObject([{ body: expect.stringContaining('COOP0001') }]);
  expect(await outbox(app)).toMatchObject([{ body: null, lastError: null, sentAt: '2027-06-15T09:02:00.000Z' }]);
  app.clock.advance(DAY);
  expect(await app.mail()).toEqual([]);
});

test('a mail is given up after seven tries, and its body is gone even if the last try never returns', async () => {
  const app = await startApp();
  await app.addMember();
  const storedAtEachTry: boolean[] = [];
  for (let day = 0; day < 9; day++) {
    await sendDueMail(app.runtime, async (letter) => {
      storedAtEachTry.push((await outbox(app))[0]!.body === letter.body);
      throw new Error('No route');
    });
    app.clock.advance(DAY);
  }
  expect(storedAtEachTry).toEqual([true, true, true, true, true, true, false]);
  expect(await outbox(app)).toMatchObject([{ body: null, dueAt: null, sentAt: null, lastError: 'Error: No route' }]);
});

test('two senders at once send each mail once', async () => {
  const app = await startApp();
  for (const name of ['a', 'b', 'c']) await app.addMember({ emailAddress: `${name}@example.com` });
  const sent = (await Promise.all([app.mail(), app.mail()])).flat().map((letter) => letter.recipient);
  expect(sent.sort()).toEqual(['a@example.com', 'b@example.com', 'c@example.com']);
});

test('a write that fails sends nothing', async () => {
  const app = await startApp();
  const failing = app.act((scope) => {
    scope.mail({ recipient: 'ada@example.com', subject: 'Paid', body: 'Paid' });
    return Promise.reject(new Error('Disk full'));
  });
  await expect(failing).rejects.toThrow('Disk full');
  expect(await app.mail()).toEqual([]);
});

test.each([
  [{ recipientCode: 550 }, 'ADDRESS_REFUSED'],
  [{ contentCode: 554 }, 'MAIL_REFUSED'],
])('a mail refused with %o is not tried again, and the next one still goes', async (refusal, failure) => {
  const [app, smtp] = [await startApp(), await startSmtp()];
  const transport = transportTo(smtp.url);
  await app.addMember();
  Object.assign(smtp.state, refusal);
  await sendDueMail(app.runtime, transport);
  expect(await outbox(app)).toMatchObject([{ attempts: 1, dueAt: null, body: null, failure }]);

  Object.assign(smtp.state, { recipientCode: 0, contentCode: 0 });
  app.clock.advance(DAY);
  await app.addMember({ emailAddress: 'next@example.com' });
  await sendDueMail(app.runtime, transport);
  expect(smtp.inbox).toMatchObject([{ to: ['next@example.com'] }]);
});

test('a mail outlives a wrong password in SMTP_URL, and goes once that is mended', async () => {
  const [app, smtp] = [await startApp(), await startSmtp()];
  await app.addMember();
  await sendDueMail(app.runtime, transportTo(smtp.url.replace('p%40ss', 'wrong')));
  expect(await outbox(app)).toMatchObject([{ failure: 'MAIL_SIGN_IN' }]);
  app.clock.advance(2 * MINUTE);
  await sendDueMail(app.runtime, transportTo(smtp.url));
  expect(smtp.inbox).toHaveLength(1);
});

const askForLink = (app: TestApp, identifier: string) =>
  ok(app.visitor.post('/auth/password/request/email', { identifier }));

test('a reset link is sent in the last moment of its hour, and not after it', async () => {
  const app = await startApp();
  await app.addMember({ username: 'ada' });
  await app.mail();
  await askForLink(app, 'ada');
  app.clock.advance(HOUR - 1);
  expect(await app.mail()).toHaveLength(1);

  await askForLink(app, 'ada');
  app.clock.advance(HOUR);
  expect(await app.mail()).toEqual([]);
  expect(await outbox(app)).toContainEqual(
    expect.objectContaining({ failure: 'LINK_EXPIRED', body: null, dueAt: null }),
  );
});

test("an imported member's welcome is not sent once its link's 14 days are over", async () => {
  const app = await startApp();
  await ok(
    app.admin.post('/auth/register/bulk', [{ firstName: 'Ada', lastName: 'Obi', emailAddress: 'ada@example.com' }]),
  );
  app.clock.advance(14 * DAY);
  expect(await app.mail()).toEqual([]);
  expect(await outbox(app)).toMatchObject([{ failure: 'LINK_EXPIRED' }]);
});

test('a reset that is asked for during bulk mail goes next, and all of it shares one connection', async () => {
  const [app, smtp] = [await startApp(), await startSmtp()];
  await app.addMember({ username: 'ada', emailAddress: 'ada@example.com' });
  await app.mail();
  await app.act(async (scope) => {
    for (const name of ['a', 'b', 'c']) scope.mail({ recipient: `${name}@example.com`, subject: 'Due', body: 'Due' });
  });
  const first = smtp.hold();
  const sending = sendDueMail(app.runtime, transportTo(smtp.url));
  const letThrough = await first;
  app.clock.advance(MINUTE);
  await askForLink(app, 'ada');
  letThrough();
  await sending;
  expect(smtp.inbox.map(({ to }) => to[0]!.split('@')[0])).toEqual(['a', 'ada', 'b', 'c']);
  expect(smtp.seen.connections).toBe(1);
});

// Amana takes 127.0.0.2 for another machine. Only Linux answers there without being set up to.
describe.runIf(process.platform === 'linux')('the password for a remote server', () => {
  const letter = { id: 1, senderName: 'Amana', recipient: 'ada@example.com', subject: 'Paid', body: 'Paid' };

  test.each([
    ['is kept from one without TLS', false, '', []],
    ['is kept from one whose certificate is not trusted', true, '', []],
    ['goes encrypted where it can', true, '?tls.rejectUnauthorized=false', ['encrypted']],
    ['goes in the clear with requireTLS=false', false, '?requireTLS=false', ['in the clear']],
    ['goes in the clear with ignoreTLS=true', true, '?ignoreTLS=true', ['in the clear']],
  ])('%s', async (_, offersTls, query, passwords) => {
    const smtp = await startSmtp({ host: '127.0.0.2', offersTls });
    const failure = await transportTo(smtp.url + query)(letter).catch(({ code }) => code);
    expect(smtp.seen.passwords).toEqual(passwords);
    expect([failure, smtp.inbox.length]).toEqual(passwords.length > 0 ? [undefined, 1] : ['NO_TLS', 0]);
  });
});
