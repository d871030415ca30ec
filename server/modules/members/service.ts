import { standingOf, type Standing } from '../../../src/domain/members';
import { searchTextOf } from '../../db/paging';
import { forbidden, Refusal } from '../../refusal';
import { ownsProfile, type Scope } from '../../scope';
import type { WriteScope } from '../../write';
import { takeNumbers } from '../cooperatives/numbers';
import { flagsOf, profileRowsOf, type MemberRow } from './queries';

type Person = Pick<MemberRow, 'firstName' | 'lastName' | 'emailAddress' | 'phoneNumber'>;

const searchTextOfMember = (member: Person & { code: string }): string =>
  searchTextOf(member.firstName, member.lastName, member.code, member.emailAddress, member.phoneNumber);

export async function openMembership(scope: WriteScope, userId: number, person: Person): Promise<void> {
  const { membershipCodePrefix, lengthOfDigitsAfterPrefix } = scope.cooperative.configuration.membershipConfig;
  const code =
    membershipCodePrefix + String(await takeNumbers(scope, 'members')).padStart(lengthOfDigitsAfterPrefix, '0');
  await scope.db
    .insertInto('members')
    .values({
      ...person,
      cooperativeId: scope.cooperative.id,
      userId,
      code,
      joinDate: scope.today,
      searchText: searchTextOfMember({ ...person, code }),
    })
    .execute();
}

/** A member without an address gets nothing. */
export function mailMember(scope: WriteScope, member: MemberRow, subject: string, paragraphs: readonly string[]): void {
  if (!member.emailAddress) return;
  scope.mail({
    recipient: member.emailAddress,
    subject,
    body: [`Hello ${member.firstName},`, ...paragraphs].join('\n\n'),
  });
}

export async function approveMemberships(scope: WriteScope, userId: number): Promise<void> {
  const { name, configuration } = scope.cooperative;
  for (const member of await profileRowsOf(scope, userId)) {
    await scope.db.updateTable('members').set({ approved: 1 }).where('id', '=', member.id).execute();
    if (!configuration.membershipConfig.confirmationMailAfterApproval) continue;
    mailMember(scope, member, 'Your membership is approved', [
      `Your membership of ${name} is approved. Your membership code is ${member.code}.`,
      `Log in to set your monthly mandate and start saving:\n${scope.publicUrl}`,
    ]);
  }
}

const STANDING_IN_WORDS: Record<Exclude<Standing, 'active'>, string> = {
  unapproved: 'has not been approved yet',
  suspended: 'is suspended',
  closing: 'is being closed',
  closed: 'is closed',
};

/** `allowed` lists the standings that may do this besides active, which always may. */
export function requireStanding(member: MemberRow, allowed: readonly Standing[] = []): void {
  const standing = standingOf(flagsOf(member));
  if (standing === 'active' || allowed.includes(standing)) return;
  throw new Refusal(422, `Membership ${member.code} ${STANDING_IN_WORDS[standing]}.`);
}

/** Staff still record what a suspended or closing member pays in. */
export function requirePayer(scope: Scope, member: MemberRow): void {
  requireStanding(member, ownsProfile(scope, member.id) || !member.approved ? [] : ['suspended', 'closing']);
}

export function refuseOwnDecision(scope: Scope, memberId: number, what: string): void {
  if (ownsProfile(scope, memberId)) throw forbidden(`${what} is your own, so another officer must decide it.`);
}

export async function updateProfilesOf(
  scope: WriteScope,
  userId: number,
  edited: Pick<MemberRow, 'firstName' | 'lastName' | 'imageFileId'>,
): Promise<void> {
  for (const member of await profileRowsOf(scope, userId)) {
    if (ownsProfile(scope, member.id)) requireStanding(member, ['unapproved']);
    await scope.db
      .updateTable('members')
      .set({ ...edited, searchText: searchTextOfMember({ ...member, ...edited }) })
      .where('id', '=', member.id)
      .execute();
  }
}
