import { sql } from 'kysely';
import { ZERO, type Kobo } from '../../../src/domain/money';
import { rowsOfMembers } from '../../people/directory/members';
import type { Scope } from '../../platform/write/scope';

/** Loans with their ledger accounts. It is a left join, because a loan has no account until it is approved. */
export const loansWithAccounts = ({ db, cooperative }: Scope) =>
  db
    .selectFrom('loans')
    .leftJoin('accounts', (join) =>
      join
        .onRef('accounts.cooperativeId', '=', 'loans.cooperativeId')
        .onRef('accounts.ownerId', '=', 'loans.id')
        .on('accounts.kind', '=', 'loan'),
    )
    .where('loans.cooperativeId', '=', cooperative.id);

export const OWED = sql<Kobo>`coalesce(accounts.balance, 0)`.as('owed');
export const BEING_REPAID = sql<Kobo>`coalesce(accounts.reserved, 0)`.as('beingRepaid');

const WRITTEN_OFF_LEFT = sql`case when written_off is not null
  then written_off - (select coalesce(sum(to_written_off), 0) from repayments where loan_id = loans.id) end`;

export async function loanTotals(scope: Scope, memberIds: readonly number[]) {
  const loans = loansWithAccounts(scope)
    .select([
      'memberId',
      sql<Kobo>`coalesce(sum(balance), 0)`.as('owed'),
      sql<Kobo>`coalesce(sum(coalesce(imported_balance, amount)) filter (where status = 'PENDING'), 0)`.as('pending'),
      sql<Kobo>`coalesce(sum(${WRITTEN_OFF_LEFT}), 0)`.as('writtenOffLeft'),
    ])
    .groupBy('memberId');
  const borrowed = await rowsOfMembers(loans, memberIds);
  const guarantees = scope.db
    .selectFrom('guarantors')
    .select(['memberId', sql<Kobo>`sum(held)`.as('held')])
    .groupBy('memberId');
  const guaranteed = await rowsOfMembers(guarantees, memberIds);
  const debts = new Map(borrowed.map((row) => [row.memberId, row]));
  const holds = new Map(guaranteed.map((row) => [row.memberId, row.held]));
  return (id: number) => ({
    owed: debts.get(id)?.owed ?? ZERO,
    pending: debts.get(id)?.pending ?? ZERO,
    writtenOffLeft: debts.get(id)?.writtenOffLeft ?? ZERO,
    /** The member's savings that are held as a guarantee for other members' loans. */
    held: holds.get(id) ?? ZERO,
  });
}
