import { z } from 'zod';
import { LIMITS } from '../domain/limits';
import { SHEET_TYPES } from '../domain/sheets';
import { bookLate, receivedOn } from './dating';
import { amount, listOf, monthGiven } from './fields';

const sheetType = z.enum(SHEET_TYPES);

/** An amount in naira or a count is a number. A day is `dd-mm-yyyy`. A cell that could not be read is its own text. */
export type Cell = string | number | null;

const remark = z.object({ column: z.string(), message: z.string() });
export type Remark = z.output<typeof remark>;

const remarks = z.array(remark.extend({ message: z.string().max(LIMITS.textLength) })).max(40);

/** What only the file could show. A check gives it back as it was sent. */
const fileFacts = {
  place: z.string().max(LIMITS.textLength).optional().describe('Where it is in the file, if `row` is only a count'),
  blank: z.literal(true).optional().describe('Its amount deducted is blank, which is a problem while this is set'),
  fileWarnings: remarks.optional().describe('Those of its warnings that the cells alone would not give'),
};

const rowFacts = z.object({
  row: z.number().int().describe('Its number in the sheet, or a count over several months or worksheets'),
  ...fileFacts,
  problems: z.array(remark).optional().describe('Only on a row that cannot be used'),
  warnings: z.array(remark).optional().describe('These do not stop the row from being saved'),
  repeats: z.literal(true).optional().describe('It looks like a payment that was uploaded before'),
  locked: z.literal(true).optional().describe('Its problem is a date in a locked month, which `bookLate` lifts'),
  existing: z.literal(true).optional().describe('Its problem is that the member exists, which `update` lifts'),
  changes: z
    .array(z.object({ column: z.string(), from: z.string().nullable() }))
    .optional()
    .describe('For a row that updates a member: each column that changes, with what it holds now'),
  awaited: z.literal(true).optional().describe("The member is on that month's sheet, which is still with payroll"),
  memberName: z.string().optional().describe('Whose membership code it has'),
  total: amount.optional().describe('The money that a usable row will record'),
});

/** Beside these, a row has one field for each column of its type. */
export const sheetRow = rowFacts.loose();
export type SheetRow = z.input<typeof rowFacts> & Record<string, unknown>;

/** Rows as the preview holds them, perhaps corrected. Their cells are read again as a sheet's are. */
export const sheetRows = z.object({
  type: sheetType,
  bookLate: bookLate.describe('For every row'),
  receivedOn,
  update: z.boolean().nullish().describe('For every row of members'),
  rows: listOf(
    z.looseObject({
      row: rowFacts.shape.row,
      ...fileFacts,
      bookLate,
      problems: remarks.optional(),
    }),
  ),
});

export const templateParams = z.object({ type: sheetType });
export const deductionsQuery = z.object({ month: monthGiven });
