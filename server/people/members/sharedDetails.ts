import { standingOf } from '../../../src/domain/members';
import { isStaff } from '../../../src/domain/permissions';
import { ownsProfile } from '../../platform/write/scope';
import type { WriteScope } from '../../platform/write/write';
import { flagsOf, profileRowsOf, type MemberRow } from '../directory/members';
import { requireStanding } from '../directory/standing';
import { searchTextOfMember } from './service';

/** The details that are stored on both a user and their memberships. An edit to either is copied to the other. */
export type SharedDetails = Pick<MemberRow, 'firstName' | 'lastName' | 'phoneNumber' | 'imageFileId'>;

/** The fields that changed. A form sends every field, but only the edited ones should be copied. */
export const differences = (before: SharedDetails, after: SharedDetails): Partial<SharedDetails> =>
  Object.fromEntries(Object.entries(after).filter(([field, value]) => value !== before[field as keyof SharedDetails]));

export async function updateProfilesOf(
  scope: WriteScope,
  userId: number,
  edited: Partial<SharedDetails>,
): Promise<void> {
  const profiles = await profileRowsOf(scope, [userId]);
  const isLocked = (member: MemberRow): boolean =>
    ownsProfile(scope, member.id) && !['active', 'unapproved'].includes(standingOf(flagsOf(member)));
  const editable = profiles.filter((member) => !isLocked(member));
  // Refuse if no membership may be edited. An officer can edit their own details even so.
  if (profiles[0] && editable.length === 0 && !isStaff(scope.actor)) requireStanding(profiles[0]);
  for (const member of editable) {
    await scope.db
      .updateTable('members')
      .set({ ...edited, searchText: searchTextOfMember({ ...member, ...edited }) })
      .where('id', '=', member.id)
      .execute();
  }
}
