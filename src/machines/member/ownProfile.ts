import type { Member } from '../../contract/members';
import { activeMember } from '../env';
import { resource } from '../kit/resource';

/** The active profile as it stands now, since balances move while a member stays signed in. */
export const ownProfile = resource<Member>({
  load: ({ env }, signal) => env.api.members.get(activeMember(env).membershipCode, signal),
  failure: 'Could not load member details.',
});
