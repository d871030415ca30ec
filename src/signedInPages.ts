import type { PageName } from './domain/pages';
import type { LoadedPage } from './machines/ports';
import { shell } from './machines/shell';
import { page, type Loader } from './pairPage';
import Shell from './views/shell/Shell';

/** Imported outright, so that what the shell shares with the pages is built into this one script, and not into many. */
export const SHELL: LoadedPage = { machine: shell, view: Shell };

const statement: Loader = () =>
  page('statementPage', import('./machines/statement'), import('./views/statement/StatementPage'));

const security: Loader = () =>
  page('security', import('./machines/security/security'), import('./views/security/Security'));

export const LOADERS: { [A in 'staff' | 'member']: Record<PageName<A>, Loader> } = {
  staff: {
    dashboard: () =>
      page('staffDashboard', import('./machines/staff/dashboard'), import('./views/staff/dashboard/Dashboard')),
    desk: () => page('desk', import('./machines/staff/desk'), import('./views/staff/desk/Desk')),
    bank: () => page('bank', import('./machines/staff/bank'), import('./views/staff/bank/Bank')),
    payouts: () => page('payouts', import('./machines/staff/payouts'), import('./views/staff/payouts/Payouts')),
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
    'second-officer': () =>
      page(
        'secondOfficer',
        import('./machines/staff/secondOfficer'),
        import('./views/staff/secondOfficer/SecondOfficer'),
      ),
    'edit-user': () => page('editUser', import('./machines/staff/editUser'), import('./views/staff/EditUser')),
    profile: () => page('staffProfile', import('./machines/staff/profile'), import('./views/staff/Profile')),
    admins: () => page('staffAdmins', import('./machines/staff/admins'), import('./views/staff/Admins')),
    configurations: () =>
      page('staffConfiguration', import('./machines/staff/configuration'), import('./views/staff/Configuration')),
    investment: () =>
      page('staffInvestments', import('./machines/staff/investments'), import('./views/staff/Investments')),
    'financial-reports': () =>
      page('financialReport', import('./machines/staff/reports'), import('./views/staff/reports/FinancialReports')),
    'report-generator': () =>
      page('reportGenerator', import('./machines/staff/reports'), import('./views/staff/reports/ReportGenerator')),
    'bulk-uploads': () =>
      page('bulkUploads', import('./machines/staff/batches'), import('./views/staff/uploads/BulkUploads')),
    books: () => page('books', import('./machines/staff/books'), import('./views/staff/books/Books')),
    arrears: () => page('arrears', import('./machines/staff/arrears'), import('./views/staff/arrears/Arrears')),
    'profit-sharing': () =>
      page('profitSharing', import('./machines/staff/distributions'), import('./views/staff/sharing/ProfitSharing')),
    statement,
    security,
    goods: () => page('staffGoods', import('./machines/staff/goods'), import('./views/staff/goods/Goods')),
    'loan-kinds': () =>
      page('loanKinds', import('./machines/staff/loanKinds'), import('./views/staff/loans/LoanKinds')),
    'audit-log': () => page('audit', import('./machines/staff/audit'), import('./views/staff/AuditLog')),
  },
  member: {
    dashboard: () => page('memberDashboard', import('./machines/member/dashboard'), import('./views/member/Dashboard')),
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
    goods: () => page('memberGoods', import('./machines/member/goods'), import('./views/member/Goods')),
    mandates: () => page('memberMandates', import('./machines/member/mandates'), import('./views/member/Mandates')),
    statement,
    security,
    profile: () => page('memberProfile', import('./machines/member/profile'), import('./views/member/profile/Profile')),
  },
};
