// How a sheet is read: what the server made of it, what it asks, and the officer's answers.
import { z } from 'zod';
import { LIMITS } from '../domain/limits';
import { DATE_ORDERS, NAME_ORDERS, SHEET_TYPES } from '../domain/sheets';
import { amount, dayGiven, text } from './fields';

const meanings = z
  .record(text.max(300), text.max(40))
  .refine((all) => Object.keys(all).length <= LIMITS.columns, `cannot name more than ${LIMITS.columns} columns`);

const dateOrder = z.enum(DATE_ORDERS);
const nameOrder = z.enum(NAME_ORDERS);

export const mapping = z.strictObject({
  worksheets: z.array(z.string().max(LIMITS.textLength)).min(1).max(1000).optional().describe('By name'),
  headingRow: z.number().int().min(0).optional().describe('Its number in the first worksheet read, or 0 for none'),
  columns: meanings.optional().describe("By letter: one of the type's fields, or `leftOut`"),
  dateOrder: dateOrder.optional(),
  nameOrder: nameOrder.optional(),
  date: dayGiven.optional().describe('For all rows. With months across the columns, it gives the year of the first'),
});
export type Mapping = z.input<typeof mapping>;

export const question = z.object({
  about: z.enum(['worksheets', 'headingRow', 'columns', 'dateOrder', 'nameOrder', 'date']).describe('What answers it'),
  column: z.string().optional().describe('The letter, where it is about one column'),
  message: z.string(),
});
export type Question = z.input<typeof question>;

/** The answers for one set of headings. */
export const memory = z.object({
  signature: text.max(100),
  meanings,
  dateOrder: dateOrder.optional(),
  nameOrder: nameOrder.optional(),
});
export type Memory = z.input<typeof memory>;
export const layoutToRemember = memory.extend({ type: z.enum(SHEET_TYPES) });

export const layout = z.object({
  worksheets: z.array(z.object({ name: z.string(), isRead: z.boolean() })),
  topRows: z.array(z.object({ row: z.number(), text: z.string() })).describe('Those that could be the headings'),
  headingRow: z.number(),
  columns: z.array(
    z.object({
      letter: z.string(),
      heading: z.string(),
      values: z.array(z.string()).describe('The first few'),
      meaning: z.string().nullable().describe('Null while it is in doubt'),
      isChosen: z.boolean().describe('By an officer, now or for a remembered layout'),
    }),
  ),
  dateOrder: dateOrder.nullable().describe('Null while it is in doubt'),
  nameOrder: nameOrder.nullable(),
  toRemember: memory.optional().describe('For `PUT /uploads/layouts`, if the mapping has anything new'),
});
export type Layout = z.input<typeof layout>;

export const statedTotal = z.object({
  name: z.string().describe('Where it stands in the sheet'),
  amount,
  field: z.string().describe('The field of the rows that should add up to it'),
  from: z.number().describe('The first of those rows'),
  to: z.number(),
  date: z.string().optional().describe('Of those, only the rows of this date'),
});
export type StatedTotal = z.input<typeof statedTotal>;

/** What stands beside `data` in the reply to an uploaded sheet. */
export const sheetReading = z.object({
  questions: z.array(question).optional().describe('No row can be used until `mapping` has answered them'),
  layout: layout.optional(),
  totals: z.array(statedTotal).optional().describe("The sheet's own"),
});
export type SheetReading = z.input<typeof sheetReading>;
