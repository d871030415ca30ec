import { afterAll, describe, expect, test } from 'vitest';
import { openApp, startApp } from '../support/server/app';
import { ok, statusesOf, type Client } from '../support/server/client';
import { PASSWORD } from '../support/server/society';

const app = await openApp();
afterAll(() => app.close());

type User = { id: number };
const roles = (by: Client, { id }: User, roleIds: string[], suffix = '') =>
  by.post(`/users/roles${suffix}`, { userIds: [id], roleIds });
const permissions = (by: Client, { id }: User, permIds: string[], suffix = '') =>
  by.post(`/users/permissions${suffix}`, { userIds: [id], permIds });

async function auditOf({ id }: User, actions: string) {
  const records = app.db.selectFrom('auditRecords').select('details').where('subjectId', '=', id);
  return (await records.where('action', 'like', actions).orderBy('id').execute()).map((row) =>
    JSON.parse(row.details!),
  );
}

describe('roles and permissions', () => {
  test('a role holds from the next request, and only a real change is audited', async () => {
    const ada = await app.addMember();
    const reach = async () => (await ada.get('/members/pagination')).status;
    for (const suffix of ['', '']) {
      const [user] = await ok(roles(app.admin, ada, ['secretary', 'secretary'], suffix));
      expect(user.roles).toMatchObject([{ name: 'member' }, { name: 'secretary' }]);
    }
    expect(await reach()).toBe(200);
    await ok(roles(app.admin, ada, ['secretary', 'admin'], '/remove'));
    expect(await reach()).toBe(403);
    expect(await auditOf(ada, 'users.%Roles')).toEqual([
      { roles: { from: ['member'], to: ['member', 'secretary'] } },
      { roles: { from: ['member', 'secretary'], to: ['member'] } },
    ]);
  });

  test('so does a permission', async () => {
    const clerk = await app.addOfficer('secretary', 'clerk');
    const reach = async () => (await clerk.get('/users/verified/false')).status;
    await ok(permissions(app.admin, clerk, ['users:update', 'audit:read']));
    expect(await reach()).toBe(200);
    await ok(permissions(app.admin, clerk, ['users:update'], '/remove'));
    expect(await reach()).toBe(403);
    expect(await auditOf(clerk, 'users.%Permissions')).toEqual([
      { permissions: { from: [], to: ['audit:read', 'users:update'] } },
      { permissions: { from: ['audit:read', 'users:update'], to: ['audit:read'] } },
    ]);
  });

  test.each(['', '/remove'])('no one changes what they do not hold, at /users/…%s', async (suffix) => {
    const clerk = await app.addOfficer('secretary', `registrar${suffix.length}`);
    await ok(permissions(app.admin, clerk, ['users:update']));
    await app.refuses(403, /the admin role/, () => roles(clerk, clerk, ['admin'], suffix));
    await app.refuses(403, /permission loans:update/, () =>
      permissions(clerk, clerk, ['loans:view', 'loans:update'], suffix),
    );
    await app.refuses(403, /^Only a superadmin/, () => roles(app.admin, app.admin, ['superadmin'], suffix));
    await app.refuses(403, /permission \*/, () => permissions(app.admin, clerk, ['*'], suffix));
    await ok(permissions(app.superadmin, clerk, ['*'], suffix));
  });

  test('only a superadmin alters a superadmin', async () => {
    const { id } = app.superadmin;
    for (const call of [
      () => app.admin.post('/users/roles', { userIds: [app.secretary.id, id], roleIds: ['admin'] }),
      () => permissions(app.admin, app.superadmin, ['loans:view'], '/remove'),
      () => app.admin.post(`/users/${id}/deactivate`),
      () => app.admin.post(`/users/${id}/password-link/mail`),
      () => app.admin.post('/auth/verify/bulk', { userIds: [id] }),
    ]) {
      await app.refuses(403, 'Only a superadmin can change a superadmin.', call);
    }
  });

  test('no one is left without a role', async () => {
    await app.refuses(422, /would have no role left/, () => roles(app.admin, app.secretary, ['secretary'], '/remove'));
  });

  test('the last superadmin stays, and a deactivated one does not count', async () => {
    const own = await startApp();
    const second = await own.addOfficer('superadmin', 'second');
    await ok(roles(own.superadmin, own.superadmin, ['admin']));
    const stepDown = () => roles(own.superadmin, own.superadmin, ['superadmin'], '/remove');
    await ok(own.superadmin.post(`/users/${second.id}/deactivate`));
    await own.refuses(422, /must keep one active superadmin/, stepDown);
    await ok(own.superadmin.post(`/users/${second.id}/activate`));
    expect((await ok(stepDown()))[0].roles).toMatchObject([{ name: 'admin' }]);
  });

  test('two superadmins cannot deactivate each other at once', async () => {
    const own = await startApp();
    const [first, second] = [own.superadmin, await own.addOfficer('superadmin', 'second')];
    const statuses = await statusesOf([
      first.post(`/users/${second.id}/deactivate`),
      second.post(`/users/${first.id}/deactivate`),
    ]);
    expect(statuses.filter((status) => status === 200)).toHaveLength(1);
  });
});

describe('deactivation', () => {
  test('ends the session at once and for good, and activation lets the user sign in again', async () => {
    const ada = await app.addMember();
    const logIn = () => app.visitor.post('/auth/login', { uniqueParameter: ada.user.username, password: PASSWORD });
    const set = (verb: string) => app.admin.post(`/users/${ada.id}/${verb}`);
    await app.refuses(409, 'Ada Obi is already active.', () => set('activate'));
    expect((await ok(set('deactivate'))).active).toBe(false);
    expect([(await ada.get(`/users/${ada.id}`)).status, (await logIn()).status]).toEqual([401, 403]);
    await app.refuses(409, 'Ada Obi is already deactivated.', () => set('deactivate'));

    expect((await ok(set('activate'))).active).toBe(true);
    expect([(await ada.get(`/users/${ada.id}`)).status, (await logIn()).status]).toEqual([401, 200]);
    expect(await auditOf(ada, 'users.%activate')).toEqual([
      { active: { from: true, to: false } },
      { active: { from: false, to: true } },
    ]);
  });

  test('is never of oneself', async () => {
    await app.refuses(403, /your own account/, () => app.admin.post(`/users/${app.admin.id}/deactivate`));
  });
});

describe('verifying many', () => {
  const verify = (by: Client, ...users: User[]) =>
    by.post('/auth/verify/bulk', { userIds: users.map((user) => user.id) });

  test('approves and mails each once', async () => {
    const [ada, obi] = [await app.addApplicant(), await app.addApplicant()];
    await app.mail();
    const approved = ({ id }: User) => ({ id, verified: true, members: [{ approvedMembership: true }] });
    expect(await ok(verify(app.admin, obi, ada, obi))).toMatchObject([approved(obi), approved(ada)]);
    expect((await app.mail()).map((letter) => letter.recipient)).toEqual([
      ada.user.emailAddress,
      obi.user.emailAddress,
    ]);
  });

  test("is refused whole for one who is verified already, or for the officer's own account", async () => {
    const [ada, obi] = [await app.addApplicant(), await app.addMember({ firstName: 'Done' })];
    await app.refuses(409, 'Done Obi is already verified.', () => verify(app.admin, ada, obi));
    const officer = await app.addApplicant({ roleNames: ['admin', 'member'] });
    await app.refuses(403, /your own account/, () => verify(officer, ada, officer));
  });
});
