// Turns a register's cells into a member's details. One that cannot be used is left out with a warning, since it is
// no reason to keep the member out.
import type { z } from 'zod';
import type { memberRow } from '../../../src/contract/imports';
import type { Member } from '../../../src/contract/members';
import type { Remark } from '../../../src/contract/sheets';
import { accountWarning, isCheckedAccount, parseAccountNumber } from '../../../src/domain/banks';
import { ACCOUNT_TYPES, RELATIONSHIPS } from '../../../src/domain/members';
import { splitName } from '../../../src/domain/names';
import { fold, fullName } from '../../../src/domain/text';
import type { MemberRow } from '../../people/directory/members';
import type { MemberEdit } from '../../people/members/edits';
import { KIN_COLUMNS, registerCells } from '../../people/members/register';
import { fromJson } from '../../platform/db/tables';

export type MemberSheetRow = z.output<typeof memberRow>;

type Warn = (column: string, message: string) => undefined;

const RELATIONS: Record<string, (typeof RELATIONSHIPS)[number]> = {
  ...Object.fromEntries(RELATIONSHIPS.map((each) => [each.toLowerCase(), each])),
  wife: 'SPOUSE',
  husband: 'SPOUSE',
  father: 'PARENT',
  mother: 'PARENT',
  aunty: 'AUNT',
};

const MODES = [
  [/online/, 'ONLINE_STANDING_ORDER'],
  [/standing/, 'BANK_STANDING_ORDER'],
  [/transfer/, 'BANK_TRANSFER'],
] as const;
const BY_PAYROLL = /payroll|salary|deduct|ippis|source/;

/** Excel drops the zeros with which many numbers begin. They are put back only where the check digit then holds. */
function accountNumberIn(typed: string, bankName: string): string | undefined {
  const padded = /^\d{5,9}$/.test(typed) ? typed.padStart(10, '0') : '';
  return parseAccountNumber(typed) ?? (padded && isCheckedAccount(bankName, padded) ? padded : undefined);
}

function accountIn(row: MemberSheetRow, member: MemberRow | undefined, warn: Warn): MemberEdit['accountInfo'] {
  if (!row.accountNumber)
    return row.bankName ? warn('bankName', 'There is no account number, so the bank is left out.') : undefined;
  const present = fromJson<Member['accountInfo']>(member?.accountInfo ?? null);
  const same = present?.accountNumber === row.accountNumber.padStart(10, '0') ? present : undefined;
  const bankName = row.bankName ?? same?.bankName;
  if (!bankName) return warn('accountNumber', 'There is no bank, so the account is left out.');
  const accountNumber = same?.accountNumber ?? accountNumberIn(row.accountNumber, bankName);
  if (!accountNumber) return warn('accountNumber', 'An account number has ten digits, so this one is left out.');
  const doubt = !same && accountWarning({ bankName, accountNumber });
  if (doubt) warn('accountNumber', doubt);
  if (!same && row.accountNumber.length < 10)
    warn('accountNumber', `It has lost its zeros, and is taken as ${accountNumber}.`);
  const accountType = ACCOUNT_TYPES.find((type) =>
    fold(row.accountType ?? '').startsWith(type.slice(0, 3).toLowerCase()),
  );
  if (row.accountType && !accountType) warn('accountType', 'This is neither Savings nor Current, so it is left out.');
  const accountName = row.accountName ?? same?.accountName ?? fullName(row);
  return { bankName, accountNumber, accountName, accountType: accountType ?? same?.accountType ?? null };
}

function addKin(
  edit: MemberEdit,
  which: keyof typeof KIN_COLUMNS,
  row: MemberSheetRow,
  member: MemberRow | undefined,
  warn: Warn,
): void {
  const prefix = KIN_COLUMNS[which];
  const [nameKey, relationKey, phoneKey] = [`${prefix}Name`, `${prefix}Relationship`, `${prefix}Phone`] as const;
  const present = member ? registerCells(member) : {};
  const name = row[nameKey] ?? present[nameKey];
  if (!row[nameKey] && !row[relationKey] && !row[phoneKey]) return;
  if (!name) return warn(row[phoneKey] ? phoneKey : relationKey, 'The next of kin has no name, so this is left out.');
  const same = name === present[nameKey] ? present : {};
  const [written, phoneNumber] = [
    row[relationKey] ?? same[relationKey] ?? null,
    row[phoneKey] ?? same[phoneKey] ?? null,
  ];
  const { firstName, lastName } =
    (same[nameKey] && fromJson<Member['nextOfKin']>(member?.[which] ?? null)) || splitName(name, false);
  const relationship = Object.hasOwn(RELATIONS, fold(written ?? '')) ? RELATIONS[fold(written ?? '')] : undefined;
  edit[which] = relationship && firstName && lastName ? { firstName, lastName, relationship, phoneNumber } : null;
  if (!edit[which]) edit.kinAsWritten = { ...edit.kinAsWritten, [which]: { name, relationship: written, phoneNumber } };
}

/** A blank cell changes nothing. `member` is whoever the row updates. */
export function detailsIn(row: MemberSheetRow, member?: MemberRow): { edit: MemberEdit; warnings: Remark[] } {
  const warnings: Remark[] = [];
  const warn: Warn = (column, message) => void warnings.push({ column, message });
  const [mode, payroll] = [fold(row.contributionMode ?? ''), fold(row.onPayroll ?? '')];
  const modeType = MODES.find(([pattern]) => pattern.test(mode))?.[1];
  if (mode && !modeType && !BY_PAYROLL.test(mode))
    warn('contributionMode', 'This is no transfer, standing order or payroll deduction, so it is left out.');
  const [isOn, isOff] = [/^(?:y|yes|true|on|1)$/.test(payroll), /^(?:n|no|false|off)$/.test(payroll)];
  if (payroll && !isOn && !isOff) warn('onPayroll', 'This is neither Yes nor No, so it is left out.');

  const edit: MemberEdit = {
    staffNumber: row.staffNumber ?? undefined,
    department: row.department ?? undefined,
    address: row.address ?? undefined,
    onPayroll: isOff ? false : isOn || BY_PAYROLL.test(mode) || undefined,
    modeOfContribution: modeType && { modeType },
    accountInfo: accountIn(row, member, warn),
  };
  addKin(edit, 'nextOfKin', row, member, warn);
  addKin(edit, 'nextOfKinTwo', row, member, warn);
  return { edit, warnings };
}
