import { sql } from 'kysely';
import type { Kobo } from '../../src/domain/money';
import type { Scope } from '../scope';

interface Posting {
  accountId: number;
  entryId: number;
  /** Negative for a credit. */
  debited: Kobo;
}

export const DEBITED = sql<Kobo>`sum(debited)`.as('debited');

/** Each side of a line that falls on one of these accounts, with its entry. Give it from one to a thousand ids. */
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
