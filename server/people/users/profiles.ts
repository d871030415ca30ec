import type { WriteScope } from '../../platform/write/write';
import type { Account } from '../directory/actors';
import type { MemberRow } from '../directory/members';
import { approve, openMembership } from '../members/service';
import { endPasswordLinks } from '../signIn/passwordLinks';

/** Gives a user of any cooperative an approved membership of this one. It crosses cooperatives, so has no route. */
export async function addProfile(scope: WriteScope, account: Account): Promise<MemberRow> {
  const { id: userId, firstName, lastName, emailAddress, phoneNumber } = account;
  const member = await openMembership(scope, userId, { firstName, lastName, emailAddress, phoneNumber });
  await approve(scope, [member]);
  await scope.db
    .insertInto('userRoles')
    .values({ userId, role: 'member' })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  // A link that one cooperative's officer copied must not open a profile in another.
  if (account.cooperativeId !== scope.cooperative.id) await endPasswordLinks(scope.db, [userId]);
  scope.audit('member', member.id);
  return member;
}
