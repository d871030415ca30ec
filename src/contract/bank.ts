import { z } from 'zod';
import { RECONCILING_ITEMS, type ReconcilingItem } from '../domain/books';
import { LIMITS } from '../domain/limits';
import { bookLate } from './dating';
import { amount, code, day, dayGiven, id, inQuery, instant, optionalText, text } from './fields';
import { sheetReading } from './layouts';
import { pageQuery } from './paging';

const lineId = id.min(1).max(2_147_483_647);

export const statement = z.object({
  id,
  account: z.string().nullable().describe('Its number or name, where one was given'),
  startDate: day,
  endDate: day,
  openingBalance: amount.nullable(),
  closingBalance: amount.nullable(),
  added: z.number().describe('The lines that no earlier upload had'),
  uploadedAt: instant,
});
export type BankStatement = z.input<typeof statement>;

export const statementOutcome = statement.omit({ id: true, uploadedAt: true }).extend({
  id: id.nullable().describe('Null for a preview, and where it added nothing'),
  known: z.number().describe('The lines that were stored already'),
  moneyIn: amount,
  moneyOut: amount,
  warnings: z.array(z.string()).describe('Such as a gap from the last statement'),
});
export type StatementOutcome = z.input<typeof statementOutcome>;

export const statementReading = statementOutcome
  .partial()
  .extend(sheetReading.omit({ totals: true }).shape)
  .describe('A preview that has `questions` has nothing else but `layout`');
export type StatementReading = z.input<typeof statementReading>;

export const suggestion = z.object({
  references: z.array(z.string()).describe('Empty where nothing fits'),
  sure: z.boolean(),
  reason: z.string(),
  membershipCode: z.string().optional().describe('The one member whom the line names'),
});
export type Suggestion = z.input<typeof suggestion>;

export const LINE_STATUSES = ['UNMATCHED', 'PARTLY_MATCHED', 'MATCHED'] as const;

export const bankLine = z.object({
  id,
  date: day,
  narration: z.string(),
  bankReference: z.string().nullable(),
  account: z.string().nullable(),
  amount: amount.describe('Negative for a debit'),
  unmatched: amount.describe('What is left of it'),
  status: z.enum(LINE_STATUSES),
  matchedTo: z.array(z.string()).describe('A batch stands for its records'),
  suggestion: suggestion.nullable().describe('Null once it is matched'),
  inLockedMonth: z.boolean(),
});
export type BankLine = z.input<typeof bankLine>;

export const linesQuery = pageQuery(['date']).extend({
  status: inQuery(z.enum([...LINE_STATUSES, 'OPEN']).optional()).describe('OPEN is any that is not wholly matched'),
});

/** Whatever a line could be matched to. */
export const claim = z.object({
  id: z.string(),
  references: z.array(z.string()),
  title: z.string().describe('Whose it is, or else what'),
  detail: z.string(),
  date: day,
  amount: amount.describe('What is left to match, without a sign'),
  isPending: z.boolean().describe('Matching approves it'),
});
export type Claim = z.input<typeof claim>;

export const lineChoices = z.object({
  line: bankLine,
  claims: z.array(claim).describe('The suggested first, then the nearest in amount and date'),
});
export type LineChoices = z.input<typeof lineChoices>;
export const choicesQuery = z.object({ search: inQuery(text.optional()) });

export const match = z.object({
  lineId,
  references: z
    .array(code)
    .min(1)
    .max(LIMITS.pendingRecords)
    .describe('Of records, batches, entries or payouts, a run, or another line as LINE-12'),
  bookLate,
});
export type Match = z.input<typeof match>;
export const matchList = z.array(match).min(1, 'The list is empty.').max(LIMITS.matches);

export const gift = z.object({
  membershipCode: code,
  paysDues: z
    .boolean()
    .nullish()
    .describe("Installments due, then the month's mandate. Without it, all is extra savings"),
  bookLate,
});
export type Gift = z.input<typeof gift>;

export const bankEntries = z.object({
  lineIds: z.array(lineId).min(1).max(LIMITS.matches).describe('Credits are income, and debits expenses'),
  reason: optionalText,
  bookLate,
});
export type BankEntries = z.input<typeof bankEntries>;

const ready = bankLine.pick({ id: true, date: true, narration: true, unmatched: true, inLockedMonth: true });

export const bankWork = z.object({
  sure: z.array(ready.extend({ suggestion, title: z.string() })).describe('Those that the caller may accept'),
  leftToAnother: z.number().describe('Sure matches that another officer must accept'),
  charges: z.array(ready),
  rest: z.array(id).describe('The ids of the other lines that are not wholly matched'),
});
export type BankWork = z.input<typeof bankWork>;

const itemKind = z.enum(Object.keys(RECONCILING_ITEMS) as ReconcilingItem[]);

export const reconciliation = z.object({
  date: day,
  bankBalance: amount.nullable().describe('Of all accounts. Null before the first statement'),
  booksBalance: amount,
  difference: amount.describe("The bank's less the books', which the items add up to"),
  accounts: z.array(z.object({ name: z.string(), balance: amount, lastDate: day })),
  itemCount: z.number(),
  items: z
    .array(z.object({ id: z.string(), kind: itemKind, date: day, description: z.string(), amount }))
    .describe('The first 200. The file has all'),
});
export type Reconciliation = z.input<typeof reconciliation>;
export const reconciliationQuery = z.object({ date: inQuery(dayGiven.optional()) });
