// What a preview of contributions adds for payroll: the split of a member's one figure, and the sheets that are out.
import type { Layout, Question } from '../../../src/contract/layouts';
import type { SheetRow } from '../../../src/contract/sheets';
import { monthOf, parseDay, type Month } from '../../../src/domain/days';
import { formatMoney, toKobo, toNaira, type Naira } from '../../../src/domain/money';
import { textOf } from '../../../src/domain/preview';
import { withPayroll } from '../../kinds/funds/withPayroll';
import { mapInTurns } from '../../platform/base/sets';
import { hasOwnHeading } from '../../platform/sheets/table/money';
import type { Scope } from '../../platform/write/scope';
import { splitterFor } from '../payroll/split';
import { membersCoded, withRemarks } from './whose';

const MAY_HOLD_INSTALLMENT = 'If it includes that, read this column as Total to Split.';

/** One amount, with nothing beside it for loans. */
const isOneFigure = (row: SheetRow): boolean => typeof row.amount === 'number' && !('loanRepayment' in row);

function monthIn(row: SheetRow): Month | undefined {
  const day = parseDay(textOf(row, 'contributionDate'));
  return day && monthOf(day);
}

export async function withPayrollFacts(scope: Scope, rows: readonly SheetRow[]): Promise<SheetRow[]> {
  const memberOf = await membersCoded(
    scope,
    rows.map((row) => textOf(row, 'membershipCode')),
  );
  const idsOf = (some: readonly SheetRow[]): number[] =>
    some.flatMap((row) => memberOf(textOf(row, 'membershipCode'))?.id ?? []);
  const { sheetOf } = await withPayroll(scope, idsOf(rows));
  const toSplit = rows.filter((row) => typeof row.totalDeducted === 'number' || isOneFigure(row));
  const [since = monthOf(scope.today)] = toSplit.flatMap((row) => monthIn(row) ?? []).sort();
  const splitter = await splitterFor(scope, idsOf(toSplit), since);

  return mapInTurns(rows, (given): SheetRow => {
    const [member, month] = [memberOf(textOf(given, 'membershipCode')), monthIn(given)];
    if (!member || !month) return given;
    const row: SheetRow = sheetOf(member.id, month) ? { ...given, awaited: true } : given;
    if (typeof row.totalDeducted === 'number' && !row.problems?.length) {
      const { repayment, contribution, extra } = splitter.split(member.id, month, toKobo(row.totalDeducted as Naira));
      const { voluntaryAmount: _, ...rest } = row;
      return {
        ...rest,
        loanRepayment: toNaira(repayment),
        amount: toNaira(contribution),
        savingsAmount: toNaira(extra),
      };
    }
    if (!isOneFigure(row)) return row;
    const { repayment, contribution } = splitter.dueOf(member.id, month);
    if (repayment === 0 || toKobo(row.amount as Naira) <= contribution) return row;
    const message = `All of this is recorded as a contribution, though ${formatMoney(repayment)} is due on a loan. ${MAY_HOLD_INSTALLMENT}`;
    return withRemarks(row, 'warnings', { column: 'amount', message });
  });
}

/** Asks about a column of amounts that only the books show to be in doubt, unless its heading leaves no room for a loan. */
export function questionOfSplit(rows: readonly SheetRow[], { columns }: Layout): Question | undefined {
  const isPlain = (text: string): boolean =>
    /thrift|saving|contribut/i.test(text) || hasOwnHeading('contributions', { key: 'amount', text });
  const column = columns.find(
    ({ meaning, isChosen, heading }) => meaning === 'amount' && !isChosen && !isPlain(heading),
  );
  const row =
    column && rows.find(({ warnings }) => warnings?.some(({ message }) => message.endsWith(MAY_HOLD_INSTALLMENT)));
  if (!column || !row) return undefined;
  const why = `${textOf(row, 'membershipCode')} has more than their mandate in it, and an installment due`;
  const message = `Column ${column.letter} ("${column.heading}") could be the contribution (Amount Deducted), or all that was deducted (Total to Split): ${why}.`;
  return { about: 'columns', column: column.letter, message };
}
