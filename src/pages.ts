import type { ComponentType } from 'react';
import type { ActorRefFrom, AnyStateMachine } from 'xstate';
import type { Area, PageName } from './domain/pages';
import type { LoadedPage } from './machines/ports';

/** Pairs the machine exported under `name` with a view that takes its actor. */
async function page<Name extends string, Machines extends Record<Name, AnyStateMachine>>(
  name: Name,
  machines: Promise<Machines>,
  view: Promise<{ default: ComponentType<{ actor: ActorRefFrom<NoInfer<Machines>[Name]> }> }>,
): Promise<LoadedPage> {
  const [exported, { default: component }] = await Promise.all([machines, view]);
  return { machine: exported[name], view: component };
}

type Loader = () => Promise<LoadedPage>;

const LOADERS: { [A in Area]: Record<PageName<A>, Loader> } = {
  public: {
    landing: () => page('landing', import('./machines/public/landing'), import('./views/public/Landing')),
    login: () => page('login', import('./machines/public/login'), import('./views/public/Login')),
    'forgot-password': () =>
      page('forgotPassword', import('./machines/public/forgotPassword'), import('./views/public/ForgotPassword')),
    'reset-password': () =>
      page('resetPassword', import('./machines/public/resetPassword'), import('./views/public/ResetPassword')),
  },
  staff: {
    dashboard: () => page('staffDashboard', import('./machines/staff/dashboard'), import('./views/staff/Dashboard')),
    contributions: () =>
      page('staffContributions', import('./machines/staff/contributions'), import('./views/staff/Contributions')),
    loans: () => page('staffLoans', import('./machines/staff/loans'), import('./views/staff/loans/Loans')),
    repayments: () =>
      page('staffRepayments', import('./machines/staff/repayments'), import('./views/staff/Repayments')),
    withdrawal: () =>
      page('staffWithdrawals', import('./machines/staff/withdrawals'), import('./views/staff/Withdrawals')),
    wallets: () => page('staffWallets', import('./machines/staff/wallets'), import('./views/staff/Wallets')),
    users: () => page('staffUsers', import('./machines/staff/users'), import('./views/staff/Users')),
    members: () => page('staffMembers', import('./machines/staff/members'), import('./views/staff/Members')),
    approval: () => page('staffApproval', import('./machines/staff/approval'), import('./views/staff/Approval')),
    'edit-user': () => page('editUser', import('./machines/staff/editUser'), import('./views/staff/EditUser')),
    profile: () => page('profile', import('./machines/profile'), import('./views/Profile')),
  },
  member: {
    dashboard: () => page('ownProfile', import('./machines/member/ownProfile'), import('./views/member/Dashboard')),
    contributions: () =>
      page(
        'memberContributions',
        import('./machines/member/contributions'),
        import('./views/member/contributions/Contributions'),
      ),
    loans: () => page('memberLoans', import('./machines/member/loans'), import('./views/member/loans/Loans')),
    withdrawals: () =>
      page('memberWithdrawals', import('./machines/member/withdrawals'), import('./views/member/Withdrawals')),
    wallets: () => page('memberWallets', import('./machines/member/wallets'), import('./views/member/wallets/Wallets')),
    mandates: () => page('memberMandates', import('./machines/member/mandates'), import('./views/member/Mandates')),
    profile: () => page('profile', import('./machines/profile'), import('./views/Profile')),
  },
};

export async function loadPage(area: Area, name: string): Promise<LoadedPage> {
  const loaders: Record<string, Loader> = LOADERS[area];
  const load = loaders[name];
  if (!load) throw new Error(`The ${area} area has no page "${name}".`);
  // With the page, so that its first requests wait for no further script.
  const [loaded] = await Promise.all([load(), area !== 'public' && import('./api/signedIn')]);
  return loaded;
}
