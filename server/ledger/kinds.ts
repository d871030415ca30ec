/** Each kind of entry, with the description of one that gives none of its own. */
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
  closure: 'Closure of membership',
  investment: 'Investment',
  investmentResult: 'Result of an investment',
  manual: 'Manual entry',
  distribution: 'Distribution',
} as const;

export type EntryKind = keyof typeof ENTRY_KINDS;
