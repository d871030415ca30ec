// The records of a batch lie in five tables. Here they are read as one.
import { sql, type AliasedRawBuilder, type RawBuilder } from 'kysely';
import type { Day } from '../../../src/domain/days';
import type { Kobo } from '../../../src/domain/money';
import type { RequestStatus } from '../../../src/domain/statuses';

/** In the order in which a batch lists them. */
export const RECORD_KINDS = {
  contribution: { one: 'Contribution', many: 'Contributions' },
  extra: { one: 'Extra savings', many: 'Extra savings' },
  repayment: { one: 'Loan repayment', many: 'Loan repayments' },
  mandate: { one: 'Mandate', many: 'Mandates' },
  openingBalance: { one: 'Opening balance', many: 'Opening balances' },
  loan: { one: 'Running loan', many: 'Outstanding balances' },
} as const;

export type RecordKind = keyof typeof RECORD_KINDS;

export interface StoredRecord {
  batchId: number;
  id: number;
  memberId: number;
  kind: RecordKind;
  /** Empty for a mandate, which has none. */
  reference: string;
  day: Day;
  amount: Kobo;
  status: RequestStatus;
}

// A loan that has since been repaid is CLOSED, and still counts as approved here.
const SOURCES = {
  contributions: `case extra when 1 then 'extra' else 'contribution' end as kind, reference, contribution_date as day, amount, status`,
  repayments: `'repayment', reference, transaction_date, amount, status`,
  mandates: `'mandate', '', start_date, amount, status`,
  opening_balances: `'openingBalance', reference, as_of_date, amount, status`,
  loans: `'loan', reference, request_date, imported_balance, case status when 'CLOSED' then 'APPROVED' else status end`,
};

export function recordsOf(batchIds: readonly number[]): AliasedRawBuilder<StoredRecord, 'records'> {
  const selects = Object.entries(SOURCES).map(
    ([table, columns]) =>
      sql`select batch_id, id, member_id, ${sql.raw(columns)} from ${sql.raw(table)} where batch_id in (${sql.join(batchIds)})`,
  );
  return sql<StoredRecord>`(${sql.join(selects, sql` union all `)})`.as('records');
}

function hasRecord(statuses: readonly string[]): RawBuilder<boolean> {
  const found = Object.keys(SOURCES).map(
    (table) =>
      sql`exists (select 1 from ${sql.raw(table)} where batch_id = batches.id and status in (${sql.join(statuses)}))`,
  );
  return sql`(${sql.join(found, sql` or `)})`;
}

/** For a row of `batches`. */
export const BATCH_STATUS = sql<RequestStatus>`case when ${hasRecord(['PENDING'])} then 'PENDING'
  when ${hasRecord(['APPROVED', 'CLOSED'])} then 'APPROVED' else 'DECLINED' end`;
