import { LIMITS, MEGABYTE } from '../../../src/domain/limits';
import { Refusal } from '../base/refusal';

export const wrongKind = (what = 'not a spreadsheet'): Refusal =>
  new Refusal(415, `The file is ${what}. Upload an Excel workbook (.xlsx or .xls), an .ods file or a CSV file.`);

export const damaged = (): Refusal =>
  new Refusal(422, 'The file is damaged or incomplete. Open it in Excel, save it again and upload the new copy.');

export const locked = (): Refusal =>
  new Refusal(422, 'The file is protected by a password. Save a copy without the password and upload that.');

export const tooManyRows = (): Refusal =>
  new Refusal(413, `A sheet takes at most ${LIMITS.rows.toLocaleString('en-US')} rows. Split it into smaller files.`);

export const tooManyColumns = (): Refusal =>
  new Refusal(413, `A sheet takes at most ${LIMITS.columns} filled columns. Delete those that are not needed.`);

export const tooLargeUnpacked = (): Refusal =>
  new Refusal(413, `The workbook is larger than ${LIMITS.unpackedSheetBytes / MEGABYTE} MB when unpacked.`);

/** Past this many filled rows, titles and subtotals cannot explain the excess, so reading stops early. */
export const MOST_FILLED_ROWS = LIMITS.rows * 1.2;
