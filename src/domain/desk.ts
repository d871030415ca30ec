import type { Route } from './pages';

/** What can await an officer, in the order of the desk: first what a member is waiting to be paid. */
export const DESK_KINDS = {
  run: 'Payout runs to release',
  loan: 'Loans',
  loanChange: 'Changes to loans',
  withdrawal: 'Withdrawals',
  walletDebit: 'Wallet withdrawals',
  proposal: 'For a second officer',
  payment: 'Payments',
  batch: 'Uploaded batches',
  correction: 'Corrections',
  mandate: 'Mandates',
  applicant: 'Applicants',
  closure: 'Closing and reopening',
  payout: 'Payouts to make',
  line: 'Bank lines to match',
} as const;
export type DeskKind = keyof typeof DESK_KINDS;
export const DESK_KIND_NAMES = Object.keys(DESK_KINDS) as DeskKind[];

const SETTINGS: Route = { page: 'configurations', params: { tab: 'Cooperative' } };
const UPLOADS: Route = { page: 'bulk-uploads' };

/** What a new cooperative does first, in order. */
export const SETUP_STEPS = {
  details: { title: 'Give your details and bank account', route: SETTINGS },
  secondOfficer: { title: 'Add a second officer', route: { page: 'users' } },
  dualControl: { title: 'Turn on dual control', route: SETTINGS },
  register: { title: 'Upload the register', route: UPLOADS },
  mandates: { title: 'Upload the mandates', route: UPLOADS },
  balances: { title: 'Upload the opening balances', route: UPLOADS },
  loans: { title: 'Upload the running loans', route: UPLOADS },
  openingAtZero: { title: 'Bring Opening Balances to zero', route: { page: 'books' } },
} satisfies Record<string, { title: string; route: Route }>;
export type SetupStep = keyof typeof SETUP_STEPS;
export const SETUP_STEP_NAMES = Object.keys(SETUP_STEPS) as SetupStep[];
