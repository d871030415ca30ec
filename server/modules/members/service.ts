import { standingOf, type Standing } from '../../../src/domain/members';
import { isStaff } from '../../../src/domain/permissions';
import { searchTextOf } from '../../db/paging';
import { inChunks, known } from '../../db/sets';
import { forbidden, Refusal } from '../../refusal';
import { ownsProfile, type Scope } from '../../scope';
import type { WriteScope } from '../../write';
import { takeCodes } from '../cooperatives/codes';
import type { MemberLead } from '../notifications/notice';
import { flagsOf, profileRowsOf, type MemberRow } from './queries';

type Person = Pick<MemberRow, 'firstName' | 'lastName' | 'emailAddress' | 'phoneNumber'>;

export const searchTextOfMember = (member: Person & { code: string }): string =>
  searchTextOf(member.firstName, member.lastName, member.code, member.emailAddress, member.phoneNumber);

export async function openMembership(scope: WriteScope, userId: number, person: Person): Promise<MemberRow> {
  const code = known((await takeCodes(scope, 1))[0]);
  return scope.db
    .insertInto('members')
    .values({
      ...person,
      cooperativeId: scope.cooperative.id,
      userId,
      code,
      joinDate: scope.today,
      searchText: searchTextOfMember({ ...person, code }),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** Notifies the member, and mails one who has an address. A paragraph that gives a link is for the mail alone. */
export function mailMember(
  scope: WriteScope,
  member: MemberRow,
  subject: string,
  paragraphs: readonly string[],
  lead: MemberLead = { page: 'profile' },
): void {
  const givesLink = (text: string): boolean =>
    text.endsWith(`:\n${scope.publicUrl}`) || text.includes('/resetpassword/');
  const body = paragraphs.filter((text) => !givesLink(text)).join('\n\n');
  scope.notify({ ...lead, memberId: member.id, title: subject, body });
  if (!member.emailAddress) return;
  scope.mail({
    memberId: member.id,
    recipient: member.emailAddress,
    subject,
    body: [`Hello ${member.firstName},`, ...paragraphs].join('\n\n'),
  });
}

export async function approve(scope: WriteScope, members: readonly MemberRow[]): Promise<void> {
  const { name, configuration } = scope.cooperative;
  const waiting = members.filter((member) => !member.approved);
  await inChunks(
    waiting.map((member) => member.id),
    (ids) => scope.db.updateTable('members').set({ approved: 1 }).where('id', 'in', ids).execute(),
  );
  for (const member of waiting) {
    if (member.closed || !configuration.membershipConfig.confirmationMailAfterApproval) continue;
    mailMember(
      scope,
      member,
      'Your membership is approved',
      [
        `Your membership of ${name} is approved. Your membership code is ${member.code}.`,
        `Log in to set your monthly mandate and start saving:\n${scope.publicUrl}`,
      ],
      { page: 'mandates' },
    );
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
export function requirePaidFor(member: MemberRow): void {
  requireStanding(member, member.approved ? ['suspended', 'closing'] : []);
}

export function requirePayer(scope: Scope, member: MemberRow): void {
  if (ownsProfile(scope, member.id)) requireStanding(member);
  else requirePaidFor(member);
}

export function refuseOwnDecision(scope: Scope, memberId: number, what: string): void {
  if (ownsProfile(scope, memberId)) throw forbidden(`${what} is your own, so another officer must decide it.`);
}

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
