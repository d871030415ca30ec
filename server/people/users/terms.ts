// What a second officer is shown of a change to users.
import { fullName } from '../../../src/domain/text';
import type { Scope } from '../../platform/write/scope';
import type { Sheet, Terms } from '../../platform/write/secondOfficer';
import type { Account } from '../directory/actors';
import { historyOf, LINK_ACTIONS } from '../directory/history';

type Listed = Pick<Account, 'firstName' | 'lastName' | 'emailAddress' | 'phoneNumber'> & { username?: string | null };

export const sheetOfUsers = (users: readonly Listed[]): Sheet => ({
  columns: ['Name', 'Username', 'Email', 'Phone'],
  rows: users.map((user) => [fullName(user), user.username ?? '', user.emailAddress ?? '', user.phoneNumber ?? '']),
});

export const MAY_KNOW_PASSWORD =
  'The officer who asks may know this password, and could then act as two officers. Approve it only once you have spoken to the person, and have them change it.';

/** For giving users a staff role or a permission, or letting an officer back in. */
export async function termsOfAccess(scope: Scope, summary: string, users: readonly Account[]): Promise<Terms> {
  const ids = users.map(({ id }) => id);
  const deeds = await historyOf(scope, 'user', ids, ['users.register', ...LINK_ACTIONS]);
  const mayKnowPassword = deeds.some(({ actorId }) => actorId === scope.actor?.id);
  return {
    permission: 'users:update',
    summary,
    sheet: sheetOfUsers(users),
    warnings: mayKnowPassword ? [MAY_KNOW_PASSWORD] : [],
    concerns: ids,
  };
}
