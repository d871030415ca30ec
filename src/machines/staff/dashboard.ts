import type { PageName } from '../../domain/pages';
import { can, type Permission } from '../../domain/permissions';
import { DECIDES } from '../../domain/sheets';
import { signedIn, type Env } from '../env';
import { banner } from '../kit/banner';
import { screen } from '../kit/screen';
import {
  administrators,
  contributionsCard,
  loansCard,
  recentActivities,
  recentContributions,
  repaymentsCard,
  usersCard,
} from './overview';

type Queue = 'contributions' | 'repayments' | 'loans' | 'withdrawals' | 'wallets';

const holds = (env: Env, ...permissions: Permission[]): boolean =>
  permissions.every((permission) => can(signedIn(env).user, permission));

/** Counts the pending requests of one kind, and opens their page with only those in view. */
const queueBanner = (page: PageName<'staff'>, permission: Permission, noun: string, area: Queue) =>
  banner({
    wanted: (env) => holds(env, permission),
    count: (env, signal) => env.api[area].countPending(signal),
    message: (count) => `You have ${count} ${noun} that require your attention.`,
    view: { type: 'navigate', route: { page, params: { status: 'PENDING' } } },
  });

export const pendingRepaymentsBanner = queueBanner('repayments', 'loanrepays:view', 'loan repayment(s)', 'repayments');
export const pendingContributionsBanner = queueBanner(
  'contributions',
  'contributions:view',
  'contribution(s)',
  'contributions',
);
export const pendingLoansBanner = queueBanner('loans', 'loans:update', 'loan request(s)', 'loans');
export const pendingWithdrawalsBanner = queueBanner(
  'withdrawal',
  'withdraws:update',
  'withdrawal request(s)',
  'withdrawals',
);
export const pendingWalletsBanner = queueBanner('wallets', 'wallets:update', 'wallet(s) with transactions', 'wallets');

export const pendingMandatesBanner = banner({
  wanted: (env) => holds(env, 'members:view', 'mandates:update'),
  count: (env, signal) => env.api.members.countWaiting('MANDATE_PENDING', signal),
  message: (count) => `You have ${count} member(s) with a mandate that requires your attention.`,
  view: { type: 'navigate', route: { page: 'members', params: { status: 'MANDATE_PENDING' } } },
});

export const pendingUsersBanner = banner({
  wanted: (env) => holds(env, 'users:update'),
  count: async (env, signal) => (await env.api.users.unverified(signal)).length,
  message: (count) => `You have ${count} user(s) awaiting approval.`,
  view: { type: 'navigate', route: { page: 'approval' } },
});

export const pendingClosuresBanner = banner({
  wanted: (env) => holds(env, 'members:view', 'members:update'),
  count: (env, signal) => env.api.members.countWaiting('REQUESTED', signal),
  message: (count) => `You have ${count} request(s) to close or reopen an account.`,
  view: { type: 'navigate', route: { page: 'members', params: { status: 'REQUESTED' } } },
});

export const pendingBatchesBanner = banner({
  wanted: (env) => Object.values(DECIDES).some((permission) => holds(env, permission)),
  count: (env, signal) => env.api.batches.countPending(signal),
  message: (count) => `You have ${count} uploaded batch(es) that require your attention.`,
  view: { type: 'navigate', route: { page: 'bulk-uploads', params: { tab: 'batches', status: 'PENDING' } } },
});

export const pendingCorrectionsBanner = banner({
  wanted: (env) => holds(env, 'books:update', 'reports:view'),
  count: (env, signal) => env.api.corrections.countPending(signal),
  message: (count) => `You have ${count} correction(s) to the books that require your attention.`,
  view: { type: 'navigate', route: { page: 'books', params: { tab: 'Corrections', status: 'PENDING' } } },
});

export const dashboardBanners = screen({
  parts: {
    pendingRepaymentsBanner,
    pendingContributionsBanner,
    pendingLoansBanner,
    pendingWithdrawalsBanner,
    pendingWalletsBanner,
    pendingMandatesBanner,
    pendingUsersBanner,
    pendingClosuresBanner,
    pendingBatchesBanner,
    pendingCorrectionsBanner,
  },
});

export const staffDashboard = screen({
  parts: {
    banners: dashboardBanners,
    usersCard,
    contributionsCard,
    loansCard,
    repaymentsCard,
    administrators,
    recentContributions,
    recentActivities,
  },
});
