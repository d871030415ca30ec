import { describe, expect, test } from 'vitest';
import { SETTINGS } from '../support/office';
import { startApp } from '../support/server/app';
import { ok, statusesOf } from '../support/server/client';
import { foundSociety, userDetails } from '../support/server/society';

const names = (grants: { name: string }[]) => grants.map((grant) => grant.name).sort();

describe('registering', () => {
  test('without roleNames makes an unapproved member with the next code', async () => {
    const app = await startApp();
    await app.addApplicant();
    const reply = await app.admin.post('/auth/register', userDetails('ada', { firstName: ' Ada ' }));
    expect(reply.status).toBe(201);
    expect(reply.data).toMatchObject({
      firstName: 'Ada',
      email: 'ada@example.com',
      emailAddress: 'ada@example.com',
      active: true,
      verified: false,
      createdAt: '2027-06-15T09:00:00.000Z',
      roles: [{ name: 'member' }],
      members: [
        {
          membershipCode: 'COOP0002',
          joinDate: '2027-06-15',
          approvedMembership: false,
          savingsBalance: 0,
          cooperative: { name: 'COOP Society' },
        },
      ],
    });
  });

  test('gives the configuration of a new cooperative, with amounts in naira', async () => {
    const app = await startApp();
    expect((await app.addApplicant()).user.configuration).toEqual({
      ...SETTINGS,
      id: app.cooperativeId,
      requireSecondOfficer: true,
      dualControl: false,
      requireSecondFactor: false,
      timeZone: 'Africa/Lagos',
    });
  });

  test('an officer makes a profile only with the member role too', async () => {
    const app = await startApp();
    const add = (name: string, roleNames: string[]) =>
      ok(app.admin.post('/auth/register', userDetails(name, { roleNames })));
    expect((await add('ada', ['secretary', 'secretary'])).members).toEqual([]);
    const both = await add('obi', ['secretary', 'member']);
    expect([names(both.roles), both.members.length]).toEqual([['member', 'secretary'], 1]);
  });

  test('grants no more than the caller holds', async () => {
    const app = await startApp();
    const as = (role: string) => userDetails('ada', { roleNames: [role] });
    await app.refuses(403, /cannot grant the superadmin/, () => app.admin.post('/auth/register', as('superadmin')));
    await app.db
      .insertInto('userPermissions')
      .values({ userId: app.secretary.id, permission: 'users:update' })
      .execute();
    await app.refuses(403, /cannot grant the admin/, () => app.secretary.post('/auth/register', as('admin')));
    expect((await app.superadmin.post('/auth/register', as('superadmin'))).status).toBe(201);
  });

  test('refuses a username or e-mail that anyone on the server has', async () => {
    const app = await startApp();
    const other = await foundSociety(app, 'OTHER');
    await app.addApplicant({ username: 'ada', emailAddress: 'ada@example.com' });
    for (const { admin } of [app, other]) {
      await app.refuses(409, 'The username ADA is taken.', () => admin.post('/auth/register', userDetails('ADA')));
      const sameEmail = userDetails('obi', { emailAddress: 'Ada@Example.com' });
      await app.refuses(409, /Ada@Example.com is already in use/, () => admin.post('/auth/register', sameEmail));
    }
    const race = [app, other].map(({ admin }) => admin.post('/auth/register', userDetails('musa')));
    expect(await statusesOf(race)).toEqual([201, 409]);
  });

  test('many at once gives each a code of their own', async () => {
    const app = await startApp();
    const added = await Promise.all([1, 2, 3, 4].map(() => app.addApplicant({ emailAddress: '', phoneNumber: null })));
    expect(new Set(added.map((member) => member.code))).toEqual(
      new Set(['COOP0001', 'COOP0002', 'COOP0003', 'COOP0004']),
    );
    expect(added[0]!.user).toMatchObject({ emailAddress: null, phoneNumber: null });
  });

  test('follows the configured prefix and length', async () => {
    const app = await startApp();
    await app.configure('membershipConfig', { membershipCodePrefix: 'AM', lengthOfDigitsAfterPrefix: 6 });
    expect((await app.addApplicant()).code).toBe('AM000001');
  });

  test('Lost zero: every spelling of a phone is stored as 11 digits', async () => {
    const app = await startApp();
    for (const phoneNumber of ['8031234567', '+234 803 123 4567', '0803-123-4567']) {
      const { user } = await app.addApplicant({ phoneNumber });
      expect([user.phoneNumber, user.members[0].phoneNumber]).toEqual(['08031234567', '08031234567']);
    }
  });

  test('Text as code: names come back as typed', async () => {
    const app = await startApp();
    for (const firstName of ['=1+1', '<b>Ade</b>', 'O\'Neil"; --', 'Ọlá 🙂']) {
      expect((await (await app.addApplicant({ firstName })).profile()).firstName).toBe(firstName);
    }
  });
});

describe('verifying', () => {
  const verifying = (member: { user: { emailVerificationCode: string } }) =>
    `/auth/verify/email/${member.user.emailVerificationCode}`;

  test('approves the membership, mails the member, and works once', async () => {
    const app = await startApp();
    const ada = await app.addApplicant({ emailAddress: 'ada@example.com' });
    expect(await ok(app.admin.get('/users/verified/false'))).toEqual([ada.user]);

    const verified = await ok(app.admin.get(verifying(ada)));
    expect(verified).toMatchObject({ verified: true, members: [{ approvedMembership: true }] });
    expect(await ok(app.admin.get('/users/verified/false'))).toEqual([]);
    expect(await app.mail()).toMatchObject([
      { recipient: 'ada@example.com', body: expect.stringContaining('COOP0001') },
    ]);
    await app.refuses(409, 'This user is already verified.', () => app.admin.get(verifying(ada)));
  });

  test('a deactivated applicant leaves the queue, and returns to it when activated', async () => {
    const app = await startApp();
    const [ada, obi] = [await app.addApplicant(), await app.addApplicant()];
    await ok(app.admin.post(`/users/${ada.id}/deactivate`));
    expect(await ok(app.admin.get('/users/verified/false'))).toMatchObject([{ id: obi.id }]);
    await ok(app.admin.post(`/users/${ada.id}/activate`));
    expect(await ok(app.admin.get('/users/verified/false'))).toMatchObject([{ id: ada.id }, { id: obi.id }]);
  });

  test('sends no mail without an address, or with the confirmation mail off', async () => {
    const app = await startApp();
    await app.addMember({ emailAddress: null });
    await app.configure('membershipConfig', { confirmationMailAfterApproval: false });
    await app.addMember();
    expect(await app.mail()).toEqual([]);
  });

  test('is for another officer, and never set off by a HEAD', async () => {
    const app = await startApp();
    const officer = await app.addApplicant({ roleNames: ['admin', 'member'] });
    await app.refuses(403, /Another officer/, () => officer.get(verifying(officer)));
    expect((await app.unchangedBy(() => app.admin.send('HEAD', verifying(officer)))).status).toBe(404);
  });

  test('has a code that only staff with users:update see', async () => {
    const app = await startApp();
    const ada = await app.addApplicant();
    expect(ada.user.emailVerificationCode).toMatch(/^[\w-]{32}$/);
    for (const reader of [ada, app.secretary]) {
      expect(await ok(reader.get(`/users/${ada.id}`))).not.toHaveProperty('emailVerificationCode');
    }
  });
});

describe('editing a profile', () => {
  test('takes the names, ignores the rest, and reaches the membership and the search', async () => {
    const app = await startApp();
    const ada = await app.addApplicant();
    const wishes = { emailAddress: 'new@example.com', verified: true, active: false, roles: [{ name: 'superadmin' }] };
    const members = [{ ...ada.user.members[0], savingsBalance: 1_000_000, approvedMembership: true }];
    await ok(ada.put(`/users/${ada.id}/profile`, { ...ada.user, ...wishes, members, lastName: 'Bello' }));

    const expected = { ...ada.user, lastName: 'Bello', members: [{ ...ada.user.members[0], lastName: 'Bello' }] };
    expect(await ok(app.admin.get(`/users/${ada.id}`))).toEqual(expected);
    for (const list of ['users', 'members']) {
      expect((await ok(app.admin.get(`/${list}/pagination?search=bello`))).total).toBe(1);
    }
  });

  test('is refused to a suspended member, though an officer still can', async () => {
    const app = await startApp();
    const ada = await app.addMember();
    await ada.become({ suspended: 1 });
    await app.refuses(422, /COOP0001 is suspended/, () => ada.put(`/users/${ada.id}/profile`, { firstName: 'Ade' }));
    expect((await ok(app.admin.put(`/users/${ada.id}/profile`, { firstName: 'Ade' }))).firstName).toBe('Ade');
  });

  test('of a superadmin is for a superadmin', async () => {
    const app = await startApp();
    const path = `/users/${app.superadmin.id}/profile`;
    await app.refuses(403, /Only a superadmin/, () => app.admin.put(path, { firstName: 'Ade' }));
    expect((await (await app.addOfficer('superadmin', 'second')).put(path, { firstName: 'Ade' })).status).toBe(200);
  });
});

test('each role has its default permissions, and only a superadmin is offered "*"', async () => {
  const app = await startApp();
  const views = 'contributions loans loanrepays users members investments withdraws wallets reports'.split(' ');
  const secretary = [
    ...views.map((area) => `${area}:view`),
    'contributions:update',
    'loanrepays:update',
    'mandates:create',
    'mandates:update',
  ].sort();
  const updates = ['loans', 'users', 'members', 'withdraws', 'wallets', 'configurations', 'books', 'investments'].map(
    (area) => `${area}:update`,
  );
  const admin = [...secretary, ...updates, 'configurations:view', 'investments:create', 'audit:read'].sort();

  const roles = await ok(app.admin.get('/roles'));
  expect(Object.fromEntries(roles.map((role) => [role.name, names(role.permissions)]))).toEqual({
    superadmin: ['*'],
    admin,
    secretary,
    auditor: [...views.map((area) => `${area}:view`), 'configurations:view', 'audit:read'].sort(),
    member: ['mandates:create'],
  });
  expect(names(await ok(app.admin.get('/permissions')))).toEqual(admin);
  expect(names(await ok(app.superadmin.get('/permissions')))).toEqual(['*', ...admin]);
});
