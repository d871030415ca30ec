import type { Contribution } from '../../contract/contributions';
import { can, type Permission } from '../../domain/permissions';
import { signedIn, type Env } from '../env';
import { banner } from '../kit/banner';
import { resource } from '../kit/resource';
import { screen } from '../kit/screen';

const holds = (env: Env, ...permissions: Permission[]): boolean =>
  permissions.every((permission) => can(signedIn(env).user, permission));

export const pendingContributionsBanner = banner({
  wanted: (env) => holds(env, 'contributions:view'),
  count: (env, signal) => env.api.contributions.countPending(signal),
  message: (count) => `You have ${count} contribution(s) that require your attention.`,
  view: { type: 'navigate', route: { page: 'contributions', params: { status: 'PENDING' } } },
});

export const pendingMandatesBanner = banner({
  wanted: (env) => holds(env, 'members:view', 'mandates:update'),
  count: (env, signal) => env.api.members.countWithPendingMandate(signal),
  message: (count) => `You have ${count} member(s) with a mandate that requires your attention.`,
  view: { type: 'navigate', route: { page: 'members', params: { status: 'MANDATE_PENDING' } } },
});

export const pendingUsersBanner = banner({
  wanted: (env) => holds(env, 'users:update'),
  count: async (env, signal) => (await env.api.users.unverified(signal)).length,
  message: (count) => `You have ${count} user(s) awaiting approval.`,
  view: { type: 'navigate', route: { page: 'approval' } },
});

export const recentContributions = resource<Contribution[]>({
  load: async ({ env }, signal) =>
    holds(env, 'contributions:view') ? (await env.api.contributions.page({ page: 1, per_page: 5 }, signal)).data : [],
  failure: 'Could not load recent contributions.',
});

export const staffDashboard = screen({
  parts: { pendingContributionsBanner, pendingMandatesBanner, pendingUsersBanner, recentContributions },
});
