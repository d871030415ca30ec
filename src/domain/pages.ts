import type { Safeguard } from './configuration';
import type { Feature } from './features';
import { BANK_VIEWERS, type Permission } from './permissions';

export interface PageEntry {
  title: string;
  /** If several are listed, any one is enough. */
  permission?: Permission | readonly Permission[];
  /** The name of the sidebar's group that starts here. */
  heads?: string;
  /** Reached from another page or a menu, not from the sidebar. */
  unlisted?: true;
  /** The page is listed only if the server has this feature. */
  feature?: Feature;
  /** The page is listed only if the cooperative has this on. */
  setting?: Safeguard | 'sellsGoods';
}

/** Every page, in sidebar order. The sidebar and the 403 guard both read this table. */
export const PAGES = {
  public: {
    landing: { title: 'Your Trusted Partner in Ethical Finance' },
    login: { title: 'Login' },
    'forgot-password': { title: 'Forgot Password?' },
    'reset-password': { title: 'Reset Password' },
    'confirm-email': { title: 'Confirm Email Address' },
  },
  staff: {
    dashboard: { title: 'Dashboard' },
    desk: { title: 'Desk', feature: 'desk' },
    contributions: { title: 'Contributions', permission: 'contributions:view', heads: 'Savings and Loans' },
    loans: { title: 'Loans', permission: 'loans:view' },
    repayments: { title: 'Repayments', permission: 'loanrepays:view' },
    arrears: { title: 'Arrears', permission: 'loans:view', feature: 'arrears' },
    goods: { title: 'Goods', permission: 'loans:view', feature: 'goods' },
    admins: { title: 'Admins', permission: 'users:view', heads: 'People' },
    users: { title: 'Users', permission: 'users:view' },
    members: { title: 'Members', permission: 'members:view' },
    approval: { title: 'Approval', permission: 'users:update' },
    'second-officer': { title: 'Second Officer', setting: 'dualControl' },
    investment: { title: 'Investment', permission: 'investments:view', heads: 'Treasury' },
    withdrawal: { title: 'Withdrawal', permission: 'withdraws:view' },
    wallets: { title: 'Wallets', permission: 'wallets:view' },
    payouts: { title: 'Payouts', permission: ['withdraws:view', 'withdraws:update'], feature: 'payouts' },
    bank: { title: 'Bank', permission: BANK_VIEWERS, feature: 'bank' },
    'financial-reports': { title: 'Financial Reports', permission: 'reports:view', heads: 'Accounts' },
    books: { title: 'Books', permission: 'reports:view', feature: 'books' },
    'profit-sharing': { title: 'Profit Sharing', permission: 'reports:view', feature: 'distributions' },
    configurations: { title: 'Configurations', permission: 'configurations:view', heads: 'Office' },
    'bulk-uploads': {
      title: 'Bulk Uploads',
      permission: [
        'users:update',
        'members:update',
        'contributions:update',
        'mandates:create',
        'mandates:update',
        'loanrepays:update',
        'loans:update',
      ],
    },
    'audit-log': { title: 'Audit Log', permission: 'audit:read', feature: 'audit-log' },
    'report-generator': { title: 'Generate Report', permission: 'reports:view', unlisted: true },
    statement: { title: 'Statement', permission: 'members:view', unlisted: true },
    'loan-kinds': { title: 'Kinds of Loan', permission: 'configurations:view', unlisted: true },
    'edit-user': { title: 'Edit User Profile', permission: 'users:update', unlisted: true },
    profile: { title: 'My Profile', unlisted: true },
    security: { title: 'Security', unlisted: true },
  },
  member: {
    dashboard: { title: 'Dashboard' },
    contributions: { title: 'Contributions' },
    loans: { title: 'Loans' },
    goods: { title: 'Goods', setting: 'sellsGoods' },
    withdrawals: { title: 'Withdrawals' },
    wallets: { title: 'Wallets' },
    mandates: { title: 'Mandates' },
    statement: { title: 'Statement', feature: 'statements' },
    profile: { title: 'Profile' },
    security: { title: 'Security', unlisted: true },
  },
} as const satisfies Record<string, Record<string, PageEntry>>;

export type Area = keyof typeof PAGES;
export type PageName<A extends Area = Area> = { [Each in A]: keyof (typeof PAGES)[Each] }[A];

/** What a page is opened with. */
export interface PageParams {
  userId?: number;
  membershipCode?: string;
  verificationCode?: string;
  /** A list's first filters. */
  status?: string;
  search?: string;
  /** The tab that is shown first. */
  tab?: string;
}

/** `page` is any text, since it may come from storage or from the browser's history. */
export interface Route {
  page: string;
  params?: PageParams;
}

export function findPage(area: Area, page: string): PageEntry | undefined {
  const pages: Record<string, PageEntry> = PAGES[area];
  return Object.hasOwn(pages, page) ? pages[page] : undefined;
}

/** Where a notification or a search result leads. */
export const routeTo = ({ page, search, tab }: { page: string; search: string | null; tab: string | null }): Route => ({
  page,
  params: { search: search ?? undefined, tab: tab ?? undefined },
});

/** The only addresses that name a page are the links in mail, such as `/resetpassword/<code>`. */
const LINKS = { 'reset-password': 'resetpassword', 'confirm-email': 'confirmemail' };

export function routeOfLink(path: string): Route | undefined {
  const [first, verificationCode] = path.split('/').filter(Boolean);
  const [page] = Object.entries(LINKS).find(([, start]) => start === first) ?? [];
  return page && verificationCode ? { page, params: { verificationCode } } : undefined;
}

export const pathOf = ({ page, params }: Route): string =>
  params?.verificationCode ? `/${LINKS[page as keyof typeof LINKS]}/${params.verificationCode}` : '/';
