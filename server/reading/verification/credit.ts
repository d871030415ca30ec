// Checks changed loans, goods and what guarantors paid against the ledger.
import { sql } from 'kysely';
import type { AccountKind } from '../../../src/domain/books';
import { unearnedMargin } from '../../../src/domain/goods';
import type { ChangeKind } from '../../../src/domain/loanChanges';
import { ZERO } from '../../../src/domain/money';
import type { LoanRow } from '../../kinds/loan/queries';
import { balances, marginAccount } from '../../ledger/accounts';
import type { Scope } from '../../platform/write/scope';
import { differs, standingLines, type Check } from './check';

export function creditChecks(id: number): Check[] {
  const lines = standingLines(id);
  const changed = (
    kind: ChangeKind,
  ) => sql`select loans.reference as name, loan_changes.amount from loan_changes join loans on loans.id = loan_id
    where loans.cooperative_id = ${id} and kind = ${kind} and loan_changes.status = 'APPROVED'`;
  const ofLoans = (column: string) =>
    sql`select reference as name, ${sql.ref(column)} as amount from loans where cooperative_id = ${id} and ${sql.ref(column)} is not null`;
  const balanceOf = (kind: AccountKind, owner: string) => sql`coalesce((select balance from accounts
    where cooperative_id = ${id} and kind = ${kind} and owner_id = ${sql.ref(owner)}), 0)`;
  const ENTRY = sql`coalesce(part_of, repayments.reference)`;
  /** The lines that move the savings of another member than the entry's own. */
  const ofGuarantors = (
    side: string,
    sign: string,
  ) => sql`select entries.reference || ' of ' || code as name, ${sql.raw(sign)}amount as amount from ${lines}
    join accounts on accounts.id = ${sql.ref(side)} join members on members.id = owner_id
    where entries.kind in ('recovery', 'repayment', 'repaymentFromSavings', 'closure', 'furtherPayout') and accounts.kind = 'savings' and owner_id <> entries.member_id`;

  return [
    {
      subject: 'What was topped up on',
      stored: ofLoans('toppedUp'),
      source: 'by its changes',
      recomputed: changed('TOP_UP'),
    },
    {
      subject: 'What is written off of',
      stored: ofLoans('writtenOff'),
      source: 'by its changes',
      recomputed: changed('WRITE_OFF'),
    },
    {
      subject: 'What a guarantor paid, or had back, in',
      stored: sql`select ${ENTRY} || ' of ' || code as name, paid.amount from guarantor_payments as paid
        join repayments on repayments.id = repayment_id join members on members.id = paid.member_id where repayments.cooperative_id = ${id}`,
      source: 'by its entry',
      recomputed: sql`${ofGuarantors('debitAccountId', '')} union all ${ofGuarantors('creditAccountId', '-')}`,
    },
    {
      subject: 'What came in after a write-off, in',
      stored: sql`select ${ENTRY} as name, to_written_off as amount from repayments where cooperative_id = ${id} and to_written_off > 0`,
      source: 'by its entry',
      recomputed: sql`select reference as name, amount from ${lines} join accounts on accounts.id = credit_account_id
        where entries.kind in ('repayment', 'repaymentFromSavings', 'closure', 'furtherPayout') and accounts.kind = 'income'`,
    },
    {
      subject: 'The stock of',
      stored: sql`select reference as name, ${balanceOf('stock', 'offers.id')} as amount from offers where cooperative_id = ${id}`,
      source: 'by what was bought, removed and delivered',
      recomputed: sql`select offers.reference as name, cost * moved as amount from offers join (
          select offer_id, case kind when 'PURCHASE' then quantity else -quantity end as moved from stock_moves where reversed = 0
          union all select offer_id, -quantity from loans where offer_id is not null and status in ('APPROVED', 'CLOSED')
        ) as moves on offer_id = offers.id where cooperative_id = ${id}`,
    },
  ];
}

export async function marginDifferences(scope: Scope, loans: readonly LoanRow[]): Promise<string[]> {
  const sales = loans.filter(({ offerId }) => offerId !== null);
  const totalsOf = await balances(
    scope,
    sales.map(({ id }) => marginAccount(id)),
  );
  return sales.flatMap(({ id, reference, margin, amount, owed }) =>
    differs(
      'The margin not yet earned on',
      reference,
      totalsOf(marginAccount(id)).balance,
      'by what is still owed',
      unearnedMargin(margin ?? ZERO, amount, owed),
    ),
  );
}
