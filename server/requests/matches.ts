// What ties a line of the bank statement to a record.
import { sql } from 'kysely';
import { kobo, sum, ZERO, type Kobo } from '../../src/domain/money';
import { groupBy, inChunks } from '../platform/base/sets';
import { valuesTable } from '../platform/db/values';
import type { Scope } from '../platform/write/scope';
import type { WriteScope } from '../platform/write/write';

/** Adds each amount to what is unmatched of its line. */
export async function changeUnmatched(
  { db }: WriteScope,
  parts: readonly { lineId: number; amount: Kobo }[],
): Promise<void> {
  await inChunks([...groupBy(parts, ({ lineId }) => lineId)], async (chunk) => {
    const rows = valuesTable(chunk.map(([id, own]) => [id, sum(own.map(({ amount }) => amount))]));
    await sql`update bank_lines set unmatched = unmatched + column2 from ${rows} where id = column1`.execute(db);
    return [];
  });
}

/** The money is still in the bank, so the lines that were matched to these are free again. */
export async function freeLinesOf(scope: WriteScope, references: readonly string[]): Promise<void> {
  const freed = await inChunks(references, (chunk) =>
    scope.db.deleteFrom('bankMatches').where('reference', 'in', chunk).returning(['lineId', 'amount']).execute(),
  );
  await changeUnmatched(scope, freed);
}

/** Returns a look-up of the money that is matched to a reference: that of credits for 1, and of debits for -1. */
export async function matchedTo(
  { db }: Scope,
  references: readonly string[],
): Promise<(reference: string, sign: number) => Kobo> {
  const rows = await inChunks(references, (chunk) =>
    db.selectFrom('bankMatches').select(['reference', 'amount']).where('reference', 'in', chunk).execute(),
  );
  const totals = new Map<string, number>();
  for (const { reference, amount } of rows) {
    const key = `${reference} ${Math.sign(amount)}`;
    totals.set(key, (totals.get(key) ?? 0) + amount);
  }
  return (reference, sign) => kobo(totals.get(`${reference} ${sign}`) ?? ZERO);
}

const ERASED_LINE = { narration: 'Deleted Member', searchText: '', bankReference: null };

/** A narration names whoever paid or was paid. */
export async function eraseLinesOf({ db }: WriteScope, memberId: number): Promise<void> {
  const own = db.selectFrom('bankMatches').select('lineId').where('memberId', '=', memberId);
  const shared = db
    .selectFrom('bankMatches')
    .select('lineId')
    .where('lineId', 'in', own)
    .where('memberId', '<>', memberId);
  await db.updateTable('bankLines').set(ERASED_LINE).where('id', 'in', own).where('id', 'not in', shared).execute();
}
