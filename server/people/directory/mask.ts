import type { BankAccount } from '../../../src/domain/banks';

/** The audit log outlives a member's erasure, so it never holds a whole account number or a name. */
export const maskAccount = (account: BankAccount | null | undefined): string | null =>
  account ? `${account.bankName} ******${account.accountNumber.slice(-4)}` : null;
