import { sql, type RawBuilder } from 'kysely';
import { formatMoney, type Kobo } from '../../../src/domain/money';

/** Rows of `name` and `amount`. Those of one name are added up, and a name that is missing counts as zero. */
export type Amounts = RawBuilder<unknown>;

/** Two ways to arrive at the same figures. */
export interface Check {
  subject: string;
  stored: Amounts;
  /** Completes "…, but ₦5.00". */
  source: string;
  recomputed: Amounts;
}

export interface Difference {
  name: string;
  stored: Kobo;
  recomputed: Kobo;
}

/** The database does the adding, and gives back only what differs. */
export const differencesIn = ({ stored, recomputed }: Check): RawBuilder<Difference> => sql`
  select name, sum(stored) as stored, sum(recomputed) as recomputed from (
    select name, amount as stored, 0 as recomputed from (${stored}) as one
    union all select name, 0, amount from (${recomputed}) as other) as figures
  group by name having sum(stored) <> sum(recomputed) order by name`;

export const inWords = (
  { subject, source }: Pick<Check, 'subject' | 'source'>,
  { name, stored, recomputed }: Difference,
): string => `${subject} ${name} is ${formatMoney(stored)}, but ${formatMoney(recomputed)} ${source}.`;
