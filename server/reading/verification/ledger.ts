// Checks the stored balances, reservations and day totals against the ledger's lines and the pending requests.
import { sql, type RawBuilder } from 'kysely';
import { ACCOUNT_KINDS, ACCOUNT_NAMES } from '../../../src/domain/books';
import { NORMAL_SIDE } from '../../ledger/accounts';
import { KINDS } from '../../requests/kinds';
import type { Check } from './check';

const titles = ACCOUNT_KINDS.map((kind) => sql`when ${sql.lit(kind)} then ${sql.lit(ACCOUNT_NAMES[kind])}`);

// For a query on `accounts`. OWNER gives "COOP0001", and ACCOUNT gives "Member Savings (COOP0001)".
const OWNER = sql`case kind
  when 'loan' then (select reference from loans where id = owner_id)
  when 'unearnedMargin' then (select reference from loans where id = owner_id)
  when 'stock' then (select reference from offers where id = owner_id)
  when 'wallet' then (select reference from wallets where id = owner_id)
  else (select code from members where id = owner_id) end`;
const ACCOUNT = sql`case kind ${sql.join(titles, sql` `)} end || coalesce(' (' || ${OWNER} || ')', '')`;

const DEBIT_KINDS = ACCOUNT_KINDS.filter((kind) => NORMAL_SIDE[kind] === 'debit');

const totalOf = (table: string, column: string): RawBuilder<unknown> =>
  sql`(select coalesce(sum(amount), 0) from ${sql.table(table)} where ${sql.ref(column)} = accounts.id)`;

export function ledgerChecks(id: number): Check[] {
  const ofAccounts = (amount: RawBuilder<unknown>): RawBuilder<unknown> =>
    sql`select ${ACCOUNT} as name, ${amount} as amount from accounts where cooperative_id = ${id}`;
  const reserving = Object.values(KINDS).flatMap(({ table, reservedOn }) =>
    reservedOn
      ? [
          sql`select reference || ' on ' || ${reservedOn} as name, amount from ${sql.table(table)} as record
      where cooperative_id = ${id} and status = 'PENDING' and ${reservedOn} is not null`,
        ]
      : [],
  );
  return [
    {
      subject: 'The balance of',
      stored: ofAccounts(sql`balance`),
      source: 'by its entries',
      recomputed: ofAccounts(sql`case when kind in (${sql.join(DEBIT_KINDS)}) then 1 else -1 end
        * (${totalOf('lines', 'debitAccountId')} - ${totalOf('lines', 'creditAccountId')})`),
    },
    {
      subject: 'The amount reserved in',
      stored: ofAccounts(sql`reserved`),
      source: 'by its reservations',
      recomputed: sql`select ${ACCOUNT} as name, amount from reservations
        join accounts on accounts.id = account_id where cooperative_id = ${id}`,
    },
    {
      subject: 'The reservation for',
      stored: sql`select reference || ' on ' || ${OWNER} as name, amount
        from reservations join accounts on accounts.id = account_id where cooperative_id = ${id}`,
      source: 'by the pending requests and the holds',
      recomputed: sql`${sql.join(reserving, sql` union all `)}
        union all select reference || ' on ' || code, held from guarantors
          join loans on loans.id = loan_id join members on members.id = guarantors.member_id
          where loans.cooperative_id = ${id}`,
    },
    {
      subject: 'The running total of',
      stored: sql`select kind || ' entries on ' || booked_on || ', debit ' || debit || ', credit ' || credit as name, amount
        from day_totals where cooperative_id = ${id}`,
      source: 'by the entries',
      recomputed: sql`select entries.kind || ' entries on ' || booked_on || ', debit ' || debit.kind || ', credit ' || credit.kind as name,
          sum(amount) as amount
        from entries join lines on entry_id = entries.id
        join accounts as debit on debit.id = debit_account_id join accounts as credit on credit.id = credit_account_id
        where entries.cooperative_id = ${id} group by entries.kind, booked_on, debit.kind, credit.kind`,
    },
  ];
}
