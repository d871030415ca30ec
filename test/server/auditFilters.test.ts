import { expect, test } from 'vitest';
import { ok } from '../support/server/client';
import { openOffice } from '../support/server/office';
import { changeSettings } from '../support/server/settings';
import { foundSociety } from '../support/server/society';
import { takeSteps } from '../support/server/standing';

const app = await openOffice();
await app.addHolder();

const page = (query: Record<string, string>, reader = app.admin) =>
  ok(reader.get(`/audit/pagination?${new URLSearchParams({ per_page: '500', ...query })}`));
const done = async (query: Record<string, string>) => (await page(query)).data.map(({ description }) => description);

test('by member it gives what is about them, their requests or their sign-in, and nothing of a namesake', async () => {
  const [ada, namesake] = [await app.addMember(), await app.addMember()];
  await takeSteps(app.admin, namesake, 'suspend');
  const wallet = await ok(ada.post('/wallets', { membershipCode: ada.code, name: 'Ram', startDate: '15-06-2027' }));
  await takeSteps(app.admin, ada, 'suspend');
  const { data, total } = await page({ membershipCode: ada.code.toLowerCase() });
  expect(data).toMatchObject([
    { description: 'Suspended a member', subject: `Ada Obi (${ada.code})` },
    { description: 'Opened a wallet', subject: `${wallet.walletID} of Ada Obi (${ada.code})` },
    { description: 'Verified a user' },
    { subject: 'Ada Obi' },
  ]);
  expect(total).toBe(4);
  expect(await done({ membershipCode: 'NOBODY1' })).toEqual([]);
  const abroad = await foundSociety(app, 'ABROAD');
  expect((await page({ membershipCode: ada.code }, abroad.superadmin)).data).toEqual([]);
});

test('officer, action, member and search narrow one another', async () => {
  const ada = await app.addMember();
  await takeSteps(app.admin, ada, 'suspend');
  await takeSteps(app.superadmin, ada, 'unsuspend');
  await takeSteps(app.superadmin, ada, 'suspend');
  const [membershipCode, officerId] = [ada.code, String(app.superadmin.id)];
  expect(await done({ membershipCode, action: 'members.suspend' })).toHaveLength(2);
  expect(await done({ membershipCode, officerId, search: 'susp' })).toEqual([
    'Suspended a member',
    'Lifted a suspension',
  ]);
  expect(await done({ membershipCode, officerId, action: 'members.suspend' })).toEqual(['Suspended a member']);
  expect(await done({ membershipCode, officerId, action: 'members.suspend', search: 'lifted' })).toEqual([]);
});

test('its days are those of Lagos, both ends included', async () => {
  const ada = await app.addMember();
  const steps = [
    ['2027-06-30T22:59:59Z', 'suspend'],
    ['2027-06-30T23:00:00Z', 'unsuspend'],
    ['2027-07-01T22:59:59Z', 'requestClosure'],
    ['2027-07-01T23:00:00Z', 'declineClosure'],
  ] as const;
  for (const [time, step] of steps) {
    app.clock.set(time);
    await takeSteps(app.admin, ada, step);
  }
  expect(await done({ membershipCode: ada.code, startDate: '2027-07-01', endDate: '2027-07-01' })).toEqual([
    'Asked to close a membership',
    'Lifted a suspension',
  ]);
  expect(await done({ membershipCode: ada.code, startDate: '2027-07-02' })).toHaveLength(1);
  for (const day of ['0001-01-01', '9999-12-31', '2027-02-30']) {
    expect((await app.admin.get(`/audit/pagination?startDate=${day}&endDate=${day}`)).status).toBeLessThan(500);
  }
});

test('"Declined" finds a declined closure and a declined reopening, and none that was confirmed', async () => {
  const ada = await app.addMember();
  await takeSteps(app.admin, ada, 'requestClosure', 'declineClosure', 'requestClosure', 'confirmClosure');
  await takeSteps(app.admin, ada, 'requestReopening', 'declineReopening', 'requestReopening', 'confirmReopening');
  expect(await done({ search: `Declined ${ada.code}` })).toEqual([
    'Declined a request to reopen a membership',
    'Declined a request to close a membership',
  ]);
});

test.each([
  ['50%_off', ['50%_off', '%_', '0%'], ['50_%off', '5%f']],
  ['Qz', ['qz', 'QZ'], ['qzq']],
  ['OR (near*)', ['(near*)', 'or near'], ['"near"', 'nea*)']],
])('a word of a record is searched as plain text: %s', async (bankName, finding, missing) => {
  const account = { bankName, accountNumber: '0000014579', accountName: 'Society' };
  await ok(changeSettings(app.admin, { 'cooperative.paymentAccount': account }));
  const [{ id }] = (await page({})).data;
  const finds = async (search: string) => (await page({ search })).data.some((record) => record.id === id);
  for (const search of finding) expect([search, await finds(search)]).toEqual([search, true]);
  for (const search of missing) expect([search, await finds(search)]).toEqual([search, false]);
});

test('the choices hold past officers too, and no plain member', async () => {
  const [past, plain] = [await app.addMember(), await app.addMember()];
  const grant = { userIds: [past.id], roleIds: ['secretary'] };
  await ok(app.admin.post('/users/roles', grant));
  await ok(app.admin.post('/users/roles/remove', grant));
  const { officers, actions } = await ok(app.admin.get('/audit/choices'));
  const ids = officers.map(({ id }) => id);
  expect(ids).toEqual(expect.arrayContaining([app.admin.id, past.id]));
  expect(ids).not.toContain(plain.id);
  expect(actions).toContainEqual({ action: 'loans.decide', label: 'Loans: decide' });
});
