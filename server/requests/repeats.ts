// For a caller who wants to be asked before the same request waits twice.
import { sql } from 'kysely';
import { REPEAT } from '../../src/domain/failure';
import { formatMoney, type Kobo } from '../../src/domain/money';
import { refuseField, type Refusal } from '../platform/base/refusal';
import { groupBy } from '../platform/base/sets';
import type { WriteScope } from '../platform/write/write';
import { KINDS, type Kind, type TableOf } from './kinds';

export const refuseRepeat = ({ reference, amount }: { reference: string; amount: Kobo }): Refusal =>
  refuseField(409, REPEAT, `${reference}, also for ${formatMoney(amount)}, is still waiting for a decision.`);

export async function checkRepeats(scope: WriteScope, kind: Kind, drafts: readonly { memberId: number }[]) {
  const { countsAgainst, repeatsOn } = KINDS[kind];
  if (!scope.refusesRepeat || !countsAgainst) return;
  const table: TableOf<Kind> = KINDS[kind].table;
  const termsOf = (row: object): string =>
    ['amount', ...repeatsOn].map((name) => String(Reflect.get(row, name))).join();
  for (const [memberId, asked] of groupBy(drafts, (draft) => draft.memberId)) {
    const terms = new Set(asked.map(termsOf));
    const pending = await scope.db
      .selectFrom(table)
      .selectAll()
      .where(sql<boolean>`${countsAgainst(memberId)}`)
      .where('status', '=', 'PENDING')
      .execute();
    const twin = pending.find((row) => terms.has(termsOf(row)));
    if (twin) throw refuseRepeat(twin);
  }
}
