import { standingOf } from '../../../src/domain/members';
import { isStaff } from '../../../src/domain/permissions';
import { ownsProfile } from '../../platform/write/scope';
import type { WriteScope } from '../../platform/write/write';
import { flagsOf, profileRowsOf, type MemberRow } from '../directory/members';
import { requireStanding } from '../directory/standing';
import { searchTextOfMember } from './service';

/** What a profile and its user each keep a copy of, and either may edit. */
export type Likeness = Pick<MemberRow, 'firstName' | 'lastName' | 'phoneNumber' | 'imageFileId'>;

/** Forms send everything back, and only what was edited should reach the other copies. */
export const differences = (before: Likeness, after: Likeness): Partial<Likeness> =>
  Object.fromEntries(Object.entries(after).filter(([field, value]) => value !== before[field as keyof Likeness]));

export async function updateProfilesOf(scope: WriteScope, userId: number, edited: Partial<Likeness>): Promise<void> {
  const profiles = await profileRowsOf(scope, [userId]);
  const isLocked = (member: MemberRow): boolean =>
    ownsProfile(scope, member.id) && !['active', 'unapproved'].includes(standingOf(flagsOf(member)));
  const editable = profiles.filter((member) => !isLocked(member));
  // An officer's own details stay editable whatever has become of their membership.
  if (profiles[0] && editable.length === 0 && !isStaff(scope.actor)) requireStanding(profiles[0]);
  for (const member of editable) {
    await scope.db
      .updateTable('members')
      .set({ ...edited, searchText: searchTextOfMember({ ...member, ...edited }) })
      .where('id', '=', member.id)
      .execute();
  }
}
