import type { z } from 'zod';
import type { newUser } from '../../../src/contract/users';
import { canGrantRole, holdsRole, type Role } from '../../../src/domain/permissions';
import { fullName, listSome, signInKey } from '../../../src/domain/text';
import { checkRows, forbidden, notFound, Refusal, refuseField } from '../../platform/base/refusal';
import { unguessable } from '../../platform/base/secrets';
import { distinct, inChunks } from '../../platform/base/sets';
import { searchTextOf } from '../../platform/db/paging';
import { requireSecondOfficer } from '../../platform/write/secondOfficer';
import type { WriteScope } from '../../platform/write/write';
import { findAccount, loadGrants, type Account } from '../directory/actors';
import { addersOf } from '../directory/history';
import { profileRowsOf } from '../directory/members';
import { getAccounts, usersOf } from '../directory/users';
import { approve, openMembership } from '../members/service';
import { alertAdmins } from '../notices/officers';
import { MAY_KNOW_PASSWORD, sheetOfUsers } from './terms';

type Details = Omit<z.output<typeof newUser>, 'password'>;

export const searchTextOfUser = (user: Omit<Details, 'roleNames'>): string =>
  searchTextOf(user.firstName, user.lastName, user.username, user.emailAddress, user.phoneNumber);

export const announceRoles = (scope: WriteScope, roles: readonly Role[], users: readonly Account[]): Promise<void> =>
  alertAdmins(scope, {
    title: 'A staff role was given',
    deed: `made ${listSome(users.map(({ username }) => username))} ${roles.join(' and ')}.`,
    page: 'admins',
  });

export async function register(scope: WriteScope, details: Details, passwordHash: string | null): Promise<Account> {
  const { firstName, lastName, username, emailAddress, phoneNumber, roleNames } = details;
  const roles: Role[] = roleNames?.length ? distinct(roleNames) : ['member'];
  const withheld = scope.actor && roles.find((role) => !canGrantRole(scope.actor, role));
  if (withheld) throw forbidden(`You cannot grant the ${withheld} role, since it can do more than you can.`);
  if (await findAccount(scope.db, username)) throw refuseField(409, 'username', `The username ${username} is taken.`);
  if (emailAddress && (await findAccount(scope.db, emailAddress))) {
    throw refuseField(409, 'emailAddress', `The email address ${emailAddress} is already in use.`);
  }

  const person = { firstName, lastName, emailAddress, phoneNumber };
  const staffRoles = roles.filter((role) => role !== 'member');
  if (staffRoles.length > 0) {
    await requireSecondOfficer(scope, () => ({
      permission: 'users:update',
      summary: `Add an officer, as ${staffRoles.join(' and ')}`,
      sheet: sheetOfUsers([details]),
      warnings: [MAY_KNOW_PASSWORD],
    }));
  }
  const account = await scope.db
    .insertInto('users')
    .values({
      ...person,
      cooperativeId: scope.cooperative.id,
      username,
      usernameKey: signInKey(username),
      emailKey: emailAddress && signInKey(emailAddress),
      searchText: searchTextOfUser(details),
      passwordHash,
      verificationCode: unguessable(),
      // A user whom the server itself registers needs no officer to verify them.
      verifiedAt: scope.actor ? null : scope.now.toISOString(),
      createdAt: scope.now.toISOString(),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  const { id } = account;
  await scope.db
    .insertInto('userRoles')
    .values(roles.map((role) => ({ userId: id, role })))
    .execute();
  if (roles.includes('member')) await openMembership(scope, id, person);
  scope.audit('user', id, { roles });
  if (staffRoles.length > 0 && scope.actor) await announceRoles(scope, staffRoles, [account]);
  return account;
}

export async function refuseIfSuperior(scope: WriteScope, accounts: readonly Account[]): Promise<void> {
  if (holdsRole(scope.actor, 'superadmin')) return;
  const ids = accounts.map((account) => account.id);
  const grantsOf = await loadGrants(scope.db, ids);
  if (ids.some((id) => holdsRole(grantsOf(id), 'superadmin')))
    throw forbidden('Only a superadmin can change a superadmin.');
}

async function requireMayVerify(scope: WriteScope, accounts: readonly Account[]): Promise<void> {
  if (accounts.some(({ id }) => id === scope.actor?.id))
    throw forbidden('Another officer must verify your own account.');
  await refuseIfSuperior(scope, accounts);
  const turnedDown = accounts.find((account) => account.turnedDownFor !== null);
  if (turnedDown) throw new Refusal(409, `${fullName(turnedDown)} has been turned down. Reconsider them first.`);
  if (!scope.cooperative.configuration.dualControl) return;
  const adders = await addersOf(
    scope,
    accounts.map(({ id }) => id),
  );
  const own = accounts.find(({ id }) => adders.get(id) === scope.actor?.id);
  if (own) throw forbidden(`You added ${fullName(own)}, so another officer must verify them.`);
}

async function markVerified(scope: WriteScope, ids: readonly number[]): Promise<void> {
  const verifiedAt = scope.now.toISOString();
  await inChunks(ids, (chunk) => scope.db.updateTable('users').set({ verifiedAt }).where('id', 'in', chunk).execute());
  await approve(scope, await profileRowsOf(scope, ids));
  for (const id of ids) scope.audit('user', id);
}

export async function verifyEmail(scope: WriteScope, code: string): Promise<Account> {
  const account = await usersOf(scope).where('verificationCode', '=', code).executeTakeFirst();
  if (!account) throw notFound('A user with this verification code');
  await requireMayVerify(scope, [account]);
  if (account.verifiedAt) throw new Refusal(409, 'This user is already verified.');
  await markVerified(scope, [account.id]);
  return account;
}

export async function verifyUsers(scope: WriteScope, userIds: readonly number[]): Promise<void> {
  const accounts = await getAccounts(scope, userIds);
  await requireMayVerify(scope, accounts);
  checkRows(accounts, (account) => {
    if (account.verifiedAt) throw new Refusal(409, `${fullName(account)} is already verified.`);
  });
  await markVerified(scope, distinct(userIds));
}
