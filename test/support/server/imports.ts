import { expect } from 'vitest';
import { findActor } from '../../../server/people/directory/actors';
import { openScope } from '../../../server/platform/write/scope';
import { checkRowsAgainstBooks } from '../../../server/workflows/imports/check';
import type { SheetType } from '../../../src/domain/sheets';
import { ok, type Client } from './client';
import { referenceOf, type Office } from './office';

const BULK: Record<SheetType, string> = {
  members: '/auth/register/bulk',
  contributions: '/contributions',
  mandates: '/mandates/bulk',
  repayments: '/loanrepayments/submit/bulk',
  balances: '/balances/bulk',
  loans: '/loans/bulk',
};

/** Numbered as under a sheet's header. */
export const numbered = (rows: object[]) => rows.map((row, index) => ({ row: index + 2, ...row }));

/** Each row's problems, as "column: message". */
export const problemsOf = (rows) => rows.map((row) => row.problems?.map((each) => `${each.column}: ${each.message}`));

/** The admin uploads and decides. */
export function importsOf(app: Office) {
  async function check(type: SheetType, rows: object[], officer: { id: number } = app.admin) {
    const actor = (await findActor(app.db, officer.id, 0))!;
    const scope = await openScope(app.runtime, { actor, cooperativeId: app.cooperativeId });
    return app.unchangedBy(() => checkRowsAgainstBooks(scope, type, numbered(rows)));
  }
  const send = (type: SheetType, rows: object[], by: Client = app.admin) => by.post(BULK[type], rows);
  const decide = (id: number, status = 'APPROVED', by: Client = app.admin) =>
    by.post(`/batches/${id}/status`, { status });
  const latest = async (by: Client = app.admin) => (await ok(by.get('/batches/pagination?per_page=1'))).data[0];

  return {
    check,
    send,
    decide,
    latest,
    /** Sends the rows that the preview calls usable, as they are. The batch must come to the preview's total. */
    sendUsable: async (type: SheetType, checked) => {
      const usable = checked.filter((row) => !row.problems);
      const records = await ok(send(type, usable));
      const kobo = usable.reduce((total, row) => total + Math.round(row.total * 100), 0);
      if (type !== 'members') expect((await latest()).total).toBe(kobo / 100);
      return records;
    },
    bringIn: async (type: SheetType, rows: object[]) => {
      const records = await ok(send(type, rows));
      await ok(decide((await latest()).id));
      return records;
    },
    bookedOn: async (record) => {
      const entry = app.db.selectFrom('entries').select('bookedOn').where('reference', '=', referenceOf(record));
      return (await entry.executeTakeFirstOrThrow()).bookedOn;
    },
  };
}

export const runningLoan = ({ code }: { code: string }, more: object = {}) => ({
  membershipCode: code,
  amount: 120_000,
  outstandingBalance: 25_000,
  installmentAmount: 10_000,
  startDate: '01-08-2026',
  ...more,
});

export const openingBalance = ({ code }: { code: string }, more: object = {}) => ({
  membershipCode: code,
  savings: 100_000,
  asOfDate: '31-03-2027',
  ...more,
});

/** The 10th of a month, counted from January 2027, as a request gives a date. */
export const tenthOf = (month: number) => new Date(Date.UTC(2027, month, 10)).toISOString().slice(0, 10);
