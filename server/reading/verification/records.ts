// Checks the amounts on the records against what their entries moved.
import { sql, type RawBuilder } from 'kysely';
import { PRINCIPAL } from '../../kinds/loan/plan';
import { balancesAfterRepayments } from '../../kinds/loan/undo';
import { KINDS } from '../../requests/kinds';
import { standingLines, type Check } from './check';

export function recordChecks(id: number): Check[] {
  const approved = (table: string, amount: RawBuilder<unknown>, only = sql`true`): RawBuilder<unknown> =>
    sql`select reference as name, ${amount} as amount from ${sql.table(table)}
      where cooperative_id = ${id} and status in ('APPROVED', 'CLOSED') and ${only}`;
  const unreversed = standingLines(id);
  const loans = sql`loans left join accounts
    on accounts.cooperative_id = loans.cooperative_id and owner_id = loans.id and kind = 'loan'
    where loans.cooperative_id = ${id}`;

  return [
    {
      subject: 'The approved amount of',
      stored: sql.join(
        [
          ...Object.values(KINDS).map(({ table, posted }) => approved(table, posted.amount, posted.where)),
          approved('corrections', sql`amount`, sql`target is null`),
          sql`select reference, principal from investments where cooperative_id = ${id}`,
          sql`select stock_moves.reference, stock_moves.quantity * cost from stock_moves join offers on offers.id = offer_id
            where offers.cooperative_id = ${id} and reversed = 0`,
          sql`select result_reference, case when result >= 0 then principal + result when principal > 0 then principal else -result end
            from investments where cooperative_id = ${id} and result_reference is not null`,
          sql`select reference, abs(to_reserve + to_education + to_members) from distributions where cooperative_id = ${id} and reversed = 0`,
        ],
        sql` union all `,
      ),
      source: 'by its entry',
      recomputed: sql`select reference as name, amount from ${unreversed} where kind not in ('closure', 'furtherPayout', 'margin')`,
    },
    {
      subject: 'The invested part of',
      stored: approved('contributions', sql`invested`),
      source: 'by its entry',
      recomputed: sql`select reference as name, amount from ${unreversed} join accounts on accounts.id = credit_account_id
        where entries.kind = 'contribution' and accounts.kind = 'investment'`,
    },
    {
      subject: 'The payout of',
      stored: sql`select reference as name, payout as amount from closures where cooperative_id = ${id}`,
      source: 'by its entry',
      recomputed: sql`select reference as name, amount from ${unreversed} join accounts on accounts.id = credit_account_id
        where entries.kind in ('closure', 'furtherPayout') and accounts.kind = 'bank'`,
    },
    {
      subject: 'The debt on',
      stored: sql`select reference as name, coalesce(balance, 0) as amount from ${loans}`,
      source: 'by its status and its repayments',
      recomputed: sql`select reference as name, ${PRINCIPAL} - coalesce(written_off, 0) - (
          select coalesce(sum(amount), 0) from repayments where loan_id = loans.id and status = 'APPROVED' and afterwards is null) as amount
        from loans where cooperative_id = ${id} and (status = 'APPROVED' or written_off is not null)`,
    },
    {
      subject: 'The balance left after',
      stored: approved('repayments', sql`owed_after`, sql`afterwards is null`),
      source: "by the loan's repayments",
      recomputed: balancesAfterRepayments(sql`repayments.cooperative_id = ${id}`),
    },
    {
      subject: 'The share in',
      stored: sql`select reference || ' of ' || code as name, abs(amount) as amount from distributions
        join shares on distribution_id = distributions.id join members on members.id = member_id
        where distributions.cooperative_id = ${id} and reversed = 0`,
      source: 'by its entry',
      recomputed: sql`select reference || ' of ' || code as name, amount from ${unreversed}
        join accounts on accounts.id in (debit_account_id, credit_account_id) join members on members.id = owner_id
        where entries.kind = 'distribution'`,
    },
  ];
}
