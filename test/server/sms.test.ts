import { inspect } from 'node:util';
import { expect, onTestFinished, test, vi } from 'vitest';
import { readDemoSettings } from '../../server/app/demo/prepare';
import { tidy } from '../../server/app/start/housekeeping';
import { startServer } from '../../server/app/start/main';
import { remindOfOutstanding } from '../../server/kinds/contribution/reminders';
import { sendDueSms } from '../../server/platform/mail/outbox';
import { readSettings } from '../../server/platform/process/settings';
import { DAY, MINUTE, startApp, type TestApp } from '../support/server/app';
import { ok } from '../support/server/client';
import { over } from '../support/server/process';
import { changeSettings, settingsOf } from '../support/server/settings';
import { PASSWORD, userDetails, verdicts } from '../support/server/society';
import { takeSteps } from '../support/server/standing';
import { freshStorage } from '../support/server/storage';
import { API_KEY, startTermii } from '../support/server/termii';

const AFTER_APPROVAL = { 'contributionConfig.sendSmsAfterApproval': true };
const OUTSTANDING = { 'contributionConfig.sendSmsForOutstanding': true };

const queued = ({ db }: TestApp) => db.selectFrom('outbox').selectAll().where('channel', '=', 'SMS').execute();

async function startTexting() {
  const [app, termii, report] = [await startApp(), await startTermii(), vi.fn()];
  app.runtime.smsAvailable = true;
  /** Sends what is due, and returns what the provider accepted. */
  async function texts() {
    await sendDueSms(app.runtime, termii.transport, { report });
    return termii.sent.splice(0);
  }
  return { app, termii, report, texts };
}

test('with the switch on, a decision texts each member with a phone once, for what was approved', async () => {
  const { app, texts } = await startTexting();
  const [ada, obi, mute] = [
    await app.addSaver(),
    await app.addSaver({ phoneNumber: '07011112222' }),
    await app.addSaver({ phoneNumber: null }),
  ];
  await ok(app.decide(await ok(ada.pay(['10-01-2027'])), 'APPROVED'));
  expect(await texts()).toEqual([]);

  await ok(changeSettings(app.admin, AFTER_APPROVAL));
  const approved = [
    await ok(ada.pay(['10-02-2027', '10-03-2027'])),
    await ok(obi.pay(['10-02-2027'], { savingsAmount: 0.5 })),
    await ok(mute.pay(['10-02-2027'])),
  ];
  const declined = await ok(obi.pay(['10-03-2027']));
  await ok(
    app.admin.post('/contributions/status', [
      ...verdicts(approved.flat(), 'APPROVED'),
      ...verdicts(declined, 'DECLINED'),
    ]),
  );
  expect((await app.mail()).map((letter) => letter.subject)).toEqual(Array(3).fill('Your membership is approved'));
  const fixed = { api_key: API_KEY, from: 'Amana', type: 'plain', channel: 'dnd' };
  expect(await texts()).toEqual([
    {
      ...fixed,
      to: '2348031234567',
      sms: 'COOP Society: Your contribution of NGN 20,000 for 2 months is approved (COOP0001).',
    },
    {
      ...fixed,
      to: '2347011112222',
      sms: 'COOP Society: Your contribution of NGN 10,000.50 for February 2027 is approved (COOP0002).',
    },
  ]);
});

test('a failed send leaves the decision standing, is retried, and reports neither key nor text', async () => {
  const { app, termii, report, texts } = await startTexting();
  await ok(changeSettings(app.admin, AFTER_APPROVAL));
  const ada = await app.addSaver();
  await ok(app.decide(await ok(ada.pay(['10-01-2027'])), 'APPROVED'));
  termii.state.status = 400;
  await texts();
  Object.assign(termii.state, { status: 200, givesId: false });
  app.clock.advance(2 * MINUTE);
  await texts();
  expect(report).toHaveBeenCalledTimes(2);
  expect(inspect([report.mock.calls, (await queued(app))[0]!.lastError], { depth: 9 })).not.toMatch(/stand-in-key|NGN/);
  expect((await ada.profile()).savingsBalance).toBe(10_000);

  termii.state.givesId = true;
  expect(await texts()).toEqual([]);
  app.clock.advance(5 * MINUTE);
  expect(await texts()).toHaveLength(1);
  expect(await queued(app)).toMatchObject([{ attempts: 3, body: null, dueAt: null }]);
});

test('a month that ends unpaid is texted once, by day, to active members whom a mandate bound', async () => {
  const { app, texts } = await startTexting();
  const [owing, paying, suspended, newcomer] = [
    await app.addSaver(),
    await app.addSaver(),
    await app.addSaver(),
    await app.addMember(),
  ];
  await ok(app.decide(await ok(owing.pay(['10-05-2027'])), 'DECLINED'));
  await ok(paying.pay(['10-05-2027', '10-06-2027']));
  await ok(app.admin.post(`/members/${suspended.code}/suspend`));
  await app.approvedMandate(newcomer, 5000, '01-06-2027');
  async function reminded() {
    await Promise.all([remindOfOutstanding(app.runtime), remindOfOutstanding(app.runtime)]);
    return (await texts()).map(({ sms }) => sms);
  }
  expect(await reminded()).toEqual([]);

  await ok(changeSettings(app.admin, OUTSTANDING));
  expect(await reminded()).toEqual([
    'COOP Society: Your contribution of NGN 10,000 for May 2027 is outstanding (COOP0001).',
  ]);
  expect(await reminded()).toEqual([]);
  app.clock.set('2027-07-01T06:59:00Z');
  expect(await reminded()).toEqual([]);
  app.clock.advance(MINUTE);
  expect(await reminded()).toEqual([
    'COOP Society: Your contribution of NGN 10,000 for June 2027 is outstanding (COOP0001).',
    'COOP Society: Your contribution of NGN 5,000 for June 2027 is outstanding (COOP0004).',
  ]);
});

test('a month that an opening balance covers is not texted about', async () => {
  const { app } = await startTexting();
  await ok(changeSettings(app.admin, OUTSTANDING));
  const [covered, owing] = [await app.addSaver(), await app.addSaver()];
  const rows = [
    { membershipCode: covered.code, savings: 1, asOfDate: '31-05-2027' },
    { membershipCode: owing.code, savings: 1, asOfDate: '30-04-2027' },
  ];
  await ok(app.admin.post('/balances/bulk', rows));
  await remindOfOutstanding(app.runtime);
  expect(await queued(app)).toMatchObject([{ memberId: owing.memberId }]);
});

test('a month that ended while the membership was closed is not texted about', async () => {
  const { app } = await startTexting();
  await ok(changeSettings(app.admin, OUTSTANDING));
  const [away, owing] = [await app.addSaver(), await app.addSaver()];
  await takeSteps(app.admin, away, 'requestClosure', 'confirmClosure');
  app.clock.set('2027-07-10T09:00:00Z');
  await takeSteps(app.admin, away, 'requestReopening', 'confirmReopening');
  await remindOfOutstanding(app.runtime);
  expect(await queued(app)).toMatchObject([{ memberId: owing.memberId }]);
});

test("a text that waits goes with its member's erasure, or after a week", async () => {
  const { app } = await startTexting();
  await ok(changeSettings(app.admin, OUTSTANDING));
  const [{ code: membershipCode }, obi] = [await app.addSaver(), await app.addSaver()];
  await remindOfOutstanding(app.runtime);
  await ok(app.admin.post('/members/closure/request', { membershipCode }));
  await ok(
    app.superadmin.post('/members/closure/confirm', { membershipCode, closureStatus: 'CLOSED', deleteAccount: true }),
  );
  app.clock.advance(7 * DAY);
  await tidy(app.runtime);
  expect(await queued(app)).toMatchObject([{ memberId: obi.memberId }]);
  app.clock.advance(1);
  await tidy(app.runtime);
  expect(await queued(app)).toEqual([]);
});

test('without a key the configuration says so, and nothing is queued', async () => {
  const app = await startApp();
  await ok(changeSettings(app.admin, { ...AFTER_APPROVAL, ...OUTSTANDING }));
  await ok(app.decide(await ok((await app.addSaver()).pay(['10-01-2027'])), 'APPROVED'));
  await remindOfOutstanding(app.runtime);
  expect((await settingsOf(app.admin)).smsAvailable).toBe(false);
  expect(await queued(app)).toEqual([]);
});

test('a key needs a sender and an address, and the demo ignores all three', async () => {
  const { variables } = await startTermii();
  expect(() => readSettings({ ...variables, TERMII_BASE_URL: '' })).toThrow(/^TERMII_API_KEY needs/);
  expect(() => readSettings({ ...variables, TERMII_SENDER_ID: '' })).toThrow(/^TERMII_API_KEY needs/);
  expect(() => readSettings({ ...variables, TERMII_SENDER_ID: 'Amana Society' })).toThrow(/3 to 11 characters/);
  expect(readDemoSettings(variables).termii).toBeUndefined();
});

test('a server started with the settings texts straight after the decision', async () => {
  const [termii, storage] = [await startTermii(), await freshStorage()];
  const where = { PORT: '0', DATA_DIR: storage.dataDir, DATABASE_URL: storage.databaseUrl, ADMIN_PASSWORD: PASSWORD };
  const server = await startServer(readSettings({ ...where, LOG_LEVEL: 'warn', ...termii.variables }));
  onTestFinished(() => server.stop().then(() => storage.remove()));
  const { token } = (await over(server.url).logIn('superadmin', PASSWORD)).data;
  const call = async (path: string, body?: object) => (await over(server.url).call(path, body, token)).data;

  const [settings] = await call('/configurations');
  expect(settings.smsAvailable).toBe(true);
  settings.contributionConfig.sendSmsAfterApproval = true;
  await fetch(`${server.url}/v1/configurations/${settings.id}`, {
    method: 'PUT',
    headers: { 'content-type': 'application/json', authorization: `Bearer ${token}` },
    body: JSON.stringify(settings),
  });
  await call(`/auth/verify/email/${(await call('/auth/register', userDetails('ada'))).emailVerificationCode}`);
  const membershipCode = 'COOP0001';
  const { id } = await call('/mandates', { membershipCode, name: 'Monthly', amount: 5000, startDate: '01-01-2020' });
  await call(`/mandates/${id}/approve`, {});
  await call(
    '/contributions/status',
    verdicts(await call('/contributions', [{ membershipCode, contributionDate: '10-01-2020' }]), 'APPROVED'),
  );
  await vi.waitFor(() => expect(termii.sent).toMatchObject([{ to: '2348031234567' }]), { timeout: 10_000 });
});

async function textOnce(body = 'Paid') {
  const texting = await startTexting();
  const { app, texts } = texting;
  await app.act(async (scope) => scope.sms({ recipient: '08031234567', body }));
  async function tryForDays(count: number) {
    for (let day = 0; day < count; day++) {
      await texts();
      app.clock.advance(DAY);
    }
  }
  return { ...texting, tryForDays };
}

test.each([
  ['hangs up', { hangsUp: true }],
  ['answers 502', { status: 502 }],
  ['answers 200 with no message id', { givesId: false }],
])('a text goes twice at most when Termii %s', async (_, state) => {
  const { app, termii, tryForDays } = await textOnce();
  Object.assign(termii.state, state);
  await tryForDays(8);
  expect(termii.state.requests).toBe(2);
  expect(await queued(app)).toMatchObject([{ failure: 'UNCONFIRMED', dueAt: null, sentAt: null }]);
});

test('a text goes twice at most when the process dies during each try', async () => {
  const { app, termii, texts } = await textOnce();
  for (const _ of ['first', 'second']) {
    await new Promise<void>((died) => void sendDueSms(app.runtime, () => new Promise(() => died())));
    app.clock.advance(DAY);
  }
  await texts();
  expect(termii.state.requests).toBe(0);
});

test.each([
  [400, 'Insufficient balance', 'NO_BALANCE'],
  [200, 'Insufficient balance', 'NO_BALANCE'],
  [403, 'You are not set up on this route', 'NO_ROUTE'],
  [400, 'Invalid Sender Id', 'SENDER_ID'],
  [401, '', 'TERMII_ACCOUNT'],
  [403, 'Your account is not active', 'TERMII_ACCOUNT'],
  [422, '', 'TEXT_REFUSED'],
])('a refusal of %i "%s" is known as %s, and the text goes once it is lifted', async (status, words, failure) => {
  const { app, termii, texts, tryForDays } = await textOnce();
  Object.assign(termii.state, { status, words, givesId: false });
  await tryForDays(3);
  expect(await queued(app)).toMatchObject([{ failure }]);
  Object.assign(termii.state, { status: 200, givesId: true });
  expect(await texts()).toHaveLength(1);
});

test('a text that never reached Termii gets all seven tries', async () => {
  const { app, termii, tryForDays } = await textOnce();
  await termii.stop();
  await tryForDays(8);
  expect(await queued(app)).toMatchObject([{ failure: 'UNREACHABLE', attempts: 7 }]);
});

test("a text and its cooperative's name are folded to the plain alphabet", async () => {
  const { app, texts } = await textOnce('Ɗanjuma’s “payout” of ₦5,000.50 – to Ƙano [A/C 4579];\nthanks…');
  await ok(changeSettings(app.admin, { 'cooperative.name': 'Ìrẹ́pọ̀dùn' }));
  expect(await texts()).toMatchObject([
    { sms: 'Irepodun: Danjumas payout of NGN 5,000.50 - to Kano (A/C 4579), thanks...' },
  ]);
});

test('a member who changes their phone is told by bell, and by a text to the old number', async () => {
  const { app, texts } = await startTexting();
  const ada = await app.addMember({ emailAddress: null });
  await ok(ada.put(`/users/${ada.id}/profile`, { firstName: 'Adaeze', phoneNumber: '08031234567' }));
  expect(await texts()).toEqual([]);
  await ok(ada.put(`/users/${ada.id}/profile`, { phoneNumber: '07011112222' }));
  const news = 'Your phone number was changed to one that ends in 2222 (COOP0001).';
  expect(await texts()).toMatchObject([{ to: '2348031234567', sms: `COOP Society: ${news}` }]);
  const bell = await app.db.selectFrom('notifications').select('body').where('memberId', '=', ada.memberId).execute();
  expect(bell).toContainEqual({ body: expect.stringContaining(news) });
});
