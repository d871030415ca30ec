import type { z } from 'zod';
import type { newUser, userProfileChange } from '../../../src/contract/users';
import { canGrantRole, holdsRole, type Role } from '../../../src/domain/permissions';
import { signInKey } from '../../../src/domain/text';
import { searchTextOf } from '../../db/paging';
import { distinct } from '../../db/sets';
import { forbidden, notFound, Refusal, refuseField } from '../../refusal';
import { unguessable } from '../../secrets';
import type { WriteScope } from '../../write';
import { attachPicture } from '../files/service';
import { approveMemberships, openMembership, updateProfilesOf } from '../members/service';
import { findAccount, loadGrants, type Account } from './actors';
import { findByVerificationCode, getAccount, getUser, type UserReply } from './queries';

type Details = Omit<z.output<typeof newUser>, 'password'>;

const searchTextOfUser = (user: Omit<Details, 'roleNames'>): string =>
  searchTextOf(user.firstName, user.lastName, user.username, user.emailAddress, user.phoneNumber);

export async function register(scope: WriteScope, details: Details, passwordHash: string | null): Promise<UserReply> {
  const { firstName, lastName, username, emailAddress, phoneNumber, roleNames } = details;
  const roles: Role[] = roleNames?.length ? distinct(roleNames) : ['member'];
  const withheld = scope.actor && roles.find((role) => !canGrantRole(scope.actor, role));
  if (withheld) throw forbidden(`You cannot grant the ${withheld} role, since it can do more than you can.`);
  if (await findAccount(scope.db, username)) throw refuseField(409, 'username', `The username ${username} is taken.`);
  if (emailAddress && (await findAccount(scope.db, emailAddress))) {
    throw refuseField(409, 'emailAddress', `The email address ${emailAddress} is already in use.`);
  }

  const person = { firstName, lastName, emailAddress, phoneNumber };
  const { id } = await scope.db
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
      // Whom the server itself registers, no officer has to vouch for.
      verifiedAt: scope.actor ? null : scope.now.toISOString(),
      createdAt: scope.now.toISOString(),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await scope.db
    .insertInto('userRoles')
    .values(roles.map((role) => ({ userId: id, role })))
    .execute();
  if (roles.includes('member')) await openMembership(scope, id, person);
  scope.audit('user', id, { roles });
  return getUser(scope, id);
}

async function refuseIfSuperior(scope: WriteScope, { id }: Account): Promise<void> {
  const grantsOf = await loadGrants(scope.db, [id]);
  if (holdsRole(grantsOf(id), 'superadmin') && !holdsRole(scope.actor, 'superadmin')) {
    throw forbidden('Only a superadmin can change a superadmin.');
  }
}

export async function verifyEmail(scope: WriteScope, code: string): Promise<UserReply> {
  const account = await findByVerificationCode(scope, code);
  if (!account) throw notFound('A user with this verification code');
  if (account.id === scope.actor?.id) throw forbidden('Another officer must verify your own account.');
  await refuseIfSuperior(scope, account);
  if (account.verifiedAt) throw new Refusal(409, 'This user is already verified.');

  const verifiedAt = scope.now.toISOString();
  await scope.db.updateTable('users').set({ verifiedAt }).where('id', '=', account.id).execute();
  await approveMemberships(scope, account.id);
  scope.audit('user', account.id);
  return getUser(scope, account.id);
}

export async function updateProfile(
  scope: WriteScope,
  id: number,
  change: z.output<typeof userProfileChange>,
): Promise<UserReply> {
  const account = await getAccount(scope, id);
  await refuseIfSuperior(scope, account);
  const edited = {
    firstName: change.firstName ?? account.firstName,
    lastName: change.lastName ?? account.lastName,
    imageFileId: await attachPicture(scope, change.imageUrl, account.imageFileId),
  };
  await updateProfilesOf(scope, id, edited);
  await scope.db
    .updateTable('users')
    .set({ ...edited, searchText: searchTextOfUser({ ...account, ...edited }) })
    .where('id', '=', id)
    .execute();
  scope.audit('user', id);
  return getUser(scope, id);
}
