// An upload's preview and its submission check rows by the same rules, so a row that passes the preview is accepted.
import type { Remark } from '../../src/contract/sheets';
import type { Kobo } from '../../src/domain/money';
import { mustExist } from '../../src/domain/mustExist';
import { findMembers, type MemberRow } from '../people/directory/members';
import { attempt, checkManyRows, Refusal, refuseField } from '../platform/base/refusal';
import type { Scope } from '../platform/write/scope';

export interface Uploaded {
  membershipCode: string;
  row?: number | null;
  confirmRepeat?: boolean | null;
}

interface CheckedRow<Draft> {
  draft: Draft;
  total: Kobo;
  warnings?: Remark[];
  /** Set if the row looks like a payment that was uploaded before. It says why. */
  repeat?: Remark;
}

/** Checks one row, and throws if it is refused. An accepted row is remembered when the later rows are checked. */
type RowCheck<Row, Draft> = (row: Row, member: MemberRow, rowNumber: number) => CheckedRow<Draft>;

/** Loads in one go what the checks need to know about these members, and returns the check for a row. */
export type Rules<Row, Draft> = (
  scope: Scope,
  memberIds: readonly number[],
  rows: readonly Row[],
) => Promise<RowCheck<Row, Draft>>;

/** Like `checkManyRows`, but a refusal gives the row's number in its sheet. */
export const checkSheetRows = <Row extends Pick<Uploaded, 'row'>, Checked>(
  rows: readonly Row[],
  check: (row: Row, rowNumber: number, index: number) => Checked,
): Promise<Checked[]> =>
  checkManyRows(rows, (row, index) => {
    const outcome = attempt(() => check(row, row.row ?? index + 1, index));
    if (!(outcome instanceof Refusal)) return outcome;
    throw row.row ? new Refusal(outcome.status, `Row ${row.row}: ${outcome.message}`, outcome.errors) : outcome;
  });

/** Returns a draft for each row. If any row is refused, the whole list is. */
export async function acceptRows<Row extends Uploaded, Draft>(
  scope: Scope,
  rows: readonly Row[],
  rules: Rules<Row, Draft>,
): Promise<Draft[]> {
  const memberOf = await findMembers(
    scope,
    'code',
    rows.map((row) => row.membershipCode),
  );
  const members = await checkSheetRows(rows, (row) => memberOf(row.membershipCode));
  const checkRow = await rules(
    scope,
    members.map((member) => member.id),
    rows,
  );
  return checkSheetRows(rows, (row, rowNumber, index) => {
    const { draft, repeat } = checkRow(row, mustExist(members[index]), rowNumber);
    if (!repeat || row.confirmRepeat) return draft;
    throw refuseField(409, repeat.column, `${repeat.message} Confirm that it is a new payment, or leave it out.`);
  });
}
