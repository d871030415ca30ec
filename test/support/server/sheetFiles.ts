import * as xlsx from '@e965/xlsx';
import excel from 'exceljs';
import { openBook } from '../../../server/platform/sheets/file/open';
import { readTable } from '../../../server/platform/sheets/table/read';
import { mapping as mappingSchema, type Memory } from '../../../src/contract/layouts';
import type { SheetType } from '../../../src/domain/sheets';
import { formOf, type Client } from './client';

type Rows = unknown[][];

/** Each key names a worksheet. `touch` merges, hides or formats before the file is saved. */
export async function xlsxOf(
  sheets: Record<string, Rows>,
  touch?: (first: excel.Worksheet, book: excel.Workbook) => unknown,
) {
  const book = new excel.Workbook();
  for (const [name, rows] of Object.entries(sheets)) book.addWorksheet(name).addRows(rows);
  touch?.(book.worksheets[0]!, book);
  return Buffer.from(await book.xlsx.writeBuffer());
}

export function xlsOf(rows: Rows, bookType: xlsx.BookType = 'biff8'): Buffer {
  const book = xlsx.utils.book_new();
  xlsx.utils.book_append_sheet(book, xlsx.utils.aoa_to_sheet(rows), 'Sheet1');
  return xlsx.write(book, { type: 'buffer', bookType });
}

/** What the worker does, without the cost of a thread. */
export async function reading(type: SheetType, file: Buffer | string) {
  const { rows, notes } = await matching(type, file);
  return { rows, message: notes.join(' ') };
}

/** The same, with the questions, the layout and the totals. */
export const matching = async (type: SheetType, file: Buffer | string, mapping?: object, memories?: Memory[]) =>
  readTable(type, await openBook(Buffer.from(file)), { mapping: mapping && mappingSchema.parse(mapping), memories });

export function sheetForm(type: string, file: Buffer | string, fields: object = {}) {
  const form = formOf(file, { name: 'sheet.xlsx', type: 'application/octet-stream' });
  form.append('type', type);
  for (const [name, value] of Object.entries(fields))
    form.append(name, typeof value === 'string' ? value : JSON.stringify(value));
  return form;
}

export const uploadSheet = (by: Client, type: string, file: Buffer | string, fields?: object) =>
  by.post('/uploads/sheet', sheetForm(type, file, fields));
