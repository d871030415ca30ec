import { sql } from 'kysely';
import type { Day } from '../../src/domain/days';
import type { Kobo } from '../../src/domain/money';
import { inChunks } from '../platform/base/sets';
import type { Scope } from '../platform/write/scope';

interface Posting {
  accountId: number;
  entryId: number;
  /** Negative for a credit. */
  debited: Kobo;
}

export const DEBITED = sql<Kobo>`sum(debited)`.as('debited');

/** The value day of a row of `entries`. An old entry has none, so it and its reversal count on its booking day. */
export const VALUE_DAY = sql<Day>`coalesce(entries.value_day,
  (select booked_on from entries as reversed where reversed.id = entries.reverses_id), entries.booked_on)`;

/** Each debit and credit to these accounts, joined to its entry. Pass from one to a thousand ids. */
export function postingsOn({ db }: Scope, accountIds: readonly number[]) {
  const ids = sql.join(accountIds);
  const postings = sql<Posting>`(
    select debit_account_id as account_id, entry_id, amount as debited from lines where debit_account_id in (${ids})
    union all
    select credit_account_id, entry_id, -amount from lines where credit_account_id in (${ids}))`;
  return db.selectFrom(postings.as('postings')).innerJoin('entries', 'entries.id', 'postings.entryId');
}

/** Lines, with the accounts on their two sides as `debit` and `credit`. */
export const linesWithAccounts = ({ db }: Pick<Scope, 'db'>) =>
  db
    .selectFrom('lines')
    .innerJoin('accounts as debit', 'debit.id', 'debitAccountId')
    .innerJoin('accounts as credit', 'credit.id', 'creditAccountId');

/** The booking day of each reference that has an entry. */
export async function bookingDaysOf(
  { db, cooperative }: Scope,
  references: readonly string[],
): Promise<Map<string, Day>> {
  const rows = await inChunks(references, (chunk) =>
    db
      .selectFrom('entries')
      .select(['reference', 'bookedOn'])
      .where('cooperativeId', '=', cooperative.id)
      .where('reference', 'in', chunk)
      .execute(),
  );
  return new Map(rows.map(({ reference, bookedOn }) => [reference, bookedOn]));
}
