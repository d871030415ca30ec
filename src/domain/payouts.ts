export const PAYOUT_STATUSES = ['DUE', 'SENT', 'PAID', 'FAILED', 'CANCELLED'] as const;
export type PayoutStatus = (typeof PAYOUT_STATUSES)[number];

/** One that has failed is due again. */
export const OWED: readonly PayoutStatus[] = ['DUE', 'FAILED'];
export const GONE: readonly PayoutStatus[] = ['SENT', 'PAID'];

export const PAYOUT_KINDS = {
  loan: 'Loan',
  withdrawal: 'Withdrawal',
  walletWithdrawal: 'Wallet withdrawal',
  closure: 'Closure',
} as const;
export type PayoutKind = keyof typeof PAYOUT_KINDS;

/** What a column of a bulk-transfer file can hold, with its name on screen. */
export const TRANSFER_FIELDS = {
  amount: 'Amount',
  bankCode: 'Bank Code',
  bankName: 'Bank Name',
  accountNumber: 'Account Number',
  accountName: 'Account Name',
  narration: 'Narration',
  reference: 'Reference',
  date: 'Date',
  blank: 'Left Empty',
} as const;
export type TransferField = keyof typeof TRANSFER_FIELDS;
export const MOST_TRANSFER_COLUMNS = 20;

export function transferColumnsProblem(columns: readonly { field: TransferField }[]): string | undefined {
  const has = (field: TransferField): boolean => columns.some((column) => column.field === field);
  if (has('amount') && has('accountNumber') && (has('bankCode') || has('bankName'))) return undefined;
  return 'The file needs the amount, the account number, and the code or the name of the bank.';
}
