import { describe, expect, it } from 'vitest';
import { ROLE_PERMISSIONS } from '../../../src/domain/permissions';
import { verifyEmail } from '../../../src/machines/staff/approval';
import { editUser } from '../../../src/machines/staff/editUser';
import { addUser } from '../../../src/machines/staff/users';
import { ada, admin, aRole, inOffice, OFFLINE, refusal, superadmin, UNREACHABLE } from '../../support/samples';
import { settle } from '../../../tools/harness/world';
import { open } from '../harness/configuration';

const officer = inOffice(admin);

describe('addUser', () => {
  const ROLES = [aRole('superadmin'), aRole('admin'), aRole('secretary'), aRole('member')];
  const person = {
    firstName: 'Bisi',
    lastName: 'Adeyemi',
    username: 'bisi',
    emailAddress: 'bisi@example.com',
    phoneNumber: '08031234567',
    password: 'long-enough',
  };

  it('registers a member with no roleNames, and toasts each outcome', async () => {
    const form = open(addUser, officer, 'member');
    await settle();
    form.submit(person);
    expect(form.requests()).toEqual([['users.register', person, 'key-1']]);
    await form.fail('users.register', refusal(500));
    form.submit();
    await form.fail('users.register', refusal(409, 'That username is taken.', 'username'));
    expect(form.context().problems).toEqual({ username: 'That username is taken.' });
    form.submit();
    await form.answer('users.register');
    expect(form.toasts()).toEqual([
      { kind: 'error', message: 'An error occurred while creating the user.' },
      { kind: 'error', message: 'That username is taken.' },
      { kind: 'success', message: 'User created successfully!' },
    ]);
  });

  it.for([
    ['a superadmin', superadmin, ['superadmin', 'admin', 'secretary']],
    ['an admin', { ...admin, roles: [aRole('admin', [...ROLE_PERMISSIONS.admin])] }, ['admin', 'secretary']],
    ['an officer who holds less than either role', { ...admin, roles: [aRole('secretary', ['users:update'])] }, []],
  ] as const)('offers %s only the roles that they may give', async ([, user, offered]) => {
    const form = open(addUser, inOffice(user), 'secretary');
    await form.answer('users.roles', ROLES);
    expect(form.context().data).toEqual(offered);
  });

  it("starts with its category's role, needs at least one, and sends those chosen", async () => {
    const form = open(addUser, inOffice(superadmin), 'admin');
    await form.answer('users.roles', ROLES);
    expect(form.context().values.roleNames).toEqual(['admin']);
    form.submit({ ...person, roleNames: [] });
    expect(form.context().problems).toEqual({ roleNames: 'Please choose at least one role.' });
    form.submit({ roleNames: ['admin', 'secretary'] });
    expect(form.sent('users.register')).toEqual([[{ ...person, roleNames: ['admin', 'secretary'] }, 'key-1']]);
  });

  it('says when the roles cannot be loaded', async () => {
    const form = open(addUser, officer, 'secretary');
    await form.fail('users.roles', OFFLINE);
    expect(form.context().loadFailure).toEqual({ message: 'Could not load available roles.', detail: UNREACHABLE });
  });
});

describe('verifyEmail', () => {
  it('refuses a user with no code', () => {
    const form = open(verifyEmail, officer, ada);
    form.submit();
    expect(form.context().problems).toEqual({ form: 'This user does not have a verification code.' });
    expect(form.requests()).toEqual([]);
  });

  it("sends the user's code, and says when that fails", async () => {
    const form = open(verifyEmail, officer, { ...ada, emailVerificationCode: 'c0de' });
    form.submit();
    expect(form.requests()).toEqual([['users.verifyEmail', 'c0de', 'key-1']]);
    await form.fail('users.verifyEmail', refusal(500));
    expect(form.context().problems).toEqual({ form: 'Verification failed.' });
  });
});

describe('editUser', () => {
  const message = 'Failed to load user data.';

  it('says why there is no user to edit', async () => {
    const [unnamed, missing, offline] = [{}, { userId: 7 }, { userId: 7 }].map((each) => open(editUser, officer, each));
    await missing?.answer('users.get', undefined);
    await offline?.fail('users.get', OFFLINE);
    expect(unnamed?.context().loadFailure).toEqual({ message, detail: 'No user ID provided.' });
    expect(missing?.context().loadFailure).toEqual({ message, detail: 'User not found.' });
    expect(offline?.context().loadFailure).toEqual({ message, detail: UNREACHABLE });
  });

  it('edits the names alone, sends the whole user as they now are, and returns to Users', async () => {
    const form = open(editUser, officer, { userId: 7 });
    await form.answer('users.get', ada);
    expect(form.context().values).toEqual({ firstName: 'Ada', lastName: 'Okafor' });
    form.submit({ lastName: ' ' });
    expect(form.context().problems).toEqual({ lastName: 'Last Name is required.' });
    const latest = { ...ada, firstName: 'Adaeze', imageUrl: '/v1/files/new' };
    await form.save({ lastName: 'Eze' }, 'users.get', latest);
    expect(form.sent('users.updateProfile')).toEqual([[{ ...latest, lastName: 'Eze' }, 'key-2']]);
    await form.fail('users.updateProfile', refusal(500));
    expect(form.context().problems).toEqual({ form: 'Failed to update user.' });
    await form.save({}, 'users.get', latest);
    await form.answer('users.updateProfile');
    expect(form.toasts()).toEqual([{ kind: 'success', message: 'Profile updated successfully!' }]);
    expect(form.told.at(-1)).toEqual({ type: 'navigate', route: { page: 'users' } });
  });
});
