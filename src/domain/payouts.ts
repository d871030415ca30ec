import { fullName, type Named } from './text';

export const PAYOUT_STATUSES = ['DUE', 'SENT', 'PAID', 'FAILED', 'CANCELLED'] as const;
export type PayoutStatus = (typeof PAYOUT_STATUSES)[number];

/** One that has failed is due again. */
export const OWED: readonly PayoutStatus[] = ['DUE', 'FAILED'];
export const GONE: readonly PayoutStatus[] = ['SENT', 'PAID'];

/** Each is also the kind of the entry that takes its money from Bank. */
export const PAYOUT_KINDS = {
  loan: 'Loan',
  withdrawal: 'Withdrawal',
  walletWithdrawal: 'Wallet withdrawal',
  closure: 'Closure',
  furtherPayout: 'Further payout',
  topUp: 'Top-up',
  purchase: 'Purchase of goods',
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

/** Who gets the money: a member, a nominee of a member who has died, or a supplier. */
export function payeeOf({
  member,
  payee,
}: {
  member: (Named & { membershipCode: string }) | null;
  payee: string | null;
}): string {
  if (!member) return payee ?? '';
  return payee ? `${payee}, for ${member.membershipCode}` : `${fullName(member)} (${member.membershipCode})`;
}
