// Works out whose each row is, where a sheet gives staff numbers or names.
import type { Remark, SheetRow } from '../../../src/contract/sheets';
import { nameFits } from '../../../src/domain/names';
import { textOf } from '../../../src/domain/preview';
import { fullName } from '../../../src/domain/text';
import { findByStaffNumbers, findMembers, type MemberRow } from '../../people/directory/members';
import { attempt, Refusal } from '../../platform/base/refusal';
import { mapInTurns } from '../../platform/base/sets';
import type { Scope } from '../../platform/write/scope';

export type MemberLookUp = (code: string) => MemberRow | undefined;

export async function membersCoded(scope: Scope, codes: readonly string[]): Promise<MemberLookUp> {
  const asked = codes.filter((code) => code && code.length <= 40);
  const memberOf = await findMembers(scope, 'code', asked);
  return (code) => {
    const member = code ? attempt(() => memberOf(code)) : undefined;
    return member instanceof Refusal ? undefined : member;
  };
}

export const withRemarks = (row: SheetRow, kind: 'problems' | 'warnings', ...remarks: Remark[]): SheetRow =>
  remarks.length > 0 ? { ...row, [kind]: [...(row[kind] ?? []), ...remarks] } : row;

const guarantorsIn = (row: SheetRow): string[] => textOf(row, 'guarantors').split(', ').filter(Boolean);

/** Gives each row that has only a staff number its member's code. */
export async function identify(scope: Scope, rows: readonly SheetRow[]): Promise<readonly SheetRow[]> {
  if (!rows.some((row) => 'staffNumber' in row || 'nameInSheet' in row)) return rows;
  const numbers = rows.flatMap((row) => (row.staffNumber ? [textOf(row, 'staffNumber'), ...guarantorsIn(row)] : []));
  const byStaffNumber = await findByStaffNumbers(scope, numbers);
  const byCode = await membersCoded(scope, [...rows.map((row) => textOf(row, 'membershipCode')), ...numbers]);
  // A payroll office that was given membership codes lists them as staff numbers.
  const numbered = (number: string): MemberRow | undefined => byStaffNumber(number) ?? byCode(number);

  function withCode(row: SheetRow): SheetRow {
    const [code, number] = [textOf(row, 'membershipCode'), textOf(row, 'staffNumber')];
    if (!number) return row;
    const problem = (message: string): Remark => ({ column: 'staffNumber', message });
    if (code) {
      const holder = byStaffNumber(number);
      const isAnothers = holder && holder.code !== code;
      return isAnothers
        ? withRemarks(row, 'problems', problem(`This is the staff number of ${holder.code}, not of ${code}.`))
        : row;
    }
    const member = numbered(number);
    if (!member) {
      const others = row.problems?.filter(({ column }) => column !== 'membershipCode') ?? [];
      return { ...row, problems: [problem(`No member has the staff number ${number}.`), ...others] };
    }
    const guarantors = guarantorsIn(row).map((each) => numbered(each)?.code ?? each);
    return {
      ...row,
      membershipCode: member.code,
      ...(guarantors.length > 0 && { guarantors: guarantors.join(', ') }),
      problems: row.problems?.filter(({ column }) => column !== 'membershipCode'),
    };
  }

  return mapInTurns(rows, (given) => {
    const row = withCode(given);
    const [code, name] = [textOf(row, 'membershipCode'), textOf(row, 'nameInSheet')];
    const member = name && (byCode(code) ?? numbered(textOf(row, 'staffNumber')));
    if (!member || member.code !== code || nameFits(name, member)) return row;
    const message = `${code} is ${fullName(member)}. Check that this is the same person.`;
    return withRemarks(row, 'warnings', { column: 'nameInSheet', message });
  });
}
