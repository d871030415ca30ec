// Checks the amounts on the records against what their entries moved.
import { sql, type RawBuilder } from 'kysely';
import { KINDS } from '../../requests/kinds';
import type { Check } from './check';

export function recordChecks(id: number): Check[] {
  const approved = (table: string, amount: RawBuilder<unknown>, only = sql`true`): RawBuilder<unknown> =>
    sql`select reference as name, ${amount} as amount from ${sql.table(table)}
      where cooperative_id = ${id} and status in ('APPROVED', 'CLOSED') and ${only}`;
  /** The lines of the entries that are neither reversed nor reversals. */
  const unreversed = sql`entries join lines on entry_id = entries.id and entries.cooperative_id = ${id}
    and reverses_id is null and not exists (select 1 from entries as later where later.reverses_id = entries.id)`;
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
          sql`select result_reference, case when result >= 0 then principal + result when principal > 0 then principal else -result end
            from investments where cooperative_id = ${id} and result_reference is not null`,
          sql`select reference, abs(to_reserve + to_education + to_members) from distributions where cooperative_id = ${id} and reversed = 0`,
        ],
        sql` union all `,
      ),
      source: 'by its entry',
      recomputed: sql`select reference as name, amount from ${unreversed} where kind <> 'closure'`,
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
        where entries.kind = 'closure' and accounts.kind = 'bank'`,
    },
    {
      subject: 'The debt on',
      stored: sql`select reference as name, coalesce(balance, 0) as amount from ${loans}`,
      source: 'by its status and its repayments',
      recomputed: sql`select reference as name, coalesce(imported_balance, approved_amount) - (
          select coalesce(sum(amount), 0) from repayments where loan_id = loans.id and status = 'APPROVED') as amount
        from loans where cooperative_id = ${id} and status = 'APPROVED'`,
    },
    {
      subject: 'The balance left after',
      stored: approved('repayments', sql`owed_after`),
      source: "by the loan's repayments",
      recomputed: sql`select repayments.reference as name, coalesce(imported_balance, approved_amount)
          - sum(repayments.amount) over (partition by loan_id order by owed_after desc, repayments.id) as amount
        from repayments join loans on loans.id = loan_id
        where repayments.cooperative_id = ${id} and repayments.status = 'APPROVED'`,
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
