import type { PageName, PageParams } from '../../domain/pages';
import type { Permission } from '../../domain/permissions';
import { DECIDES } from '../../domain/sheets';
import { holds, signedIn, type Env } from '../env';
import { banner, type BannerConfig } from '../kit/banner';
import { screen } from '../kit/screen';
import * as overview from './overview';

type Queue = 'contributions' | 'repayments' | 'loans' | 'withdrawals' | 'wallets' | 'batches' | 'corrections';

const waitingOn = (
  page: PageName<'staff'>,
  needs: Permission[],
  params?: PageParams,
): Pick<BannerConfig, 'wanted' | 'view'> => ({
  wanted: (env) => needs.every((permission) => holds(env, permission)),
  view: { type: 'navigate', route: { page, params } },
});

/** Counts the pending requests of one kind, and opens their page with only those in view. */
const queue = (
  area: Queue,
  noun: string,
  page: PageName<'staff'>,
  needs: Permission[],
  tab?: string,
): BannerConfig => ({
  ...waitingOn(page, needs, { ...(tab && { tab }), status: 'PENDING' }),
  count: (env, signal) => env.api[area].countPending(signal),
  message: (count) => `You have ${count} ${noun} that require your attention.`,
});

const hasDualControl = (env: Env): boolean => signedIn(env).user.configuration?.dualControl === true;

export const BANNERS = {
  secondOfficer: banner({
    ...waitingOn('second-officer', [], { status: 'FOR_ME' }),
    wanted: hasDualControl,
    count: async (env, signal) =>
      (await env.api.proposals.awaiting({ page: 1, per_page: 1, status: 'FOR_ME' }, signal)).total,
    message: (count) => `You have ${count} item(s) that await a second officer.`,
  }),
  repayments: banner(queue('repayments', 'loan repayment(s)', 'repayments', ['loanrepays:view'])),
  contributions: banner(queue('contributions', 'contribution(s)', 'contributions', ['contributions:view'])),
  loans: banner(queue('loans', 'loan request(s)', 'loans', ['loans:update'])),
  withdrawals: banner(queue('withdrawals', 'withdrawal request(s)', 'withdrawal', ['withdraws:update'])),
  wallets: banner(queue('wallets', 'wallet(s) with transactions', 'wallets', ['wallets:update'])),
  mandates: banner({
    ...waitingOn('members', ['members:view', 'mandates:update'], { status: 'MANDATE_PENDING' }),
    count: (env, signal) => env.api.members.countWaiting('MANDATE_PENDING', signal),
    message: (count) => `You have ${count} member(s) with a mandate that requires your attention.`,
  }),
  users: banner({
    ...waitingOn('approval', ['users:update']),
    count: async (env, signal) => (await env.api.users.unverified(signal)).length,
    message: (count) => `You have ${count} user(s) awaiting approval.`,
  }),
  closures: banner({
    ...waitingOn('members', ['members:view', 'members:update'], { status: 'REQUESTED' }),
    count: (env, signal) => env.api.members.countWaiting('REQUESTED', signal),
    message: (count) => `You have ${count} request(s) to close or reopen an account.`,
  }),
  batches: banner({
    ...queue('batches', 'uploaded batch(es)', 'bulk-uploads', [], 'batches'),
    wanted: (env) => Object.values(DECIDES).some((permission) => holds(env, permission)),
  }),
  corrections: banner(
    queue('corrections', 'correction(s) to the books', 'books', ['books:update', 'reports:view'], 'Corrections'),
  ),
  dualControl: banner({
    ...waitingOn('configurations', [], { tab: 'Cooperative' }),
    wanted: (env) => holds(env, 'configurations:update') && env.api.offers('dual-control') && !hasDualControl(env),
    count: () => Promise.resolve(1),
    message: () => 'Dual control is off, so one admin alone could take money.',
    button: 'Set Up',
  }),
};

export const dashboardBanners = screen({ parts: BANNERS });

export const staffDashboard = screen({ parts: { banners: dashboardBanners, ...overview } });
