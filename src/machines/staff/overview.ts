// The dashboard's cards and panels. For an officer who may not see one, it fetches nothing and gives null.
import type { Summaries } from '../../api/office';
import type { Contribution } from '../../contract/contributions';
import type { Activity } from '../../contract/dashboard';
import type { User } from '../../contract/users';
import type { Permission } from '../../domain/permissions';
import { holds, type Env } from '../env';
import { resource } from '../kit/resource';
import { loadAdministrators } from './loadUsers';

const panel = <Data>(anyOf: Permission[], failure: string, load: (env: Env, signal: AbortSignal) => Promise<Data>) =>
  resource<Data | null>({
    load: async ({ env }, signal) => (anyOf.some((each) => holds(env, each)) ? load(env, signal) : null),
    failure,
  });

const card = <Name extends keyof Summaries>(name: Name, permission: Permission) =>
  panel([permission], 'Could not load summary cards.', (env, signal) => env.api.office.summary(name, signal));

export const usersCard = card('users', 'users:view');
export const contributionsCard = card('contributions', 'contributions:view');
export const loansCard = card('loans', 'loans:view');
export const repaymentsCard = card('repayments', 'loanrepays:view');

const RECENT = { page: 1, per_page: 5 };

export const administrators = panel<User[]>(
  ['users:view'],
  'Could not load administrator accounts.',
  async (env, signal) =>
    (await loadAdministrators(env, { page: 1, per_page: 100, role: 'staff' }, signal)).data.slice(0, 6),
);

export const recentContributions = panel<Contribution[]>(
  ['contributions:view'],
  'Could not load recent contributions.',
  async (env, signal) => (await env.api.contributions.page(RECENT, signal)).data,
);

const pendingThenNewest = (a: Activity, b: Activity): number =>
  Number(b.requestStatus === 'PENDING') - Number(a.requestStatus === 'PENDING') ||
  b.requestedDate.localeCompare(a.requestedDate);

export const recentActivities = panel<Activity[]>(
  ['loans:view', 'withdraws:view'],
  'Could not load recent activities.',
  async (env, signal) => [...(await env.api.office.activities(RECENT, signal)).data].sort(pendingThenNewest),
);
