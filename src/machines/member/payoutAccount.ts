// The part of a form that says where money is to be paid.
import type { Member } from '../../contract/members';
import { parseAccountNumber, type BankAccount } from '../../domain/banks';
import { mustExist } from '../../domain/mustExist';

export interface AccountValues extends BankAccount {
  account: 'saved' | 'new';
}

export const savedAccount = (member: Member | undefined): BankAccount | undefined =>
  member?.accountInfo?.accountNumber ? member.accountInfo : undefined;

export const initialAccount = (member: Member | undefined): AccountValues => ({
  account: savedAccount(member) ? 'saved' : 'new',
  bankName: '',
  accountNumber: '',
  accountName: '',
});

/** The message `incomplete` is shown beside the first empty field. */
export function accountProblems(values: AccountValues, incomplete: string): Partial<BankAccount> {
  if (values.account === 'saved') return {};
  const empty = (['bankName', 'accountNumber', 'accountName'] as const).find((name) => !values[name].trim());
  if (empty) return { [empty]: incomplete };
  return parseAccountNumber(values.accountNumber) ? {} : { accountNumber: 'An account number has ten digits.' };
}

export function accountOf(values: AccountValues, member: Member | undefined): BankAccount {
  const { bankName, accountNumber, accountName } =
    values.account === 'saved' ? mustExist(savedAccount(member)) : values;
  return {
    bankName: bankName.trim(),
    accountNumber: parseAccountNumber(accountNumber) ?? accountNumber,
    accountName: accountName.trim(),
  };
}

/** For an account that may be left out altogether. */
export const isAccountGiven = ({ bankName, accountNumber, accountName }: BankAccount): boolean =>
  (bankName + accountNumber + accountName).trim() !== '';
