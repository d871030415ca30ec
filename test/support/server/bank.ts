import { expect } from 'vitest';
import { planStatement, saveStatement } from '../../../server/workflows/bank/statements';
import { formOf, ok, type Client } from './client';

export type Line = [date: string, narration: string, naira: number];

/** A statement as a plain bank gives it, with its running balance. */
export function statementOf(opening: number, lines: Line[], account = '0123456789'): string {
  let balance = opening * 100;
  const rows = lines.map(([date, narration, naira]) => {
    balance += Math.round(naira * 100);
    return [date, narration, naira < 0 ? -naira : '', naira > 0 ? naira : '', (balance / 100).toFixed(2)].join();
  });
  return [`Account No: ${account}`, 'Trans Date,Narration,Debit,Credit,Balance', ...rows].join('\n');
}

export function statementForm(file: Buffer | string, fields: object = {}) {
  const form = formOf(file, { name: 'statement.xls', type: 'application/octet-stream' });
  for (const [name, value] of Object.entries(fields))
    form.append(name, typeof value === 'string' ? value : JSON.stringify(value));
  return form;
}

/** Stores lines without a file, and so without balances. Each date is `yyyy-mm-dd`. Gives their ids. */
export async function storeLines(society: { act; db }, lines: Line[]): Promise<number[]> {
  const read = lines.map(([day, narration, naira]) => ({
    day,
    narration,
    amount: Math.round(naira * 100),
    balance: null,
    bankReference: null,
    place: '',
  }));
  const { id } = await society.act(async (scope) =>
    saveStatement(scope, await planStatement(scope, read as never, null)),
  );
  return (
    await society.db.selectFrom('bankLines').select('id').where('statementId', '=', id).orderBy('id').execute()
  ).map((row) => row.id);
}

export function bankOf(app) {
  const list = async (path: string, query = '') =>
    (await ok(app.admin.get(`${path}/pagination?per_page=500&${query}`))).data;
  return {
    upload: (file: Buffer | string, fields?: object) => app.admin.post('/bank/statements', statementForm(file, fields)),
    store: (...lines: Line[]) => storeLines(app, lines),
    lines: () => list('/bank/lines'),
    payouts: (status = '') => list('/payouts', `status=${status}`),
    match: (lineId: number, references: string[], by: Client = app.admin, more?: object) =>
      by.post('/bank/matches', [{ lineId, references, ...more }]),
    /** The superadmin makes the run, and the admin releases it. */
    release: async (...references: string[]) => {
      const { id } = await ok(app.superadmin.post('/payout-runs', { references }));
      return ok(app.admin.post(`/payout-runs/${id}/release`));
    },
    /** Its items must explain its difference, to the kobo. */
    reconciled: async (date = '') => {
      const found = await ok(app.admin.get(`/bank/reconciliation?date=${date}`));
      const explained = found.items.reduce((total, { amount }) => total + Math.round(amount * 100), 0);
      expect(explained / 100, JSON.stringify(found.items)).toBe(found.difference);
      return { ...found, items: found.items.map(({ kind, amount }) => [kind, amount]) };
    },
  };
}
