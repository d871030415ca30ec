// A member as a row of the register: the cells that a download has, and that an upload compares.
import type { Member } from '../../../src/contract/members';
import { capitalise, fullName } from '../../../src/domain/text';
import { fromJson } from '../../platform/db/tables';
import type { MemberRow } from '../directory/members';
import type { Details, KinAsWritten } from './edits';

export const KIN_COLUMNS = { nextOfKin: 'kin', nextOfKinTwo: 'secondKin' } as const;

const inWords = (name: string | null | undefined): string | null =>
  name ? capitalise(name.toLowerCase().replaceAll('_', ' ')) : null;

function kinCells(member: Details, which: keyof typeof KIN_COLUMNS): Record<string, string | null> {
  const kin = fromJson<Member['nextOfKin']>(member[which]);
  const written = fromJson<KinAsWritten>(member.kinAsWritten)?.[which];
  const prefix = KIN_COLUMNS[which];
  return {
    [`${prefix}Name`]: kin ? fullName(kin) : (written?.name ?? null),
    [`${prefix}Relationship`]: kin ? inWords(kin.relationship) : (written?.relationship ?? null),
    [`${prefix}Phone`]: (kin ?? written)?.phoneNumber ?? null,
  };
}

/** By the keys of the sheet of members. It has only what an upload can change. */
export function registerCells(member: MemberRow): Record<string, string | null> {
  const { firstName, lastName, phoneNumber, staffNumber, department, address } = member;
  const account = fromJson<Member['accountInfo']>(member.accountInfo);
  return {
    firstName,
    lastName,
    phoneNumber,
    staffNumber,
    department,
    onPayroll: member.offPayroll ? 'No' : 'Yes',
    address,
    bankName: account?.bankName ?? null,
    accountNumber: account?.accountNumber ?? null,
    accountName: account?.accountName ?? null,
    accountType: inWords(account?.accountType),
    contributionMode: inWords(fromJson<Member['modeOfContribution']>(member.modeOfContribution)?.modeType),
    ...kinCells(member, 'nextOfKin'),
    ...kinCells(member, 'nextOfKinTwo'),
  };
}
