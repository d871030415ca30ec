import type { BankAccount } from '../../../src/domain/banks';

/** The audit log outlives a member's erasure, so it never holds a whole account number or a name. */
export const maskAccount = (account: BankAccount | null | undefined): string | null =>
  account ? `${account.bankName} ******${account.accountNumber.slice(-4)}` : null;

export const accountInFull = (account: BankAccount | null | undefined): string =>
  account ? `${account.bankName} ${account.accountNumber}, ${account.accountName}` : 'None';

/** For a notice of a payout. It follows the amount. */
export const paidTo = (account: BankAccount | null): string =>
  account
    ? `It goes to the ${account.bankName} account ending in ${account.accountNumber.slice(-4)}.`
    : 'No bank account was given for it.';
