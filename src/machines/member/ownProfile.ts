import type { Member } from '../../contract/members';
import { activeMember, type Opened } from '../env';
import { resource } from '../kit/resource';
import { portalCanAct } from '../viewer';

export const canMoveMoney = ({ env }: Opened): boolean => portalCanAct(env.viewer);

const FAILURE = 'Could not load member details.';

/** The active profile as it stands now, since balances move while a member stays signed in. */
export const ownProfile = resource<Member>({
  load: ({ env }, signal) => env.api.members.get(activeMember(env).membershipCode, signal),
  failure: FAILURE,
});

/** Whom a request is for: the active profile, or a member for whom an officer enters it. */
export interface ForMember {
  member: Member;
}

/** The `load` of a form that checks an amount against the member's balances. */
export const LOAD_MEMBER = {
  run: ({ env, subject }: Opened<ForMember>, signal: AbortSignal): Promise<Member> =>
    env.api.members.get(subject.member.membershipCode, signal),
  failure: FAILURE,
};
