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
  'confirmAsDebtor',
  'recordDeath',
  'confirmDeath',
  'undoDeath',
] as const;
export type MemberStep = (typeof MEMBER_STEPS)[number];

/** Closing, reopening and a death each take two steps. `clearDebt` and `oweAgain` are what becomes of a debtor's loans. */
export const memberLifecycle = setup({
  types: { events: {} as { type: MemberStep | 'clearDebt' | 'oweAgain' } },
}).createMachine({
  id: 'memberLifecycle',
  initial: 'open',
  states: {
    open: {
      description: 'An active member.',
      on: { suspend: 'suspended', requestClosure: 'closureRequested', recordDeath: 'deathRecorded' },
    },
    suspended: {
      description: 'An officer has stopped their use of the portal.',
      on: { unsuspend: 'open', recordDeath: 'deathRecorded' },
    },
    closureRequested: {
      description: 'Waiting for an officer to close it.',
      on: {
        confirmClosure: 'closed',
        confirmDeletion: 'deleted',
        confirmAsDebtor: 'debtor',
        declineClosure: 'open',
        recordDeath: 'deathRecorded',
      },
    },
    closed: {
      description: 'Paid out. It can be reopened.',
      on: { requestReopening: 'reopeningRequested', oweAgain: 'debtor' },
    },
    debtor: {
      description: 'Closed, with the balances set off against loans that are still owed.',
      on: { clearDebt: 'closed', recordDeath: 'debtorDeathRecorded' },
    },
    debtorDeathRecorded: {
      description: "Waiting for a second officer to confirm a debtor's death.",
      on: { confirmDeath: 'debtorDeceased', undoDeath: 'debtor' },
    },
    debtorDeceased: {
      description: 'The sign-in, all messages and all deductions have stopped. The debt stays.',
      on: { undoDeath: 'debtor' },
    },
    reopeningRequested: {
      description: 'Waiting for an officer to reopen it.',
      on: { confirmReopening: 'open', declineReopening: 'closed' },
    },
    deathRecorded: {
      description: 'Waiting for a second officer to confirm the death.',
      on: { confirmDeath: 'deceased', undoDeath: 'open' },
    },
    deceased: {
      description: 'The sign-in and all messages have stopped. No money has moved yet.',
      on: { confirmClosure: 'estateSettled', confirmDeletion: 'deleted', undoDeath: 'open' },
    },
    estateSettled: { description: 'The debts are settled, and the rest has gone to the nominees.', type: 'final' },
    deleted: { description: 'The personal details are erased. The books remain.', type: 'final' },
  },
});

export type MemberState = keyof typeof memberLifecycle.states;

export function memberState(member: MemberFlags & { deleted?: boolean }): MemberState {
  if (member.deleted) return 'deleted';
  const death = member.leaving?.death;
  if (member.leaving?.isAfterClosure) return death === 'CONFIRMED' ? 'debtorDeceased' : 'debtorDeathRecorded';
  if (death) return member.closed ? 'estateSettled' : death === 'CONFIRMED' ? 'deceased' : 'deathRecorded';
  if (member.closureStatus === 'REQUEST_ACCOUNT_OPEN') return 'reopeningRequested';
  const standing = standingOf(member);
  if (standing === 'closing') return 'closureRequested';
  if (standing === 'closed' && member.hasOutstandingLoan) return 'debtor';
  return standing === 'closed' || standing === 'suspended' ? standing : 'open';
}
