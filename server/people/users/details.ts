// A user's own names, phone and picture.
import type { z } from 'zod';
import type { userProfileChange } from '../../../src/contract/users';
import { isStaff } from '../../../src/domain/permissions';
import type { WriteScope } from '../../platform/write/write';
import { loadGrants, type Account } from '../directory/actors';
import { accountIfHere, getAccount } from '../directory/users';
import { attachPicture } from '../files/attach';
import { differences, updateProfilesOf, type SharedDetails } from '../members/sharedDetails';
import { refuseIfSuperior, searchTextOfUser } from './service';

async function saveSharedDetails(scope: WriteScope, account: Account, edited: Partial<SharedDetails>): Promise<void> {
  await scope.db
    .updateTable('users')
    .set({ ...edited, searchText: searchTextOfUser({ ...account, ...edited }) })
    .where('id', '=', account.id)
    .execute();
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
  await updateProfilesOf(scope, id, edited);
  await saveSharedDetails(scope, account, edited);
  scope.audit('user', id);
}

/** Copies an edit of a membership to its user, unless that user is another officer or is of another cooperative. */
export async function copyToUser(scope: WriteScope, userId: number, edited: Partial<SharedDetails>): Promise<void> {
  const account = await accountIfHere(scope, userId);
  if (!account) return;
  if (userId !== scope.actor?.id && isStaff((await loadGrants(scope.db, [userId]))(userId))) return;
  await saveSharedDetails(scope, account, edited);
}
