import { expect } from 'vitest';
import type { Db } from '../../../server/platform/db/tables';
import type { Runtime } from '../../../server/platform/write/scope';
import { verifyBooks } from '../../../server/reading/verification/verify';

const GROWS_BY_DEBIT = ['bank', 'loan', 'stock', 'investmentsHeld', 'expenses', 'distributedSurplus'];

/** Each account's running totals are those of its lines and reservations, added up here afresh. */
export async function expectSoundBooks(db: Db) {
  const accounts = await db.selectFrom('accounts').selectAll().execute();
  const lines = await db.selectFrom('lines').selectAll().execute();
  const reservations = await db.selectFrom('reservations').selectAll().execute();
  const total = (rows: { amount: number }[]) => rows.reduce((sum, row) => sum + row.amount, 0);

  expect(accounts.length).toBeGreaterThan(0);
  const recomputed = accounts.map((account) => {
    const debits = total(lines.filter((line) => line.debitAccountId === account.id));
    const credits = total(lines.filter((line) => line.creditAccountId === account.id));
    const balance = GROWS_BY_DEBIT.includes(account.kind) ? debits - credits : credits - debits;
    return { ...account, balance, reserved: total(reservations.filter((each) => each.accountId === account.id)) };
  });
  expect(accounts).toEqual(recomputed);
}

/** What `amana verify` would print. */
export const differencesIn = async ({ runtime }: { runtime: Runtime }) =>
  (await verifyBooks(runtime)).flatMap((each) => each.differences);

export const expectVerified = async (app: { runtime: Runtime }) => expect(await differencesIn(app)).toEqual([]);
