import { expect, test } from 'vitest';
import { write } from '../../server/platform/write/write';
import { ok, type Client } from '../support/server/client';
import { ACCOUNT, openOffice, referenceOf } from '../support/server/office';
import { changeSettings } from '../support/server/settings';
import { foundSociety } from '../support/server/society';

const app = await openOffice();
const other = await foundSociety(app, 'OTHER');

const log = async (search = '', reader: Client = app.admin) =>
  (await ok(reader.get(`/audit/pagination?per_page=500&search=${encodeURIComponent(search)}`))).data;
const latest = async () => (await log())[0];

test('it says who did what to whom and when, newest first', async () => {
  const [ada, obi] = [
    await app.addHolder(100_000, { firstName: 'Adéọlá' }),
    await app.addMember({ firstName: 'Musa' }),
  ];
  const loan = await ok(ada.borrow(1000.5, [obi]));
  await ok(obi.post(`/loans/${referenceOf(loan)}/guarantors/${obi.code}`, { status: 'REFUSED' }));
  await ok(app.decline('loan', loan));
  const about = { subject: `${referenceOf(loan)} of Adéọlá Obi (${ada.code})`, recordedAt: '2027-06-15T09:00:00.000Z' };
  const expected = [
    { ...about, action: 'loans.decide', description: 'Declined a loan', actor: 'Hauwa Sani' },
    {
      ...about,
      actor: 'Musa Obi',
      changes: [
        { field: 'Guarantor', to: `Musa Obi (${obi.code})` },
        { field: 'Answer', to: 'REFUSED' },
      ],
    },
    {
      ...about,
      description: 'Requested a loan',
      actor: 'Adéọlá Obi',
      changes: [{ field: 'Amount', from: null, to: '₦1,000.50' }],
    },
  ];
  expect((await log()).slice(0, 3)).toMatchObject(expected);

  expect(await log(referenceOf(loan).toLowerCase())).toMatchObject(expected);
  expect(await log('hauwa Declined a loan')).toMatchObject([expected[0]]);
  expect(await log('adeola requested')).toMatchObject([expected[2]]);
  expect(await log('guarantors.answer')).toMatchObject([expected[1]]);
  expect(await log(obi.code)).toMatchObject([{ description: 'Verified a user' }, { subject: 'Musa Obi' }]);
  expect(await log(ada.code, other.superadmin)).toEqual([]);
});

test.each(['loan', 'withdrawal'] as const)(
  'an approved %s shows the amount granted, and a declined one none',
  async (kind) => {
    const ada = await app.addHolder(200_000);
    const ask = () => ok(kind === 'loan' ? ada.borrow(75_000) : ada.withdraw(75_000));
    await ok(app.decline(kind, await ask()));
    expect((await latest()).changes).toEqual([{ field: 'Status', from: null, to: 'DECLINED' }]);
    await ok(app.approve(kind, await ask(), 50_000));
    expect((await latest()).changes).toEqual([
      { field: 'Status', from: null, to: 'APPROVED' },
      { field: 'Approved amount', from: null, to: '₦50,000.00' },
    ]);
  },
);

test('settings show what changed, old and new, with no whole account number and no name', async () => {
  await ok(
    changeSettings(app.admin, {
      'loanPolicy.tenorOfLoan': 18,
      'loanPolicy.repaymentOptions': ['MONTHLY'],
      'mandateConfig.minimumMandate': 2500.5,
      'cooperative.paymentAccount': ACCOUNT,
      'cooperative.testimonials': [{ name: 'Ngozi Eze', text: 'It works.' }],
      requireSecondOfficer: false,
    }),
  );
  expect(await latest()).toMatchObject({
    description: 'Changed the configuration',
    subject: 'COOP Society',
    changes: [
      { field: 'Loan policy: tenor of loan', from: '12', to: '18' },
      { field: 'Loan policy: repayment options', from: 'MONTHLY, QUARTERLY', to: 'MONTHLY' },
      { field: 'Mandate config: minimum mandate', from: '₦5,000.00', to: '₦2,500.50' },
      { field: 'Cooperative: payment account', from: null, to: 'First Bank ******4579' },
      { field: 'Cooperative: testimonials', from: '0 testimonials', to: '1 testimonial' },
      { field: 'Require second officer', from: 'Yes', to: 'No' },
    ],
  });
  expect(JSON.stringify((await app.snapshot()).audit_records)).not.toMatch(/0000014579|Ngozi/);
});

test('roles, permissions, bank details and standing show old and new', async () => {
  const ada = await app.addMember();
  const userIds = [ada.id];
  await ok(app.admin.post('/users/roles', { userIds, roleIds: ['secretary'] }));
  expect(await latest()).toMatchObject({
    description: 'Granted roles',
    subject: 'Ada Obi',
    changes: [{ field: 'Roles', from: 'member', to: 'member, secretary' }],
  });
  await ok(app.admin.post('/users/permissions', { userIds, permIds: ['loans:update'] }));
  expect((await latest()).changes).toEqual([{ field: 'Permissions', from: null, to: 'loans:update' }]);
  for (const accountNumber of ['0000014579', '0016563228']) {
    await ok(ada.put(`/members/${ada.memberId}`, { accountInfo: { ...ACCOUNT, accountNumber } }));
  }
  expect((await latest()).changes).toEqual([
    { field: 'Account', from: 'First Bank ******4579', to: 'First Bank ******3228' },
  ]);
  await ok(app.admin.post(`/members/${ada.code}/suspend`));
  expect(await latest()).toMatchObject({
    description: 'Suspended a member',
    subject: `Ada Obi (${ada.code})`,
    changes: [{ field: 'Standing', to: expect.stringMatching(/suspended/i) }],
  });
});

test("an officer who takes another's name is still told apart, and keeps the old one on earlier records", async () => {
  const society = await foundSociety(app, 'NAMES');
  const [bala, ada] = [await society.addOfficer('admin', 'bala'), await society.addMember()];
  const rename = (firstName: string, lastName: string) =>
    ok(bala.put(`/users/${bala.id}/profile`, { firstName, lastName }));
  await rename('Tanko', 'Wushishi');
  await ok(bala.post(`/members/${ada.code}/suspend`));
  await rename('Hauwa', 'Sani');
  await ok(bala.post(`/members/${ada.code}/unsuspend`));
  await ok(society.admin.post(`/members/${ada.code}/suspend`));

  const his = [
    { actor: 'Hauwa Sani', actorUsername: 'bala.names', description: 'Lifted a suspension' },
    { subjectUsername: 'bala.names', changes: [{ field: 'Name', from: 'Tanko Wushishi', to: 'Hauwa Sani' }] },
    { actor: 'Tanko Wushishi', actorUsername: 'bala.names', description: 'Suspended a member' },
  ];
  const found = async (search: string) => (await log(search, society.admin)).slice(0, 4);
  expect(await found('')).toMatchObject([{ actor: 'Hauwa Sani', actorUsername: 'admin.names' }, ...his]);
  for (const search of ['bala.names', 'wushishi']) expect((await found(search)).slice(0, 3)).toMatchObject(his);
  expect(await found('renamed')).toHaveLength(2);
  expect(await log('wushishi')).toEqual([]);
  expect(JSON.stringify((await app.snapshot()).audit_records)).not.toMatch(/Tanko|Wushishi/);
});

test('a rename through a membership is recorded, for the user too where it reaches them', async () => {
  const officer = await app.addMember({ firstName: 'Kemi', roleNames: ['secretary', 'member'] });
  await ok(app.admin.put(`/members/${officer.memberId}`, { lastName: 'Ojo' }));
  const [byAdmin, before] = await log();
  expect(byAdmin.changes).toEqual([{ field: 'Name', from: 'Kemi Obi', to: 'Kemi Ojo' }]);
  expect(before.action).not.toBe('members.update');

  await ok(officer.put(`/members/${officer.memberId}`, { firstName: 'Bisi' }));
  expect((await log()).slice(0, 2)).toMatchObject([
    { subject: `Bisi Ojo (${officer.code})`, changes: [{ from: 'Kemi Ojo', to: 'Bisi Ojo' }] },
    { subjectUsername: officer.user.username, changes: [{ from: 'Kemi Obi', to: 'Bisi Obi' }] },
  ]);
  await ok(officer.put(`/users/${officer.id}/profile`, { firstName: 'Bisi' }));
  expect(await latest()).toMatchObject({ action: 'users.update', changes: [] });
});

test.each(['Zainab', 'Yetunde'])("%s's erasure leaves her records, and takes her name from them", async (firstName) => {
  const member = await app.addSaver({ firstName });
  // Her sign-in lives on, for a profile in another cooperative.
  if (firstName === 'Yetunde') await (await other.addMember()).become({ userId: member.id });
  const before = await log(firstName);
  expect(before).toHaveLength(4);
  await ok(member.put(`/members/${member.memberId}`, { firstName: 'Married' }));
  const membershipCode = member.code;
  await ok(member.post('/members/closure/request', { membershipCode }));
  await ok(
    app.admin.post('/members/closure/confirm', { membershipCode, closureStatus: 'CLOSED', deleteAccount: true }),
  );
  const after = await log();
  expect(after.map(({ id }) => id)).toEqual(expect.arrayContaining(before.map(({ id }) => id)));
  expect(JSON.stringify(after)).not.toContain(firstName);
  expect(await log(firstName)).toEqual([]);
});

test('an action with no wording of its own reads as its name', async () => {
  const request = { actor: null, cooperativeId: app.cooperativeId, action: 'books.lockMonth' };
  await write(app.runtime, request, () => Promise.resolve());
  expect(await latest()).toMatchObject({ description: 'Books: lock month', actor: null, subject: null, changes: [] });
});

test('the database refuses to change or delete a record', async () => {
  const before = await log();
  const { id } = before[0];
  await expect(
    app.db.updateTable('auditRecords').set({ action: 'nothing' }).where('id', '=', id).execute(),
  ).rejects.toThrow(/append-only/);
  await expect(app.db.deleteFrom('auditRecords').where('id', '=', id).execute()).rejects.toThrow(/append-only/);
  expect(await log()).toEqual(before);
});

test.each([
  ['far.apart', 0],
  ['books.unlock', 200_000],
])('a search for %s pages and counts across the whole of a long log', async (action, after) => {
  const ids = [200_000, 180_001, 180_000, 179_999, 160_000, 100_003, 100_002].map((id) => after + id);
  const record = { cooperativeId: app.cooperativeId, action, recordedAt: '2027-01-01T00:00:00.000Z' };
  await app.db
    .insertInto('auditRecords')
    .values(ids.map((id) => ({ ...record, id })))
    .execute();
  const pages = [];
  for (const page of [1, 2, 3, 4]) {
    const { data, total } = await ok(app.admin.get(`/audit/pagination?search=${action}&per_page=3&page=${page}`));
    pages.push([total, data.map(({ id }) => id)]);
  }
  expect(pages).toEqual([
    [7, ids.slice(0, 3)],
    [7, ids.slice(3, 6)],
    [7, ids.slice(6)],
    [7, []],
  ]);
});

test('a search finds a request by its reference, by the start of it, and by its number', async () => {
  const ada = await app.addHolder();
  const reference = referenceOf(await ok(ada.borrow(1000)));
  for (const search of [reference, reference.slice(0, -3), reference.slice(-6)]) {
    expect((await log(search)).map(({ subject }) => subject)).toContainEqual(expect.stringContaining(reference));
  }
});

test("a search finds a user by their code here, and not by another cooperative's", async () => {
  const ada = await app.addMember();
  const abroad = await (await foundSociety(app, 'ALPHA')).addMember();
  await abroad.become({ userId: ada.id });
  expect(await log(ada.code)).toContainEqual(expect.objectContaining({ description: 'Verified a user' }));
  expect(await log(abroad.code)).toEqual([]);
});

test('a search finds the cooperative by a name with accents', async () => {
  await ok(changeSettings(app.admin, { 'cooperative.name': 'Ìrẹ́pọ̀dùn' }));
  await ok(app.admin.post('/books/months/2027-01/lock'));
  expect(await log('Ìrẹ́pọ̀dùn')).toContainEqual(expect.objectContaining({ description: 'Locked a month' }));
});
