import { describe, expect, test } from 'vitest';
import { tidy } from '../../server/app/start/housekeeping';
import { DAY, HOUR, MINUTE, startApp } from '../support/server/app';
import { keyed, ok, statusesOf } from '../support/server/client';
import { userDetails, verdicts } from '../support/server/society';

const REUSED = /already sent and saved with different details/;

/** Extra savings, since nothing but the key stops a second one. */
async function withExtraSavings() {
  const app = await startApp();
  const ada = await app.addSaver();
  const item = await ada.item('10-06-2027', { extraOnly: true });
  const save = (savingsAmount: number, key: string) =>
    ada.post('/contributions', [{ ...item, savingsAmount }], keyed(key));
  return { app, ada, save, uncleared: async () => (await ada.profile()).unClearedBalance };
}

describe('an Idempotency-Key', () => {
  test('Double click: five at once make one record, and all get it', async () => {
    const { save, uncleared } = await withExtraSavings();
    const replies = await Promise.all([1, 2, 3, 4, 5].map(() => ok(save(700.15, 'one'))));
    expect(replies).toEqual(Array(5).fill(replies[0]));
    expect(await uncleared()).toBe(700.15);
  });

  test('Double click: without one, a month is still paid once', async () => {
    const { ada, uncleared } = await withExtraSavings();
    expect(await statusesOf([1, 2, 3].map(() => ada.pay(['10-06-2027'])))).toEqual([201, 409, 409]);
    expect(await uncleared()).toBe(10_000);
  });

  test('Lost reply: sending again gives the first answer and writes nothing', async () => {
    const { app, save } = await withExtraSavings();
    const first = await save(700, 'one');
    const approve = () => app.admin.post('/contributions/status', verdicts(first.data, 'APPROVED'), keyed('two'));
    const approved = await approve();
    expect(await app.unchangedBy(() => save(700, 'one'))).toMatchObject({ status: 201, body: first.body });
    expect(await app.unchangedBy(approve)).toMatchObject({ status: 200, body: approved.body });
  });

  test('Reused key: another amount, record or password gets 409', async () => {
    const { app, ada, save } = await withExtraSavings();
    await ok(save(700, 'one'));
    await app.refuses(409, REUSED, () => save(701, 'one'));

    const [first, second] = [
      await ok(ada.setMandate(5000, '01-07-2027')),
      await ok(ada.setMandate(5000, '01-08-2027')),
    ];
    await ok(app.admin.post(`/mandates/${first.id}/approve`, undefined, keyed('one')));
    await app.refuses(409, REUSED, () => app.admin.post(`/mandates/${second.id}/approve`, undefined, keyed('one')));

    const register = (password: string) =>
      app.admin.post('/auth/register', userDetails('obi', { password }), keyed('one'));
    expect(await ok(register('first password'))).toEqual(await ok(register('first password')));
    await app.refuses(409, REUSED, () => register('second password'));
  });

  test('is not used up by a refusal', async () => {
    const { save } = await withExtraSavings();
    expect([(await save(0, 'one')).status, (await save(700, 'one')).status]).toEqual([422, 201]);
  });

  test('belongs to one user and one route', async () => {
    const { app, ada, save } = await withExtraSavings();
    await ok(save(700, 'one'));
    const mandates = [ada, await app.addMember()].map((member) =>
      ok(member.setMandate(5000, '01-07-2027', keyed('one'))),
    );
    expect(await Promise.all(mandates)).toMatchObject([{ membershipCode: 'COOP0001' }, { membershipCode: 'COOP0002' }]);
  });

  test('is looked at only after permission', async () => {
    const app = await startApp();
    const register = () => app.admin.post('/auth/register', userDetails('obi'), keyed('one'));
    await ok(register());
    await app.db.updateTable('userRoles').set({ role: 'secretary' }).where('userId', '=', app.admin.id).execute();
    await app.refuses(403, /permission/, register);
  });

  test('has at most 200 characters', async () => {
    const { app, save } = await withExtraSavings();
    await app.refuses(400, /more than 200 characters/, () => save(700, 'k'.repeat(201)));
    expect((await save(700, 'k'.repeat(200))).status).toBe(201);
  });
});

test('the audit log says who did what to which record and when, and names no one', async () => {
  const app = await startApp();
  const before = (await app.snapshot()).audit_records!.length;
  const ada = await app.addSaver({
    firstName: 'Adaeze',
    username: 'adaeze',
    emailAddress: 'adaeze@example.com',
    password: 'adaeze knows',
  });
  const paid = await ok(ada.pay(['10-05-2027', '10-06-2027']));
  app.clock.advance(HOUR);
  await ok(app.decide([paid[0]], 'DECLINED', 'Adaeze, this is blurred'));

  const log = (await app.db.selectFrom('auditRecords').selectAll().orderBy('id').execute()).slice(before);
  expect(log.map((row) => [row.actorId, row.action, row.subjectKind, row.subjectId])).toEqual([
    [app.admin.id, 'users.register', 'user', ada.id],
    [app.admin.id, 'users.verify', 'user', ada.id],
    [ada.id, 'mandates.create', 'mandate', ada.mandate.id],
    [app.secretary.id, 'mandates.approve', 'mandate', ada.mandate.id],
    [ada.id, 'contributions.submit', 'contribution', paid[0].id],
    [ada.id, 'contributions.submit', 'contribution', paid[1].id],
    [app.admin.id, 'contributions.decide', 'contribution', paid[0].id],
  ]);
  expect(log.at(-1)).toMatchObject({ recordedAt: '2027-06-15T10:00:00.000Z', details: '{"status":"DECLINED"}' });
  expect(JSON.stringify(log)).not.toMatch(/adaeze|0803/i);
});

describe('housekeeping', () => {
  test('keeps a key for 30 days', async () => {
    const { app, save, uncleared } = await withExtraSavings();
    const totals = [];
    for (const wait of [0, 30 * DAY, 1]) {
      app.clock.advance(wait);
      await tidy(app.runtime);
      await ok(save(700, 'one'));
      totals.push(await uncleared());
    }
    expect(totals).toEqual([700, 700, 1400]);
  });

  test('drops failed sign-ins, links and notifications once they no longer count, and nothing else', async () => {
    const { app, ada } = await withExtraSavings();
    await ok(app.decide(await ok(ada.pay(['10-06-2027'])), 'APPROVED'));
    await app.visitor.post('/auth/login', { uniqueParameter: 'admin', password: 'wrong guess' });
    await ok(app.visitor.post('/auth/password/request/email', { identifier: 'member1' }));
    app.clock.advance(14 * MINUTE);
    await app.unchangedBy(() => tidy(app.runtime));

    const before = await app.snapshot();
    expect([before.sign_in_failures!.length, before.password_codes!.length]).toEqual([1, 1]);
    app.clock.advance(400 * DAY);
    await tidy(app.runtime);
    expect(await app.snapshot()).toEqual({ ...before, notifications: [], sign_in_failures: [], password_codes: [] });
  });
});
