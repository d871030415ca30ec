// What an edit makes of a member's row. Nothing here is saved.
import type { z } from 'zod';
import type { Member, memberChange } from '../../../src/contract/members';
import type { BankAccount } from '../../../src/domain/banks';
import { staffKey } from '../../../src/domain/text';
import { flag, fromJson } from '../../platform/db/tables';
import type { MemberRow } from '../directory/members';

export type KinAsWritten = NonNullable<Member['kinAsWritten']>;

/** What is left out stays, and null removes it. */
export type MemberEdit = Omit<z.output<typeof memberChange>, 'imageUrl'> & { kinAsWritten?: KinAsWritten };

export const NO_DETAILS = {
  accountInfo: null,
  accountNumber: null,
  nextOfKin: null,
  nextOfKinTwo: null,
  kinAsWritten: null,
  modeOfContribution: null,
  staffNumber: null,
  staffKey: null,
  department: null,
  address: null,
  offPayroll: null,
};

export type Details = Pick<MemberRow, keyof typeof NO_DETAILS>;

export const accountOf = ({ accountInfo }: Details): BankAccount | null => fromJson<BankAccount>(accountInfo);

const kept = <Value>(sent: Value | undefined, current: Value): Value => (sent === undefined ? current : sent);
const asJson = (sent: object | null | undefined): string | null | undefined => sent && JSON.stringify(sent);

export function detailsAfter(before: Details, edit: MemberEdit): Details {
  const written = { ...fromJson<KinAsWritten>(before.kinAsWritten), ...edit.kinAsWritten };
  for (const which of ['nextOfKin', 'nextOfKinTwo'] as const) if (edit[which]) delete written[which];
  const staffNumber = kept(edit.staffNumber, before.staffNumber);
  const accountInfo = kept(asJson(edit.accountInfo), before.accountInfo);
  return {
    accountInfo,
    accountNumber: fromJson<BankAccount>(accountInfo)?.accountNumber ?? null,
    nextOfKin: kept(asJson(edit.nextOfKin), before.nextOfKin),
    nextOfKinTwo: kept(asJson(edit.nextOfKinTwo), before.nextOfKinTwo),
    kinAsWritten: Object.keys(written).length > 0 ? JSON.stringify(written) : null,
    modeOfContribution: kept(asJson(edit.modeOfContribution), before.modeOfContribution),
    staffNumber,
    staffKey: staffNumber && staffKey(staffNumber),
    department: kept(edit.department, before.department),
    address: kept(edit.address, before.address),
    offPayroll: edit.onPayroll === undefined ? before.offPayroll : flag(!edit.onPayroll) || null,
  };
}

export const memberAfter = (before: MemberRow, edit: MemberEdit): MemberRow => ({
  ...before,
  ...detailsAfter(before, edit),
  firstName: edit.firstName ?? before.firstName,
  lastName: edit.lastName ?? before.lastName,
  phoneNumber: kept(edit.phoneNumber, before.phoneNumber),
});
