import { can, type Permission } from '../../../src/domain/permissions';
import type { Target, Words } from '../../platform/write/notice';
import type { WriteScope } from '../../platform/write/write';
import { activeAdmins, activeOfficers } from '../directory/officers';

type Notice = Words & Target<'staff'>;

/**
 * Notifies each active officer who holds the permission, except the actor and the user `ownerId`, who may not decide
 * their own request. Name a member by code in the notice, because it is kept after the member is erased.
 */
export async function notifyOfficers(
  scope: WriteScope,
  permission: Permission,
  notice: Notice,
  ownerId?: number | null,
): Promise<void> {
  for (const officer of await activeOfficers(scope)) {
    const isOther = officer.id !== scope.actor?.id && officer.id !== ownerId;
    if (isOther && can(officer, permission)) scope.notify({ ...notice, officerId: officer.id });
  }
}

/**
 * Tells the admins what the actor did, by bell and by mail. `deed` follows the actor's username. The actor is told too
 * unless left out, since someone else may be using their account.
 */
export async function alertAdmins(
  scope: WriteScope,
  { deed, ...notice }: Omit<Notice, 'body'> & { deed: string },
  leftOut?: number,
): Promise<void> {
  const actor = scope.actor && scope.db.selectFrom('users').select('username').where('id', '=', scope.actor.id);
  const body = `${actor ? `Officer ${(await actor.executeTakeFirstOrThrow()).username}` : 'The command line'} ${deed}`;
  for (const { id, emailAddress } of await activeAdmins(scope)) {
    if (id === leftOut) continue;
    scope.notify({ ...notice, body, officerId: id });
    if (emailAddress) scope.mail({ recipient: emailAddress, subject: notice.title, body });
  }
}
