import { fold } from './text';

/**
 * What the bank picker suggests, each with the codes under which it has issued account numbers. An empty list skips the
 * check: the code is not known here, or the bank also takes phone numbers as account numbers.
 */
export const BANKS: Record<string, readonly string[]> = {
  // 063 was Diamond Bank's code, and its customers kept their numbers in the merger.
  'Access Bank': ['044', '063'],
  Citibank: ['023'],
  Ecobank: ['050'],
  'Fidelity Bank': ['070'],
  'First Bank': ['011'],
  'First City Monument Bank (FCMB)': ['214'],
  'Globus Bank': [],
  'Guaranty Trust Bank (GTBank)': ['058'],
  'Jaiz Bank': ['301'],
  'Keystone Bank': ['082'],
  Kuda: [],
  'Lotus Bank': [],
  Moniepoint: [],
  OPay: [],
  PalmPay: [],
  'Polaris Bank': ['076'],
  'Providus Bank': ['101'],
  'Stanbic IBTC Bank': ['221'],
  'Standard Chartered Bank': ['068'],
  'Sterling Bank': ['232'],
  'TAJ Bank': [],
  'Union Bank': ['032'],
  'United Bank for Africa (UBA)': ['033'],
  'Unity Bank': ['215'],
  'Wema Bank': ['035'],
  'Zenith Bank': ['057'],
};

export interface BankAccount {
  bankName: string;
  accountNumber: string;
  accountName: string;
}

/** Reads a ten-digit account number, ignoring spacing. */
export const parseAccountNumber = (typed: string): string | undefined =>
  /^\d{10}$/.exec(typed.replace(/[\s-]/g, ''))?.[0];

const WEIGHTS = [3, 7, 3];

/** The NUBAN check: the tenth digit lifts the weighted sum of the bank's code and the first nine to a multiple of ten. */
export function passesCheckDigit(bankCode: string, accountNumber: string): boolean {
  const digits = ((bankCode.length === 5 ? '9' : '000') + bankCode + accountNumber.slice(0, 9)).split('');
  const total = digits.reduce((sum, digit, index) => sum + Number(digit) * (WEIGHTS[index % 3] ?? 0), 0);
  return (total + Number(accountNumber[9])) % 10 === 0;
}

/** Normalises a bank's name, so that "GTBank" and "First Bank of Nigeria Plc" each match a bank in the list. */
const keyOf = (name: string): string => fold(name).replace(/\b(plc|ltd|limited|of|nigeria)\b|bank|\W/g, '');

function listedAs(bankName: string): string {
  const key = keyOf(bankName);
  const spellings = (name: string): string[] => [name, ...name.split('(')].map(keyOf);
  return Object.keys(BANKS).find((name) => spellings(name).includes(key)) ?? '';
}

const codesOf = (bankName: string): readonly string[] => BANKS[listedAs(bankName)] ?? [];

/** From ichtrojan/nigerian-banks. They route a transfer, but are not known to seed the check digit. */
const ROUTING_ONLY: Record<string, string> = {
  Kuda: '50211',
  'Lotus Bank': '303',
  Moniepoint: '50515',
  OPay: '999992',
  PalmPay: '999991',
  'TAJ Bank': '302',
};

/** The code by which a transfer finds the bank. It is never guessed from a similar name. */
export const transferCodeOf = (bankName: string): string | undefined =>
  codesOf(bankName)[0] ?? ROUTING_ONLY[listedAs(bankName)];

/** Whether the bank's codes are known, and the number passes the check under one of them. */
export const isCheckedAccount = (bankName: string, accountNumber: string): boolean =>
  codesOf(bankName).some((code) => passesCheckDigit(code, accountNumber));

/** A warning and never a refusal, since old and merged banks have numbers that fail the check. */
export function accountWarning({ bankName, accountNumber }: Omit<BankAccount, 'accountName'>): string | undefined {
  const number = parseAccountNumber(accountNumber);
  if (!number || codesOf(bankName).length === 0 || isCheckedAccount(bankName, number)) return undefined;
  return `This does not look like an account number of ${bankName.trim()}. Please check each digit.`;
}
