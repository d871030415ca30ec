/** The accounts of the trial balance, in order. Members', wallets' and loans' accounts appear there as totals. */
export const ACCOUNT_NAMES = {
  bank: 'Bank',
  loan: 'Loans Receivable',
  unearnedMargin: 'Margin Not Yet Earned',
  stock: 'Goods in Stock',
  investmentsHeld: 'Investments Held',
  savings: 'Member Savings',
  investment: 'Member Investments',
  profit: 'Member Profits',
  wallet: 'Member Wallets',
  reserveFund: 'Reserve Fund',
  educationFund: 'Education Fund',
  openingBalances: 'Opening Balances',
  distributedSurplus: 'Distributed Surplus',
  income: 'Income',
  expenses: 'Expenses',
} as const;

export type AccountKind = keyof typeof ACCOUNT_NAMES;
export const ACCOUNT_KINDS = Object.keys(ACCOUNT_NAMES) as [AccountKind, ...AccountKind[]];

/** These are shown only by a cooperative that sells goods on credit. */
export const GOODS_ACCOUNTS = ['unearnedMargin', 'stock'] as const satisfies AccountKind[];
export type GoodsAccount = (typeof GOODS_ACCOUNTS)[number];
export const isGoodsAccount = (kind: AccountKind): kind is GoodsAccount => GOODS_ACCOUNTS.some((each) => each === kind);

/** What a program that knows only the first release's accounts is told that each is a part of. */
export const PART_OF = { unearnedMargin: 'loan', stock: 'investmentsHeld' } as const satisfies Record<
  GoodsAccount,
  AccountKind
>;

/** The cooperative's own accounts, which a manual entry may debit and credit. */
export const OWN_ACCOUNTS = [
  'bank',
  'income',
  'expenses',
  'investmentsHeld',
  'reserveFund',
  'educationFund',
  'openingBalances',
  'distributedSurplus',
] as const satisfies AccountKind[];

/** The balances of one member, as a statement and the schedule name them. */
export const MEMBER_BALANCES = {
  savings: 'Savings',
  investment: 'Investment',
  profit: 'Profit',
  wallets: 'Wallets',
  loans: 'Loans Owed',
} as const;

/** How long the oldest unpaid installment of a loan has been overdue. */
export const AGES = { '1-30': '1–30 days', '31-60': '31–60 days', '61-90': '61–90 days', 'over-90': 'Over 90 days' };
export type Age = keyof typeof AGES;

export const DEFAULT_RESERVE_PERCENT = 25;
export const DEFAULT_EDUCATION_PERCENT = 0;

/** Each kind of entry, with its default description. */
export const ENTRY_KINDS = {
  contribution: 'Contribution',
  extraSavings: 'Extra savings',
  loan: 'Loan paid out',
  repayment: 'Loan repayment',
  recovery: 'Recovery of arrears',
  withdrawal: 'Withdrawal',
  walletDeposit: 'Wallet deposit',
  walletWithdrawal: 'Wallet withdrawal',
  openingBalance: 'Opening balance',
  openingLoan: 'Loan brought forward',
  topUp: 'Top-up of a loan',
  repaymentFromSavings: 'Repayment from savings',
  writeOff: 'Loans written off',
  purchase: 'Goods bought for stock',
  stockReturn: 'Goods returned to their supplier',
  stockWriteDown: 'Goods written down',
  sale: 'Goods sold on credit',
  margin: 'Margin on goods sold on credit',
  closure: 'Closure of membership',
  furtherPayout: 'Further payout after closure',
  investment: 'Investment',
  investmentResult: 'Result of an investment',
  manual: 'Manual entry',
  distribution: 'Distribution',
} as const;

export type EntryKind = keyof typeof ENTRY_KINDS;

/** A closure is final. A margin follows the repayments, and so is corrected by reversing one of those. */
export const IRREVERSIBLE: readonly EntryKind[] = ['closure', 'margin'];

/** What can stand between the bank's balance and the books'. */
export const RECONCILING_ITEMS = {
  BEFORE_STATEMENTS: 'From before the statements',
  GAP: 'Not uploaded',
  NOT_IN_BOOKS: 'In the bank, not in the books',
  NOT_IN_BANK: 'In the books, not in the bank',
} as const;
export type ReconcilingItem = keyof typeof RECONCILING_ITEMS;
