import { expect, test, vi } from 'vitest';
import { sendDueMail } from '../../server/platform/mail/outbox';
import { overSmtp } from '../../server/platform/mail/transport';
import { DAY, MINUTE, startApp, type TestApp } from '../support/server/app';
import { startSmtp } from '../support/server/smtp';

const outbox = (app: TestApp) => app.db.selectFrom('outbox').selectAll().execute();

test('Text as code: a member named <b>Adéọlá</b> is greeted as typed, in plain text over SMTP', async () => {
  const [app, smtp] = [await startApp(), await startSmtp()];
  await app.addMember({ firstName: '<b>Adéọlá</b>', emailAddress: 'ade@example.com' });
  await sendDueMail(app.runtime, overSmtp(smtp.url, 'office@example.org'));

  expect(smtp.inbox).toMatchObject([{ from: 'office@example.org', to: ['ade@example.com'] }]);
  expect(smtp.inbox[0]!.headers).toContain('From: COOP Society <office@example.org>');
  expect(smtp.inbox[0]!.headers).toContain('Content-Type: text/plain');
  expect(smtp.inbox[0]!.body).toContain('Hello <b>Adéọlá</b>,');
});

test('a refused mail is reported, waits, is tried again, and loses its body once sent', async () => {
  const [app, smtp, report] = [await startApp(), await startSmtp(), vi.fn()];
  const send = () => sendDueMail(app.runtime, overSmtp(smtp.url, 'office@example.org'), { report });
  await app.addMember();
  smtp.state.refusing = true;
  await send();
  expect(report).toHaveBeenCalledOnce();
  expect(await outbox(app)).toMatchObject([{ attempts: 1, sentAt: null, lastError: expect.stringMatching(/busy/) }]);

  smtp.state.refusing = false;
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
