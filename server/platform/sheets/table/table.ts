import type { Question } from '../../../../src/contract/layouts';
import type { SheetRow } from '../../../../src/contract/sheets';
import { SHEETS, type ReadType } from '../../../../src/domain/sheets';
import type { Conventions } from '../cells/reading';
import { columnLetter, type Grid, type GridRow } from '../grid';
import type { Header, Heading } from './header';

export interface Column extends Heading {
  /** Its heading's name, numbered if it comes twice. Choices are remembered by it. */
  id: string;
  isChosen: boolean;
  /** Why the officer must say what it is. It is not read until then. */
  doubt?: string;
}

/** The rows under one set of headings. */
export interface Table {
  type: ReadType;
  grid: Grid;
  header: Header;
  /** The rows between it and the table before, or the top of the worksheet. */
  titles: GridRow[];
  rows: GridRow[];
  /** The rows that seem to be a member's, as against totals and notes. */
  records: GridRow[];
  columns: Column[];
  conventions: Conventions;
}

export interface Doubt extends Question {
  /** A caller who sends no mapping gets a 422 in place of this question. */
  refuses?: boolean;
}

export const readAs = ({ columns }: Pick<Table, 'columns'>, key: string): Column[] =>
  columns.filter((column) => column.key === key && !column.doubt);

/** As in `E ("SAVINGS")`. */
export const nameOf = ({ index, text }: Heading): string =>
  `${columnLetter(index)} (${text ? `"${text.slice(0, 40)}"` : 'no heading'})`;

/** A table of contributions may have several months across. A column that names none is in the month ''. */
export const monthOfColumn = (type: ReadType, { when }: Heading): string =>
  type === 'contributions' && when ? `${when.month} ${when.year ?? ''}` : '';

/** Makes each row unusable, for a reason that is not in any one cell. */
export function holdBack(type: ReadType, rows: readonly SheetRow[], message: string): void {
  const problem = { column: SHEETS[type].columns.find(({ required }) => required)?.key ?? '', message };
  for (const row of rows) row.problems = [problem, ...(row.problems ?? [])];
}
