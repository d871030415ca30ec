import { expect, test } from 'vitest';
import { sendDueMail, sendDueSms } from '../../server/platform/mail/outbox';
import { MINUTE, startApp } from '../support/server/app';
import { ok } from '../support/server/client';
import { startSmtp, transportTo } from '../support/server/smtp';
import { foundSociety } from '../support/server/society';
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
