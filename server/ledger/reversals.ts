import { sql, type Expression, type RawBuilder } from 'kysely';
import type { Flag } from '../platform/db/tables';
import type { Scope } from '../platform/write/scope';

/** 1 where the journal holds a reversal of the entry that has this reference, and otherwise 0. */
export const wasReversed = ({ cooperative }: Scope, reference: Expression<unknown>): RawBuilder<Flag> =>
  sql<Flag>`case when exists (select 1 from entries as original
    join entries as reversal on reversal.reverses_id = original.id
    where original.cooperative_id = ${cooperative.id} and original.reference = ${reference}) then 1 else 0 end`;
