// Running sums by day. Reports read these, so their cost does not grow with the number of members.
import { sql } from 'kysely';
import type { AccountKind } from '../../src/domain/books';
import type { Day } from '../../src/domain/days';
import { kobo, type Kobo } from '../../src/domain/money';
import { inChunks } from '../platform/base/sets';
import type { Tables } from '../platform/db/tables';
import type { Scope } from '../platform/write/scope';
import type { WriteScope } from '../platform/write/write';
import { growthOf } from './accounts';

type Movement = Omit<Tables['dayTotals'], 'cooperativeId'>;

export async function addToTotals({ db, cooperative }: WriteScope, movements: readonly Movement[]): Promise<void> {
  const totals = new Map<string, Tables['dayTotals']>();
  for (const { bookedOn, kind, debit, credit, amount } of movements) {
    const key = `${bookedOn} ${kind} ${debit} ${credit}`;
    const total = kobo((totals.get(key)?.amount ?? 0) + amount);
    totals.set(key, { cooperativeId: cooperative.id, bookedOn, kind, debit, credit, amount: total });
  }
  await inChunks([...totals.values()], (chunk) =>
    db
      .insertInto('dayTotals')
      .values(chunk)
      .onConflict((conflict) =>
        conflict
          .columns(['cooperativeId', 'bookedOn', 'kind', 'debit', 'credit'])
          .doUpdateSet({ amount: sql`day_totals.amount + excluded.amount` }),
      )
      .execute(),
  );
}

/** What each kind of account holds at the close of `day`. */
export async function totalsAt({ db, cooperative }: Scope, day: Day): Promise<(kind: AccountKind) => Kobo> {
  const pairs = db
    .selectFrom('dayTotals')
    .select(['debit', 'credit', sql<Kobo>`sum(amount)`.as('amount')])
    .where('cooperativeId', '=', cooperative.id)
    .where('bookedOn', '<=', day)
    .groupBy(['debit', 'credit']);

  const debited = new Map<AccountKind, number>();
  for (const { debit, credit, amount } of await pairs.execute()) {
    debited.set(debit, (debited.get(debit) ?? 0) + amount);
    debited.set(credit, (debited.get(credit) ?? 0) - amount);
  }
  return (kind) => growthOf(kind, debited.get(kind) ?? 0);
}
