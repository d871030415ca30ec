import type { Mandate } from '../../contract/mandates';
import type { Member } from '../../contract/members';
import { dayOf, parseDay, toDayFirst } from '../../domain/days';
import { standingOf, type Standing } from '../../domain/members';
import type { PageParams } from '../../domain/pages';
import { can, canAsOfficer, type Permission } from '../../domain/permissions';
import { VERB, type Verdict } from '../../domain/statuses';
import { signedIn } from '../env';
import { decision } from '../kit/decision';
import { pagedList } from '../kit/pagedList';
import { resource } from '../kit/resource';
import { screen } from '../kit/screen';
import { allows } from '../lifecycles/lifecycle';
import { mandateLifecycle, mandateState } from '../lifecycles/mandate';
import { contributionWizard } from '../member/contributionWizard';
import { loanForm } from '../member/loanForm';
import { mandateForm } from '../member/mandateForm';
import { profileForm } from '../member/profileForm';
import { repaymentForm } from '../member/repaymentForm';
import { withdrawalForm } from '../member/withdrawalForm';
import { memberAction } from '../memberAction';
import { ownsProfile, type Viewer } from '../viewer';
import { excuseMonths } from './excuseMonths';
import { paperWallets } from './paperWallets';

export const memberList = pagedList<Member, PageParams>({
  perPage: 10,
  defaults: { sort: 'firstName' },
  opening: ({ status, search }) => ({ status, search }),
  load: ({ env }, request, signal) => env.api.members.page(request, signal),
  failure: 'Failed to fetch members.',
});

export const memberSummary = resource<Member, Member>({
  load: ({ env, subject }, signal) => env.api.members.get(subject.membershipCode, signal),
  failure: 'Could not load member details.',
});

export const mandateList = pagedList<Mandate, Member>({
  perPage: 3,
  load: ({ env, subject }, request, signal) => env.api.mandates.page(subject.membershipCode, request, signal),
  failure: 'Could not load member details.',
});

export const canDecideMandate = (viewer: Viewer, mandate: Mandate, verdict: Verdict = 'APPROVED'): boolean =>
  can(viewer.user, 'mandates:update') &&
  !ownsProfile(viewer, mandate.membershipCode) &&
  allows(mandateLifecycle, mandateState(mandate), VERB[verdict]);

export const mandateDecision = decision<Mandate>({
  allows: (mandate, verdict, env) => canDecideMandate(signedIn(env), mandate, verdict),
  send({ api }, { request: { id, membershipCode, name, amount, active, startDate }, verdict, comment, key }) {
    if (verdict === 'APPROVED') return api.mandates.approve(id, { comment, expected: { amount, startDate } }, key);
    const day = parseDay(dayOf(startDate));
    return api.mandates.decline(
      id,
      { membershipCode, name, amount, active, startDate: day ? toDayFirst(day) : startDate },
      comment,
      key,
    );
  },
  success: (verdict) => (verdict === 'APPROVED' ? 'Mandate approved successfully!' : 'Mandate has been declined.'),
  failure: (verdict) => (verdict === 'APPROVED' ? 'Failed to approve mandate.' : 'Failed to decline mandate.'),
  toastsFailure: true,
});

const PAYING_IN: Standing[] = ['active', 'suspended', 'closing'];

const PAPER_FORMS = {
  mandate: { permission: 'mandates:create', standings: ['unapproved', ...PAYING_IN] },
  contribution: { permission: 'contributions:update', standings: PAYING_IN },
  repayment: { permission: 'loanrepays:update', standings: PAYING_IN },
  loan: { permission: 'loans:update', standings: ['active'] },
  withdrawal: { permission: 'withdraws:update', standings: ['active'] },
  wallet: { permission: 'wallets:update', standings: ['active'] },
} satisfies Record<string, { permission: Permission; standings: Standing[] }>;

export type PaperForm = keyof typeof PAPER_FORMS;

/** The requests that this officer may enter for a member, from a paper form. */
export const paperFormsFor = ({ user }: Viewer, member: Member): PaperForm[] =>
  (Object.keys(PAPER_FORMS) as PaperForm[]).filter((name) => {
    const { permission, standings } = PAPER_FORMS[name];
    const applies = name !== 'repayment' || member.hasOutstandingLoan;
    return applies && canAsOfficer(user, permission) && standings.some((standing) => standing === standingOf(member));
  });

/** An officer may enter next of kin and bank details for a member who hands them in on paper. */
export const canEditDetails = ({ user }: Viewer, member: Member): boolean =>
  can(user, 'members:update') && ['active', 'unapproved'].includes(standingOf(member));

export const MEMBER_TABS = ['Summary', 'Mandates', 'Next of Kin', 'Account Info', 'Actions'] as const;

export const memberDetails = screen({
  parts: { summary: memberSummary, mandates: mandateList },
  dialogs: {
    decision: mandateDecision,
    action: memberAction,
    excuse: excuseMonths,
    mandate: mandateForm,
    profile: profileForm,
    contribution: contributionWizard,
    repayment: repaymentForm,
    loan: loanForm,
    withdrawal: withdrawalForm,
    wallet: paperWallets,
  },
  tabs: MEMBER_TABS,
});

export const staffMembers = screen({ parts: { list: memberList }, dialogs: { details: memberDetails } });
