import { standingOf, type Standing } from '../../../src/domain/members';
import { forbidden, Refusal } from '../../platform/base/refusal';
import { ownsProfile, type Scope } from '../../platform/write/scope';
import { flagsOf, type MemberRow } from './members';

const STANDING_IN_WORDS: Record<Exclude<Standing, 'active'>, string> = {
  unapproved: 'has not been approved yet',
  suspended: 'is suspended',
  closing: 'is being closed',
  closed: 'is closed',
};

export const isActiveMember = (member: MemberRow): boolean => standingOf(flagsOf(member)) === 'active';

/** Refuses a member who is not active, unless their standing is in `allowed`. */
export function requireStanding(member: MemberRow, allowed: readonly Standing[] = []): void {
  const standing = standingOf(flagsOf(member));
  if (standing === 'active' || allowed.includes(standing)) return;
  throw new Refusal(422, `Membership ${member.code} ${STANDING_IN_WORDS[standing]}.`);
}

/** Checks a member for whom staff record a payment. An approved member may be suspended or closing. */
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
