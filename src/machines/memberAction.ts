import type { ClosurePreview } from '../contract/closure';
import type { Member } from '../contract/members';
import { can } from '../domain/permissions';
import { confirmation } from './kit/confirmation';
import type { Filled } from './kit/formSetup';
import { allows } from './lifecycles/lifecycle';
import { MEMBER_STEPS, memberLifecycle, memberState, type MemberStep } from './lifecycles/member';
import { ownsProfile, type Viewer } from './viewer';

/** Deletion is an option of confirming a closure, not a button of its own. */
export type MemberAction = Exclude<MemberStep, 'confirmDeletion'>;

export const actionsOpenTo = (member: Member): MemberAction[] =>
  MEMBER_STEPS.filter((step) => step !== 'confirmDeletion').filter((step) =>
    allows(memberLifecycle, memberState(member), step),
  );

/** Why this officer may take no action on this member. */
export function barredFromActing(viewer: Viewer, member: Member): string | undefined {
  if (!can(viewer.user, 'members:update')) return 'You do not have permission to perform actions on this member.';
  return ownsProfile(viewer, member.membershipCode)
    ? 'This is your own membership, so another officer must act on it.'
    : undefined;
}

interface Values {
  deleteAccount: boolean;
}

interface Subject {
  member: Member;
  action: MemberAction;
}

function submit({ env, subject, values, data, key }: Filled<Values, Subject, ClosurePreview | null>): Promise<unknown> {
  const { standing } = env.api;
  const { membershipCode } = subject.member;
  switch (subject.action) {
    case 'confirmClosure':
      return standing.decideClosure(
        { membershipCode, closureStatus: 'CLOSED', ...values, expectedPayout: data?.payout },
        key,
      );
    case 'declineClosure':
      return standing.decideClosure({ membershipCode, closureStatus: 'CANCELLED', deleteAccount: false }, key);
    case 'confirmReopening':
      return standing.decideReopening({ membershipCode, openStatus: 'OPENED' }, key);
    case 'declineReopening':
      return standing.decideReopening({ membershipCode, openStatus: 'CANCELLED' }, key);
    default:
      return standing[subject.action](membershipCode, key);
  }
}

const DONE: Record<MemberAction, string> = {
  suspend: 'Member suspended.',
  unsuspend: 'Member unsuspended.',
  requestClosure: 'Account closure requested.',
  confirmClosure: 'Account closed.',
  declineClosure: 'Closure declined. The account stays active.',
  requestReopening: 'Reopening requested.',
  confirmReopening: 'Account reopened.',
  declineReopening: 'Reopening declined. The account stays closed.',
};

/** Confirms one step of the member lifecycle. Before a closure it shows the payout, or what stands in the way. */
export const memberAction = confirmation<Subject, ClosurePreview | null, unknown, Values>({
  load: {
    run: async ({ env, subject: { member, action } }, signal) =>
      action === 'requestClosure' || action === 'confirmClosure'
        ? env.api.standing.previewClosure(member.membershipCode, signal)
        : null,
    failure: 'Could not work out the payout.',
    isPreview: true,
  },
  choice: { deleteAccount: false },
  validate: ({ subject, data }) =>
    subject.action === 'confirmClosure' && data?.obstacles.length
      ? { form: 'This account cannot be closed until those are settled.' }
      : {},
  submit,
  success: ({ action }) => DONE[action],
  failure: 'An error occurred.',
});
