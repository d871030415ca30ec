/** What this server adds to the base API. The SPA uses each only when `GET /health` lists it. */
export const FEATURES = [
  'idempotency-keys',
  'cooperative-profile',
  'list-filters',
  'paid-months',
  'decision-comments',
  'take-back',
  'guarantor-consent',
  'repayment-amounts',
  'profit-withdrawals',
  'closure-preview',
  'user-administration',
  'password-change',
  'cooperative-settings',
  'notifications',
  'search',
  'audit-log',
  'sheet-checks',
  'batches',
  'opening-balances',
  'deduction-sheet',
  'investment-principal',
] as const;

export type Feature = (typeof FEATURES)[number];
