import { expect, test } from 'vitest';
import { sendDueMail, sendDueSms } from '../../server/platform/mail/outbox';
import { releasedDatabase, upgraded } from '../released/open';
import { DAY, MINUTE, startApp } from '../support/server/app';
import { ok } from '../support/server/client';
import { startSmtp, transportTo } from '../support/server/smtp';
import { foundSociety } from '../support/server/society';
import { inside } from '../support/server/storage';
import { startTermii } from '../support/server/termii';

test('officers see what failed to go out and why, but no link, and nothing that was sent or still waits', async () => {
  const [app, smtp, termii] = [await startApp(), await startSmtp(), await startTermii()];
  app.runtime.smsAvailable = true;
  const unsent = async (query = '', reader = app.admin) =>
    (await ok(reader.get(`/messages/unsent/pagination?${query}`))).data;
  const ada = await app.addMember({ username: 'ada', emailAddress: 'ada@example.com' });
  await app.mail();
  await ok(app.visitor.post('/auth/password/request/email', { identifier: 'ada' }));
  await app.act(async (scope) => scope.sms({ memberId: ada.memberId, recipient: '08031234567', body: 'Paid.' }));
  expect(await unsent()).toEqual([]);

  smtp.state.recipientCode = 450;
  Object.assign(termii.state, { status: 400, words: 'Insufficient balance' });
  await sendDueMail(app.runtime, transportTo(smtp.url));
  await sendDueSms(app.runtime, termii.transport);
  const text = {
    channel: 'SMS',
    recipient: '08031234567',
    member: { membershipCode: ada.code },
    subject: 'Paid.',
    status: 'RETRYING',
    reason: expect.stringContaining('no balance'),
    failedAt: '2027-06-15T09:00:00.000Z',
    nextTryAt: '2027-06-15T09:02:00.000Z',
  };
  const mail = { channel: 'MAIL', recipient: 'ada@example.com', subject: 'Reset your password' };
  expect(await unsent()).toMatchObject([text, { ...mail, status: 'RETRYING' }]);
  expect(JSON.stringify(await unsent())).not.toMatch(/resetpassword|stand-in-key/);
  expect(await unsent('search=obi')).toMatchObject([text]);
  expect(await unsent('search=RESET')).toMatchObject([mail]);
  expect(await unsent('', (await foundSociety(app, 'OTHER')).admin)).toEqual([]);

  smtp.state.recipientCode = 550;
  app.clock.advance(2 * MINUTE);
  await sendDueMail(app.runtime, transportTo(smtp.url));
  const givenUp = { ...mail, status: 'GIVEN_UP', failure: 'ADDRESS_REFUSED', attempts: 2, nextTryAt: null };
  expect(await unsent('status=GIVEN_UP')).toMatchObject([givenUp]);
  expect(await unsent('status=RETRYING')).toMatchObject([text]);
  termii.state.status = 200;
  await sendDueSms(app.runtime, termii.transport);
  expect(await unsent()).toMatchObject([givenUp]);
});

test('of what an earlier release left waiting, a dead link is not sent, and an unanswered text goes once more', async () => {
  const storage = await releasedDatabase('63cbbfe');
  await inside(storage, async (db) => {
    await db.deleteFrom('outbox').execute();
    const waiting = { cooperativeId: 1, subject: '', attempts: 1, dueAt: '2020-01-01T00:00:00.000Z' };
    const mail = { ...waiting, channel: 'MAIL', recipient: 'old@example.com', lastError: null } as const;
    await db
      .insertInto('outbox')
      .values([
        { ...mail, body: 'https://coop.example.org/resetpassword/c0de' },
        { ...mail, body: 'Paid.' },
        { ...waiting, channel: 'SMS', recipient: '08031234567', body: 'Paid.', lastError: 'TimeoutError' },
      ])
      .execute();
  });
  const [app, termii] = [await upgraded('63cbbfe', storage), await startTermii()];
  expect(await app.mail()).toMatchObject([{ body: 'Paid.' }]);
  termii.state.status = 502;
  for (let day = 0; day < 3; day++) {
    await sendDueSms(app.runtime, termii.transport);
    app.clock.advance(DAY);
  }
  expect(termii.state.requests).toBe(1);
});
