import { PassThrough, type Readable, type Writable } from 'node:stream';
import { setImmediate as yieldToOthers } from 'node:timers/promises';
import type { CellValue, Style, Workbook, Worksheet } from 'exceljs';
import { kobo, toNaira } from '../../../src/domain/money';

/** `money` takes kobo, and `day` takes `yyyy-mm-dd`. */
export type ColumnKind = 'text' | 'money' | 'count' | 'day';
export type Value = string | number | null | undefined;

export interface Column<Row> {
  header: string;
  kind: ColumnKind;
  /** Text that does not suit the column's kind is written as text. */
  value: (row: Row) => Value;
  /** In characters. */
  width?: number;
  /** Adds up the column in a last row of totals. */
  total?: boolean;
}

/** A column of money that is added up. */
export const totalled = <Row>(header: string, value: Column<Row>['value']): Column<Row> => ({
  header,
  kind: 'money',
  width: 20,
  total: true,
  value,
});

export interface Table<Row> {
  /** At most 31 characters. */
  name: string;
  columns: readonly Column<Row>[];
  rows: Iterable<Row> | AsyncIterable<Row>;
}

/** Adds one worksheet to a workbook. It hides the type of its rows, so that one workbook can hold several kinds. */
export type Page = (workbook: Workbook, output: Writable) => Promise<void>;

export function page<Row>(table: Table<Row>): Page {
  return (workbook, output) => addWorksheet(workbook, table, output);
}

// The text format keeps a phone's zero, and keeps a name such as =1+1 from turning into a formula when edited.
const FORMATS = { text: '@', money: '#,##0.00', count: '0', day: 'dd-mm-yyyy' };
const ROWS_AT_A_TIME = 250;

/** Excel calls a workbook damaged if a cell has more. */
const LONGEST_CELL = 32_767;

/** exceljs drops the control characters that XML forbids, but passes these. */
const cellText = (text: string): string =>
  text.slice(0, LONGEST_CELL).replace(/[\uFFFE\uFFFF\p{Surrogate}]/gu, '\uFFFD');

function cellOf(kind: ColumnKind, value: Value): CellValue {
  if (value === null || value === undefined || value === '') return null;
  if (kind === 'text') return cellText(String(value));
  if (typeof value === 'number') return kind === 'money' ? toNaira(kobo(value)) : value;
  // exceljs counts a date's serial from UTC, so midnight there is a whole day everywhere.
  if (kind === 'day' && /^\d{4}-\d\d-\d\d$/.test(value)) return new Date(`${value}T00:00:00Z`);
  return cellText(value);
}

/** Waits for the zip to catch up, since exceljs ignores back-pressure. An empty write calls back once it has. */
async function caughtUp(sheet: Worksheet, output: Writable): Promise<void> {
  const [zipInput] = (sheet as unknown as { stream: { pipes: [Writable] } }).stream.pipes;
  if (output.destroyed) return;
  await new Promise<void>((resolve) => {
    const done = (): void => {
      output.off('close', done);
      resolve();
    };
    output.on('close', done);
    zipInput.write(Buffer.alloc(0), done);
  });
  await yieldToOthers();
}

async function addWorksheet<Row>(workbook: Workbook, table: Table<Row>, output: Writable): Promise<void> {
  const { name, columns, rows } = table;
  const sheet = workbook.addWorksheet(name, { views: [{ state: 'frozen', ySplit: 1 }] });
  // Reuse the style objects: exceljs looks a style up several times faster by identity than by content.
  const stylesWith = (more: Partial<Style>): Partial<Style>[] =>
    columns.map(({ kind }) => ({ numFmt: FORMATS[kind], ...more }));
  const plain = stylesWith({});
  const bold = stylesWith({ font: { name: 'Calibri', size: 11, bold: true } });
  const add = (cells: CellValue[], styles: Partial<Style>[]): void => {
    const row = sheet.addRow(cells);
    for (const [at, style] of styles.entries()) row.getCell(at + 1).style = style;
    row.commit();
  };

  sheet.columns = columns.map(({ header, width }, at) => ({
    width: width ?? Math.max(16, header.length + 3),
    style: plain[at],
  }));
  add(
    columns.map(({ header }) => cellText(header)),
    bold,
  );

  const totals = columns.map(() => 0);
  let count = 0;
  for await (const row of rows) {
    const cells = columns.map((column, at) => {
      const value = column.value(row);
      if (column.total && typeof value === 'number') totals[at] = (totals[at] ?? 0) + value;
      return cellOf(column.kind, value);
    });
    add(cells, plain);
    if (++count % ROWS_AT_A_TIME === 0) await caughtUp(sheet, output);
    if (output.destroyed) return;
  }
  if (columns.some(({ total }) => total)) {
    add(
      columns.map(({ kind, total }, at) => (total ? cellOf(kind, totals[at]) : at === 0 ? 'Total' : null)),
      bold,
    );
  }
  sheet.commit();
}

async function writePages(pages: readonly Page[], output: Writable): Promise<void> {
  // Loaded on first use, since it is large and would slow every start and every command.
  const { default: excel } = await import('exceljs');
  const workbook = new excel.stream.xlsx.WorkbookWriter({ stream: output, useStyles: true });
  workbook.creator = workbook.lastModifiedBy = 'Amana';
  for (const addPage of pages) {
    await addPage(workbook, output);
    if (output.destroyed) return;
  }
  await workbook.commit();
}

/** An .xlsx file, made as fast as it is read. Destroying the stream stops the reading of rows. */
export function writeWorkbook(pages: readonly Page[]): Readable {
  const output = new PassThrough();
  writePages(pages, output).catch((error: Error) => output.destroy(error));
  return output;
}
