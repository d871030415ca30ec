import type { ClosurePreview } from '../contract/closure';
import type { Member } from '../contract/members';
import { OWN_REASONS, type LeavingReason } from '../domain/leaving';
import { can } from '../domain/permissions';
import { signedIn } from './env';
import { confirmation } from './kit/confirmation';
import type { Filled } from './kit/formSetup';
import { dayFirstOf, dayProblem } from './kit/typed';
import { allows } from './lifecycles/lifecycle';
import { MEMBER_STEPS, memberLifecycle, memberState, type MemberStep } from './lifecycles/member';
import { ownsProfile, type Viewer } from './viewer';

/** Deleting and keeping a debtor are options of confirming a closure, and a death is recorded in a form of its own. */
const ELSEWHERE = ['confirmDeletion', 'confirmAsDebtor', 'recordDeath'] as const;
type Step = Exclude<MemberStep, (typeof ELSEWHERE)[number]>;
export type MemberAction = Step | 'payFurther';

const hasMoneyLeft = ({ closed, freeSavings }: Member): boolean => closed && freeSavings > 0;

export function actionsOpenTo(member: Member): MemberAction[] {
  const steps = MEMBER_STEPS.filter((step): step is Step => !ELSEWHERE.some((each) => each === step));
  const open = steps.filter((step) => allows(memberLifecycle, memberState(member), step));
  return hasMoneyLeft(member) ? [...open, 'payFurther'] : open;
}

/** Whoever recorded a death cannot confirm it. */
export const recordedByViewer = ({ user }: Viewer, { leaving }: Member): boolean =>
  leaving?.death === 'RECORDED' && leaving.recordedBy === user.id;

/** Why this officer may take no action on this member. */
export function barredFromActing(viewer: Viewer, member: Member): string | undefined {
  if (!can(viewer.user, 'members:update')) return 'You do not have permission to perform actions on this member.';
  return ownsProfile(viewer, member.membershipCode)
    ? 'This is your own membership, so another officer must act on it.'
    : undefined;
}

interface Values {
  deleteAccount: boolean;
  asDebtor: boolean;
  /** Empty unless one is given. */
  reason: '' | Exclude<LeavingReason, 'DIED'>;
  date: string;
}

interface Subject {
  member: Member;
  action: MemberAction;
}

type Asked = Filled<Values, Subject, ClosurePreview | null>;

export function reasonsFor({ env, subject }: Asked): LeavingReason[] {
  if (subject.action !== 'requestClosure' || !env.api.offers('leaving')) return [];
  return ownsProfile(signedIn(env), subject.member.membershipCode) ? [...OWN_REASONS] : [...OWN_REASONS, 'EXPELLED'];
}

/** Without a reason for leaving, a debt stops the closure unless the officer chooses to keep a debtor. It is then the first obstacle. */
export const asksAboutDebt = ({ subject, data }: Asked): boolean =>
  subject.action === 'confirmClosure' && !!data?.stillOwed && !subject.member.leaving;

export const obstaclesIn = (asked: Asked): string[] =>
  asked.data?.obstacles.slice(Number(asksAboutDebt(asked) && asked.values.asDebtor)) ?? [];

/** A tick stays in sight if a newer preview forbids it, so that it can be taken off. */
export const asksAboutDeleting = (asked: Asked): boolean =>
  asked.subject.action === 'confirmClosure' && (asked.values.deleteAccount || !asked.data?.whyNotDeleted);

function submit({
  env,
  subject,
  values: { deleteAccount, asDebtor, reason, date },
  data,
  key,
}: Asked): Promise<unknown> {
  const { standing } = env.api;
  const { membershipCode } = subject.member;
  switch (subject.action) {
    case 'confirmClosure':
      return standing.decideClosure(
        {
          membershipCode,
          closureStatus: 'CLOSED',
          deleteAccount,
          expectedPayout: data?.payout,
          fingerprint: data?.fingerprint,
          ...(asDebtor && { asDebtor }),
        },
        key,
      );
    case 'requestClosure':
      return reason
        ? standing.leave({ membershipCode, reason, date: date ? dayFirstOf(date) : null }, key)
        : standing.requestClosure(membershipCode, key);
    case 'payFurther':
      return standing.payFurther(membershipCode, data?.fingerprint, key);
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
  confirmDeath: 'The death is confirmed.',
  undoDeath: 'The record of the death is undone.',
  payFurther: 'What was left is settled.',
};

/** Confirms one step of the member lifecycle. Before a closure it shows the payout, or what stands in the way. */
export const memberAction = confirmation<Subject, ClosurePreview | null, unknown, Values>({
  load: {
    run: async ({ env, subject: { member, action } }, signal) =>
      ['requestClosure', 'confirmClosure', 'payFurther'].includes(action)
        ? env.api.standing.previewClosure(member.membershipCode, signal)
        : null,
    failure: 'Could not work out the payout.',
    isPreview: true,
  },
  choice: { deleteAccount: false, asDebtor: false, reason: '', date: '' },
  validate(asked) {
    const {
      subject: { action },
      values: { reason, date },
    } = asked;
    if (action === 'requestClosure') return reason && date ? { date: dayProblem('Day of Leaving', date) } : {};
    if (asked.values.deleteAccount && asked.data?.whyNotDeleted) return { form: asked.data.whyNotDeleted };
    if (obstaclesIn(asked).length === 0) return {};
    return {
      form: `This account cannot be ${action === 'payFurther' ? 'paid out' : 'closed'} until those are settled.`,
    };
  },
  submit,
  success: ({ action }) => DONE[action],
  failure: 'An error occurred.',
});
