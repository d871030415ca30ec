import type { z } from 'zod';
import { contributionItem } from '../../../src/contract/contributions';
import { balanceRow, loanRow, mandateRow, memberRow, repaymentRow } from '../../../src/contract/imports';
import type { Remark, SheetRow } from '../../../src/contract/sheets';
import { addMonths, type Day } from '../../../src/domain/days';
import { toNaira } from '../../../src/domain/money';
import { mustExist } from '../../../src/domain/mustExist';
import { SHEETS, type BatchType, type SheetType } from '../../../src/domain/sheets';
import { fullName } from '../../../src/domain/text';
import { contributionRules } from '../../kinds/contribution/draft';
import { balanceRules } from '../../kinds/openingBalance/service';
import { findMembers, type MemberRow } from '../../people/directory/members';
import { attempt, Refusal } from '../../platform/base/refusal';
import { mapInTurns } from '../../platform/base/sets';
import type { Scope } from '../../platform/write/scope';
import type { Rules, Uploaded } from '../../requests/rows';
import { loanRules } from './loans';
import { mandateRules } from './mandates';
import { detailsIn } from './memberDetails';
import { memberRules } from './memberRules';
import { readRow } from './readRow';
import { repaymentRules } from './repayments';

function problemsIn({ message, errors }: Refusal, type: SheetType): Remark[] {
  const isColumn = (path: string): boolean => SHEETS[type].columns.some(({ key }) => key === path);
  return (errors ?? [{ path: '', message }]).map((fault) => ({
    column: isColumn(fault.path) ? fault.path : type === 'members' ? 'firstName' : 'membershipCode',
    message: fault.message,
  }));
}

/** A join date further back than this is probably mistyped. */
const MOST_YEARS_A_MEMBER = 60;

const warnOfJoinDate = ({ today }: Scope, joinDate: Day | null | undefined): Remark[] =>
  joinDate && joinDate < addMonths(today, -MOST_YEARS_A_MEMBER * 12)
    ? [{ column: 'joinDate', message: `This is more than ${MOST_YEARS_A_MEMBER} years ago. Check the year.` }]
    : [];

/** A sheet that only updates members may leave out their names. */
function withNamesOf(member: MemberRow, { problems = [], ...row }: SheetRow): SheetRow {
  const blank = (['firstName', 'lastName'] as const).filter((key) => !row[key]);
  const names = Object.fromEntries(blank.map((key) => [key, member[key]]));
  return { ...row, ...names, problems: problems.filter(({ column }) => !(column in names)) };
}

async function checkMembers(scope: Scope, rows: readonly SheetRow[]): Promise<SheetRow[]> {
  const read = await mapInTurns(rows, (row) => readRow('members', memberRow, row));
  const { faultsOf, memberIn, admit } = await memberRules(
    scope,
    read.map((each) => each.readable),
  );
  return mapInTurns(rows, (row, at): SheetRow => {
    const member = memberIn(mustExist(read[at]).readable);
    const updates = member && row.update === true;
    const { cells, problems, readable, whole } = updates
      ? readRow('members', memberRow, withNamesOf(member, row))
      : mustExist(read[at]);
    const known = {
      ...cells,
      ...(member && { memberName: fullName(member) }),
      ...(member && !updates && { existing: true as const }),
    };
    if (!whole) {
      const faults = updates ? [] : faultsOf(readable);
      return { ...known, problems: [...problems, ...faults.map(({ path, message }) => ({ column: path, message }))] };
    }
    const outcome = attempt(() => admit(whole, cells.row));
    if (outcome instanceof Refusal) return { ...known, problems: problemsIn(outcome, 'members') };
    const warnings = outcome?.warnings ?? [...warnOfJoinDate(scope, whole.joinDate), ...detailsIn(whole).warnings];
    return { ...known, ...(outcome && { changes: outcome.changes }), ...(warnings.length > 0 && { warnings }) };
  });
}

async function checkBatch<Row extends Uploaded, Draft>(
  scope: Scope,
  type: BatchType,
  rows: readonly SheetRow[],
  schema: z.ZodObject & z.ZodType<Row>,
  rules: Rules<Row, Draft>,
): Promise<SheetRow[]> {
  const read = await mapInTurns(rows, (row) => readRow<Row>(type, schema, row));
  const memberOf = await findMembers(
    scope,
    'code',
    read.flatMap(({ readable }) => readable.membershipCode ?? []),
  );
  const members = await mapInTurns(read, ({ readable: { membershipCode: code } }) =>
    code === undefined ? undefined : attempt(() => memberOf(code)),
  );
  const found = members.filter((member): member is MemberRow => !!member && !(member instanceof Refusal));
  const judge = await rules(
    scope,
    found.map((member) => member.id),
    read.flatMap(({ whole }) => whole ?? []),
  );

  return mapInTurns(read, ({ cells, problems, whole }, index): SheetRow => {
    const member = members[index];
    if (!member) return { ...cells, problems };
    if (member instanceof Refusal) return { ...cells, problems: [...problems, ...problemsIn(member, type)] };
    const named = { ...cells, memberName: fullName(member) };
    if (!whole) return { ...named, problems };
    const finding = attempt(() => judge(whole, member, cells.row));
    if (finding instanceof Refusal) {
      const column = finding.errors?.[0]?.path === 'bookLate' ? (SHEETS[type].datedBy ?? 'membershipCode') : undefined;
      if (!column) return { ...named, problems: problemsIn(finding, type) };
      return { ...named, locked: true, problems: [{ column, message: finding.message }] };
    }
    const warnings = [...(finding.repeat ? [finding.repeat] : []), ...(finding.warnings ?? [])];
    return {
      ...named,
      total: toNaira(finding.total),
      ...(warnings.length > 0 && { warnings }),
      ...(finding.repeat && { repeats: true }),
    };
  });
}

/** Checks each row against the books and the earlier rows, and adds its problems and warnings. Writes nothing. */
export function checkRowsAgainstBooks(scope: Scope, type: SheetType, rows: readonly SheetRow[]): Promise<SheetRow[]> {
  switch (type) {
    case 'members':
      return checkMembers(scope, rows);
    case 'contributions':
      return checkBatch(scope, type, rows, contributionItem, contributionRules(true));
    case 'mandates':
      return checkBatch(scope, type, rows, mandateRow, mandateRules);
    case 'repayments':
      return checkBatch(scope, type, rows, repaymentRow, repaymentRules);
    case 'balances':
      return checkBatch(scope, type, rows, balanceRow, balanceRules);
    case 'loans':
      return checkBatch(scope, type, rows, loanRow, loanRules);
  }
}
