import { expect, test } from 'vitest';
import { startApp } from '../support/server/app';
import { ok } from '../support/server/client';
import { PDF, PNG } from '../support/server/files';
import { ACCOUNT, KIN } from '../support/server/office';

test('an update takes the editable fields, keeps what is left out, and audits a masked account', async () => {
  const app = await startApp();
  const ada = await app.addMember();
  const before = await ada.profile();
  const edit = (change: object) => ada.put(`/members/${ada.memberId}`, change);
  const details = {
    accountInfo: { ...ACCOUNT, accountType: 'CURRENT' },
    nextOfKin: KIN,
    nextOfKinTwo: { ...KIN, relationship: 'SON', phoneNumber: null },
    modeOfContribution: { modeType: 'BANK_TRANSFER' },
  };
  const forged = { savingsBalance: 1_000_000, membershipCode: 'COOP9999', suspended: true };
  expect(await ok(edit({ ...before, ...forged, ...details }))).toEqual({ ...before, ...details });
  expect(await ok(edit({ nextOfKinTwo: null }))).toEqual({ ...before, ...details, nextOfKinTwo: null });

  const audit = app.db
    .selectFrom('auditRecords')
    .select('details')
    .where('action', '=', 'members.update')
    .orderBy('id');
  expect(await audit.execute()).toEqual([
    { details: JSON.stringify({ account: { from: null, to: 'First Bank ******4579' } }) },
    { details: null },
  ]);
  await ada.become({ suspended: 1 });
  await app.refuses(422, /is suspended/, () => edit({ nextOfKin: null }));
});

test('names, phone and picture reach the sign-in and the search, and a picture cannot be a PDF', async () => {
  const app = await startApp();
  const ada = await app.addMember();
  const edit = (change: object) => ada.put(`/members/${ada.memberId}`, change);
  const likeness = { firstName: 'Ṣadé', lastName: 'Bello', imageUrl: await ok(ada.upload(PNG)) };
  const saved = await ok(edit({ ...likeness, phoneNumber: '+234 805 000 1111', emailAddress: 'new@example.com' }));
  const expected = { ...likeness, phoneNumber: '08050001111', emailAddress: 'member1@example.com' };
  expect(saved).toMatchObject(expected);
  expect(await ok(ada.get(`/users/${ada.id}`))).toMatchObject(expected);
  expect((await ok(app.admin.get('/members/pagination?search=sade'))).total).toBe(1);
  expect(await ok(app.admin.put(`/members/${ada.memberId}`, saved))).toEqual(saved);

  const imageUrl = await ok(ada.upload(PDF));
  await app.refuses(422, 'A profile picture cannot be a PDF.', () => edit({ imageUrl }));
});

test("editing a superadmin's membership leaves their account alone, which stays theirs to edit when suspended", async () => {
  const app = await startApp();
  const chair = await app.addMember();
  await ok(app.superadmin.post('/users/roles', { userIds: [chair.id], roleIds: ['superadmin'] }));
  await ok(app.admin.put(`/members/${chair.memberId}`, { firstName: 'Changed' }));
  await ok(app.admin.post(`/members/${chair.code}/suspend`));
  expect(await ok(chair.put(`/users/${chair.id}/profile`, { lastName: 'Bello' }))).toMatchObject({
    firstName: 'Ada',
    lastName: 'Bello',
    members: [{ firstName: 'Changed', lastName: 'Obi' }],
  });
});

test("a user's phone is taken from that user alone", async () => {
  const app = await startApp();
  const ada = await app.addMember();
  const path = `/users/${ada.id}/profile`;
  expect((await ok(app.admin.put(path, { phoneNumber: '08050001111' }))).phoneNumber).toBe('08031234567');
  const own = { phoneNumber: '08050002222' };
  expect(await ok(ada.put(path, own))).toMatchObject({ ...own, members: [own] });
});
