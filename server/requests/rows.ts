// The preview and the submit put each row to the same rules, so what one calls usable the other accepts.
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

interface Finding<Draft> {
  draft: Draft;
  total: Kobo;
  warnings?: Remark[];
  /** Why it looks like a payment that was uploaded before. */
  repeat?: Remark;
}

/** Refuses a row, or counts it against the rows that follow. `place` is the row's number. */
type Judge<Row, Draft> = (row: Row, member: MemberRow, place: number) => Finding<Draft>;

/** Reads at once all that the books hold on these members. */
export type Rules<Row, Draft> = (
  scope: Scope,
  memberIds: readonly number[],
  rows: readonly Row[],
) => Promise<Judge<Row, Draft>>;

/** The same as `checkRows`, but a refusal gives the number that a row has in its sheet. */
export const checkSheetRows = <Row extends Pick<Uploaded, 'row'>, Checked>(
  rows: readonly Row[],
  check: (row: Row, place: number, index: number) => Checked,
): Promise<Checked[]> =>
  checkManyRows(rows, (row, index) => {
    const outcome = attempt(() => check(row, row.row ?? index + 1, index));
    if (!(outcome instanceof Refusal)) return outcome;
    throw row.row ? new Refusal(outcome.status, `Row ${row.row}: ${outcome.message}`, outcome.errors) : outcome;
  });

/** The draft of every row, or a refusal of them all. */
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
  const judge = await rules(
    scope,
    members.map((member) => member.id),
    rows,
  );
  return checkSheetRows(rows, (row, place, index) => {
    const { draft, repeat } = judge(row, mustExist(members[index]), place);
    if (!repeat || row.confirmRepeat) return draft;
    throw refuseField(409, repeat.column, `${repeat.message} Confirm that it is a new payment, or leave it out.`);
  });
}
