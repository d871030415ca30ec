// Checks the matches against the lines and the records, and the payouts against their entries.
import { sql } from 'kysely';
import { PAYOUT_KINDS } from '../../../src/domain/payouts';
import type { Check } from './check';

export function bankChecks(id: number): Check[] {
  const payouts = sql`payouts where cooperative_id = ${id}`;
  const setOff = (side: string) =>
    sql`(select coalesce(sum(amount), 0) from set_offs where ${sql.ref(side)} = payouts.id)`;
  const matched = sql`select reference as name, sum(amount) as amount from bank_matches where cooperative_id = ${id} group by reference`;
  /** What each reference moves through Bank, or will once approved. A reversed request keeps what has gone for it. */
  const moved = sql`select reference, case accounts.id when debit_account_id then amount else -amount end as amount
      from entries join lines on entry_id = entries.id join accounts on accounts.id in (debit_account_id, credit_account_id)
      where entries.cooperative_id = ${id} and accounts.kind = 'bank' and reverses_id is null
        and reference in (select reference from bank_matches) and reference not in (select reference from payouts)
        and not exists (select 1 from entries as later where later.reverses_id = entries.id)
    union all select reference, -amount from ${payouts} and status <> 'CANCELLED'
    union all select 'LINE-' || id, -amount from bank_lines where cooperative_id = ${id}
    union all select reference, case debit when 'bank' then amount else -amount end from corrections
      where cooperative_id = ${id} and status = 'PENDING'
    ${sql.join(
      ['contributions', 'repayments', 'wallet_transactions'].map(
        (table) =>
          sql`union all select reference, amount from ${sql.table(table)} where cooperative_id = ${id} and status = 'PENDING'`,
      ),
      sql` `,
    )}`;

  return [
    {
      subject: 'What is unmatched of bank line',
      stored: sql`select cast(id as text) as name, unmatched as amount from bank_lines where cooperative_id = ${id}`,
      source: 'by its matches',
      recomputed: sql`select cast(id as text) as name, case when rest * sign(amount) < 0 then 0 else rest end as amount from (
        select id, amount, amount - (select coalesce(sum(amount), 0) from bank_matches where line_id = bank_lines.id) as rest
        from bank_lines where cooperative_id = ${id}) as own`,
    },
    {
      subject: 'What the bank lines give to',
      stored: matched,
      source: 'at most, by its own amount',
      recomputed: sql`select name, case when given.amount * sign(most) between 0 and abs(most) and most <> 0 then given.amount else coalesce(most, 0) end as amount
        from (${matched}) as given left join (select reference, sum(amount) as most from (${moved}) as parts group by reference) as own
          on own.reference = name
        where name not in (select reference from ${payouts} and reversed = 1)
        union all select name, amount from (${matched}) as given where name in (select reference from ${payouts} and reversed = 1)`,
    },
    {
      subject: 'The payout, with what is set off, of',
      stored: sql`select reference as name, amount + ${setOff('due_id')} as amount from ${payouts} and reversed = 0`,
      source: 'by its entry',
      recomputed: sql`select reference as name, amount from entries join lines on entry_id = entries.id
        join accounts on accounts.id = credit_account_id
        where entries.cooperative_id = ${id} and accounts.kind = 'bank' and reverses_id is null
          and entries.kind in (${sql.join(Object.keys(PAYOUT_KINDS))})
          and not exists (select 1 from entries as later where later.reverses_id = entries.id)`,
    },
    {
      subject: 'What other payouts count as paid by',
      stored: sql`select reference as name, ${setOff('paid_id')} as amount from ${payouts}`,
      source: 'at most, by its own amount',
      recomputed: sql`select reference as name, case when ${setOff('paid_id')} < amount then ${setOff('paid_id')} else amount end as amount
        from ${payouts} and reversed = 1 and status <> 'CANCELLED'`,
    },
  ];
}
