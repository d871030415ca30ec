import { initially, OWNED, primary, refers, unique, type Columns, type Schema } from './schema';

// A profile keeps its own copy of these, since one user's profiles may belong to different cooperatives.
const PERSON: Columns = {
  firstName: 'text',
  lastName: 'text',
  emailAddress: 'text?',
  phoneNumber: 'text?',
  imageFileId: ['text?', refers('files')],
  searchText: 'text',
};

export async function createPeople(schema: Schema): Promise<void> {
  await schema.table('users', {
    ...OWNED,
    ...PERSON,
    username: 'text',
    usernameKey: ['text', unique],
    emailKey: ['text?', unique],
    passwordHash: 'text?',
    tokenVersion: ['integer', initially(0)],
    active: ['integer', initially(1)],
    deleted: ['integer', initially(0)],
    verificationCode: ['text?', unique],
    verifiedAt: 'text?',
    createdAt: 'text',
  });
  await schema.index('users', ['cooperativeId', 'verifiedAt', 'id']);
  await schema.index('users', ['cooperativeId', 'searchText', 'id', 'deleted', 'active']);

  await schema.table('userRoles', { userId: ['integer', refers('users')], role: 'text' }, (table) =>
    table.addPrimaryKeyConstraint('user_roles_pk', ['userId', 'role']),
  );
  await schema.index('userRoles', ['role', 'userId']);
  await schema.table('userPermissions', { userId: ['integer', refers('users')], permission: 'text' }, (table) =>
    table.addPrimaryKeyConstraint('user_permissions_pk', ['userId', 'permission']),
  );

  await schema.table('passwordCodes', {
    codeHash: ['text', primary],
    userId: ['integer', refers('users')],
    createdAt: 'text',
    expiresAt: 'text',
  });
  await schema.index('passwordCodes', ['userId']);

  await schema.table('signInFailures', { attemptKey: 'text', failedAt: 'text' });
  await schema.index('signInFailures', ['attemptKey', 'failedAt']);

  await schema.table('members', {
    ...OWNED,
    ...PERSON,
    userId: ['integer?', refers('users')],
    code: ['text', unique],
    joinDate: 'text',
    approved: ['integer', initially(0)],
    suspended: ['integer', initially(0)],
    closed: ['integer', initially(0)],
    closureStatus: 'text?',
    deleted: ['integer', initially(0)],
    accountInfo: 'text?',
    nextOfKin: 'text?',
    nextOfKinTwo: 'text?',
    modeOfContribution: 'text?',
  });
  await schema.index('members', ['userId']);
  for (const table of ['users', 'members']) await schema.index(table, ['imageFileId']);
  await schema.index('members', ['cooperativeId', 'code']);
  await schema.index('members', ['cooperativeId', 'searchText', 'id', 'closed', 'closureStatus', 'joinDate']);

  await schema.table('closures', {
    ...OWNED,
    memberId: ['integer', refers('members')],
    reference: ['text', unique],
    closedOn: 'text',
    reopenedOn: 'text?',
    payout: 'bigint',
    account: 'text?',
  });
  await schema.index('closures', ['memberId']);
}
