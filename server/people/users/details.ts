// A user's own names, phone and picture.
import type { z } from 'zod';
import type { userProfileChange } from '../../../src/contract/users';
import { isStaff } from '../../../src/domain/permissions';
import type { WriteScope } from '../../platform/write/write';
import { loadGrants, type Account } from '../directory/actors';
import { keepOldName } from '../directory/auditNotes';
import { profileRowsOf } from '../directory/members';
import { accountIfHere, getAccount } from '../directory/users';
import { attachPicture } from '../files/attach';
import { differences, updateProfilesOf, type SharedDetails } from '../members/sharedDetails';
import { alertMember } from '../notices/members';
import { refuseIfSuperior, searchTextOfUser } from './service';

/** Returns the audit details of a rename, if it is one. */
async function saveSharedDetails(
  scope: WriteScope,
  account: Account,
  edited: Partial<SharedDetails>,
): Promise<object | undefined> {
  await scope.db
    .updateTable('users')
    .set({ ...edited, searchText: searchTextOfUser({ ...account, ...edited }) })
    .where('id', '=', account.id)
    .execute();
  return keepOldName(scope, { userId: account.id }, account, { ...account, ...edited });
}

/** Call this before the change is saved, so that a text goes to the old number. */
async function tellOfNewPhone(scope: WriteScope, userId: number, phoneNumber: string | null): Promise<void> {
  const change = phoneNumber ? `changed to one that ends in ${phoneNumber.slice(-4)}` : 'removed';
  for (const member of await profileRowsOf(scope, [userId])) {
    alertMember(scope, member, 'Your phone number was changed', `Your phone number was ${change} (${member.code}).`);
  }
}

export async function updateProfile(
  scope: WriteScope,
  id: number,
  change: z.output<typeof userProfileChange>,
): Promise<void> {
  const account = await getAccount(scope, id);
  await refuseIfSuperior(scope, [account]);
  const edited = differences(account, {
    firstName: change.firstName ?? account.firstName,
    lastName: change.lastName ?? account.lastName,
    phoneNumber: id === scope.actor?.id && change.phoneNumber !== undefined ? change.phoneNumber : account.phoneNumber,
    imageFileId: await attachPicture(scope, change.imageUrl, account.imageFileId),
  });
  if (edited.phoneNumber !== undefined) await tellOfNewPhone(scope, id, edited.phoneNumber);
  await updateProfilesOf(scope, id, edited);
  scope.audit('user', id, await saveSharedDetails(scope, account, edited));
}

/** Copies an edit of a membership to its user, unless that user is another officer or is of another cooperative. */
export async function copyToUser(scope: WriteScope, userId: number, edited: Partial<SharedDetails>): Promise<void> {
  const account = await accountIfHere(scope, userId);
  if (!account) return;
  if (userId !== scope.actor?.id && isStaff((await loadGrants(scope.db, [userId]))(userId))) return;
  const renamed = await saveSharedDetails(scope, account, edited);
  if (renamed) scope.audit('user', userId, renamed);
}
