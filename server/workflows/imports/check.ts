import type { z } from 'zod';
import { contributionItem } from '../../../src/contract/contributions';
import { balanceRow, loanRow, mandateRow, memberRow, repaymentRow } from '../../../src/contract/imports';
import type { Remark, SheetRow } from '../../../src/contract/sheets';
import { addMonths, type Day } from '../../../src/domain/days';
import { toNaira } from '../../../src/domain/money';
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
import { memberRules } from './memberRules';
import { readRow } from './readRow';
import { repaymentRules } from './repayments';

const DATED_BY: Partial<Record<SheetType, string>> = {
  contributions: 'contributionDate',
  balances: 'asOfDate',
  loans: 'asOfDate',
};

function problemsIn({ message, errors }: Refusal, type: SheetType): Remark[] {
  const isColumn = (path: string): boolean => SHEETS[type].columns.some(({ key }) => key === path);
  return (errors ?? [{ path: '', message }]).map((fault) => ({
    column: isColumn(fault.path) ? fault.path : 'membershipCode',
    message: fault.message,
  }));
}

/** A join date further back than this is probably mistyped. */
const MOST_YEARS_A_MEMBER = 60;

const warnOfJoinDate = ({ today }: Scope, joinDate: Day | null | undefined): Remark[] =>
  joinDate && joinDate < addMonths(today, -MOST_YEARS_A_MEMBER * 12)
    ? [{ column: 'joinDate', message: `This is more than ${MOST_YEARS_A_MEMBER} years ago. Check the year.` }]
    : [];

async function checkMembers(scope: Scope, rows: readonly SheetRow[]): Promise<SheetRow[]> {
  const read = await mapInTurns(rows, (row) => readRow('members', memberRow, row));
  const { faultsOf, admit } = await memberRules(
    scope,
    read.map((each) => each.readable),
  );
  return mapInTurns(read, ({ cells, problems, readable, whole }) => {
    const outcome = whole && attempt(() => admit(whole, cells.row));
    const faults = outcome instanceof Refusal ? (outcome.errors ?? []) : whole ? [] : faultsOf(readable);
    const all = [...problems, ...faults.map(({ path, message }) => ({ column: path, message }))];
    if (all.length > 0) return { ...cells, problems: all };
    const warnings = warnOfJoinDate(scope, readable.joinDate);
    return warnings.length > 0 ? { ...cells, warnings } : cells;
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
      const column = finding.errors?.[0]?.path === 'bookLate' ? DATED_BY[type] : undefined;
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
export function checkRowsAgainstBooks(scope: Scope, type: SheetType, rows: SheetRow[]): Promise<SheetRow[]> {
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
