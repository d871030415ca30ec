// The rows of a register that are about members who exist.
import type { Remark, SheetRow } from '../../../src/contract/sheets';
import { nameFits, withoutTitles } from '../../../src/domain/names';
import { fold, fullName, signInKey } from '../../../src/domain/text';
import type { MemberRow } from '../../people/directory/members';
import { memberAfter } from '../../people/members/edits';
import { registerCells } from '../../people/members/register';
import { requireEditable } from '../../people/users/memberProfile';
import { forbidden } from '../../platform/base/refusal';
import { officerCan, type Scope } from '../../platform/write/scope';
import { detailsIn, type MemberSheetRow } from './memberDetails';

export interface Update {
  before: MemberRow;
  after: MemberRow;
  changes: NonNullable<SheetRow['changes']>;
  warnings: Remark[];
}

/** A register in capitals, without accents or without titles has the same names, and should not spoil ours. */
const nameAfter = (written: string, present: string): string =>
  fold(withoutTitles(written, 1)) === fold(withoutTitles(present, 1)) ? present : written;

function warningsOn({ emailAddress, joinDate, ...row }: MemberSheetRow, member: MemberRow): Remark[] {
  const isNewAddress = emailAddress && signInKey(emailAddress) !== signInKey(member.emailAddress ?? '');
  const warnings = [
    !nameFits(fullName(row), member) && {
      column: 'firstName',
      message: `${member.code} is ${fullName(member)}. Check that this is the same person.`,
    },
    isNewAddress && {
      column: 'emailAddress',
      message: 'An e-mail address changes only through a link, so it stays as it is.',
    },
    joinDate &&
      joinDate !== member.joinDate && {
        column: 'joinDate',
        message: 'A join date is never changed, so it stays as it is.',
      },
  ];
  return warnings.filter((warning) => !!warning);
}

export function updateOf(scope: Scope, row: MemberSheetRow, before: MemberRow): Update {
  if (!officerCan(scope, 'members:update')) throw forbidden('You do not have permission to change members.');
  requireEditable(scope, before);
  const names = {
    firstName: nameAfter(row.firstName, before.firstName),
    lastName: nameAfter(row.lastName, before.lastName),
  };
  const { edit, warnings } = detailsIn({ ...row, ...names }, before);
  const edited = memberAfter(before, { ...edit, ...names, phoneNumber: row.phoneNumber ?? undefined });
  const after = edited.staffKey === before.staffKey ? { ...edited, staffNumber: before.staffNumber } : edited;
  const [was, is] = [registerCells(before), registerCells(after)];
  const changes = Object.entries(was).flatMap(([column, from]) => (from === is[column] ? [] : { column, from }));
  return { before, after, changes, warnings: [...warningsOn(row, before), ...warnings] };
}
