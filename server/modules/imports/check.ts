import type { SheetRow } from '../../../src/contract/sheets';
import type { SheetType } from '../../../src/domain/sheets';
import { codeKey, fullName } from '../../../src/domain/text';
import { Refusal } from '../../refusal';
import type { Scope } from '../../scope';
import { findMembers } from '../members/queries';

/** Adds to each row what the books say of it. It writes nothing. */
export async function checkRowsAgainstBooks(scope: Scope, type: SheetType, rows: SheetRow[]): Promise<SheetRow[]> {
  if (type === 'members') return rows;
  const codeOf = ({ membershipCode }: SheetRow): string =>
    typeof membershipCode === 'string' ? codeKey(membershipCode) : '';
  const memberOf = await findMembers(scope, 'code', rows.map(codeOf));
  return rows.map((row) => {
    try {
      return codeOf(row) ? { ...row, memberName: fullName(memberOf(codeOf(row))) } : row;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { ...row, problems: [...(row.problems ?? []), { column: 'membershipCode', message: error.message }] };
    }
  });
}
