import { sql, type RawBuilder } from 'kysely';
import { formatMoney, type Kobo } from '../../../src/domain/money';

/** A query for rows of `name` and `amount`. Rows of one name are added up, and a missing name counts as zero. */
type Amounts = RawBuilder<unknown>;

/** Stored figures, and a way to recompute them that must give the same. */
export interface Check {
  subject: string;
  stored: Amounts;
  /** Where the recomputed figure comes from. It ends the sentence "…, but ₦5.00 by its entries." */
  source: string;
  recomputed: Amounts;
  /** The figures count rows, and are not money. */
  counts?: true;
}

interface Difference {
  name: string;
  stored: Kobo;
  recomputed: Kobo;
}

/** A query for the names whose stored and recomputed totals differ. */
export const differencesIn = ({ stored, recomputed }: Check): RawBuilder<Difference> => sql`
  select name, sum(stored) as stored, sum(recomputed) as recomputed from (
    select name, amount as stored, 0 as recomputed from (${stored}) as one
    union all select name, 0, amount from (${recomputed}) as other) as figures
  group by name having sum(stored) <> sum(recomputed) order by name`;

export function inWords(
  { subject, source, counts }: Pick<Check, 'subject' | 'source' | 'counts'>,
  { name, stored, recomputed }: Difference,
): string {
  const format = counts ? String : formatMoney;
  return `${subject} ${name} is ${format(stored)}, but ${format(recomputed)} ${source}.`;
}

/** For an amount that is recomputed in code, not in SQL. Gives one sentence if the two differ, and none if they agree. */
export const differs = (subject: string, name: string, stored: Kobo, source: string, recomputed: Kobo): string[] =>
  stored === recomputed ? [] : [inWords({ subject, source }, { name, stored, recomputed })];

/** The lines of a cooperative's entries that are neither reversed nor reversals. */
export const standingLines = (
  id: number,
): RawBuilder<unknown> => sql`entries join lines on entry_id = entries.id and entries.cooperative_id = ${id}
  and reverses_id is null and not exists (select 1 from entries as later where later.reverses_id = entries.id)`;
