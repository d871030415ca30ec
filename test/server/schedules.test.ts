import { expect, test } from 'vitest';
import { remindOfSchedules } from '../../server/kinds/schedule/reminders';
import { startApp } from '../support/server/app';
import { ok } from '../support/server/client';
import { pathsOf } from '../support/server/office';
import type { TestMember } from '../support/server/society';

const plan = (member: TestMember, startDate: string, numberOfMonths = 1) =>
  member.post('/schedules/member', { membershipCode: member.code, startDate, numberOfMonths });
const listOf = (member: TestMember) => ok(member.get(`/schedules/member/${member.code}`));

test("Month ends: monthly from 31-01-2027 gives 28-02, 31-03 and 30-04, each at its month's mandate", async () => {
  const app = await startApp();
  app.clock.set('2027-01-15T09:00:00Z');
  const ada = await app.addSaver();
  await app.approvedMandate(ada, 15_000, '01-04-2027');
  const made = await ok(plan(ada, '31-01-2027', 4));
  expect(made.map((each) => [each.scheduledForDate, each.amount, each.status])).toEqual([
    ['2027-01-31', 10_000, 'SCHEDULED'],
    ['2027-02-28', 10_000, 'SCHEDULED'],
    ['2027-03-31', 10_000, 'SCHEDULED'],
    ['2027-04-30', 15_000, 'SCHEDULED'],
  ]);
  expect(await listOf(ada)).toEqual(made);
  expect(await ada.profile()).toMatchObject({ clearedBalance: 0, unClearedBalance: 0 });
});

test('a schedule is for a day after today, a month has one, and it needs a mandate', async () => {
  const app = await startApp();
  const ada = await app.addSaver();
  const today = await app.refuses(422, 'Start date must be in the future.', () => plan(ada, '15-06-2027'));
  await ok(plan(ada, '01-08-2027'));
  const clash = await app.refuses(409, 'August 2027 already has a schedule.', () => plan(ada, '16-06-2027', 3));
  expect([pathsOf(today), pathsOf(clash)]).toEqual([['startDate'], ['startDate']]);
  expect(await ok(plan(ada, '16-06-2027', 2))).toHaveLength(2);
  const obi = await app.addMember();
  await app.refuses(422, /has no approved mandate/, () => plan(obi, '01-07-2027'));
  await ada.become({ suspended: 1 });
  await app.refuses(422, /is suspended/, () => plan(ada, '01-01-2028'));
});

test("it is edited and deleted, and follows its month's contribution", async () => {
  const app = await startApp();
  const ada = await app.addSaver();
  const [july, august] = await ok(plan(ada, '10-07-2027', 2));
  const move = (scheduledForDate: string, more?: object) =>
    ada.put(`/schedules/${july.id}`, { scheduledForDate, ...more });
  await app.refuses(422, 'Scheduled date must be in the future.', () => move('15-06-2027'));
  await app.refuses(409, 'August 2027 already has a schedule.', () => move('31-08-2027'));
  const amounts = { voluntaryAmount: 500.5, fundSavingsAmount: 2000 };
  expect(await ok(move('20-07-2027', amounts))).toEqual({ ...july, ...amounts, scheduledForDate: '2027-07-20' });
  await ok(move('01-09-2027'));
  expect(await listOf(ada)).toEqual([august, { ...july, scheduledForDate: '2027-09-01' }]);
  await ok(ada.send('DELETE', `/schedules/${august.id}`));

  const statuses = async () => (await listOf(ada)).map((each) => each.status);
  await ok(ada.pay(['02-09-2027'], { extraOnly: true, savingsAmount: 1 }));
  await ok(app.decide(await ok(ada.pay(['02-09-2027'])), 'DECLINED'));
  expect(await statuses()).toEqual(['SCHEDULED']);
  const paid = await ok(ada.pay(['30-09-2027']));
  expect(await statuses()).toEqual(['PENDING']);
  await app.refuses(409, /is fulfilled/, () => move('01-10-2027'));
  await ok(app.decide(paid, 'APPROVED'));
  expect(await statuses()).toEqual(['APPROVED']);
});

test('a reminder goes once, on the day in Lagos, to an active member who has not paid, and again for a new date', async () => {
  const app = await startApp();
  const [ada, paid, suspended] = [await app.addSaver(), await app.addSaver(), await app.addSaver()];
  const [{ id }] = await ok(plan(ada, '10-07-2027'));
  for (const other of [paid, suspended]) await ok(plan(other, '10-07-2027'));
  await ok(
    ada.put(`/schedules/${id}`, { scheduledForDate: '10-07-2027', voluntaryAmount: 500, fundSavingsAmount: 2000 }),
  );
  await ok(paid.pay(['01-07-2027']));
  await suspended.become({ suspended: 1 });
  await app.mail();
  const remindersAt = async (instant: string) => {
    app.clock.set(instant);
    await Promise.all([remindOfSchedules(app.runtime), remindOfSchedules(app.runtime)]);
    return app.mail();
  };

  expect(await app.unchangedBy(() => remindersAt('2027-07-09T22:59:00Z'))).toEqual([]);
  expect(await remindersAt('2027-07-09T23:00:00Z')).toMatchObject([
    {
      recipient: ada.user.emailAddress,
      subject: 'Your contribution for July 2027 is due',
      body: expect.stringContaining('₦12,500.00 on Jul 10, 2027'),
    },
  ]);
  expect(await app.unchangedBy(() => remindersAt('2027-07-11T09:00:00Z'))).toEqual([]);
  await ok(ada.put(`/schedules/${id}`, { scheduledForDate: '20-07-2027' }));
  expect(await remindersAt('2027-07-25T09:00:00Z')).toHaveLength(1);
});
