// Decides what each column is read as: by the officer's choice, else by its heading, else not until they are asked.
import { LIMITS } from '../../../../src/domain/limits';
import { LEFT_OUT, meaningsOf, SPLIT_PARTS, type ReadType } from '../../../../src/domain/sheets';
import { groupBy } from '../../base/sets';
import { showsDecimalComma } from '../cells/amounts';
import type { Conventions } from '../cells/reading';
import { columnLetter, isFilled, textOf, type GridRow } from '../grid';
import { tooManyColumns } from '../refusals';
import { isMoney, type Header } from './header';
import { doubtMoney } from './money';
import { monthOfColumn, nameOf, readAs, type Column, type Table } from './table';

/** By a column's id. */
export type Choices = Record<string, string>;

/** Every column that has a heading or a value. */
export function columnsOf({ headings }: Header, rows: readonly GridRow[]): Column[] {
  const all = new Map(headings.map((heading) => [heading.index, heading]));
  for (const { cells } of rows) {
    cells.forEach((cell, index) => {
      if (!all.has(index) && isFilled(cell)) all.set(index, { index, text: '', name: `#${columnLetter(index)}` });
    });
    if (all.size > LIMITS.columns) throw tooManyColumns();
  }
  const counts = new Map<string, number>();
  return [...all.values()]
    .sort((a, b) => a.index - b.index)
    .map((heading) => {
      const count = (counts.get(heading.name) ?? 0) + 1;
      counts.set(heading.name, count);
      return { ...heading, id: `${heading.name} ${count}`, isChosen: false };
    });
}

function applyChoices(type: ReadType, columns: readonly Column[], choices: Choices): void {
  const meanings = meaningsOf(type);
  const latest = new Map<string, string | undefined>();
  for (const column of columns) {
    // A month that has been added since the choices were made is read like the one before it.
    const choice = choices[column.id] ?? (column.when && latest.get(column.name));
    latest.set(column.name, choice);
    if (choice && choice in meanings)
      Object.assign(column, { key: choice === LEFT_OUT ? undefined : choice, isChosen: true });
  }
}

const leaveOut = (columns: readonly Column[]): void => {
  for (const column of columns) Object.assign(column, { key: undefined, isChosen: true });
};

/** Several columns may be read as these, and are then joined. */
const mayBeSeveral = (type: ReadType, key: string): boolean =>
  key === 'guarantors' || key === 'narration' || (key === 'nameInSheet' && type !== 'members');

/** A register often has several of these, such as a ministry and a unit. The first is taken. */
const DETAILS = ['department', 'address', 'reference', 'side'];

/** Where columns other than of money could be the same one, a choice wins, and then the better heading. */
function settleRivals({ type, columns, rows }: Table): void {
  const others = columns.filter(({ key }) => key && !isMoney(type, key) && !mayBeSeveral(type, key));
  for (const [key = '', rivals] of groupBy(others, (column) => column.key)) {
    const tests = [
      (column: Column) => column.isChosen,
      (column: Column) => !column.loose,
      // A statement may give the time of day in a column of its own.
      (column: Column) => column.name !== 'time',
      (column: Column) => rows.some(({ cells }) => isFilled(cells[column.index])),
    ];
    const left = tests.reduce((some, test) => (some.length > 1 && some.some(test) ? some.filter(test) : some), rivals);
    for (const column of rivals) if (!left.includes(column)) column.key = undefined;
    if (left.length === 1) continue;
    const label = meaningsOf(type)[key];
    for (const column of left) {
      if (DETAILS.includes(key) && !column.isChosen) column.key = column === left[0] ? key : undefined;
      else
        column.doubt = `Columns ${left.slice(0, 3).map(nameOf).join(' and ')} could each be the ${label}. Choose one.`;
    }
  }
}

function recordsIn(table: Table): GridRow[] {
  const identifiers = ['membershipCode', 'staffNumber'].flatMap((key) => readAs(table, key));
  const named = table.rows.filter(({ cells }) => identifiers.some(({ index }) => /\d/.test(textOf(cells[index]))));
  return named.length > 0 ? named : table.rows;
}

/** How the sheet writes its amounts, which no single cell shows. */
function conventionsIn({ type, grid, columns }: Table): Conventions {
  const amounts = columns.filter(({ key }) => isMoney(type, key));
  const anyAmount = (test: (text: string) => boolean): boolean =>
    grid.rows.some(({ cells }) => amounts.some(({ index }) => test(textOf(cells[index]))));
  const isShown = anyAmount(showsDecimalComma);
  const decimalCommas = (isShown || grid.separator === ';') && !anyAmount((text) => /\d,\d{3}/.test(text));
  const thousandsPoints = isShown && decimalCommas && !anyAmount((text) => /\.\d\d?$/.test(text));
  return { date1904: grid.date1904, decimalCommas, thousandsPoints };
}

export function matchColumns(part: Omit<Table, 'records' | 'columns' | 'conventions'>, choices: Choices): Table {
  const { type, header, rows } = part;
  const columns = columnsOf(header, rows);
  const table: Table = { ...part, columns, records: rows, conventions: {} };
  applyChoices(type, columns, choices);
  for (const total of readAs(table, 'totalDeducted').filter(({ isChosen }) => isChosen)) {
    const beside = columns.filter((column) => monthOfColumn(type, column) === monthOfColumn(type, total));
    leaveOut(beside.filter(({ key = '', isChosen }) => !isChosen && SPLIT_PARTS.includes(key)));
  }
  if (type === 'members' && readAs(table, 'firstName').length > 0 && readAs(table, 'lastName').length > 0) {
    for (const column of readAs(table, 'nameInSheet')) if (!column.isChosen) column.key = undefined;
  }
  settleRivals(table);
  table.records = recordsIn(table);
  table.conventions = conventionsIn(table);
  if (type !== 'members') doubtMoney(table);
  return table;
}
