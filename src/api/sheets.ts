import type { SheetRow } from '../contract/sheets';
import type { Month } from '../domain/days';
import { textOf } from '../domain/preview';
import { SHEETS, type SheetType } from '../domain/sheets';
import { dataOf, type Client } from './client';
import { confirmed } from './confirmed';
import { download } from './download';
import { isRecord } from './replies';
import { postForm, type UploadOptions } from './uploads';

export interface ReadSheet {
  rows: SheetRow[];
  /** What the server left out of the file. */
  note: string | undefined;
}

export interface SheetsApi {
  template(type: SheetType, signal: AbortSignal): Promise<void>;
  deductions(month: Month, signal: AbortSignal): Promise<void>;
  read(type: SheetType, file: File, options: UploadOptions): Promise<ReadSheet>;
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
const cellsOf = (type: SheetType, row: SheetRow): object =>
  Object.fromEntries(SHEETS[type].columns.flatMap(({ key }) => ((row[key] ?? null) === null ? [] : [[key, row[key]]])));

export const sheetsApi = (client: Client): SheetsApi => ({
  template: (type, signal) => download(client, `templates/${type}`, `${type}-template.xlsx`, { signal }),
  deductions: (month, signal) =>
    download(client, 'deductions', `deductions-${month}.xlsx`, { query: { month }, signal }),
  async read(type, file, options) {
    const form = new FormData();
    form.append('type', type);
    form.append('file', file);
    const reply = await postForm(client, 'uploads/sheet', form, options);
    const rows = dataOf<SheetRow[] | undefined>(reply);
    if (!Array.isArray(rows)) throw new Error('The reply holds no rows.');
    if (!(await client.has('sheet-checks'))) return { rows: checkedHere(type, rows), note: undefined };
    return { rows, note: isRecord(reply) && typeof reply.message === 'string' ? reply.message : undefined };
  },
  check(type, rows, signal) {
    const json = { type, rows: rows.map((row) => ({ ...cellsOf(type, row), row: row.row, bookLate: row.bookLate })) };
    return client.data('uploads/check', { method: 'post', json, signal });
  },
  saveSkipped(type, rows, signal) {
    const json = { type, rows: rows.map((row) => ({ ...cellsOf(type, row), row: row.row, problems: row.problems })) };
    return download(client, 'uploads/skipped', `${type}-skipped.xlsx`, { method: 'post', json, signal });
  },
  async submit(type, rows, key) {
    const isOurs = await client.has('sheet-checks');
    const items = rows.map((row) => ({
      ...cellsOf(type, row),
      ...(isOurs && { row: row.row, confirmRepeat: row.repeats, bookLate: row.bookLate }),
      expectedTotal: PRICED.includes(type) ? row.total : undefined,
    }));
    return client.call(SUBMIT[type], { method: 'post', json: await confirmed(client, items), key });
  },
});
