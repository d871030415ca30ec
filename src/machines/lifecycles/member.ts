import { setup } from 'xstate';
import { standingOf, type MemberFlags } from '../../domain/members';

export const MEMBER_STEPS = [
  'suspend',
  'unsuspend',
  'requestClosure',
  'confirmClosure',
  'confirmDeletion',
  'declineClosure',
  'requestReopening',
  'confirmReopening',
  'declineReopening',
] as const;
export type MemberStep = (typeof MEMBER_STEPS)[number];

/** Closing and reopening each take two steps: a request, and an officer's answer to it. */
export const memberLifecycle = setup({
  types: { events: {} as { type: MemberStep } },
}).createMachine({
  id: 'memberLifecycle',
  initial: 'open',
  states: {
    open: { description: 'An active member.', on: { suspend: 'suspended', requestClosure: 'closureRequested' } },
    suspended: { description: 'An officer has stopped their use of the portal.', on: { unsuspend: 'open' } },
    closureRequested: {
      description: 'Waiting for an officer to close it.',
      on: { confirmClosure: 'closed', confirmDeletion: 'deleted', declineClosure: 'open' },
    },
    closed: { description: 'Paid out. It can be reopened.', on: { requestReopening: 'reopeningRequested' } },
    reopeningRequested: {
      description: 'Waiting for an officer to reopen it.',
      on: { confirmReopening: 'open', declineReopening: 'closed' },
    },
    deleted: { description: 'The personal details are erased. The books remain.', type: 'final' },
  },
});

export type MemberState = keyof typeof memberLifecycle.states;

export function memberState(member: MemberFlags & { deleted?: boolean }): MemberState {
  if (member.deleted) return 'deleted';
  if (member.closureStatus === 'REQUEST_ACCOUNT_OPEN') return 'reopeningRequested';
  const standing = standingOf(member);
  if (standing === 'closing') return 'closureRequested';
  return standing === 'closed' || standing === 'suspended' ? standing : 'open';
}
