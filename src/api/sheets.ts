import type { Mapping, Memory, SheetReading } from '../contract/layouts';
import type { SheetRow } from '../contract/sheets';
import type { Month } from '../domain/days';
import { textOf } from '../domain/preview';
import { SHEETS, templateColumnsOf, type SheetColumn, type SheetType } from '../domain/sheets';
import { dataOf, type Client } from './client';
import { confirmed } from './confirmed';
import { download } from './download';
import { postForm, type UploadOptions } from './uploads';

export interface ReadSheet extends SheetReading {
  rows: SheetRow[];
  /** How the server read the file, and what it left out. */
  note: string | undefined;
}

export interface SheetsApi {
  template(type: SheetType, signal: AbortSignal): Promise<void>;
  deductions(month: Month, signal: AbortSignal): Promise<void>;
  read(type: SheetType, file: File, mapping: Mapping, options: UploadOptions): Promise<ReadSheet>;
  remember(type: SheetType, memory: Memory): Promise<unknown>;
  check(type: SheetType, rows: SheetRow[], signal: AbortSignal): Promise<SheetRow[]>;
  saveSkipped(type: SheetType, rows: SheetRow[], signal: AbortSignal): Promise<void>;
  /** A row that `repeats` is sent as one that the officer has confirmed. */
  submit(type: SheetType, rows: SheetRow[], key: string): Promise<unknown>;
}

const SUBMIT: Record<SheetType, string> = {
  members: 'auth/register/bulk',
  contributions: 'contributions',
  mandates: 'mandates/bulk',
  repayments: 'loanrepayments/submit/bulk',
  balances: 'balances/bulk',
  loans: 'loans/bulk',
};

/** The server works these rows out from a mandate or a loan, which may change after the preview. */
const PRICED: readonly SheetType[] = ['contributions', 'repayments'];

/** Checks the rows for a server that only parses them: drops those without their key, and checks phone numbers. */
function checkedHere(type: SheetType, parsed: SheetRow[]): SheetRow[] {
  const rows = parsed.map((cells, index) => ({ ...cells, row: index + 2 }));
  if (type !== 'members') return rows.filter((row) => textOf(row, 'membershipCode').trim());
  const problems = [{ column: 'phoneNumber', message: 'Phone Number must be exactly 11 digits.' }];
  return rows
    .filter((row) => textOf(row, 'username').trim())
    .map((row) => (/^\d{11}$/.test(textOf(row, 'phoneNumber')) ? row : { ...row, problems }));
}

/** Only the cells that hold something, which keeps 50,000 rows within the limit of a request. */
const cellsOf = (columns: readonly SheetColumn[], row: SheetRow): object =>
  Object.fromEntries(columns.flatMap(({ key }) => ((row[key] ?? null) === null ? [] : [[key, row[key]]])));

/** A blank under Loan Repayment or Total to Split is sent too, since it shows that the sheet has that column. */
function toCheck(type: SheetType, sent: SheetRow): object {
  const { row, place, blank, fileWarnings, bookLate, update, loanRepayment, totalDeducted } = sent;
  return {
    ...cellsOf(SHEETS[type].columns, sent),
    row,
    place,
    blank,
    fileWarnings,
    bookLate,
    update,
    loanRepayment,
    totalDeducted,
  };
}

export const sheetsApi = (client: Client): SheetsApi => ({
  template: (type, signal) => download(client, `templates/${type}`, `${type}-template.xlsx`, { signal }),
  deductions: (month, signal) =>
    download(client, 'deductions', `deductions-${month}.xlsx`, { query: { month }, signal }),
  async read(type, file, mapping, options) {
    const form = new FormData();
    form.append('type', type);
    if (await client.has('column-matching')) form.append('mapping', JSON.stringify(mapping));
    form.append('file', file);
    const reply = await postForm(client, 'uploads/sheet', form, options);
    const rows = dataOf<SheetRow[] | undefined>(reply);
    if (!Array.isArray(rows)) throw new Error('The reply holds no rows.');
    if (!(await client.has('sheet-checks'))) return { rows: checkedHere(type, rows), note: undefined };
    const { message, questions, layout, totals } = reply as SheetReading & { message?: string };
    return { rows, note: message, questions, layout, totals };
  },
  remember: (type, memory) => client.call('uploads/layouts', { method: 'put', json: { type, ...memory } }),
  check(type, rows, signal) {
    const json = { type, receivedOn: rows[0]?.receivedOn, rows: rows.map((row) => toCheck(type, row)) };
    return client.data('uploads/check', { method: 'post', json, signal });
  },
  saveSkipped(type, rows, signal) {
    const json = { type, rows: rows.map((row) => ({ ...toCheck(type, row), problems: row.problems })) };
    return download(client, 'uploads/skipped', `${type}-skipped.xlsx`, { method: 'post', json, signal });
  },
  async submit(type, rows, key) {
    const isOurs = await client.has('sheet-checks');
    const columns = templateColumnsOf(type);
    const items = rows.map((row) => ({
      ...cellsOf(columns, row),
      ...(isOurs && { row: row.row, confirmRepeat: row.repeats, bookLate: row.bookLate }),
      update: row.update,
      receivedOn: row.receivedOn,
      isReturn: row.isReturn,
      expectedTotal: PRICED.includes(type) ? row.total : undefined,
    }));
    return client.call(SUBMIT[type], { method: 'post', json: await confirmed(client, items), key });
  },
});
