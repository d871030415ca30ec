import { sql, type Expression, type RawBuilder } from 'kysely';
import { inChunks } from '../platform/base/sets';
import type { Flag } from '../platform/db/tables';
import type { Scope } from '../platform/write/scope';

/** 1 where the journal holds a reversal of the entry that has this reference, and otherwise 0. */
export const wasReversed = ({ cooperative }: Scope, reference: Expression<unknown>): RawBuilder<Flag> =>
  sql<Flag>`case when exists (select 1 from entries as original
    join entries as reversal on reversal.reverses_id = original.id
    where original.cooperative_id = ${cooperative.id} and original.reference = ${reference}) then 1 else 0 end`;

/** For a row of `entries`: the reference of the entry that it reverses, and of the one that reverses it. */
export const REVERSES = sql<
  string | null
>`(select reference from entries as other where other.id = entries.reverses_id)`.as('reverses');

export const REVERSED_BY = sql<
  string | null
>`(select reference from entries as other where other.reverses_id = entries.id)`.as('reversedBy');

export const describeEntry = ({ description, reverses }: { description: string; reverses: string | null }): string =>
  reverses ? `Reversal of ${reverses}: ${description}` : description;

/** Maps the reference of each entry or batch that has a pending reversal to the reference of that reversal. */
export async function awaitingReversal({ db }: Scope, targets: readonly string[]): Promise<Map<string | null, string>> {
  const rows = await inChunks(targets, (chunk) =>
    db
      .selectFrom('corrections')
      .select(['target', 'reference'])
      .where('target', 'in', chunk)
      .where('status', '=', 'PENDING')
      .execute(),
  );
  return new Map(rows.map(({ target, reference }) => [target, reference]));
}
