import type { Mandate } from '../../contract/mandates';
import type { Member } from '../../contract/members';
import { dayOf, parseDay, toDayFirst } from '../../domain/days';
import { standingOf, type Standing } from '../../domain/members';
import type { PageParams } from '../../domain/pages';
import { canAsOfficer, type Permission } from '../../domain/permissions';
import { VERB } from '../../domain/statuses';
import { holds, signedIn, type Env, type Opened } from '../env';
import { decision } from '../kit/decision';
import { download } from '../kit/download';
import { pagedList } from '../kit/pagedList';
import { resource } from '../kit/resource';
import { screen } from '../kit/screen';
import { allows } from '../lifecycles/lifecycle';
import { mandateLifecycle, mandateState } from '../lifecycles/mandate';
import { contributionWizard } from '../member/contributionWizard';
import { loanForm } from '../member/loanForm';
import { mandateForm } from '../member/mandateForm';
import { nomineesForm } from '../member/nominees';
import type { ForMember } from '../member/ownProfile';
import { profileForm } from '../member/profileForm';
import { repaymentForm } from '../member/repaymentForm';
import { withdrawalForm } from '../member/withdrawalForm';
import { memberAction } from '../memberAction';
import { ownsProfile } from '../viewer';
import { deathForm } from './death';
import { employmentForm } from './employment';
import { excuseMonths } from './excuseMonths';
import { paperWallets } from './paperWallets';

export const memberList = pagedList<Member, PageParams>({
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

export const mandateDecision = decision<Mandate>({
  allows: (mandate, verdict, env) =>
    holds(env, 'mandates:update') &&
    !ownsProfile(signedIn(env), mandate.membershipCode) &&
    allows(mandateLifecycle, mandateState(mandate), VERB[verdict]),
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
  reread: async ({ api }, { id, membershipCode }, signal) =>
    (await api.members.get(membershipCode, signal)).mandates.find((each) => each.id === id),
  success: (verdict) => (verdict === 'APPROVED' ? 'Mandate approved successfully!' : 'Mandate has been declined.'),
  failure: (verdict) => (verdict === 'APPROVED' ? 'Failed to approve mandate.' : 'Failed to decline mandate.'),
  toastsFailure: true,
});

const PAYING_IN: Standing[] = ['active', 'suspended', 'closing'];

/** A request that an officer may enter from a paper form, for a member in one of these standings. */
const onPaper =
  (permission: Permission, standings: Standing[]) =>
  ({ env, subject }: Opened<ForMember>): boolean =>
    canAsOfficer(signedIn(env).user, permission) && standings.includes(standingOf(subject.member));

export const memberDetails = screen({
  parts: { summary: memberSummary, mandates: mandateList },
  dialogs: {
    decision: mandateDecision,
    action: memberAction,
    death: deathForm,
    nominees: nomineesForm,
    excuse: excuseMonths,
    mandate: mandateForm,
    profile: profileForm,
    employment: employmentForm,
    contribution: contributionWizard,
    repayment: repaymentForm,
    loan: loanForm,
    withdrawal: withdrawalForm,
    wallet: paperWallets,
  },
  offers: {
    mandate: onPaper('mandates:create', ['unapproved', ...PAYING_IN]),
    profile: onPaper('members:update', ['unapproved', 'active']),
    contribution: onPaper('contributions:update', PAYING_IN),
    repayment: (opened) =>
      opened.subject.member.hasOutstandingLoan && onPaper('loanrepays:update', [...PAYING_IN, 'closed'])(opened),
    loan: onPaper('loans:update', ['active']),
    withdrawal: onPaper('withdraws:update', ['active']),
    wallet: onPaper('wallets:update', ['active']),
  },
  tabs: { Summary: [], Mandates: ['mandates'], 'Next of Kin': [], 'Account Info': [], Actions: [] },
});

export const registerFile = download<object, PageParams>({
  initial: () => ({}),
  save: ({ env }, _, signal) => env.api.members.downloadRegister(signal),
  failure: 'Could not download the register.',
});

export const offersRegister = ({ api }: Env): boolean => api.offers('register');

export const staffMembers = screen({
  parts: { list: memberList, register: registerFile },
  dialogs: { details: memberDetails },
});
