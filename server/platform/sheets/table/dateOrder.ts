// Whether a sheet's typed dates have the day or the month first.
import { SHEETS, type DateOrder } from '../../../../src/domain/sheets';
import { distinct, groupBy } from '../../base/sets';
import { dayFrom } from '../cells/days';
import { textOf, type GridRow } from '../grid';
import { lineOf, periodsIn } from './dating';
import { nameOf, readAs, type Column, type Doubt, type Table } from './table';

interface Typed {
  row: GridRow;
  column: Column;
  text: string;
  first: number;
  second: number;
}

const saysMonthFirst = ({ text }: Column): boolean => /\(mm?\Wdd?\W/i.test(text);
export const namesMonths = ({ text }: Column): boolean => /month|period/i.test(text);

function typedDates(table: Table, columns: readonly Column[]): Typed[] {
  return columns.flatMap((column) =>
    table.records.flatMap((row) => {
      const text = textOf(row.cells[column.index]);
      const [, first, second] = /^(\d\d?)[/.-](\d\d?)[/.-]\d\d/.exec(text) ?? [];
      return first ? { row, column, text, first: Number(first), second: Number(second) } : [];
    }),
  );
}

/** 3/1/2026 and 4/1/2026 are two days of January, or the 1st of March and of April. */
function makeMoreSenseSwapped(table: Table, dates: readonly Typed[]): boolean {
  const [sample] = dates;
  if (!sample || dates.some(({ first }) => first > 12) || dates.every(({ first, second }) => first === second))
    return false;
  // A statement seldom has lines on the same day of several months, and on no other.
  if (table.type === 'statement')
    return dates.every(({ first }) => first === sample.first) && dates.some(({ second }) => second !== sample.second);
  const titled = table.titles.flatMap((row) => periodsIn(table.type, lineOf(row))).map(({ month }) => month);
  if (table.type === 'contributions' && titled.length === 1) {
    if (dates.every(({ second }) => titled.includes(second))) return false;
    if (dates.every(({ first }) => titled.includes(first))) return true;
  }
  if (dates.some(({ second }) => second !== sample.second)) return false;
  const [whose] = [...readAs(table, 'membershipCode'), ...readAs(table, 'staffNumber')];
  const byMember = groupBy(dates, ({ row }) => textOf(row.cells[whose?.index ?? 0]));
  const paysTwice = [...byMember.values()].some((own) => distinct(own.map(({ first }) => first)).length > 1);
  return (sample.second === 1 && namesMonths(sample.column)) || (table.type === 'contributions' && paysTwice);
}

export interface Ordering {
  order: DateOrder | null;
  /** The keys of the columns that are read month first. */
  monthFirst: string[];
  doubt?: Doubt;
}

/** `remembered` gives way to a date that can only be read the other way. */
export function orderingOf(
  tables: readonly Table[],
  chosen: DateOrder | undefined,
  remembered: DateOrder | undefined,
): Ordering {
  const dayColumnsOf = (table: Table): Column[] =>
    SHEETS[table.type].columns.flatMap(({ key, kind }) => (kind === 'day' ? readAs(table, key) : []));
  const columns = tables.flatMap(dayColumnsOf);
  const inOrder = (
    order: DateOrder,
    isMonthFirst: (column: Column) => boolean = () => order === 'MONTH_FIRST',
  ): Ordering => ({
    order,
    monthFirst: columns.filter(isMonthFirst).flatMap(({ key }) => key ?? []),
  });
  if (chosen) return inOrder(chosen);
  const byColumn = tables.flatMap((table) =>
    dayColumnsOf(table)
      .filter((column) => !saysMonthFirst(column))
      .map((column) => ({ table, dates: typedDates(table, [column]) })),
  );
  const dates = byColumn.flatMap((each) => each.dates);
  const isReal = (date: number, month: number): boolean => dayFrom(date, month, 2000).problem === undefined;
  const onlyMonthFirst = dates.find(({ first, second }) => second > 12 && isReal(second, first));
  const onlyDayFirst = dates.some(({ first, second }) => first > 12 && isReal(first, second));
  if (remembered === 'MONTH_FIRST' && !onlyDayFirst) return inOrder(remembered);
  // A bank's program does not mistype, so one such date settles them all.
  if (tables[0]?.type === 'statement' && onlyMonthFirst && !onlyDayFirst) return inOrder('MONTH_FIRST');
  const asking = (message: string, refuses = false): Ordering => ({
    order: null,
    monthFirst: [],
    doubt: { about: 'dateOrder', message, refuses },
  });
  if (onlyMonthFirst) {
    const mend = 'Say that the month comes first, or write every date with the day first.';
    return asking(
      `The dates look month-first: row ${onlyMonthFirst.row.number} has ${onlyMonthFirst.text}. ${mend}`,
      true,
    );
  }
  const odd =
    remembered || onlyDayFirst ? undefined : byColumn.find((each) => makeMoreSenseSwapped(each.table, each.dates));
  const sample = odd?.dates.find(({ first, second }) => first !== second);
  if (sample) {
    return asking(
      `Dates such as ${sample.text} in column ${nameOf(sample.column)} make more sense with the month first. Which comes first?`,
    );
  }
  return inOrder(columns.length > 0 && columns.every(saysMonthFirst) ? 'MONTH_FIRST' : 'DAY_FIRST', saysMonthFirst);
}
