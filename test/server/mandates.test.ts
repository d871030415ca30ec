import { expect, test } from 'vitest';
import { kobo } from '../../src/domain/money';
import { startApp } from '../support/server/app';
import { ok } from '../support/server/client';
import type { TestMember } from '../support/server/society';

const dueFor = async (member: TestMember, dates: string[]) =>
  (await ok(member.pay(dates))).map((record) => record.amountContributed);

test('a new mandate is pending and active, and binds only once approved', async () => {
  const app = await startApp();
  const ada = await app.addMember();
  const created = await ada.setMandate(15_000, '01-06-2027');
  expect([created.status, created.data]).toEqual([
    201,
    {
      id: expect.any(Number),
      membershipCode: 'COOP0001',
      name: 'Monthly',
      amount: 15_000,
      startDate: '2027-06-01',
      discontinuedDate: null,
      active: true,
      status: 'PENDING',
      processingComment: null,
      batchId: null,
    },
  ]);
  const item = await ada.item('10-06-2027');
  await app.refuses(422, /COOP0001 has no approved mandate/, () => ada.post('/contributions', [item]));

  const approved = await ok(app.secretary.post(`/mandates/${created.data.id}/approve`));
  expect(approved).toEqual({ ...created.data, status: 'APPROVED' });
  expect((await ada.profile()).mandates).toEqual([approved]);
  expect(await dueFor(ada, ['10-06-2027'])).toEqual([15_000]);
});

test('the amount keeps to the configuration, when it is set, edited and approved', async () => {
  const app = await startApp();
  const ada = await app.addMember();
  await ok(ada.setMandate(500_000, '01-06-2027'));
  const { id } = await ok(ada.setMandate(5000, '01-06-2027'));
  for (const [amount, message] of [
    [4999.99, 'Amount must be at least NGN 5,000.'],
    [505_000, 'Amount cannot exceed NGN 500,000.'],
    [7500, 'Amount must be a multiple of NGN 5,000.'],
  ] as const) {
    const { errors } = await app.refuses(422, message, () => ada.setMandate(amount, '01-06-2027'));
    expect(errors).toEqual([{ path: 'amount', message }]);
    await app.refuses(422, message, () => ada.put(`/mandates/${id}`, { amount }));
  }
  await app.configure('mandateConfig', { isMultiple: false, minimumMandate: kobo(6000_00) });
  expect((await ok(ada.setMandate(7500.5, '01-06-2027'))).amount).toBe(7500.5);
  await app.refuses(422, 'Amount must be at least NGN 6,000.', () => app.admin.post(`/mandates/${id}/approve`));
});

test('PUT with status DECLINED declines, and no other status has any effect', async () => {
  const app = await startApp();
  const ada = await app.addMember();
  const pending = await ok(ada.setMandate(5000, '01-06-2027'));
  const path = `/mandates/${pending.id}`;
  const edited = await ok(ada.put(path, { ...pending, status: 'APPROVED', membershipCode: 'COOP0009', name: 'Rent' }));
  expect(edited).toEqual({ ...pending, name: 'Rent' });
  const declined = await ok(app.secretary.put(path, { ...edited, status: 'DECLINED', amount: 10_000 }));
  expect(declined).toEqual({ ...edited, status: 'DECLINED', active: false });
});

test("the old mandate runs until the new one's start month", async () => {
  const app = await startApp();
  const ada = await app.addSaver();
  await app.approvedMandate(ada, 20_000, '20-08-2027');
  expect(await dueFor(ada, ['31-07-2027', '01-08-2027', '10-09-2027'])).toEqual([10_000, 20_000, 20_000]);
  expect((await ada.profile()).mandates[1]).toMatchObject({ discontinuedDate: '2027-08-20', active: true });
  app.clock.set('2027-08-01T09:00:00Z');
  expect((await ada.profile()).mandates.map((mandate) => mandate.active)).toEqual([true, false]);
});

test('one mandate is in force in a month, whatever the order of approval', async () => {
  const app = await startApp();
  const ada = await app.addSaver();
  await app.approvedMandate(ada, 30_000, '01-10-2027');
  await app.approvedMandate(ada, 20_000, '01-08-2027');
  expect(await dueFor(ada, ['10-07-2027', '10-08-2027', '10-10-2027'])).toEqual([10_000, 20_000, 20_000]);
});

test('editing an approved mandate makes a pending successor, and the past stands', async () => {
  const app = await startApp();
  const ada = await app.addSaver();
  const successor = await ok(ada.put(`/mandates/${ada.mandate.id}`, { ...ada.mandate, amount: 25_000 }));
  expect(successor).toMatchObject({ status: 'PENDING', amount: 25_000, startDate: '2027-06-15' });
  expect((await ada.profile()).mandates).toEqual([successor, { ...ada.mandate, opensMonths: undefined }]);

  await ok(app.admin.post(`/mandates/${successor.id}/approve`));
  expect(await dueFor(ada, ['10-05-2027', '10-06-2027'])).toEqual([10_000, 25_000]);
});

test('no officer decides their own mandate, superadmin included', async () => {
  const app = await startApp();
  const chair = await app.addMember();
  await app.db.insertInto('userRoles').values({ userId: chair.id, role: 'superadmin' }).execute();
  const { id } = await ok(chair.setMandate(5000, '01-06-2027'));
  await app.refuses(403, /another officer/, () => chair.post(`/mandates/${id}/approve`));
  await app.refuses(403, /another officer/, () => chair.put(`/mandates/${id}`, { status: 'DECLINED' }));
});

test('an unapproved member may set one; a suspended one only through staff; a closed one not at all', async () => {
  const app = await startApp();
  const ada = await app.addApplicant();
  const { id } = await ok(ada.setMandate(5000, '01-06-2027'));
  const byStaff = () =>
    app.secretary.post('/mandates', {
      membershipCode: ' coop0001',
      name: 'Paper',
      amount: 5000,
      startDate: '2027-06-01',
    });

  await ada.become({ approved: 1, suspended: 1 });
  await app.refuses(422, 'Membership COOP0001 is suspended.', () => ada.setMandate(5000, '01-06-2027'));
  expect((await byStaff()).status).toBe(201);
  await ada.become({ suspended: 0, closed: 1 });
  await app.refuses(422, 'Membership COOP0001 is closed.', byStaff);
  await app.refuses(422, 'Membership COOP0001 is closed.', () => app.admin.post(`/mandates/${id}/approve`));
});

test("a decision keeps the officer's comment, if there is one", async () => {
  const app = await startApp();
  const ada = await app.addMember();
  const pending = async () => `/mandates/${(await ok(ada.setMandate(5000, '01-01-2027'))).id}`;
  await ok(app.admin.post(`${await pending()}/approve`));
  await ok(app.admin.post(`${await pending()}/approve`, { comment: ' Welcome ' }));
  await ok(app.admin.put(await pending(), { status: 'DECLINED', comment: 'Above your salary' }));
  const comments = (await ada.profile()).mandates.map((mandate) => mandate.processingComment);
  expect(comments).toEqual(['Above your salary', 'Welcome', null]);
  const notice = await app.db.selectFrom('notifications').select('body').orderBy('id', 'desc').executeTakeFirst();
  expect(notice?.body).toMatch(/The officer wrote: Above your salary$/);
});
